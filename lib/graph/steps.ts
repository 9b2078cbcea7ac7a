/** What can happen next in a whole game. Steps only record it; the solver checks them. */
import type { Deck } from "../dice/deck.ts";
import type { AnyDie, OutcomeOf } from "../dice/die.ts";
import type { Fraction } from "../exact/fraction.ts";

/** A number for one player, or one for each. */
type Payoffs = number | Fraction | readonly (number | Fraction)[];

/** Another state, or what `choose`, `together`, `roll`, `draw`, `gain` or `end` gives. */
export type Step<State> = State | GameEvent<State>;

/** For a step that is written away from its game, where nothing says what a state is. */
// deno-lint-ignore no-explicit-any
type AnyState = any;

export abstract class GameEvent<State> {
  /** Only for the types, so that no plain state is taken for an event. */
  declare protected readonly leadsTo: State;
}

export class Choosing<State> extends GameEvent<State> {
  constructor(readonly player: unknown, readonly moves: unknown) {
    super();
  }
}

export class Meeting<State> extends GameEvent<State> {
  constructor(readonly moves: unknown, readonly after: unknown) {
    super();
  }
}

export class Rolling<State> extends GameEvent<State> {
  constructor(readonly die: unknown, readonly after: unknown) {
    super();
  }
}

export class Drawing<State> extends GameEvent<State> {
  constructor(readonly deck: unknown, readonly count: unknown, readonly after: unknown) {
    super();
  }
}

export class Gaining<State> extends GameEvent<State> {
  constructor(readonly points: unknown, readonly after: unknown) {
    super();
  }
}

export class GameEnd extends GameEvent<never> {
  constructor(readonly payoffs: unknown) {
    super();
  }
}

/** `player`, counted from 0, picks one of the moves. A move that is `false` is not open. */
export function choose<State = AnyState>(
  player: number,
  moves: Readonly<Record<string, Step<NoInfer<State>> | false>>,
): GameEvent<State> {
  return new Choosing(player, moves);
}

/** Two players each pick one of their own moves, at once and unseen. `then` gets both. */
export function together<
  const A extends string | number,
  const B extends string | number,
  State = AnyState,
>(
  moves: readonly [readonly A[], readonly B[]],
  then: (first: A, second: B) => Step<NoInfer<State>>,
): GameEvent<State> {
  return new Meeting(moves, then);
}

/** Rolls a number of sides, notation or any die, and goes on as `then` says for the face. */
export function roll<D extends AnyDie, State = AnyState>(
  die: D,
  then: (face: OutcomeOf<D>) => Step<NoInfer<State>>,
): GameEvent<State> {
  return new Rolling(die, then);
}

/** Draws `count` cards, and goes on as `then` says for their sorted list and the deck that is left. */
export function draw<Card, State = AnyState>(
  deck: Deck<Card>,
  count: number,
  then: (cards: readonly Card[], rest: Deck<Card>) => Step<NoInfer<State>>,
): GameEvent<State> {
  return new Drawing(deck, count, then);
}

/** Adds to the payoffs, and goes on. */
export function gain<State = AnyState>(
  points: Payoffs,
  step: Step<NoInfer<State>>,
): GameEvent<State> {
  return new Gaining(points, step);
}

/** Ends the game, adding any `payoffs` to the gains. */
export function end(payoffs?: Payoffs): GameEvent<never> {
  return new GameEnd(payoffs);
}
