/**
 * Any question about pools, without listing their rolls: go down the faces, and for each state and
 * number of dice left, choose how many show this face (Liu, "Icepool", AIIDE 2022).
 */
import { InputError } from "../common/input_error.ts";
import { withCommas } from "../common/text.ts";
import { ERRORS } from "./errors.ts";
import { outcomeKey, quoted } from "./outcome.ts";
import { facesDown, type KeptDice, type Left, Unrolled } from "./unrolled.ts";
import { Weighted } from "./weighted.ts";
import { bitsIn, countSteps, MAX_OUTCOMES, MAX_STEPS, stepsFor } from "./work.ts";

/** Takes a state, a face and how many dice of each pool show it, and gives the next state. */
export type FoldStep<State, T> = (state: State, face: T, ...counts: number[]) => State;

const MAX_STATES = 2 * MAX_OUTCOMES;

/**
 * What things cost, in plain operations: finding a move, and more for each further kind of die;
 * making one; and calling the step.
 */
const FIND_COST = 30;
const KIND_COST = 10;
const MOVE_COST = 3;
const STEP_COST = 30;

/** Numbers things as they are met, so that the inner loop runs on lists. */
class Numbering<T> {
  readonly items: T[] = [];
  readonly #numbers = new Map<unknown, number>();

  numberOf(item: T, key: unknown): number {
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    this.#numbers.set(key, this.items.length);
    return this.items.push(item) - 1;
  }
}

/** Where the fold stands between two faces. */
class Stage<State> {
  readonly states = new Numbering<State>();
  /** A position is the dice that each pool has left. */
  readonly positions = new Numbering<Left[]>();
  /** For each position, the ways to reach each state. Sparse lists are quicker here than maps. */
  readonly ways: bigint[][] = [];

  stateNumber(state: State): number {
    return this.states.numberOf(state, outcomeKey(state));
  }

  waysAt(position: Left[]): bigint[] {
    return this.ways[this.positions.numberOf(position, keyOf(position.flat()))] ??= [];
  }
}

function statesIn(ways: readonly bigint[]): number[] {
  return Object.keys(ways).map(Number);
}

function addWays(ways: bigint[], state: number, more: bigint): void {
  const known = ways[state];
  ways[state] = known === undefined ? more : known + more;
}

function keyOf(numbers: readonly number[]): number | string {
  return numbers.length === 1 ? numbers[0]! : numbers.join();
}

interface Move {
  position: Left[];
  counts: number[];
  ways: bigint;
}

/** @throws {InputError} If the states run away, or the work would be too long. */
export function foldDown<State, T>(
  pools: readonly KeptDice<T>[],
  start: State,
  step: FoldStep<State, T>,
): Weighted<State> {
  const unrolled = pools.map((pool) => new Unrolled(pool));
  const kinds = pools.flatMap(({ kinds }) => kinds);
  const bits = kinds.reduce((sum, { die, count }) => sum + count * bitsIn(die.total), 0);
  let stage = new Stage<State>();
  stage.waysAt(unrolled.map(({ start }) => start))[stage.stateNumber(start)] = 1n;
  let steps = 0;
  for (const face of facesDown(pools)) {
    for (const pool of unrolled) pool.moveTo(face);
    steps += stepsFor(operationsFor(stage, unrolled), bits);
    if (steps > MAX_STEPS) {
      const { items } = stage.states;
      const [states, state] = [items.length, quoted(items.at(-1))];
      throw ERRORS.slowFold({ face: quoted(face), states, state });
    }
    stage = afterFace(stage, unrolled, face, step);
  }
  countSteps(steps);
  // Every die has shown a face by now, so there is one position.
  const { states, ways: [ends] } = stage;
  return Weighted.of(statesIn(ends!).map((state) => [states.items[state]!, ends![state]!]));
}

function operationsFor<T>(
  { positions, ways, states }: Stage<unknown>,
  pools: Unrolled<T>[],
): number {
  let operations = 0;
  let mostMoves = 0;
  const kinds = pools.reduce((sum, { start }) => sum + start.length, 0);
  const findCost = FIND_COST + KIND_COST * (kinds - 1);
  positions.items.forEach((position, i) => {
    const moves = pools.reduce((product, pool, j) => product * pool.choices(position[j]!), 1);
    operations += moves * (findCost + MOVE_COST * statesIn(ways[i]!).length);
    mostMoves = Math.max(mostMoves, moves);
  });
  return operations + STEP_COST * states.items.length * Math.min(mostMoves, 10);
}

function afterFace<State, T>(
  stage: Stage<State>,
  pools: readonly Unrolled<T>[],
  face: T,
  step: FoldStep<State, T>,
): Stage<State> {
  const next = new Stage<State>();
  const stepFrom = (state: number, counts: number[]): number => {
    const reached = step(stage.states.items[state]!, face, ...counts);
    if (next.states.items.length <= MAX_STATES) return next.stateNumber(reached);
    const values = { limit: MAX_STATES, face: quoted(face), state: quoted(reached) };
    throw new InputError(
      `the fold reached more than ${withCommas(values.limit)} different states at face ` +
        `${values.face}, such as ${values.state}; keep less in the state`,
    );
  };
  // For each list of counts, where each state goes. The step is asked once for each.
  const steps = new Map<unknown, number[]>();
  stage.positions.items.forEach((position, i) => {
    const states = statesIn(stage.ways[i]!);
    const soFar = Object.values(stage.ways[i]!);
    for (const move of movesFrom(position, pools)) {
      const key = keyOf(move.counts);
      const goes = steps.get(key) ?? steps.set(key, []).get(key)!;
      const target = next.waysAt(move.position);
      // States that go to the same place in a row are added up first, to save products.
      let place = -1;
      let gathered = 0n;
      for (let j = 0; j < states.length; j++) {
        const reached = goes[states[j]!] ??= stepFrom(states[j]!, move.counts);
        if (reached === place) {
          gathered += soFar[j]!;
          continue;
        }
        if (place >= 0) addWays(target, place, gathered * move.ways);
        place = reached;
        gathered = soFar[j]!;
      }
      addWays(target, place, gathered * move.ways);
    }
  });
  return next;
}

function movesFrom<T>(position: Left[], pools: readonly Unrolled<T>[]): Move[] {
  const [first, ...others] = pools.map((pool, i) => pool.showings(position[i]!));
  let moves = first!.map(({ left, count, ways }) => ({ position: [left], counts: [count], ways }));
  for (const showings of others) {
    moves = moves.flatMap(({ position, counts, ways: before }) =>
      showings.map(({ left, count, ways }) => (
        { position: [...position, left], counts: [...counts, count], ways: before * ways }
      ))
    );
  }
  return moves;
}
