/** Refuses a roll that is too large, before the step that would pass a limit. */
import { ERRORS } from "./errors.ts";

export const MAX_OUTCOMES = 100_000;
export const MAX_ROLLED = 1000;

/** A step is one operation on a count of up to a thousand bits. This many take about ten seconds. */
export const MAX_STEPS = 2e8;
/** The bits of all the weights that are held at once. */
const MAX_BITS = 8e8;
const MAX_HELD = 3_000_000;
/** For its outcome, and its places in lists. */
const BITS_AROUND_A_WEIGHT = 500;

/** The steps taken and the bits kept so far, while several operations count as one. */
let job: { steps: number; bits: number } | undefined;

let allSteps = 0;

/** The steps of all the work on dice so far, by which a caller can limit many small rolls. */
export function diceStepsSoFar(): number {
  return allSteps;
}

export function countSteps(steps: number): void {
  allSteps += steps;
}

/** About the logarithm of a count, in base 2. */
export function bitsIn(count: bigint): number {
  const rough = Number(count);
  return Number.isFinite(rough) ? Math.log2(rough) : 4 * count.toString(16).length;
}

export function stepsFor(operations: number, bits: number): number {
  return operations * (1 + bits / 1000);
}

/** For a result of `outcomes` weights of `bits` each, which takes `operations` on such weights. */
export function checkWork(outcomes: number, bits: number, operations: number): void {
  checkOutcomes(outcomes);
  checkHeld(outcomes, bits);
  const spent = job ?? { steps: 0 };
  const steps = stepsFor(operations, bits);
  countSteps(steps);
  spent.steps += steps;
  if (spent.steps > MAX_STEPS) throw ERRORS.dieSteps({ limit: MAX_STEPS / 1e6 });
}

/** For weights that stay in memory until the job is done. */
export function checkKept(weights: number, bits: number): void {
  if (!job) return;
  job.bits += weights * (bits + BITS_AROUND_A_WEIGHT);
  if (job.bits > MAX_BITS) throw ERRORS.tooLargeTogether();
}

/** Holds all that `work` does to the limit of a single operation. */
export function asOneJob<T>(work: () => T): T {
  const outer = job;
  job ??= { steps: 0, bits: 0 };
  try {
    return work();
  } finally {
    job = outer;
  }
}

export function checkOutcomes(count: number): void {
  if (count > MAX_OUTCOMES) throw ERRORS.dieResults({ limit: MAX_OUTCOMES });
}

export function checkHeld(weights: number, bits: number): void {
  if (weights > MAX_HELD) throw ERRORS.tooManyCases({ limit: MAX_HELD });
  if (weights * bits <= MAX_BITS) return;
  throw ERRORS.dieSize({ weights, digits: Math.ceil(bits * Math.log10(2)) });
}

export function checkRolled(count: number): void {
  if (count > MAX_ROLLED) throw ERRORS.tooManyDice({ limit: MAX_ROLLED, count });
}
