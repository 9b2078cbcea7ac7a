/** The chances in one position, and advice for the player whose turn it is. */
import { type OnProgress, progressOf } from "../../common/progress.ts";
import { chanceOf, Fraction } from "../../exact/fraction.ts";
import { type Mix, type Solution, weightOf } from "../../exact/matrix_game.ts";
import { Solitaire } from "./alone.ts";
import type { GameRules, RerollGame } from "./game.ts";
import type { Score } from "./kit.ts";
import { checkGame, cutOver, seatName, stakes, winAndLoss } from "./game.ts";
import type { Face, Hand } from "../../dice/cup/hand.ts";
import type { KeptAndRerolled } from "../../dice/cup/keep_sets.ts";
import type { Lattice } from "./lattice.ts";
import { Match } from "./match.ts";
import { type GameOptions, type Position, readLocked, readPosition } from "./position.ts";
import { NO_LEADER, type Seat, seatsAt } from "./seats.ts";
import { KeepMatrix } from "./simultaneous.ts";

/** One way to play a hand. */
export interface GameKeep<F = Face> extends KeptAndRerolled<F> {
  /** The payoff to the player who keeps them, with best play from then on. */
  value: Fraction;
  /** What that gives away against the best keep. */
  cost: Fraction;
}

/** Keeps to choose among at random, the likeliest first. */
export type GameMix<F = Face> = { keep: F[]; keepDice?: string[]; chance: Fraction }[];

/** The chances in one position, and advice for the player whose turn it is. */
export interface GameOdds<F = Face, R = GameRules> {
  /** The first player's payoff. Alone, the mean score or the chance to reach the target. */
  value: Fraction;
  /** The chance that the first player's hand ends above all others. Alone, that is certain. */
  win: Fraction;
  /** The chance that it ends level with the best of the others. */
  tie: Fraction;
  /** The chance that it is beaten. */
  loss: Fraction;
  /** Each player's payoff, in order of play. */
  seats: Fraction[];
  /** The player whom `keep` and `options` advise: `A` for the first, `B` for the second. */
  player: string;
  /** The best keep. Among equals, the one that rerolls fewest dice, then the highest faces. */
  keep: F[];
  /** Where the dice are not all alike, the die that shows each face of `keep`. */
  keepDice?: string[];
  /** With `locks`, the dice that were taken to be locked already, and where it matters, which. */
  locked?: F[];
  lockedDice?: string[];
  /** Every keep, best first. */
  options: GameKeep<F>[];
  /** In a simultaneous game, each player's best mix. `options` are then valued against the other's. */
  mix?: GameMix<F>[];
  /** The hands that were asked about, in order of play. */
  hands: F[][];
  /** What each face is called, in the order of the rules. */
  faces: string[];
  /** The rules that were assumed, defaults filled in. */
  rules: R;
  /** The rerolls that the advised player has left. */
  rerollsLeft: number;
  /** The rerolls that the first player is taken to have used, where that caps the others. */
  cap?: number;
  /** The score that a player alone is playing for. */
  target?: Score;
  /** At least the chance that an explosion is cut off in the game, if there is one. */
  cut?: Fraction;
}

/** What each way of solving gives. */
interface Solved extends Pick<GameOdds, "win" | "tie" | "loss" | "seats" | "mix"> {
  valueOf(keep: number): Fraction;
  /** The keep to advise, if it is not just the first of the best. */
  favourite?: number;
}

/**
 * Solves one position. In an `open` or `simultaneous` game, give every player's hand. In the
 * in-turn orders, give the final hands of those who have played, and then the hand to advise on.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const total = { dice: 2, order: "in-turn", score: ([x, y]: number[]) => x! + y! } as const;
 * const odds = gameOdds(total, ["45", "16"]);
 * deepEqual([odds.player, odds.keep, `${odds.seats[1]}`], ["B", [6], "2/3"]);
 * ```
 *
 * @throws {InputError} For a bad game or hand, or work past a limit.
 */
export function gameOdds<F = Face>(
  game: RerollGame<F>,
  hands: readonly Hand<NoInfer<F>>[],
  options: GameOptions = {},
): GameOdds<F> {
  return oddsOf(new Match(checkGame(game)), hands, options) as GameOdds<F>;
}

