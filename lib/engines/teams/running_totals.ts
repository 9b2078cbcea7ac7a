import { WideArray } from "../../exact/wide_array.ts";
import type { PackedSum } from "./packed_sum.ts";

/**
 * A distribution made ready to be added to many others, when only the sign of the result matters.
 * Each takes one dot product for each pair of limbs. The two limb widths must keep those exact.
 */
export class RunningTotals {
  /** Entry `j` counts the outcomes of the `j` highest sums. */
  readonly #totals: WideArray;

  constructor(readonly own: PackedSum) {
    const { limbs, limbBits, length } = own.counts;
    this.#totals = new WideArray(length + 1, limbs.length, limbBits);
    limbs.forEach((counts, limb) => {
      const totals = this.#totals.limbs[limb]!;
      for (let j = 0; j < length; j++) totals[j + 1] = totals[j]! + counts[length - 1 - j]!;
    });
    this.#totals.carry();
  }

  /** The outcomes in which the two add up to more than zero, and those in which they cancel. */
  signsWith(other: PackedSum): { positive: bigint; zero: bigint } {
    const { own } = this;
    const dot = own.sums || other.sums ? dotScattered : dotRuns;
    const ownLimbs = this.#totals.limbs;
    const otherLimbs = other.counts.limbs;
    let positive = 0n;
    let zero = 0n;
    for (let i = 0; i < ownLimbs.length; i++) {
      for (let j = 0; j < otherLimbs.length; j++) {
        dot(own, ownLimbs[i]!, other, otherLimbs[j]!);
        const above = BigInt(products[0]!);
        const level = BigInt(products[1]! - products[0]!);
        if (i + j === 0) {
          positive = above;
          zero = level;
        } else {
          const shift = BigInt(i * own.counts.limbBits + j * other.counts.limbBits);
          positive += above << shift;
          zero += level << shift;
        }
      }
    }
    return { positive, zero };
  }
}

/** Where a dot product leaves its two results: above zero, and zero or above. */
const products = new Float64Array(2);

function dotRuns(
  own: PackedSum,
  totals: Float64Array,
  other: PackedSum,
  counts: Float64Array,
): void {
  // With the other's entry i, exactly `offset + i` of our sums give a positive result.
  const offset = own.high + other.low;
  const last = totals.length - 1;
  const end = Math.min(counts.length, last - offset);
  let i = Math.max(0, -offset);
  let above = 0;
  let reached = 0;
  let above2 = 0;
  let reached2 = 0;
  let certain = 0;
  // Two entries a step give four independent sums, so that additions need not wait in line.
  for (; i + 1 < end; i += 2) {
    const j = offset + i;
    const first = counts[i]!;
    const second = counts[i + 1]!;
    const middle = totals[j + 1]!;
    above += first * totals[j]!;
    reached += first * middle;
    above2 += second * middle;
    reached2 += second * totals[j + 2]!;
  }
  for (; i < end; i++) {
    above += counts[i]! * totals[offset + i]!;
    reached += counts[i]! * totals[offset + i + 1]!;
  }
  for (; i < counts.length; i++) certain += counts[i]!;
  products[0] = above + above2 + certain * totals[last]!;
  products[1] = reached + reached2 + certain * totals[last]!;
}

function dotScattered(
  own: PackedSum,
  totals: Float64Array,
  other: PackedSum,
  counts: Float64Array,
): void {
  const last = totals.length - 1;
  let j = 0;
  let above = 0;
  let reached = 0;
  for (let i = 0; i < counts.length; i++) {
    const needed = -other.sumAt(i);
    while (j < last && own.sumAt(last - 1 - j) > needed) j++;
    const level = j < last && own.sumAt(last - 1 - j) === needed;
    above += counts[i]! * totals[j]!;
    reached += counts[i]! * totals[level ? j + 1 : j]!;
  }
  products[0] = above;
  products[1] = reached;
}
