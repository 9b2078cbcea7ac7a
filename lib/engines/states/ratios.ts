/**
 * Exact values that are left unreduced, within a budget of work. Reducing is what costs, and the
 * denominators of one game share nearly all their factors, so their common multiple is cheap.
 */
import { bitsIn } from "../../dice/work.ts";
import { OutOfBudget } from "../../exact/budget.ts";
import { Fraction } from "../../exact/fraction.ts";

export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const NO_RATIO: Ratio = new Fraction(0);

/** An operation on numbers of this many bits costs twice one on small numbers. */
const DOUBLING_BITS = 600;
const FIRST_PLAIN_BITS = 256;
const OPERATIONS_A_REPORT = 1e5;

export class Arithmetic {
  #spent = 0;
  /** Results with more bits than this are reduced. It doubles when that does little. */
  #plainBits = FIRST_PLAIN_BITS;
  #nextReport = OPERATIONS_A_REPORT;

  /** `budget` is in operations on small numbers. `report` is called now and then. */
  constructor(public budget: number, public report: () => void) {}

  spend(operations: number, size: bigint): void {
    this.#spent += operations * (1 + bitsIn(size) / DOUBLING_BITS);
    if (this.#spent > this.budget) throw new OutOfBudget();
    if (this.#spent < this.#nextReport) return;
    this.#nextReport = this.#spent + OPERATIONS_A_REPORT;
    this.report();
  }

  #gcd(x: bigint, y: bigint): bigint {
    let [larger, smaller] = [x < 0n ? -x : x, y];
    let steps = 0;
    for (; smaller !== 0n; steps++) [larger, smaller] = [smaller, larger % smaller];
    this.spend(steps, y);
    return larger;
  }

  /** The sum of some values, each times its weight, over `total`. */
  mix(values: readonly Ratio[], weights?: readonly bigint[], total: bigint = 1n): Ratio {
    const sums = new Map<bigint, bigint>();
    values.forEach(({ numerator, denominator }, i) => {
      if (numerator === 0n) return;
      sums.set(denominator, (sums.get(denominator) ?? 0n) + numerator * (weights?.[i] ?? 1n));
    });
    const common = this.#commonTo(sums.keys());
    let numerator = 0n;
    for (const [own, sum] of sums) numerator += sum * (common / own);
    this.spend(2 * values.length + 4 * sums.size, common);
    return numerator === 0n ? NO_RATIO : this.#trimmed({ numerator, denominator: common * total });
  }

  /** As counts over one denominator. */
  overOne(values: readonly Ratio[]): { counts: bigint[]; scale: bigint } {
    const scale = this.#commonTo(values.map(({ denominator }) => denominator));
    return {
      counts: values.map(({ numerator, denominator }) => numerator * (scale / denominator)),
      scale,
    };
  }

  #commonTo(denominators: Iterable<bigint>): bigint {
    let common = 1n;
    for (const own of denominators) if (common % own !== 0n) common *= own / this.#gcd(own, common);
    return common;
  }

  /** Where values are simple, as in a long run of gains, their terms would still grow with each roll. */
  #trimmed(ratio: Ratio): Ratio {
    if (bitsIn(ratio.denominator) <= this.#plainBits) return ratio;
    const reduced = this.reduced(ratio);
    if (2 * bitsIn(reduced.denominator) <= this.#plainBits) return reduced;
    this.#plainBits *= 2;
    return ratio;
  }

  times(x: Ratio, y: Ratio): Ratio {
    return { numerator: x.numerator * y.numerator, denominator: x.denominator * y.denominator };
  }

  reduced({ numerator, denominator }: Ratio): Ratio {
    const divisor = this.#gcd(numerator, denominator);
    return { numerator: numerator / divisor, denominator: denominator / divisor };
  }

  /** Negative, zero or positive, as `x` is below, equal to or above `y`. */
  compare(x: Ratio, y: Ratio): number {
    if (x === y) return 0;
    const [left, right] = [x.numerator * y.denominator, y.numerator * x.denominator];
    this.spend(4, x.denominator * y.denominator);
    return left < right ? -1 : left > right ? 1 : 0;
  }
}
