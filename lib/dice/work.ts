/** Refuses a roll that is too large, before the work starts. */
import { ERRORS } from "../common/errors.ts";

export const MAX_OUTCOMES = 100_000;

/** A step is one operation on a count of up to a thousand bits. This many take about ten seconds. */
const MAX_STEPS = 2e8;
/** The bits of all a die's weights together. */
const MAX_BITS = 8e8;

/** About the logarithm of a count, in base 2. */
export function bitsIn(count: bigint): number {
  const rough = Number(count);
  return Number.isFinite(rough) ? Math.log2(rough) : 4 * count.toString(16).length;
}

/** For a result of `outcomes` weights of `bits` each, which takes `operations` on such weights. */
export function checkWork(outcomes: number, bits: number, operations: number): void {
  checkOutcomes(outcomes);
  const digits = Math.ceil(bits * Math.log10(2));
  if (outcomes * bits > MAX_BITS) throw ERRORS.dieSize({ outcomes, digits });
  const steps = operations * (1 + bits / 1000);
  if (steps <= MAX_STEPS) return;
  throw ERRORS.dieSteps({ millions: Math.ceil(steps / 1e6), limit: MAX_STEPS / 1e6 });
}

export function checkOutcomes(count: number): void {
  if (count > MAX_OUTCOMES) throw ERRORS.dieResults({ limit: MAX_OUTCOMES });
}
