import { PackedSum } from "./packed_sum.ts";
import { negated, type PackedDie } from "./pool.ts";
import { RunningTotals } from "./running_totals.ts";
import type { Split } from "./split.ts";

/** A set of dice, with bit 0 for die 1. */
export type Mask = number;

/** A team that holds die 1. Its opponents' counts are these with wins and losses swapped. */
export interface Pairing {
  mask: Mask;
  wins: bigint;
  draws: bigint;
}

/**
 * Counts every team that holds die 1, in numeric order. A's sum minus B's is a signed sum over the
 * pool. It is tabulated for each part of the split, and a team is then one dot product.
 */
export function* pairings(pool: readonly PackedDie[], split: Split): Generator<Pairing> {
  const { cut, leftBits, rightBits } = split;
  const size = pool.length / 2;
  const rightsByCount: Part[][] = Array.from({ length: size + 1 }, () => []);
  const nothing = { mask: 0, count: 0, others: 0, sum: PackedSum.of([], rightBits) };
  for (const part of parts(pool, cut, pool.length, nothing)) rightsByCount[part.count]!.push(part);
  const first = { mask: 1, count: 1, others: 0, sum: PackedSum.of([pool[0]!], leftBits) };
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
  sum: PackedSum;
}

/** Every way to extend `part` with the dice from `next` to `end`, A's choices first. */
function* parts(
  pool: readonly PackedDie[],
  next: number,
  end: number,
  part: Part,
): Generator<Part> {
  if (next === end) return yield part;
  const { mask, count, others, sum } = part;
  const die = pool[next]!;
  const size = pool.length / 2;
  if (count < size) {
    const taken = { mask: mask | 1 << next, count: count + 1, others, sum: sum.plus(die) };
    yield* parts(pool, next + 1, end, taken);
  }
  if (others < size) {
    const left = { mask, count, others: others + 1, sum: sum.plus(negated(die)) };
    yield* parts(pool, next + 1, end, left);
  }
}

/** The numbers of the dice in `mask`, ascending. */
export function diceIn(mask: Mask): number[] {
  const dice: number[] = [];
  for (; mask !== 0; mask &= mask - 1) dice.push(32 - Math.clz32(mask & -mask));
  return dice;
}
