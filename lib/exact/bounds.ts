/** Exact bounds on a result that was worked out in doubles. */
import { asChance, chanceOf, Fraction, isChance } from "./fraction.ts";

/** The true value is at least `lower` and at most `upper`. */
export interface Bounds {
  lower: Fraction;
  upper: Fraction;
  /** Only if it is known exactly. The bounds are then that value. */
  value?: Fraction;
}

/** The furthest apart that a solver's bounds may be. */
export const MAX_GAP: Fraction = new Fraction(1, 1e9);

/** One rounding of a double, as a share of the result, with a little to spare. */
export const ROUNDING: number = 1.01 * 2 ** -53;

const WIDE_GAP = new Fraction(2, 10_000);
const PLACES = 10n ** 12n;

/** The number that a double holds, to the last bit. */
export function heldBy(double: number): Fraction {
  let whole = double;
  let denominator = 1n;
  for (; !Number.isInteger(whole); whole *= 2) denominator *= 2n;
  return new Fraction(BigInt(whole), denominator);
}

/** A double as a decimal of so many places. */
export function toPlaces(value: number, places: number): Fraction {
  return new Fraction(BigInt(Math.round(value * 10 ** places)), 10 ** places);
}

function floorTo({ numerator, denominator }: Fraction, unit: bigint): Fraction {
  const scaled = numerator * unit;
  const isRoundedUp = scaled % denominator < 0n;
  return new Fraction(scaled / denominator - (isRoundedUp ? 1n : 0n), unit);
}

/** Widened to twelve decimal places, so that they can be read. */
export function outward({ lower, upper }: Bounds): Bounds {
  return { lower: floorTo(lower, PLACES), upper: floorTo(upper.times(-1), PLACES).times(-1) };
}

/** Two doubles as bounds, widened in the same way. */
export function boundsAround(lower: number, upper: number): Bounds {
  const places = Number(PLACES);
  // Scaling rounds, so each is first moved outward by more than that.
  const scaled = (end: number, outward: number): number =>
    (end + outward * Math.abs(end) * 2 ** -50) * places;
  return {
    lower: new Fraction(BigInt(Math.floor(scaled(lower, -1))), PLACES),
    upper: new Fraction(BigInt(Math.ceil(scaled(upper, 1))), PLACES),
  };
}

export function shifted({ lower, upper }: Bounds, by: Fraction): Bounds {
  return { lower: lower.plus(by), upper: upper.plus(by) };
}

export function isTight({ lower, upper }: Bounds): boolean {
  return upper.minus(lower).compare(MAX_GAP) <= 0;
}

/** Whether four decimal places would claim more than is known. */
export function isWide({ lower, upper }: Bounds): boolean {
  return upper.minus(lower).compare(WIDE_GAP) > 0;
}

/** One number to show for them: the value if they agree, the middle if they are wide, and else the shortest decimal between. */
export function middleOf({ lower, upper }: Bounds): Fraction {
  if (lower.compare(upper) === 0) return lower;
  if (isWide({ lower, upper })) {
    const middle = lower.plus(upper).dividedBy(2);
    return isChance(lower) ? asChance(middle) : middle;
  }
  for (let unit = 1n;; unit *= 10n) {
    const decimal = floorTo(upper, unit);
    if (decimal.compare(lower) >= 0) return isChance(lower) ? asChance(decimal) : decimal;
  }
}

/** What an option gives away against the best, which is never less than nothing. */
export function costAgainst(option: Bounds, best: Bounds): Bounds {
  const nothing = isChance(best.lower) ? chanceOf(0) : new Fraction(0);
  if (option === best) return { lower: nothing, upper: nothing };
  const fromNothing = (cost: Fraction): Fraction => cost.numerator < 0n ? nothing : cost;
  return {
    lower: fromNothing(best.lower.minus(option.upper)),
    upper: fromNothing(best.upper.minus(option.lower)),
  };
}

/** The same, known to be on a chance and so within 0 and 1. */
export function asChances({ lower, upper, value }: Bounds): Bounds {
  return {
    lower: lower.numerator < 0n ? chanceOf(0) : asChance(lower),
    upper: upper.compare(1) > 0 ? chanceOf(1) : asChance(upper),
    ...value && { value: asChance(value) },
  };
}
