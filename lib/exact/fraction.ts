import { checkInteger } from "../common/checks.ts";
import { InputError, refusal } from "../common/input_error.ts";
import { bitLength, gcd, lcm } from "./integers.ts";
import { denoised, simpleTerms } from "./noise.ts";

const MAX_TRIAL_PRIME = 1000n;
const TRIAL_POWER = 16n;

type Operand = Fraction | number | bigint;

/** These reach a private field, so that a marked fraction is still deeply equal to a plain one. */
let mark: (fraction: Fraction) => Fraction;
let isMarked: (fraction: Fraction) => boolean;

/**
 * An exact rational number in lowest terms. To JavaScript's operators and to a chart it is a number,
 * to a double's precision. In a template string it is its exact text.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const chance = new Fraction(20, 36);
 * deepEqual(`${chance}`, "5/9");
 * deepEqual(chance.toFixed(3), "0.556");
 * ```
 */
export class Fraction {
  /** Carries the sign. */
  readonly numerator: bigint;
  /** Always positive. */
  readonly denominator: bigint;
  #isChance = false;

  static {
    mark = (fraction) => {
      fraction.#isChance = true;
      return fraction;
    };
    isMarked = (fraction) => fraction.#isChance;
  }

  /** Reduces `numerator / denominator`. Numbers must be safe integers. */
  constructor(numerator: bigint | number, denominator: bigint | number = 1n) {
    const top = toBigInt(numerator);
    const bottom = toBigInt(denominator);
    if (bottom === 0n) throw new InputError(`cannot make the fraction ${top}/0`);
    const divisor = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
    this.numerator = top / divisor;
    this.denominator = bottom / divisor;
  }

  /**
   * The fraction that a plain number stands for: `1 / 3` is 1/3, and `0.1 + 0.2` is 3/10. A number
   * that is near no simple fraction is read as the decimal that it prints as.
   *
   * @throws {InputError} For anything but a fraction, a bigint or a finite number.
   */
  static from(value: Fraction | number | bigint): Fraction {
    if (value instanceof Fraction) return value;
    if (typeof value === "bigint" || Number.isSafeInteger(value)) return new Fraction(value);
    if (!Number.isFinite(value)) throw refusal("expected a fraction or a finite number", value);
    const terms = simpleTerms(value);
    return terms ? new Fraction(...terms) : decimalFraction(String(value));
  }

  /** The exact sum. */
  plus(other: Fraction | number | bigint): Fraction {
    return added(this, other, 1n);
  }

  /** The exact difference. */
  minus(other: Fraction | number | bigint): Fraction {
    return added(this, other, -1n);
  }

  /** The exact product. */
  times(other: Fraction | number | bigint): Fraction {
    const { numerator, denominator } = Fraction.from(other);
    const product = new Fraction(this.numerator * numerator, this.denominator * denominator);
    return chanceIf(isChance(this) && isChance(other), product);
  }

  /**
   * The exact quotient.
   *
   * @throws {InputError} If `other` is zero.
   */
  dividedBy(other: Fraction | number | bigint): Fraction {
    const { numerator, denominator } = Fraction.from(other);
    if (numerator === 0n) throw new InputError(`cannot divide ${this} by 0`);
    return new Fraction(this.numerator * denominator, this.denominator * numerator);
  }

  /** -1, 0 or 1, as this is below, equal to or above `other`. Unlike `<`, it never rounds. */
  compare(other: Fraction | number | bigint): number {
    const { numerator, denominator } = Fraction.from(other);
    const gap = this.numerator * denominator - numerator * this.denominator;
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

  /** The same as `toNumber`. */
  valueOf(): number {
    return this.toNumber();
  }

  /** `5/9`, or a whole number such as `0` or `1`. */
  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  /** The same text as `toString`. */
  toJSON(): string {
    return this.toString();
  }

  /** Consoles and notebook cells print a fraction as 5/9, in Deno and in Node.js. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  /** JavaScript gives `+` one hint for both of its meanings, and a sum is the one that can mislead. */
  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "string" ? this.toString() : this.toNumber();
  }
}

/** What a user's function returned. Unlike an operand, it may be what is left of a difference. */
export function fromUser(value: Fraction | number): Fraction {
  return Fraction.from(typeof value === "number" ? denoised(value) : value);
}

