import { Distribution } from "../exact/distribution.ts";
import { choose } from "../exact/integers.ts";
import { RunningTotals } from "../exact/running_totals.ts";
import { checkKeys } from "../input.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../progress.ts";
import { type Die, type DieInput, negated, outcomesOf, readPool } from "./pool.ts";
import { approved, planTable, type Split } from "./split.ts";
import type { TeamRow } from "./team.ts";

export const MAX_TABLE_DICE = 24;

/** A set of dice, with bit 0 for die 1. */
export type Mask = number;

/** A team that holds die 1. Its opponents' counts are these with wins and losses swapped. */
export interface Pairing {
  mask: Mask;
  wins: bigint;
  draws: bigint;
}

/**
 * A row for every team of up to 24 dice, in numeric order. Rows are made as they are read.
 *
 * ```ts
 * import { assertEquals } from "../../tests/assert.ts";
 *
 * assertEquals([...teamTable(["d6", [2, 2, 4, 4, 6, 6]])], [
 *   { dice: [1], wins: 12n, draws: 6n, losses: 18n },
 *   { dice: [2], wins: 18n, draws: 6n, losses: 12n },
 * ]);
 * ```
 */
export function teamTable(
  dice: readonly DieInput[],
  options: ProgressOptions = {},
): Iterable<TeamRow> {
  checkKeys("the options", options, ["onProgress"]);
  const pool = readPool(dice, "a table of all teams", MAX_TABLE_DICE);
  const split = approved(planTable(pool)), onProgress = progressOf(options);
  return { [Symbol.iterator]: () => rows(pool, split, onProgress) };
}

function* rows(pool: readonly Die[], split: Split, onProgress: OnProgress): Generator<TeamRow> {
  const total = outcomesOf(pool), everyone = 2 ** pool.length - 1;
  const half = Number(choose(pool.length, pool.length / 2)) / 2;
  // The second half of the table mirrors the first, so it is remembered and not counted again.
  const masks = new Int32Array(half);
  const counts = total < 2n ** 64n ? new BigUint64Array(2 * half) : new Array<bigint>(2 * half);
  let done = 0;
  for (const { mask, wins, draws } of pairings(pool, split)) {
    masks[done] = mask;
    counts[2 * done] = wins;
    counts[2 * done + 1] = draws;
    if (++done % 64 === 0) onProgress(done / half / 2);
    yield { dice: diceIn(mask), wins, draws, losses: total - wins - draws };
  }
  while (done-- > 0) {
    const losses = counts[2 * done]!, draws = counts[2 * done + 1]!;
    if (done % 64 === 0) onProgress(1 - done / half / 2);
    yield { dice: diceIn(everyone ^ masks[done]!), wins: total - losses - draws, draws, losses };
  }
}

/**
 * Counts every team that holds die 1, in numeric order. A's sum minus B's is a signed sum over the
 * pool. It is tabulated for each part of the split, and a team is then one dot product.
 */
export function* pairings(pool: readonly Die[], split: Split): Generator<Pairing> {
  const { cut, leftBits, rightBits } = split, size = pool.length / 2;
  const rightsByCount: Part[][] = Array.from({ length: size + 1 }, () => []);
  const nothing = { mask: 0, count: 0, others: 0, sum: Distribution.of([], rightBits) };
  for (const part of parts(pool, cut, pool.length, nothing)) rightsByCount[part.count]!.push(part);
  const first = { mask: 1, count: 1, others: 0, sum: Distribution.of([pool[0]!], leftBits) };
  for (const left of parts(pool, 1, cut, first)) {
    const totals = new RunningTotals(left.sum);
    for (const right of rightsByCount[size - left.count]!) {
      const { positive, zero } = totals.signsWith(right.sum);
      yield { mask: left.mask | right.mask, wins: positive, draws: zero };
    }
  }
}

/** Some of the dice shared out: which A holds, how many A and B hold, and their signed sum. */
interface Part {
  mask: Mask;
  count: number;
  others: number;
  sum: Distribution;
}

/** Every way to extend `part` with the dice from `next` to `end`, A's choices first. */
function* parts(pool: readonly Die[], next: number, end: number, part: Part): Generator<Part> {
  if (next === end) return yield part;
  const { mask, count, others, sum } = part, die = pool[next]!, size = pool.length / 2;
  if (count < size) {
    yield* parts(pool, next + 1, end, {
      mask: mask | 1 << next,
      count: count + 1,
      others,
      sum: sum.plus(die),
    });
  }
  if (others < size) {
    yield* parts(pool, next + 1, end, {
      mask,
      count,
      others: others + 1,
      sum: sum.plus(negated(die)),
    });
  }
}

/** The numbers of the dice in `mask`, ascending. */
export function diceIn(mask: Mask): number[] {
  const dice: number[] = [];
  for (; mask !== 0; mask &= mask - 1) dice.push(32 - Math.clz32(mask & -mask));
  return dice;
}