export function oddsOf(
  match: Match,
  written: readonly Hand<unknown>[],
  options: GameOptions,
): GameOdds {
  const { rules } = match;
  const position = readPosition(rules, written, options);
  const { seat, rerolls, rerollsLeft, cap } = position;
  const { target } = options;
  const hands = Array.from(written, (hand, i) => match.handOf(hand, i));
  const lattice = match.lattice(seat);
  const locked = readLocked(lattice, hands[seat]!, position, options);
  const onProgress = progressOf(options);
  const { valueOf, favourite, ...chances } = rerolls.length === 1
    ? alone(new Solitaire(lattice, rerollsLeft, target), hands[0]!, locked)
    : rules.order === "simultaneous"
    ? atOnce(match, hands, seat)
    : inTurn(match, hands, position, locked, onProgress);
  onProgress(1);

  const own = lattice.firstHand + hands[seat]!;
  const ranked = (rerollsLeft > 0 ? lattice.keepsOf(hands[seat]!, locked) : [own])
    .map((node) => ({ node, value: rerollsLeft > 0 ? valueOf(node) : chances.seats[seat]! }))
    .sort((x, y) =>
      y.value.compare(x.value) || Number(y.node === favourite) - Number(x.node === favourite)
    );
  return {
    value: chances.seats[0]!,
    ...chances,
    player: seatName(seat),
    ...keepOf(lattice, ranked[0]!.node),
    options: ranked.map(({ node, value }) => ({
      ...lattice.split(own, node),
      value,
      cost: ranked[0]!.value.minus(value),
    })),
    hands: hands.map((hand, i) => match.lattice(i).facesOf(match.lattice(i).firstHand + hand)),
    faces: match.lattice(0).kit.reader.namesIn(rules.seats ? [] : written),
    rules,
    rerollsLeft,
    ...lattice.kit.locks && lockedKeys(lattice, locked),
    ...cap !== undefined && { cap },
    ...target !== undefined && { target: target as Score },
    ...cutOver(match.game, rerolls),
  };
}

export function keepOf(lattice: Lattice, node: number): Pick<GameOdds, "keep" | "keepDice"> {
  const keepDice = lattice.cup.labelsOf(lattice.keeps[node]!);
  return { keep: lattice.facesOf(node), ...keepDice && { keepDice } };
}

function lockedKeys(lattice: Lattice, node: number): Pick<GameOdds, "locked" | "lockedDice"> {
  const { keep: locked, keepDice: lockedDice } = keepOf(lattice, node);
  return { locked, ...lockedDice && { lockedDice } };
}

/** The chances of a game from its first seat on. */
export function chancesFrom(first: Seat): Pick<GameOdds, "win" | "tie" | "loss" | "seats"> {
  const { rules } = first.lattice;
  const { tied, seats } = first.ending(NO_LEADER);
  const payoffs = seats.map((payoff) => chanceOf(payoff, BigInt(stakes(rules).win) * first.total));
  return { ...winAndLoss(rules, payoffs[0]!, chanceOf(tied, first.total)), seats: payoffs };
}

function inTurn(
  match: Match,
  hands: readonly number[],
  position: Position,
  locked: number,
  onProgress: OnProgress,
): Solved {
  const { seat, rerollsLeft } = position;
  const first = seatsAt(match, position, onProgress, hands, locked);
  const chances = chancesFrom(first);
  const advised = hands.slice(0, seat).reduce((earlier) => earlier.next[0]!, first);
  const levels = hands.slice(0, seat).map((hand, i) => match.lattice(i).levelOf[hand]!);
  const weighed = rerollsLeft > 0 ? advised.weigh(Math.max(NO_LEADER, ...levels)) : undefined;
  return { ...chances, valueOf: (keep) => chanceOf(weighed!.values.get(keep), weighed!.total) };
}

function atOnce(match: Match, [a, b]: readonly number[], seat: number): Solved {
  const matrix = new KeepMatrix(match);
  const solution = matrix.solve(a!, b!);
  const { value, rows, columns } = solution;
  const one = new Fraction(1);
  return {
    ...winAndLoss(match.rules, value, matrix.tie(rows, columns)),
    seats: [value, one.minus(value)],
    mix: mixesOf(match, solution),
    favourite: (seat === 0 ? rows : columns)[0]![0],
    valueOf: (keep) =>
      seat === 0
        ? matrix.payoff([[keep, 1n]], columns)
        : one.minus(matrix.payoff(rows, [[keep, 1n]])),
  };
}

export function mixesOf(match: Match, { rows, columns }: Solution): GameMix[] {
  const named = (mix: Mix, seat: number): GameMix =>
    mix.map(([keep, weight]) => (
      { ...keepOf(match.lattice(seat), keep), chance: chanceOf(weight, weightOf(mix)) }
    ));
  return [rows, columns].map(named);
}

function alone(solitaire: Solitaire, hand: number, locked: number): Solved {
  const { value } = solitaire.play([[hand, 1]], locked);
  const valueOf = solitaire.weigh();
  const chances = solitaire.hasTarget &&
    { win: value, tie: chanceOf(0), loss: chanceOf(1).minus(value) };
  // With nothing to reach, there is nothing to win.
  return { ...chances, seats: [value], valueOf } as Solved;
}
