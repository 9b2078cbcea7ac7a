/** Finds every state of a game, the nearest to the start first, by calling its rules. */
import { notAFunction } from "../common/checks.ts";
import { at, InputError, refusal, type Words } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import type { OnProgress } from "../common/progress.ts";
import { Asker, checkFunction, thrownBy, watchingRandom } from "../common/users_functions.ts";
import { quoted } from "../dice/outcome.ts";
import { diceStepsSoFar } from "../dice/work.ts";
import { isRecord } from "../exact/values.ts";
import { Catalogue } from "./catalogue.ts";
import { ERRORS } from "./errors.ts";
import { CHOICE, END, GAIN, type Graph, ROLL, TOGETHER } from "./graph.ts";
import type { AskedHabit } from "./habit.ts";
import { IntList } from "./int_list.ts";
import { Nodes } from "./nodes.ts";
import { growthWords, placeOfState, stateText } from "./routes.ts";
import { asDrawn, meetingMoves } from "./step_checks.ts";
import { Choosing, Drawing, Gaining, GameEnd, GameEvent, Meeting, Rolling } from "./steps.ts";
import { StateStore } from "./store.ts";

export const MAX_STATES = 2_500_000;
/** Growing lists and then solving take up to two and a half times this. */
const MAX_BYTES = 380e6;
/** For the dice that the rules make as they go. It takes several seconds. */
const MAX_DICE_STEPS = 1e8;
const MAX_NESTING = 200;
/** The size is checked, and progress reported, after this many edges. */
const EDGES_A_CHECK = 20_000;

export interface GameFlow {
  players: number;
  next(state: unknown): unknown;
  /** Of the players who have one. The moves that they never take are not explored. */
  habits?: readonly (AskedHabit | undefined)[];
}

/**
 * Stops early, with a graph that is good only for its states, once `isEnough`.
 *
 * @throws {InputError} For a game that is too large, or with the state in which its rules fail.
 */
export function explore(
  rules: GameFlow,
  start: unknown,
  onProgress: OnProgress,
  isEnough?: (store: StateStore) => boolean,
): Graph {
  return watchingRandom(() => new Explorer(rules, onProgress).run(start, isEnough));
}

/** Thrown past the place that would blame one state for the size of the whole game. */
class TooLarge {
  constructor(readonly isInDice: boolean = false) {}
}

class Explorer {
  readonly #store = new StateStore();
  readonly #catalogue: Catalogue;
  readonly #nodeOf = new IntList();
  readonly #parents = new IntList();
  readonly #nodes = new Nodes();
  /** By reward, the one node for all the ends within steps that pay it. */
  readonly #endNodes: number[] = [];
  /** The state that is being explored, and the copy of it that the rules were given. */
  #current = 0;
  #state: unknown;
  #nextCheck = 0;
  readonly #next = (state: unknown): unknown => this.rules.next(state);
  readonly #copyOfState = (): unknown => this.#store.getStrict(this.#current);
  readonly #nextAsker = new Asker("next");
  readonly #rollAsker = new Asker("the function given to roll");
  readonly #drawAsker = new Asker("the function given to draw");
  readonly #meetingAsker = new Asker("the function given to together");
  readonly #diceStepsBefore = diceStepsSoFar();

  constructor(readonly rules: GameFlow, readonly onProgress: OnProgress) {
    this.#catalogue = new Catalogue(rules.players);
  }

