/** Loaded dice, from whole weights or exact chances. */
import { counted } from "../common/checks.ts";
import { at, InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { decimalFraction, Fraction } from "../exact/fraction.ts";
import { gcd } from "../exact/integers.ts";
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
  if (!Array.isArray(shares) || shares.length !== faces.length) {
    throw new InputError(
      `expected ${measure} for ${counted(faces.length, "face")}, found ${describe(shares)}`,
    );
  }
  const values = Array.from(shares, (share, i) => at(`face ${i + 1}`, () => readShare(share)));
  const scale = values.reduce(commonDenominator, 1n);
  const weights = values.map(({ numerator, denominator }) => numerator * scale / denominator);
  const total = checkDigits(weights.reduce((sum, weight) => sum + weight));
  const areChances = measure === "chances" || scale > 1n || /[%/]/.test(shares.join());
  if (areChances && total !== scale) throw wrongSum(new Fraction(total, scale));
  if (total === 0n) throw new InputError("the weights are all 0");
  return withWeights(faces, weights);
}

function readShare(share: unknown): Fraction {
  const value = typeof share === "string" ? parseShare(share) : numberShare(share);
  if (value && value.numerator >= 0n) return value;
  throw new InputError(
    `expected a whole weight, or a chance such as 0.25, 1/4 or 25%, found ${describe(share)}`,
  );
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
  return checkDigits(scale * denominator / gcd(scale, denominator));
}

const TOO_LARGE = 10n ** BigInt(MAX_DIGITS);

/** Returns a die's count of outcomes, if it is within the limit. */
export function checkDigits(outcomes: bigint): bigint {
  if (outcomes < TOO_LARGE) return outcomes;
  throw new InputError(`a die's weights add up to at most ${MAX_DIGITS} digits`);
}

function wrongSum(sum: Fraction): InputError {
  const decimal = sum.toFixed(20).replace(/\.?0+$/, "");
  const written = decimalFraction(decimal).compare(sum) === 0 ? decimal : `${sum}`;
  const advice = sum.compare(100) === 0
    ? "; put % after each percentage"
    : Math.abs(sum.toNumber() - 1) < 0.03
    ? "; if they are rounded, write fractions such as 1/6, or whole weights"
    : "";
  return new InputError(`the chances add up to ${written.slice(0, 60)}, not 1${advice}`);
}
