/** Finds the simple fraction that a double stands for, through the noise of JavaScript's arithmetic. */

/** Two fractions with terms this small are never the same double. */
const MAX_SIMPLE = 1e6;
/** What sums and differences of numbers up to about 1,000 can lose, and a few roundings of any size. */
const ABSOLUTE_NOISE = 2 ** -43;
const RELATIVE_NOISE = 2 ** -49;
/** About the share of all other numbers that lie as near to a fraction as simple. */
const COINCIDENCE = 2 ** -9;
/** What is left of a difference that should be 0 is a whole number of these, and 1e-20 is not. */
const LEFTOVER = 2 ** -64;

/** The terms of the simple fraction, other than 0, within rounding noise of `value`, by continued fractions. */
export function simpleTerms(value: number): [numerator: number, denominator: number] | undefined {
  const noise = ABSOLUTE_NOISE + RELATIVE_NOISE * Math.abs(value);
  if (Math.abs(value) <= noise) return undefined;
  let [earlier, denominator] = [0, 1];
  let rest = value - Math.floor(value);
  for (;;) {
    const isSimple = denominator * Math.max(1, Math.abs(value)) <= MAX_SIMPLE;
    const isTelling = denominator ** 2 * noise <= COINCIDENCE;
    if (!isSimple && !isTelling) return undefined;
    const numerator = Math.round(value * denominator);
    const gap = Math.abs(numerator / denominator - value);
    if (gap <= (isTelling ? noise : 0)) return [numerator, denominator];
    const term = Math.floor(1 / rest);
    [earlier, denominator] = [denominator, term * denominator + earlier];
    rest = 1 / rest - term;
  }
}

/** `0.1 + 0.2` as 0.3, and -0 as 0. A number that is near no simple fraction stays as it is. */
export function denoised(value: number): number {
  if (!Number.isFinite(value)) return value;
  if (Number.isInteger(value)) return value + 0;
  if (Math.abs(value) <= ABSOLUTE_NOISE && value % LEFTOVER === 0) return 0;
  const terms = simpleTerms(value);
  return terms ? terms[0] / terms[1] : value;
}
