/** Finds every state of a game, the nearest to the start first, by calling its rules. */
import { ERRORS } from "../../common/errors.ts";
import { at, InputError, type Words } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import { thrownText } from "../../common/text.ts";
import { isRecord } from "../../exact/values.ts";
import { Catalogue } from "./catalogue.ts";
import { STATE_ERRORS, STATE_TERMS } from "./errors.ts";
import { CHOICE, END, GAIN, type Graph, ROLL } from "./graph.ts";
import { IntList } from "./int_list.ts";
import { growthWords, placeOfState, stateText } from "./routes.ts";
import { Choosing, Gaining, GameEnd, GameEvent, Rolling } from "./steps.ts";
import { StateStore } from "./store.ts";

export const MAX_STATES = 2_500_000;
/** Growing lists and then solving take up to two and a half times this. */
const MAX_BYTES = 380e6;
const MAX_NESTING = 200;
/** The size is checked, and progress reported, after this many edges. */
const EDGES_A_CHECK = 20_000;

export interface GameFlow {
  players: number;
  next(state: unknown): unknown;
}

/** @throws {InputError} For a game that is too large, or with the state in which its rules fail. */
export function explore(rules: GameFlow, start: unknown, onProgress: OnProgress): Graph {
  return new Explorer(rules, onProgress).run(start);
}

/** What a user's function threw. One of our own errors, as from `die`, needs no wrapping. */
export function thrownBy(rule: Words, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return STATE_ERRORS.threw({ rule, cause: thrownText(error) });
}

/** Thrown past the place that would blame one state for the size of the whole game. */
class TooLarge {}

class Explorer {
  readonly #store = new StateStore();
  readonly #catalogue: Catalogue;
  readonly #nodeOf = new IntList();
  readonly #parents = new IntList();
  readonly #kinds = new IntList();
  readonly #entries = new IntList();
  readonly #owners = new IntList();
  readonly #firsts = new IntList();
  readonly #ends = new IntList();
  readonly #targets = new IntList();
  /** By reward, the one node for all the ends within steps that pay it. */
  readonly #endNodes: number[] = [];
  /** The state that is being explored. */
  #current = 0;
  #nextCheck = 0;

  constructor(readonly rules: GameFlow, readonly onProgress: OnProgress) {
    this.#catalogue = new Catalogue(rules.players);
  }

  run(start: unknown): Graph {
    at(STATE_TERMS.start(), () => this.#stateNode(start));
    const store = this.#store;
    try {
      for (; this.#current < store.count; this.#current++) this.#exploreCurrent();
    } catch (error) {
      if (error instanceof TooLarge) {
        const refuse = store.count > MAX_STATES ? STATE_ERRORS.manyStates : STATE_ERRORS.largeGame;
        throw refuse({ limit: MAX_STATES, states: store.count, growing: growthWords(store) });
      }
      if (!(error instanceof InputError)) throw error;
      throw InputError.within(placeOfState(this.#graph(), this.#current), error);
    }
    return this.#graph();
  }

  #graph(): Graph {
    const firsts = this.#firsts.view();
    const ends = this.#ends.view();
    return {
      catalogue: this.#catalogue,
      store: this.#store,
      nodeOf: this.#nodeOf.view(),
      parents: this.#parents.view(),
      kinds: this.#kinds.view(),
      entries: this.#entries.view(),
      owners: this.#owners.view(),
      targets: this.#targets.view(),
      firsts,
      ends,
      allFirsts: firsts,
      allEnds: ends,
    };
  }

  #exploreCurrent(): void {
    const number = this.#current;
    const state = this.#store.get(number);
    let step: unknown;
    try {
      step = this.rules.next(state);
    } catch (error) {
      const isStray = !(state instanceof Object) && this.#store.get(0) instanceof Object;
      throw thrownBy(isStray ? STATE_TERMS.nextOfStray() : "next", error);
    }
    this.#fill(this.#nodeOf.items[number]!, step, 0);
    if (this.#store.is(number, state)) return;
    throw STATE_ERRORS.changedState({ state: stateText(state) });
  }

  #newNode(owner: number): number {
    // These are filled in when the node is opened.
    this.#kinds.reserve(1);
    this.#entries.reserve(1);
    this.#firsts.reserve(1);
    this.#ends.reserve(1);
    this.#owners.push(owner);
    return this.#owners.length - 1;
  }

  #stateNode(state: unknown): number {
    if (state === undefined || state === false) throw STATE_ERRORS.noStep({ found: state });
    const number = this.#store.add(state);
    if (number === this.#nodeOf.length) {
      this.#nodeOf.push(this.#newNode(number));
      this.#parents.push(this.#current);
    }
    return this.#nodeOf.items[number]!;
  }

  /** Gives a node its kind and room for its edges, and returns the first of those. */
  #open(node: number, kind: number, entry: number, edges: number): number {
    const first = this.#targets.reserve(edges);
    this.#kinds.items[node] = kind;
    this.#entries.items[node] = entry;
    this.#firsts.items[node] = first;
    this.#ends.items[node] = first + edges;
    return first;
  }

