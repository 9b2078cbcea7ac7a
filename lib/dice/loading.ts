/** Loaded dice, from whole weights or exact chances. */
import { type InputError, mapAt } from "../common/input_error.ts";
import { decimalFraction, Fraction } from "../exact/fraction.ts";
import { lcm } from "../exact/integers.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type Listing, withWeights } from "./listing.ts";

/** A weight or a chance: `9`, `0.25`, `"1/6"`, `"25%"` or a fraction. */
export type Share = number | bigint | string | Fraction;

/** Chances must add up to 1. So must weights, unless they are all whole. */
export type Measure = "weights" | "chances";

const MAX_DIGITS = 300;
const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i;
/** A decimal this long is a double written out, as a spreadsheet or pandas writes 1/6. */
const FULL_DOUBLE = /^0\.0*[1-9]\d{15,16}$/;

/** @throws {InputError} If the shares do not fit the faces, or the chances do not add up to 1. */
export function loaded(faces: readonly number[], shares: unknown, measure: Measure): Listing {
  return withWeights(faces, weightsFrom(shares, faces.length, measure));
}

/** Whole weights for `count` faces. */
export function weightsFrom(shares: unknown, count: number, measure: Measure): bigint[] {
  if (!Array.isArray(shares) || shares.length !== count) {
    throw ERRORS.shareCount({ measure, count, found: shares });
  }
  // The weights of a large roll, which are past the limit on digits and need no reading.
  const areCounts = shares.every((share) => typeof share === "bigint" && share > 0n);
  if (areCounts && measure === "weights") return [...shares];
  const values = mapAt(TERMS.face, shares, readShare);
  const scale = values.reduce(commonDenominator, 1n);
  const weights = values.map(({ numerator, denominator }) => numerator * scale / denominator);
  const total = checkDigits(weights.reduce((sum, weight) => sum + weight));
  const areChances = measure === "chances" || scale > 1n || /[%/]/.test(shares.join());
  if (areChances && total !== scale) throw wrongSum(new Fraction(total, scale));
  if (total === 0n) throw ERRORS.zeroWeights();
  return weights;
}

function readShare(share: unknown): Fraction {
  const value = typeof share === "string" ? parseShare(share) : numberShare(share);
  if (value && value.numerator >= 0n) return value;
  throw ERRORS.notAShare({ found: share });
}

function numberShare(share: unknown): Fraction | undefined {
  const usable = share instanceof Fraction || typeof share === "bigint" || Number.isFinite(share);
  return usable ? Fraction.from(share as Exclude<Share, string>) : undefined;
}

function parseShare(written: string): Fraction | undefined {
  if (written.length > MAX_DIGITS) return undefined;
  const text = written.trim();
  const [, top, bottom] = /^(\d+)\s*\/\s*(0*[1-9]\d*)$/.exec(text) ?? [];
  if (top && bottom) return new Fraction(BigInt(top), BigInt(bottom));
  const decimal = text.replace(/\s*%$/, "");
  if (!DECIMAL.test(decimal)) return undefined;
  const value = FULL_DOUBLE.test(decimal)
    ? Fraction.from(Number(decimal))
    : decimalFraction(decimal);
  return decimal === text ? value : value.dividedBy(100);
}

function commonDenominator(scale: bigint, { denominator }: Fraction): bigint {
  return checkDigits(lcm(scale, denominator));
}

const TOO_LARGE = 10n ** BigInt(MAX_DIGITS);

/** Returns a die's count of outcomes, if it is within the limit. */
function checkDigits(outcomes: bigint): bigint {
  if (outcomes < TOO_LARGE) return outcomes;
  throw ERRORS.weightDigits({ limit: MAX_DIGITS });
}

function wrongSum(sum: Fraction): InputError {
  const decimal = sum.toFixed(20).replace(/\.?0+$/, "");
  const written = decimalFraction(decimal).compare(sum) === 0 ? decimal : `${sum}`;
  const values = { sum: written.slice(0, 60) };
  if (sum.compare(100) === 0) return ERRORS.barePercentages(values);
  const isNear = Math.abs(sum.toNumber() - 1) < 0.03;
  return isNear ? ERRORS.roundedChances(values) : ERRORS.chanceSum(values);
}
