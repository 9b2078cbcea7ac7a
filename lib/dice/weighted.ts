/** Outcomes with whole weights: what every kind of die comes down to. */
import { Fraction } from "../exact/fraction.ts";
import type { Listing } from "./listing.ts";

export class Weighted {
  /** The number of equally likely ways that it can fall. */
  readonly total: bigint;

  /** The outcomes are distinct and ascending, and the weights above 0. */
  constructor(readonly outcomes: readonly number[], readonly weights: readonly bigint[]) {
    this.total = weights.reduce((total, weight) => total + weight, 0n);
  }

  /** An outcome that comes twice gets both its weights. */
  static of(entries: Iterable<readonly [outcome: number, weight: bigint]>): Weighted {
    const merged = new Map<number, bigint>();
    for (const [outcome, weight] of entries) {
      if (weight > 0n) merged.set(outcome, (merged.get(outcome) ?? 0n) + weight);
    }
    const outcomes = [...merged.keys()].sort((x, y) => x - y);
    return new Weighted(outcomes, outcomes.map((outcome) => merged.get(outcome)!));
  }

  /** Without weights, the faces are equally likely. */
  static from({ faces, weights }: Listing): Weighted {
    return Weighted.of(faces.map((face, i) => [face, BigInt(weights?.[i] ?? 1)]));
  }

  entries(): [outcome: number, weight: bigint][] {
    return this.outcomes.map((outcome, i) => [outcome, this.weights[i]!]);
  }

  get mean(): Fraction {
    return this.#moment(1n);
  }

  get variance(): Fraction {
    const { mean } = this;
    return this.#moment(2n).minus(mean.times(mean));
  }

  #moment(power: bigint): Fraction {
    let sum = 0n;
    for (const [outcome, weight] of this.entries()) sum += BigInt(outcome) ** power * weight;
    return new Fraction(sum, this.total);
  }

  map(change: (outcome: number) => number): Weighted {
    return Weighted.of(this.entries().map(([outcome, weight]) => [change(outcome), weight]));
  }
}
