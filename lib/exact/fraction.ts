import { checkInteger, describe, InputError } from "../input.ts";
import { bitLength, gcd } from "./integers.ts";

/**
 * An exact rational number in lowest terms.
 *
 * ```ts
 * import { assertEquals } from "../../tests/assert.ts";
 *
 * const chance = new Fraction(20, 36);
 * assertEquals(`${chance}`, "5/9");
 * assertEquals(chance.toFixed(3), "0.556");
 * ```
 */
export class Fraction {
  /** Carries the sign. */
  readonly numerator: bigint;
  /** Always positive. */
  readonly denominator: bigint;

  /** Reduces `numerator / denominator`. Numbers must be safe integers. */
  constructor(numerator: bigint | number, denominator: bigint | number = 1n) {
    const top = toBigInt(numerator);
    const bottom = toBigInt(denominator);
    if (bottom === 0n) throw new InputError(`cannot make the fraction ${top}/0`);
    const divisor = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
    this.numerator = top / divisor;
    this.denominator = bottom / divisor;
  }

  /** The exact sum. */
  plus(other: Fraction): Fraction {
    return new Fraction(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  /** The exact difference. */
  minus(other: Fraction): Fraction {
    return this.plus(new Fraction(-other.numerator, other.denominator));
  }

  /** The exact product. */
  times(other: Fraction): Fraction {
    return new Fraction(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  /** -1, 0 or 1, as this is below, equal to or above `other`. */
  compare(other: Fraction): number {
    const gap = this.numerator * other.denominator - other.numerator * this.denominator;
    return gap < 0n ? -1 : gap > 0n ? 1 : 0;
  }

  /** A decimal with exactly `digits` places. A half rounds up, away from zero. */
  toFixed(digits: number): string {
    checkInteger("digits", digits, 0, 1000);
    const size = this.numerator < 0n ? -this.numerator : this.numerator;
    const rounded = (2n * size * 10n ** BigInt(digits) + this.denominator) /
      (2n * this.denominator);
    const text = String(rounded).padStart(digits + 1, "0");
    const sign = this.numerator < 0n && rounded > 0n ? "-" : "";
    return sign + (digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`);
  }

  /** A percentage with exactly `digits` places, such as `55.6%`. */
  toPercent(digits: number = 1): string {
    return `${new Fraction(100n * this.numerator, this.denominator).toFixed(digits)}%`;
  }

  /** A double close to this fraction, for drawing. */
  toNumber(): number {
    const bottom = Number(this.denominator);
    const top = Number(this.numerator);
    if (Number.isFinite(bottom) && Number.isFinite(top)) return top / bottom;
    const shift = bitLength(this.denominator) - bitLength(this.numerator) + 64;
    return Number((this.numerator << BigInt(shift)) / this.denominator) / 2 ** 64 *
      2 ** (64 - shift);
  }

  /** `5/9`, or a whole number such as `0` or `1`. */
  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  /** The same text as `toString`. */
  toJSON(): string {
    return this.toString();
  }
}

// Consoles and notebook cells print a fraction as 5/9, in Deno and in Node.js.
Object.defineProperty(Fraction.prototype, Symbol.for("nodejs.util.inspect.custom"), {
  value: Fraction.prototype.toString,
});

function toBigInt(value: bigint | number): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw new InputError(`a fraction is made of bigints or safe integers, found ${describe(value)}`);
}

/** The total of `fractions`. */
export function sumFractions(fractions: readonly Fraction[]): Fraction {
  return fractions.reduce((total, next) => total.plus(next), new Fraction(0));
}
