/** The one form of a die. An engine may pack it further, for speed. */
import { Fraction } from "../exact/fraction.ts";
import type { Listing } from "./listing.ts";

/** Distinct outcomes, each with a whole weight above 0. It never changes. */
export class Die {
  /** Ascending. */
  readonly outcomes: readonly number[];
  readonly weights: readonly bigint[];
  /** The number of equally likely ways that it can fall. */
  readonly total: bigint;

  /** An outcome that comes twice gets both its weights. */
  constructor(weighted: Iterable<readonly [outcome: number, weight: bigint]>) {
    const merged = new Map<number, bigint>();
    for (const [outcome, weight] of weighted) {
      merged.set(outcome, (merged.get(outcome) ?? 0n) + weight);
    }
    this.outcomes = Object.freeze([...merged.keys()].sort((x, y) => x - y));
    this.weights = Object.freeze(this.outcomes.map((outcome) => merged.get(outcome)!));
    this.total = this.weights.reduce((total, weight) => total + weight, 0n);
    Object.freeze(this);
  }

  /** Without weights, the faces are equally likely. */
  static from({ faces, weights }: Listing): Die {
    return new Die(faces.map((face, i) => [face, BigInt(weights?.[i] ?? 1)]));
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

  map(change: (outcome: number) => number): Die {
    return new Die(this.entries().map(([outcome, weight]) => [change(outcome), weight]));
  }

  /** The sum of the two dice. */
  plus(other: Die): Die {
    return new Die(this.#sumsWith(other.entries()));
  }

  *#sumsWith(others: [number, bigint][]): Generator<[number, bigint]> {
    for (const [mine, weight] of this.entries()) {
      for (const [theirs, ways] of others) yield [mine + theirs, weight * ways];
    }
  }
}
