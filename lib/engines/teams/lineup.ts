/** A quick estimate of which dice matter how much. It guides the search and decides nothing. */
import { sum } from "../../exact/integers.ts";
import { type PackedDie, spreadOf } from "./pool.ts";

/** A die this many times wider than the median goes last, so the sums before it stay short. */
const WIDE = 30;

/** The order in which to decide the dice. */
export interface Lineup {
  /** Indexes into the pool, the closest calls first. */
  order: number[];
  /** How many dice at the end of `order` are far wider than the rest. */
  wideCount: number;
  /** The likely best team, numbered from 1. */
  favourite: number[];
  /** The worth, in pips, at which a die is as good for A as for B. */
  par: number;
  /** The largest mean lead that a team can have, in standard deviations. */
  edge: number;
}

export function lineUp(pool: readonly PackedDie[]): Lineup {
  const { worths, edge } = worthsOf(pool);
  const half = pool.length / 2;
  const ranked = [...pool.keys()].sort((x, y) => worths[y]! - worths[x]!);
  const par = (worths[ranked[half - 1]!]! + worths[ranked[half]!]!) / 2;
  const usualSpread = pool.map(spreadOf).sort((x, y) => x - y)[half]!;
  const wide = (i: number): number => Number(spreadOf(pool[i]!) > WIDE * (usualSpread + 10));
  const margin = (i: number): number => Math.abs(worths[i]! - par);
  return {
    order: [...pool.keys()].sort((x, y) => wide(x) - wide(y) || margin(x) - margin(y)),
    wideCount: sum([...pool.keys()].map(wide)),
    favourite: ranked.slice(0, half).map((i) => i + 1).sort((x, y) => x - y),
    par,
    edge,
  };
}

/** Each die's mean, corrected for its skew by the first term of the Edgeworth series. */
function worthsOf(pool: readonly PackedDie[]): { worths: number[]; edge: number } {
  const means = pool.map((die) => moment(die, 0, 1));
  const variance = sum(pool.map((die, i) => moment(die, means[i]!, 2))) || 1;
  const sorted = means.toSorted((x, y) => x - y);
  const half = pool.length / 2;
  const lead = sum(sorted.slice(half)) - sum(sorted.slice(0, half));
  const skewWorth = (lead ** 2 / variance - 1) / (6 * variance);
  const worths = pool.map((die, i) => {
    // The series fails for lopsided pools, so the correction may not leave the die's own range.
    const worth = means[i]! + skewWorth * moment(die, means[i]!, 3);
    return Math.min(die.values.at(-1)!, Math.max(die.values[0]!, worth));
  });
  return { worths, edge: lead / Math.sqrt(variance) };
}

function moment({ values, weights, sides }: PackedDie, centre: number, power: number): number {
  return sum(values.map((value, i) => weights[i]! * (value - centre) ** power)) / sides;
}