  #link(edge: number, step: unknown, depth: number): void {
    const target = this.#nodeFor(step, depth);
    this.#targets.items[edge] = target;
    if (this.#nextCheck-- === 0 || this.#store.bytes > MAX_BYTES) this.#checkSize();
  }

  #nodeFor(step: unknown, depth: number): number {
    if (!(step instanceof GameEvent)) return this.#stateNode(step);
    const reward = step instanceof GameEnd ? this.#rewardAt(step) : undefined;
    const shared = reward === undefined ? undefined : this.#endNodes[reward];
    if (shared !== undefined) return shared;
    const node = this.#newNode(this.#current);
    if (reward !== undefined) this.#endNodes[reward] = node;
    this.#fill(node, step, depth + 1);
    return node;
  }

  #rewardAt({ payoffs }: GameEnd): number {
    const catalogue = this.#catalogue;
    return payoffs === undefined ? catalogue.nothing : catalogue.rewardOf("end", payoffs);
  }

  #fill(node: number, step: unknown, depth: number): void {
    if (depth > MAX_NESTING) throw STATE_ERRORS.deepSteps({ limit: MAX_NESTING });
    const catalogue = this.#catalogue;
    if (step instanceof Rolling) this.#fillRoll(node, step, depth);
    else if (step instanceof Choosing) this.#fillChoice(node, step, depth);
    else if (step instanceof GameEnd) this.#open(node, END, this.#rewardAt(step), 0);
    else if (step instanceof Gaining) {
      this.#link(
        this.#open(node, GAIN, catalogue.rewardOf("gain", step.points), 1),
        step.after,
        depth,
      );
    } else this.#link(this.#open(node, GAIN, catalogue.nothing, 1), step, depth);
  }

  #fillRoll(node: number, { die, after }: Rolling<unknown>, depth: number): void {
    if (typeof after !== "function") {
      throw ERRORS.notAFunction({ name: STATE_TERMS.rollsThen(), found: after });
    }
    if (after.length > 1) throw STATE_ERRORS.severalFaces();
    const entry = this.#catalogue.dieOf(die);
    const { outcomes } = this.#catalogue.dice[entry]!.all;
    const first = this.#open(node, ROLL, entry, outcomes.length);
    for (let i = 0; i < outcomes.length; i++) {
      let step: unknown;
      try {
        step = after(outcomes[i]);
      } catch (error) {
        throw thrownBy(STATE_TERMS.rollFunction({ face: stateText(outcomes[i]) }), error);
      }
      this.#link(first + i, step, depth);
    }
  }

  #fillChoice(node: number, { player, moves }: Choosing<unknown>, depth: number): void {
    if (!isRecord(moves) || moves instanceof GameEvent) {
      throw STATE_ERRORS.notMoves({ found: moves });
    }
    const names: string[] = [];
    const steps: unknown[] = [];
    for (const name in moves) {
      if (moves[name] === false) continue;
      names.push(name);
      steps.push(moves[name]);
    }
    const first = this.#open(node, CHOICE, this.#catalogue.menuOf(player, names), names.length);
    for (let i = 0; i < steps.length; i++) this.#link(first + i, steps[i], depth);
  }

  #checkSize(): void {
    const store = this.#store;
    const inLists = 2 * store.count + 5 * this.#owners.length + this.#targets.length;
    const bytes = store.bytes + this.#catalogue.bytes + 4 * inLists;
    if (store.count > MAX_STATES || bytes > MAX_BYTES) throw new TooLarge();
    this.#nextCheck = EDGES_A_CHECK;
    // There is no knowing how many states are to come, so this creeps towards the end.
    this.onProgress(store.count / (store.count + MAX_STATES / 10));
  }
}
