/** Fits the results of a long roll into a few rows or bars. */
import { groupBy } from "../../common/lists.ts";
import type { Weighted } from "../../dice/weighted.ts";

/** Neighbouring results. */
export interface ResultGroup {
  first: number;
  last: number;
  weight: bigint;
}

export interface Grouping {
  /** The results that are too rare to make room for, at each end. */
  low?: ResultGroup;
  high?: ResultGroup;
  middle: ResultGroup[];
  /** The range that each of the middle groups covers, unless each is a single result. */
  width?: number;
}

/** Each tail holds at most one part in this many, or in the second if that saves grouping the rest. */
const TAIL = 10_000n;
const WIDE_TAIL = 1000n;

/** At most `most` groups, tails included. A die of up to `whole` results is left as it is. */
export function groupsOf(die: Weighted, most: number, whole: number = most): Grouping {
  const singles = die.entries().map(([result, weight]) => ({
    first: result,
    last: result,
    weight,
  }));
  if (singles.length <= whole) return { middle: singles };
  const room = most - 2;
  const { middle, ...tails } = trimmed(singles, die.total / TAIL);
  if (middle.length <= room) return { ...tails, middle };
  const tighter = trimmed(singles, die.total / WIDE_TAIL);
  if (tighter.middle.length <= room) return tighter;
  const width = roundWidth((middle.at(-1)!.last - middle[0]!.first) / (room - 1));
  const bins = groupBy(middle, ({ first }) => binOf(first, width));
  return { ...tails, middle: [...bins.values()].map((bin) => joined(bin)!), width };
}

/** A bin ends at a multiple of its width, so that a d100 goes 1 to 5, 6 to 10. */
export function binOf(result: number, width: number): number {
  // Without the rounding, 0.3 / 0.1 and its like land on either side.
  return Math.ceil(Number((result / width).toPrecision(15)));
}

/** With the results at each end joined, as far as they weigh at most `tail`. */
function trimmed(singles: readonly ResultGroup[], tail: bigint): Grouping {
  const tailLength = (groups: readonly ResultGroup[]): number => {
    let weight = 0n;
    return groups.findIndex((group) => (weight += group.weight) > tail);
  };
  const start = tailLength(singles);
  const end = singles.length - tailLength(singles.toReversed());
  const [low, high] = [singles.slice(0, start), singles.slice(end)].map(joined);
  return { low, high, middle: singles.slice(start, end) };
}

function joined(groups: readonly ResultGroup[]): ResultGroup | undefined {
  if (groups.length === 0) return undefined;
  const weight = groups.reduce((sum, group) => sum + group.weight, 0n);
  return { first: groups[0]!.first, last: groups.at(-1)!.last, weight };
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
function roundWidth(least: number): number {
  const power = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((width) => width >= least)!;
}
