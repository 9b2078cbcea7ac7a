/** Outcomes with whole weights: what every kind of die comes down to. */
import { chanceOf, Fraction, sumFractions } from "../exact/fraction.ts";
import { gcd, lcm } from "../exact/integers.ts";
import type { Listing } from "./listing.ts";
import { compareOutcomes, outcomeKey } from "./outcome.ts";
import { checkOutcomes } from "./work.ts";

export type Weighing<T> = readonly [outcome: T, weight: bigint];

export class Weighted<T = number> {
  /** The number of equally likely ways that it can fall. */
  readonly total: bigint;

  /** The outcomes are distinct and ascending, and the weights above 0. */
  constructor(readonly outcomes: readonly T[], readonly weights: readonly bigint[]) {
    this.total = weights.reduce((total, weight) => total + weight, 0n);
  }

  /** An outcome that comes twice gets both its weights. */
  static of<T>(entries: Iterable<Weighing<T>>): Weighted<T> {
    const merged = new Map<unknown, [T, bigint]>();
    for (const [outcome, weight] of entries) {
      if (weight === 0n) continue;
      const key = outcomeKey(outcome);
      const known = merged.get(key);
      if (known) known[1] += weight;
      else checkOutcomes(merged.set(key, [outcome, weight]).size);
    }
    return Weighted.sorting([...merged.values()]);
  }

  /** Of outcomes that are distinct. It sorts the list in place. */
  static sorting<T>(entries: Weighing<T>[]): Weighted<T> {
    checkOutcomes(entries.length);
    const sorted = entries.sort((x, y) => compareOutcomes(x[0], y[0]));
    return new Weighted(sorted.map(([outcome]) => outcome), sorted.map(([, weight]) => weight));
  }

  /** Without weights, the faces are equally likely. */
  static from({ faces, weights }: Listing): Weighted {
    return Weighted.of(faces.map((face, i) => [face, BigInt(weights?.[i] ?? 1)]));
  }

  /** One of several dice, chosen by their weights, and then rolled. */
  static mixing<T>(dice: readonly Weighing<Weighted<T>>[]): Weighted<T> {
    const common = [...new Set(dice.map(([{ total }]) => total))].reduce(lcm, 1n);
    function* scaled(): Generator<Weighing<T>> {
      for (const [{ outcomes, weights, total }, weight] of dice) {
        const scale = weight * (common / total);
        for (const [i, outcome] of outcomes.entries()) yield [outcome, scale * weights[i]!];
      }
    }
    return Weighted.of(scaled());
  }

  entries(): Weighing<T>[] {
    return this.outcomes.map((outcome, i) => [outcome, this.weights[i]!]);
  }

  /** Of outcomes that are finite numbers. */
  get mean(): Fraction {
    return this.#moment(1n);
  }

  get variance(): Fraction {
    const { mean } = this;
    return this.#moment(2n).minus(mean.times(mean));
  }

  #moment(power: bigint): Fraction {
    let whole = 0n;
    const parts: Fraction[] = [];
    for (const [outcome, weight] of this.entries()) {
      const { numerator, denominator } = Fraction.from(outcome as number);
      if (denominator === 1n) whole += numerator ** power * weight;
      else parts.push(new Fraction(numerator ** power * weight, denominator ** power));
    }
    return sumFractions(parts).plus(whole).dividedBy(this.total);
  }

  map<U>(change: (outcome: T) => U): Weighted<U> {
    return Weighted.of(this.entries().map(([outcome, weight]) => [change(outcome), weight]));
  }

  filter(test: (outcome: T) => boolean): Weighted<T> {
    return Weighted.of(this.entries().filter(([outcome]) => test(outcome)));
  }

  chance(test: (outcome: T) => boolean): Fraction {
    return chanceOf(this.filter(test).total, this.total);
  }

  /** The same chances in the smallest whole weights. */
  reduced(): Weighted<T> {
    const divisor = this.weights.reduce(gcd, 0n);
    return new Weighted(this.outcomes, this.weights.map((weight) => weight / divisor));
  }
}
