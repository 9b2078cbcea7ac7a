import { sum } from "./integers.ts";

/** A double holds every integer of up to this many bits. */
export const EXACT_BITS = 53;

const HALF = 2 ** 26;

/**
 * An array of exact integers of any size, each cut into limbs that are held in doubles.
 *
 * Sums and small multiples are taken limb by limb with ordinary double arithmetic, which is many
 * times faster than bigint, and `carry` tidies up afterwards. Small counts need one limb and so
 * cost nothing extra. The caller picks `limbBits` to leave room for the growth between carries.
 */
export class WideArray {
  /** Least significant first. The last limb takes the sign and whatever is left over. */
  readonly limbs: Float64Array[] = [];
  readonly limbBits: number;

  constructor(length: number, limbCount: number, limbBits: number) {
    for (let i = 0; i < limbCount; i++) this.limbs.push(new Float64Array(length));
    this.limbBits = limbBits;
  }

  get length(): number {
    return this.limbs[0]!.length;
  }

  get(index: number): bigint {
    let limb = this.limbs.length - 1;
    let value = BigInt(this.limbs[limb]![index]!);
    while (limb-- > 0) value = (value << BigInt(this.limbBits)) + BigInt(this.limbs[limb]![index]!);
    return value;
  }

  set(index: number, value: bigint): void {
    const last = this.limbs.length - 1;
    for (let limb = 0; limb < last; limb++) {
      this.limbs[limb]![index] = Number(BigInt.asUintN(this.limbBits, value));
      value >>= BigInt(this.limbBits);
    }
    this.limbs[last]![index] = Number(value);
  }

  isZero(index: number): boolean {
    for (const limb of this.limbs) if (limb[index] !== 0) return false;
    return true;
  }

  /** Brings every limb but the last back below `2 ** limbBits`. */
  carry(): void {
    const base = 2 ** this.limbBits;
    const inverse = 1 / base;
    for (let limb = 1; limb < this.limbs.length; limb++) {
      const low = this.limbs[limb - 1]!;
      const high = this.limbs[limb]!;
      for (let i = 0; i < low.length; i++) {
        const carried = Math.floor(low[i]! * inverse);
        low[i]! -= carried * base;
        high[i]! += carried;
      }
    }
  }

  /** Negative, zero or positive, as entry `i` is below, equal to or above `j`. Carry first. */
  compare(i: number, j: number): number {
    for (let limb = this.limbs.length - 1; limb >= 0; limb--) {
      const values = this.limbs[limb]!;
      const gap = values[i]! - values[j]!;
      if (gap !== 0) return gap;
    }
    return 0;
  }

  /** Doubles that are never in another order than the entries, though some may tie. Carry first. */
  rounded(): Float64Array {
    const [next, top] = [this.limbs.at(-2), this.limbs.at(-1)!];
    const base = 2 ** this.limbBits;
    if (!next) return top;
    const rounded = new Float64Array(top.length);
    for (let i = 0; i < top.length; i++) rounded[i] = top[i]! * base + next[i]!;
    return rounded;
  }

  /** The entries from `start` on, each times its weight. */
  weightedTotal(start: number, weights: readonly number[]): bigint {
    if (sum(weights) > HALF) {
      return weights.reduce((total, weight, i) => total + BigInt(weight) * this.get(start + i), 0n);
    }
    return this.limbs.reduceRight((total, limb) => {
      let high = 0;
      let low = 0;
      for (let i = 0; i < weights.length; i++) {
        const value = limb[start + i]!;
        const top = Math.floor(value / HALF);
        high += weights[i]! * top;
        low += weights[i]! * (value - top * HALF);
      }
      return (total << BigInt(this.limbBits)) + BigInt(high) * BigInt(HALF) + BigInt(low);
    }, 0n);
  }

  /** The total of the entries from `start` up to but not including `end`. */
  total(start: number, end: number): bigint {
    return this.limbs.reduceRight((total, limb) => {
      let part = 0;
      for (let i = start; i < end; i++) part += limb[i]!;
      return (total << BigInt(this.limbBits)) + BigInt(part);
    }, 0n);
  }
}