/** `count` ways in `total`, known to be a chance. Only such a fraction is shown as a percentage. */
export function chanceOf(count: bigint | number, total: bigint | number = 1n): Fraction {
  return mark(new Fraction(count, total));
}

/** A copy that is known to be a chance. */
export function asChance({ numerator, denominator }: Fraction): Fraction {
  return Object.assign(chanceOf(0), { numerator, denominator });
}

/** Whether a value is known to be a chance, or the difference of two. */
export function isChance(value: unknown): boolean {
  return value instanceof Fraction && isMarked(value);
}

function chanceIf(isOfChances: boolean, made: Fraction): Fraction {
  const { numerator, denominator } = made;
  return isOfChances && -denominator <= numerator && numerator <= denominator ? mark(made) : made;
}

function added(first: Fraction, second: Operand, sign: bigint): Fraction {
  const { numerator, denominator } = Fraction.from(second);
  const sum = new Fraction(
    first.numerator * denominator + sign * numerator * first.denominator,
    first.denominator * denominator,
  );
  const isOfChances = isChance(first)
    ? goesWithChance(second)
    : isChance(second) && goesWithChance(first);
  return chanceIf(isOfChances, sum);
}

/** As the 1 in `1 - p` does, or the plain 0.5 in `p.minus(0.5)`. */
function goesWithChance(value: Operand): boolean {
  return !(value instanceof Fraction) || isChance(value) || value.denominator === 1n;
}

/** The exact value of a decimal such as `-0.25` or `1e-7`. */
export function decimalFraction(text: string): Fraction {
  const [mantissa = "", exponent = "0"] = text.toLowerCase().split("e");
  const [whole = "", places = ""] = mantissa.split(".");
  const digits = BigInt(whole + places);
  const shift = BigInt(exponent) - BigInt(places.length);
  return shift < 0n ? new Fraction(digits, 10n ** -shift) : new Fraction(digits * 10n ** shift);
}

function toBigInt(value: bigint | number): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw refusal("a fraction is made of bigints or safe integers", value);
}

/** The total of `fractions`. Reducing is the costly step, so it is done once. */
export function sumFractions(fractions: readonly Fraction[]): Fraction {
  const numerators = new Map<bigint, bigint>();
  for (const { numerator, denominator } of fractions) {
    numerators.set(denominator, (numerators.get(denominator) ?? 0n) + numerator);
  }
  const common = [...numerators.keys()].reduce(lcm, 1n);
  let total = 0n;
  for (const [denominator, numerator] of numerators) total += numerator * (common / denominator);
  return chanceIf(fractions.length > 0 && fractions.every(isChance), new Fraction(total, common));
}

/** The item with the greatest value, and the first of any that tie. There must be one. */
export function greatestBy<T>(items: readonly T[], valueOf: (item: T) => Fraction): T {
  const valued = items.map((item) => ({ item, value: valueOf(item) }));
  return valued.reduce((best, next) => next.value.compare(best.value) > 0 ? next : best).item;
}

/**
 * Makes many chances over one denominator. That of a roll is mostly a few small primes, and
 * dividing by those is far quicker than Euclid's algorithm on numbers of thousands of digits.
 */
export function fractionsOver(total: bigint): (count: bigint) => Fraction {
  let rough = total;
  let primes = 1n;
  for (let prime = 2n; prime <= MAX_TRIAL_PRIME && rough > 1n; prime++) {
    if (rough % prime === 0n) primes *= prime;
    while (rough % prime === 0n) rough /= prime;
  }
  const smooth = gcd(total, primes ** TRIAL_POWER);
  return (count) => {
    let divisor = rough === 1n ? 1n : gcd(count, rough);
    let numerator = count;
    let denominator = total;
    do {
      numerator /= divisor;
      denominator /= divisor;
      divisor = gcd(denominator, gcd(numerator, smooth));
    } while (divisor > 1n);
    return Object.assign(chanceOf(0), { numerator, denominator });
  };
}

/** Some fractions as counts over their least common denominator. */
export function overCommon(fractions: readonly Fraction[]): { counts: bigint[]; scale: bigint } {
  const scale = fractions.map(({ denominator }) => denominator).reduce(lcm, 1n);
  const counts = fractions.map(({ numerator, denominator }) => numerator * (scale / denominator));
  return { counts, scale };
}
