/**
 * Any question about pools, without listing their rolls: go through the faces, and for each state
 * and number of dice left, choose how many show this face (Liu, "Icepool", AIIDE 2022).
 */
import { Adder, type Arrival, Spread } from "./arrivals.ts";
import { ERRORS } from "./errors.ts";
import { type Folding, routesAt } from "./fold_steps.ts";
import { compareOutcomes, outcomeKey, quoted } from "./outcome.ts";
import { OutcomeTable } from "./outcome_table.ts";
import type { End, FoldSource, KeptDice, Left, Showing } from "./source.ts";
import { Undealt } from "./undealt.ts";
import { Unrolled } from "./unrolled.ts";
import { Weighted } from "./weighted.ts";
import { countSteps, MAX_STEPS, stepsFor } from "./work.ts";

/**
 * What things cost, in plain operations: finding a move, and more for each further kind of die;
 * making one; and calling the step.
 */
const FIND_COST = 30;
const KIND_COST = 10;
const MOVE_COST = 3;
const STEP_COST = 30;

/** Moves wait to be added up until there are so many. */
const MAX_WAITING = 50_000;

/** Where the fold stands between two faces. */
interface Stage<State> {
  states: readonly State[];
  /** What the sources have left at each position, end to end, and the ways to be there. */
  lefts: readonly Left[];
  spreads: readonly Spread[];
}

/** @throws {InputError} If the states run away, or the work would be too long. */
export function foldThrough<State, T>(
  pools: readonly KeptDice<T>[],
  folding: Folding<State, T>,
): Weighted<State> {
  const { start, from = "highest" } = folding;
  const source = pools.map((pool): FoldSource<T> =>
    new (pool.isDealt ? Undealt : Unrolled)(pool, from)
  )
    .reduce(joined);
  let stage: Stage<State> = {
    states: [start],
    lefts: [source.start],
    spreads: [new Spread(Int32Array.of(0), Float64Array.of(1))],
  };
  let steps = 0;
  for (const face of facesOf(pools, from)) {
    source.moveTo(face);
    steps += stepsFor(operationsFor(stage, source), source.bits);
    if (steps > MAX_STEPS) {
      const [states, state] = [stage.states.length, quoted(stage.states.at(-1))];
      throw ERRORS.slowFold({ face: quoted(face), states, state });
    }
    stage = afterFace(stage, source, face, folding);
  }
  countSteps(steps);
  // Every die has shown a face by now, so there is one position.
  const { states, spreads: [last] } = stage;
  return Weighted.sorting(
    last!.bigints.map((ways, i) => [Object.freeze(states[last!.states[i]!]!), ways]),
  );
}

function facesOf<T>(pools: readonly KeptDice<T>[], from: End): T[] {
  const faces = pools.flatMap(({ kinds }) => kinds.flatMap(({ die }) => die.outcomes));
  const distinct = new Map(faces.map((face) => [outcomeKey(face), face]));
  const ascending = [...distinct.values()].sort(compareOutcomes);
  return from === "lowest" ? ascending : ascending.reverse();
}

/** Two sources that do not depend on each other, as one. */
function joined<T>(first: FoldSource<T>, second: FoldSource<T>): FoldSource<T> {
  const split = first.start.length;
  return {
    start: first.start.concat(second.start),
    bits: first.bits + second.bits,
    moveTo(face: T): void {
      first.moveTo(face);
      second.moveTo(face);
    },
    choices: (left) => first.choices(left.slice(0, split)) * second.choices(left.slice(split)),
    showings(left: Left): Showing[] {
      const others = second.showings(left.slice(split));
      return first.showings(left.slice(0, split)).flatMap((one) =>
        others.map((other) => ({
          left: one.left.concat(other.left),
          counts: one.counts.concat(other.counts),
          ways: one.ways * other.ways,
        }))
      );
    },
  };
}

function operationsFor<T>(
  { states, lefts, spreads }: Stage<unknown>,
  source: FoldSource<T>,
): number {
  let operations = 0;
  let mostMoves = 0;
  const findCost = FIND_COST + KIND_COST * (source.start.length - 1);
  lefts.forEach((left, i) => {
    const moves = source.choices(left);
    operations += moves * (findCost + MOVE_COST * spreads[i]!.states.length);
    mostMoves = Math.max(mostMoves, moves);
  });
  return operations + STEP_COST * states.length * Math.min(mostMoves, 10);
}

function afterFace<State, T>(
  stage: Stage<State>,
  source: FoldSource<T>,
  face: T,
  folding: Folding<State, T>,
): Stage<State> {
  const reached = new OutcomeTable<State>();
  const routeOf = routesAt(face, stage.states, reached, folding);
  const lefts = new OutcomeTable<Left>();
  const spreads: Spread[] = [];
  let waiting: Arrival[][] = [];
  let count = 0;
  const addUp = (): void => {
    const { length } = reached.outcomes;
    const adder = new Adder(length);
    const stays = Int32Array.from({ length: spreads.length > 0 ? length : 0 }, (_, i) => i + 1);
    waiting.forEach((arrivals, position) => {
      // What an earlier batch brought here arrives again, with each state going to itself.
      const from = spreads[position];
      if (from) arrivals.push({ from, ways: 1n, route: { places: from.states, goes: stays } });
      spreads[position] = adder.sumOf(arrivals);
    });
    [waiting, count] = [[], 0];
  };
  stage.spreads.forEach((from, position) => {
    for (const { left, counts, ways } of source.showings(stage.lefts[position]!)) {
      const route = routeOf(from.states, counts);
      (waiting[lefts.numberOf(left)] ??= []).push({ from, ways, route });
      if (++count === MAX_WAITING) addUp();
    }
  });
  addUp();
  return { states: reached.outcomes, lefts: lefts.outcomes, spreads };
}