  run(start: unknown, isEnough?: (store: StateStore) => boolean): Graph {
    at("the start", () => this.#stateNode(start));
    const store = this.#store;
    try {
      for (; this.#current < store.count && !isEnough?.(store); this.#current++) {
        this.#exploreCurrent();
      }
    } catch (error) {
      if (error instanceof TooLarge) {
        const size = store.count > MAX_STATES ? "manyStates" : "largeGame";
        throw ERRORS[error.isInDice ? "slowDice" : size]({
          limit: MAX_STATES,
          states: store.count,
          growing: growthWords(store),
        });
      }
      if (!(error instanceof InputError)) throw error;
      throw InputError.within(placeOfState(this.#graph(), this.#current), error);
    }
    return this.#graph();
  }

  #graph(): Graph {
    const lists = this.#nodes.view();
    const states = {
      store: this.#store,
      nodeOf: this.#nodeOf.view(),
      parents: this.#parents.view(),
    };
    return { catalogue: this.#catalogue, ...states, ...lists, allFirsts: lists.firsts };
  }

  #exploreCurrent(): void {
    const number = this.#current;
    const state = this.#state = this.#store.getStrict(number);
    let step: unknown;
    try {
      step = this.#nextAsker.ask(this.#next, state);
    } catch (error) {
      throw this.#faultOf("next", error);
    }
    this.#fill(this.#nodeOf.items[number]!, step, 0);
    this.#checkUnchanged();
    if (diceStepsSoFar() - this.#diceStepsBefore > MAX_DICE_STEPS) throw new TooLarge(true);
  }

  /** A function that changes the state also answers differently, but the change is the cause. */
  #faultOf(rule: Words, error: unknown): InputError {
    this.#checkUnchanged();
    return thrownBy(rule, error);
  }

  #checkUnchanged(): void {
    if (this.#store.is(this.#current, this.#state)) return;
    throw new InputError(
      `next changed its argument, to ${stateText(this.#state)}; return a new state instead, ` +
        "such as { ...state }",
    );
  }

  #stateNode(state: unknown): number {
    if (state === undefined || state === false) {
      throw new InputError(
        "expected a state, or choose, roll, draw, gain or end, found " +
          `${describe(state)}; is a return missing?`,
      );
    }
    const number = this.#store.add(state);
    if (number === this.#nodeOf.length) {
      this.#nodeOf.push(this.#nodes.add(number));
      this.#parents.push(this.#current);
    }
    return this.#nodeOf.items[number]!;
  }

  #link(edge: number, step: unknown, depth: number): void {
    const target = this.#nodeFor(step, depth);
    this.#nodes.targets.items[edge] = target;
    if (this.#nextCheck-- === 0 || this.#store.bytes > MAX_BYTES) this.#checkSize();
  }

  #nodeFor(step: unknown, depth: number): number {
    if (!(step instanceof GameEvent)) return this.#stateNode(step);
    const reward = step instanceof GameEnd ? this.#rewardAt(step) : undefined;
    const shared = reward === undefined ? undefined : this.#endNodes[reward];
    if (shared !== undefined) return shared;
    const node = this.#nodes.add(this.#current);
    if (reward !== undefined) this.#endNodes[reward] = node;
    this.#fill(node, step, depth + 1);
    return node;
  }

