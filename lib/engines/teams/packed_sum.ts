import { bitLength } from "../../exact/integers.ts";
import { WideArray } from "../../exact/wide_array.ts";
import type { PackedDie } from "./pool.ts";

/** A range this short is always held whole; a longer one only while at least half of it is used. */
export const SHORT_RANGE = 2048;

/**
 * A sum of dice, packed in limbs: a table of teams adds dice millions of times, where `sumOfTwo`
 * and its bigints would be far too slow.
 *
 * Sums that lie close together are held as one run from `low` to `high`, zeros included. Scattered
 * sums are listed in `sums`, so that a few dice with huge faces stay small.
 */
export class PackedSum {
  private constructor(
    readonly low: number,
    readonly high: number,
    readonly sums: Int32Array | undefined,
    readonly counts: WideArray,
    readonly total: bigint,
  ) {}

  /**
   * The sum of `dice`. Counts are cut into limbs of `limbBits`, which must leave room to multiply
   * by the sides of a die unless one limb holds the total.
   */
  static of(dice: readonly PackedDie[], limbBits: number): PackedSum {
    const counts = new WideArray(1, 1, limbBits);
    counts.set(0, 1n);
    return dice.reduce((sum, die) => sum.plus(die), new PackedSum(0, 0, undefined, counts, 1n));
  }

  get length(): number {
    return this.counts.length;
  }

  sumAt(index: number): number {
    return this.sums ? this.sums[index]! : this.low + index;
  }

  /** The distribution with one more die rolled. */
  plus(die: PackedDie): PackedSum {
    const low = this.low + die.values[0]!;
    const high = this.high + die.values.at(-1)!;
    const span = high - low + 1;
    const total = this.total * BigInt(die.sides);
    const { limbBits } = this.counts;
    const scattered = span > SHORT_RANGE && 2 * this.length * die.values.length < span;
    const sums = scattered ? this.#reachable(die) : undefined;
    const limbCount = Math.ceil(bitLength(total) / limbBits);
    const counts = new WideArray(sums?.length ?? span, limbCount, limbBits);
    this.counts.limbs.forEach((from, limb) => {
      const to = counts.limbs[limb]!;
      die.values.forEach((value, i) => {
        const weight = die.weights[i]!;
        if (sums) this.#addListed(from, weight, value, sums, to);
        else if (this.sums) addScattered(from, weight, this.sums, value - low, to);
        else addScaled(from, weight, value - die.values[0]!, to);
      });
    });
    counts.carry();
    const next = new PackedSum(low, high, sums, counts, total);
    return sums || span <= SHORT_RANGE ? next : next.#compacted();
  }

  #reachable({ values }: PackedDie): Int32Array {
    const sums = new Int32Array(this.length * values.length);
    let size = 0;
    for (const value of values) {
      for (let i = 0; i < this.length; i++) {
        if (!this.counts.isZero(i)) sums[size++] = this.sumAt(i) + value;
      }
    }
    return sums.subarray(0, size).sort().filter((sum, i) => i === 0 || sum !== sums[i - 1]);
  }

  #addListed(
    from: Float64Array,
    weight: number,
    value: number,
    sums: Int32Array,
    to: Float64Array,
  ): void {
    let place = 0;
    for (let i = 0; i < from.length; i++) {
      if (from[i] === 0) continue;
      const sum = this.sumAt(i) + value;
      // Gallop, since the next place may be near or far.
      while (sums[place]! < sum) {
        let step = 1;
        while (place + 2 * step < sums.length && sums[place + 2 * step]! <= sum) step *= 2;
        place += step;
      }
      to[place]! += weight * from[i]!;
    }
  }

  #compacted(): PackedSum {
    let used = 0;
    for (let i = 0; i < this.length; i++) if (!this.counts.isZero(i)) used++;
    if (2 * used >= this.length) return this;
    const { limbs, limbBits } = this.counts;
    const sums = new Int32Array(used);
    const counts = new WideArray(used, limbs.length, limbBits);
    let place = 0;
    for (let i = 0; i < this.length; i++) {
      if (this.counts.isZero(i)) continue;
      for (let limb = 0; limb < limbs.length; limb++) counts.limbs[limb]![place] = limbs[limb]![i]!;
      sums[place++] = this.low + i;
    }
    return new PackedSum(this.low, this.high, sums, counts, this.total);
  }
}

/** Adds `weight` times `from` to `to`, starting at `offset`. */
export function addScaled(
  from: Float64Array,
  weight: number,
  offset: number,
  to: Float64Array,
): void {
  for (let i = 0; i < from.length; i++) to[offset + i]! += weight * from[i]!;
}

function addScattered(
  from: Float64Array,
  weight: number,
  sums: Int32Array,
  offset: number,
  to: Float64Array,
): void {
  for (let i = 0; i < from.length; i++) to[offset + sums[i]!]! += weight * from[i]!;
}
