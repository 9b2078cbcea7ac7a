/**
 * Any question about pools, without listing their rolls: go through the faces, and for each state
 * and number of dice left, choose how many show this face (Liu, "Icepool", AIIDE 2022).
 */
import { InputError } from "../common/input_error.ts";
import { withCommas } from "../common/text.ts";
import { ERRORS } from "./errors.ts";
import { compareOutcomes, outcomeKey, quoted } from "./outcome.ts";
import { OutcomeTable, UNKNOWN } from "./outcome_table.ts";
import type { End, KeptDice, Left, Showing, Source } from "./source.ts";
import { Undealt } from "./undealt.ts";
import { Unrolled } from "./unrolled.ts";
import { Weighted } from "./weighted.ts";
import { countSteps, MAX_OUTCOMES, MAX_STEPS, stepsFor } from "./work.ts";

export interface Folding<State, T> {
  start: State;
  /** Gives the next state, from how many dice of each pool show the face. */
  step(state: State, face: T, ...counts: number[]): State;
  /** Default `highest`. */
  from?: End;
  /** Makes an outcome of what `step` gave for `args`. It is spared the states that are known. */
  accept?(state: State, args: unknown[]): State;
}

const MAX_STATES = 2 * MAX_OUTCOMES;

/**
 * What things cost, in plain operations: finding a move, and more for each further kind of die;
 * making one; and calling the step.
 */
const FIND_COST = 30;
const KIND_COST = 10;
const MOVE_COST = 3;
const STEP_COST = 30;

/** What each source has left, end to end, and the ways to be there in each state. */
interface Position {
  left: Left;
  ways: Map<number, bigint>;
}

/** Where the fold stands between two faces. */
class Stage<State> {
  readonly states = new OutcomeTable<State>();
  readonly positions: Position[] = [];
  readonly #lefts = new OutcomeTable<Left>();

  at(left: Left): Position {
    return this.positions[this.#lefts.numberOf(left)] ??= { left, ways: new Map() };
  }
}

/** @throws {InputError} If the states run away, or the work would be too long. */
export function foldThrough<State, T>(
  pools: readonly KeptDice<T>[],
  folding: Folding<State, T>,
): Weighted<State> {
  const { start, from = "highest" } = folding;
  const source = pools.map((pool): Source<T> => new (pool.isDealt ? Undealt : Unrolled)(pool, from))
    .reduce(joined);
  let stage = new Stage<State>();
  stage.at(source.start).ways.set(stage.states.numberOf(start), 1n);
  let steps = 0;
  for (const face of facesOf(pools, from)) {
    source.moveTo(face);
    steps += stepsFor(operationsFor(stage, source), source.bits);
    if (steps > MAX_STEPS) {
      const { outcomes } = stage.states;
      const [states, state] = [outcomes.length, quoted(outcomes.at(-1))];
      throw ERRORS.slowFold({ face: quoted(face), states, state });
    }
    stage = afterFace(stage, source, face, folding);
  }
  countSteps(steps);
  // Every die has shown a face by now, so there is one position.
  const { states, positions: [last] } = stage;
  return Weighted.of([...last!.ways].map(([state, ways]) => [states.outcomes[state]!, ways]));
}

function facesOf<T>(pools: readonly KeptDice<T>[], from: End): T[] {
  const faces = pools.flatMap(({ kinds }) => kinds.flatMap(({ die }) => die.outcomes));
  const distinct = new Map(faces.map((face) => [outcomeKey(face), face]));
  const ascending = [...distinct.values()].sort(compareOutcomes);
  return from === "lowest" ? ascending : ascending.reverse();
}

/** Two sources that do not depend on each other, as one. */
function joined<T>(first: Source<T>, second: Source<T>): Source<T> {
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

function operationsFor<T>({ positions, states }: Stage<unknown>, source: Source<T>): number {
  let operations = 0;
  let mostMoves = 0;
  const findCost = FIND_COST + KIND_COST * (source.start.length - 1);
  for (const { left, ways } of positions) {
    const moves = source.choices(left);
    operations += moves * (findCost + MOVE_COST * ways.size);
    mostMoves = Math.max(mostMoves, moves);
  }
  return operations + STEP_COST * states.outcomes.length * Math.min(mostMoves, 10);
}

function afterFace<State, T>(
  stage: Stage<State>,
  source: Source<T>,
  face: T,
  { step, accept }: Folding<State, T>,
): Stage<State> {
  const next = new Stage<State>();
  const stepFrom = (number: number, counts: readonly number[]): number => {
    const state = stage.states.outcomes[number]!;
    const reached = step(state, face, ...counts);
    const known = next.states.find(reached);
    if (known !== UNKNOWN) return known;
    const outcome = accept ? accept(reached, [state, face, ...counts]) : reached;
    if (next.states.outcomes.length <= MAX_STATES) return next.states.numberOf(outcome);
    throw new InputError(
      `the fold reached more than ${withCommas(MAX_STATES)} different states at face ` +
        `${quoted(face)}, such as ${quoted(outcome)}; keep less in the state, or use fewer faces`,
    );
  };
  // For each list of counts, where each state goes. The step is asked once for each.
  const lists = new OutcomeTable<readonly number[]>();
  const steps: number[][] = [];
  for (const position of stage.positions) {
    const states = [...position.ways.keys()];
    const soFar = [...position.ways.values()];
    for (const { left, counts, ways } of source.showings(position.left)) {
      const goes = steps[lists.numberOf(counts)] ??= [];
      const target = next.at(left).ways;
      // States that go to the same place in a row are added up first, to save products.
      let place = -1;
      let gathered = 0n;
      for (let j = 0; j < states.length; j++) {
        const reached = goes[states[j]!] ??= stepFrom(states[j]!, counts);
        if (reached === place) {
          gathered += soFar[j]!;
          continue;
        }
        if (place >= 0) addWays(target, place, gathered * ways);
        place = reached;
        gathered = soFar[j]!;
      }
      addWays(target, place, gathered * ways);
    }
  }
  return next;
}

function addWays(ways: Map<number, bigint>, state: number, more: bigint): void {
  const known = ways.get(state);
  ways.set(state, known === undefined ? more : known + more);
}