  #rewardAt({ payoffs }: GameEnd): number {
    const catalogue = this.#catalogue;
    return payoffs === undefined ? catalogue.nothing : catalogue.rewardOf("end", payoffs);
  }

  #fill(node: number, step: unknown, depth: number): void {
    if (depth > MAX_NESTING) {
      throw new InputError(
        `steps are nested more than ${MAX_NESTING} deep; to go round again, return a state`,
      );
    }
    const catalogue = this.#catalogue;
    if (step instanceof Rolling) this.#fillRoll(node, step, depth);
    else if (step instanceof Choosing) this.#fillChoice(node, step, depth);
    else if (step instanceof Meeting) this.#fillMeeting(node, step, depth);
    else if (step instanceof Drawing) this.#fillDraw(node, step, depth);
    else if (step instanceof GameEnd) this.#nodes.open(node, END, this.#rewardAt(step), 0);
    else if (step instanceof Gaining) {
      const reward = catalogue.rewardOf("gain", step.points);
      this.#link(this.#nodes.open(node, GAIN, reward, 1), step.after, depth);
    } else this.#link(this.#nodes.open(node, GAIN, catalogue.nothing, 1), step, depth);
  }

  #fillRoll(node: number, { die, after }: Rolling<unknown>, depth: number): void {
    if (typeof after !== "function") throw notAFunction("the last argument of roll", after);
    if (after.length > 1) {
      throw new InputError(
        'roll gives its function one face, which for "2d6" is the total; for the dice apart, ' +
          "roll pool(6, 2).sorted()",
      );
    }
    const entry = this.#catalogue.dieOf(die);
    const { outcomes } = this.#catalogue.dice[entry]!.all;
    const first = this.#nodes.open(node, ROLL, entry, outcomes.length);
    for (let i = 0; i < outcomes.length; i++) {
      this.#link(first + i, this.#stepAfter(this.#rollAsker, after, "face", outcomes[i]), depth);
    }
  }

  #fillDraw(node: number, { deck, count, after }: Drawing<unknown>, depth: number): void {
    checkFunction("the last argument of draw", after, ["cards", "rest"]);
    const entry = this.#catalogue.drawOf(deck, count, this.#store.decks);
    const { all, rests } = this.#catalogue.dice[entry]!;
    const first = this.#nodes.open(node, ROLL, entry, all.outcomes.length);
    all.outcomes.forEach((hand, i) => {
      const call = (): unknown => after(asDrawn(hand as unknown[]), rests![i]);
      this.#link(first + i, this.#stepAfter(this.#drawAsker, call, "cards", hand), depth);
    });
  }

  /** What a step's function makes of `given`, which an error calls the `noun`. */
  #stepAfter(asker: Asker, call: CallableFunction, noun: string, given: unknown): unknown {
    try {
      return asker.ask(call as (given: unknown) => unknown, given);
    } catch (error) {
      throw this.#faultOf(`for the ${noun} ${stateText(given)}, ${asker.name}`, error);
    }
  }

  #fillChoice(node: number, { player, moves }: Choosing<unknown>, depth: number): void {
    if (!isRecord(moves) || moves instanceof GameEvent) {
      throw refusal("choose takes a player and an object of moves by name", moves);
    }
    const names: string[] = [];
    const steps: unknown[] = [];
    for (const name in moves) {
      if (moves[name] === false) continue;
      names.push(name);
      steps.push(moves[name]);
    }
    for (let i = 0; i < steps.length; i++) {
      if (!steps[i]) this.#checkEmptyMove(names[i]!, steps[i], steps);
    }
    const menu = this.#catalogue.menuOf(player, names);
    const habit = names.length > 1 && this.rules.habits?.[player as number];
    const entry = habit
      ? this.#catalogue.habitOf(menu, habit.choose(this.#copyOfState, names))
      : menu;
    const taken = habit ? this.#catalogue.dice[entry]!.movePlaces!.map((i) => steps[i]) : steps;
    const first = this.#nodes.open(node, habit ? ROLL : CHOICE, entry, taken.length);
    for (let i = 0; i < taken.length; i++) this.#link(first + i, taken[i], depth);
  }

  #fillMeeting(node: number, { moves, after }: Meeting<unknown>, depth: number): void {
    const lists = meetingMoves(moves, this.rules.players);
    checkFunction("the last argument of together", after, ["first", "second"]);
    const stepAfter = (pair: unknown[]): unknown =>
      this.#stepAfter(this.#meetingAsker, () => after(...pair), "moves", pair);
    // A habit sees only the state, so it can as well move after the other player.
    const later = [1, 0].find((player) => this.rules.habits?.[player]);
    if (later !== undefined) {
      const inTurn = (early: unknown): Choosing<unknown> =>
        choiceAmong(lists, later, (late) => stepAfter(later ? [early, late] : [late, early]));
      return this.#fillChoice(node, choiceAmong(lists, 1 - later, inTurn), depth);
    }
    const entry = this.#catalogue.meetingOf(lists.map((list) => list.map(String)));
    let edge = this.#nodes.open(node, TOGETHER, entry, lists[0].length * lists[1].length);
    for (const x of lists[0]) {
      for (const y of lists[1]) this.#link(edge++, stepAfter([x, y]), depth);
    }
  }

  /** `tokens && move` is 0 when there are none, which is a state only in a game of numbers. */
  #checkEmptyMove(move: string, step: unknown, steps: readonly unknown[]): void {
    const kindOf = (value: unknown): string => value === null ? "null" : typeof value;
    const others = [this.#state, this.#store.get(0), ...steps.filter(Boolean)];
    if (step === undefined || others.some((other) => kindOf(other) === kindOf(step))) return;
    throw new InputError(
      `the move ${quoted(move)} is ${quoted(step)}, which is unlike this game's states; a move ` +
        "that is not open must be false, as in tokens > 0 && move",
    );
  }

  #checkSize(): void {
    const store = this.#store;
    const inLists = 2 * store.count + 5 * this.#nodes.owners.length + this.#nodes.targets.length;
    const bytes = store.bytes + this.#catalogue.bytes + 4 * inLists;
    if (store.count > MAX_STATES || bytes > MAX_BYTES) throw new TooLarge();
    this.#nextCheck = EDGES_A_CHECK;
    // There is no knowing how many states are to come, so this creeps towards the end.
    this.onProgress(store.count / (store.count + MAX_STATES / 10));
  }
}

function choiceAmong(
  lists: readonly (readonly unknown[])[],
  player: number,
  stepOf: (move: unknown) => unknown,
): Choosing<unknown> {
  return new Choosing(
    player,
    Object.fromEntries(lists[player]!.map((move) => [move, stepOf(move)])),
  );
}
