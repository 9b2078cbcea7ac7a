/**
 * How many of a game's states pass a test. Chance flows from the start until it ends or comes to such
 * a state. What ends has a count of 0, and the rest flows on for a count of 1, and so on.
 */
import { checkName, checkOptions } from "../../common/checks.ts";
import { at, InputError, refusal } from "../../common/input_error.ts";
import {
  type OnProgress,
  progressOf,
  type ProgressOptions,
  rising,
  stepOf,
} from "../../common/progress.ts";
import { Asker, checkFunction, thrownBy, watchingRandom } from "../../common/users_functions.ts";
import { asChances, type Bounds, boundsAround, MAX_GAP } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { END, type Graph } from "../../graph/graph.ts";
import { partsOf } from "../../graph/parts.ts";
import type { PlayFacts } from "../../graph/results.ts";
import { stateText } from "../../graph/routes.ts";
import type { StateStore } from "../../graph/store.ts";
import { counting } from "./stakes.ts";
import { Traffic } from "./traffic.ts";
import { type Solvable, Valuation } from "./valuation.ts";

export interface TallyOptions extends ProgressOptions {
  /** What is counted, in the plural, for the chart: `turns`. */
  label?: string;
}

/** The bounds are on the chance of that count. */
export interface TallyRow extends Bounds {
  count: number;
}

export interface GameTally extends PlayFacts {
  label: string;
  /** The counts ascend. */
  rows: TallyRow[];
  mean: Bounds;
  /** At least the chance of all the counts that are too rare to list. */
  beyond: Fraction;
}

const tallies = new WeakSet<object>();

/** Whether `tally` gave it, so that a notebook can draw it. */
export function isTally(value: unknown): value is GameTally {
  return tallies.has(value as object);
}

const RAREST = 1e-12;
/** It takes some twenty seconds. */
const EFFORT = 8e9;
const MAX_COUNT = 200_000;

/** `game` has every move settled. */
export function tallyOf(
  game: Solvable,
  facts: PlayFacts,
  test: unknown,
  options: TallyOptions = {},
): GameTally {
  checkOptions(options, ["label", "onProgress"]);
  const label = checkName(options.label ?? "states that pass");
  const onProgress = rising(progressOf(options));
  const passing = nodesPassing(game, test);
  const account = counting(game.graph, (node) => passing.has(node));
  const mean = new Valuation(game, [account], { onProgress: stepOf(onProgress, 0, 2) }).worth(0);
  if (mean.lower.compare(MAX_COUNT) > 0) throw tooLong();
  const { chances, error } = chancesByCount(game, [...passing], stepOf(onProgress, 1, 2));
  const around = (chance: number): Bounds =>
    asChances(boundsAround(chance - error, chance + error));
  const rows = chances.flatMap((chance, count) =>
    chance < RAREST ? [] : [{ count, ...around(chance) }]
  );
  const unlisted = chances.reduce((sum, chance) => chance < RAREST ? sum + chance : sum, 0);
  onProgress(1);
  const tally = { ...facts, label, rows, mean, beyond: around(unlisted).upper };
  tallies.add(tally);
  return tally;
}

/** A user's test, for the number of a state. Its errors name the state. */
export function checkedTest(store: StateStore, test: unknown): (state: number) => boolean {
  const asker = new Asker("the test of tally");
  checkFunction(asker.name, test, ["state"]);
  const passes = (state: number): boolean => {
    try {
      return checkVerdict(asker.ask(() => test(store.getStrict(state))));
    } catch (error) {
      throw thrownBy(asker.name, error);
    }
  };
  return (state) => at(() => `in the state ${stateText(store.get(state))}`, () => passes(state));
}

function nodesPassing(
  { graph: { store, owners, nodeOf }, parts }: Solvable,
  test: unknown,
): Set<number> {
  const passes = checkedTest(store, test);
  const isPassing = (node: number): boolean =>
    nodeOf[owners[node]!] === node && passes(owners[node]!);
  return new Set(watchingRandom(() => parts.order.filter(isPassing)));
}

/** A larger number may have been meant as a sum, and nothing is a missing return. */
function checkVerdict(result: unknown): boolean {
  if ([true, false, 1, 0, null].includes(result as boolean)) return Boolean(result);
  throw refusal("the test of tally must give true or false", result);
}

/** No chance, nor any sum of them, is out by more than `error`. */
function chancesByCount(
  { graph, parts }: Solvable,
  passing: number[],
  onProgress: OnProgress,
): { chances: number[]; error: number } {
  const stopping: Graph = { ...graph, ends: graph.ends.slice() };
  for (const node of passing) stopping.ends[node] = graph.firsts[node]!;
  let done = 0;
  const effort = { left: EFFORT, report: () => onProgress(done) };
  const traffic = new Traffic(stopping, partsOf(stopping, parts.order), effort);
  const isCounted = new Set(passing);
  const ends = parts.order.filter((node) => graph.kinds[node] === END && !isCounted.has(node));
  const chances: number[] = [];
  // What has ended in a state that passes, and so belongs to the next count.
  let ended = 0;
  let going = traffic.passing[0] = 1;
  while (going > RAREST / 10) {
    traffic.flow();
    chances.push(ends.reduce((sum, node) => sum + traffic.passing[node]!, ended));
    traffic.error += ends.length * Number.EPSILON * chances.at(-1)!;
    const stopped = passing.map((node) => traffic.passing[node]!);
    traffic.passing.fill(0);
    [ended, going] = [0, 0];
    passing.forEach((node, i) => {
      going += stopped[i]!;
      if (graph.kinds[node] === END) ended += stopped[i]!;
      else traffic.passOn(node, stopped[i]!);
    });
    traffic.error += passing.length * Number.EPSILON * ended;
    effort.left -= graph.kinds.length / 4;
    const isLoose = !(3 * traffic.error < Number(MAX_GAP));
    if (effort.left < 0 || chances.length > MAX_COUNT || isLoose) throw tooLong();
    onProgress(done = Math.min(1, Math.log(going) / Math.log(RAREST / 10) || 0));
  }
  return { chances, error: traffic.error + 2 * going };
}

function tooLong(): InputError {
  return new InputError(
    "this game is too large, or goes on too long, to find the chance of each count; for the mean " +
      "alone, add up reached in the rows of the solved game",
  );
}
