/**
 * How far a result in doubles can be from the truth.
 *
 * Every step is a sum, a product or a maximum of numbers that are not negative. One rounding changes
 * a number by a factor within 1 ± u, for u = 2^-53, and neither a sum nor a maximum makes such a
 * factor worse. So a result whose terms each went through at most n roundings is the true one times
 * a factor within 1 ± 1.01nu, as long as nu is under a hundredth, and here it is under a millionth.
 */
import { InputError } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import { type Bounds, heldBy, isTight, outward } from "../../exact/bounds.ts";
import { Fraction } from "../../exact/fraction.ts";

/** With room for dividing by that factor. */
const EACH_ROUNDING = new Fraction(102n, 100n * 2n ** 53n);
/** Far more than all that can be lost where a product is too small for a double. */
const UNDERFLOW = new Fraction(1n, 10n ** 30n);

export function boundsAfter(roundings: number, result: number): Bounds {
  const held = heldBy(result);
  const slack = held.times(EACH_ROUNDING).times(roundings).plus(UNDERFLOW);
  const lower = held.minus(slack);
  return { lower: lower.numerator < 0n ? new Fraction(0) : lower, upper: held.plus(slack) };
}

/**
 * Widened to be read.
 *
 * @throws {InputError} If a total is so large that they are too far apart.
 */
export function tightTotal(bounds: Bounds): Bounds {
  const total = outward(bounds);
  if (isTight(total)) return total;
  throw new InputError(
    `a total of about ${withCommas(Math.round(total.upper.toNumber()))} points is too large ` +
      "for bounds 1e-9 apart; divide all the points by 10 or more",
  );
}

/** Running totals by Kahan's method, each as good as if it had been rounded three times in all. */
export class Totals {
  static readonly ROUNDINGS = 3;
  readonly sums: Float64Array;
  readonly #lost: Float64Array;

  constructor(length: number) {
    this.sums = new Float64Array(length);
    this.#lost = new Float64Array(length);
  }

  clear(): void {
    this.sums.fill(0);
    this.#lost.fill(0);
  }

  add(index: number, amount: number): void {
    const before = this.sums[index]!;
    const corrected = amount - this.#lost[index]!;
    const after = this.sums[index] = before + corrected;
    this.#lost[index] = after - before - corrected;
  }
}
