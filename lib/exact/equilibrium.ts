/**
 * What betting and games with secrets share. Strategies improve in floats, by discounted regret
 * minimisation (Brown and Sandholm, 2019). They are then rounded, and exact best replies prove them.
 */
import { checkTimeLimit } from "../common/checks.ts";
import { ERRORS } from "../common/errors.ts";
import type { OnProgress } from "../common/progress.ts";
import type { Fraction } from "./fraction.ts";

/** How closely to solve a game. */
export interface Closeness {
  /** The widest gap between the bounds. Default 0.0001. */
  accuracy?: number;
  /** Seconds after which to settle for wider bounds. Default 60. */
  timeLimit?: number;
}

export const DEFAULT_ACCURACY = 0.0001;
export const DEFAULT_SECONDS = 60;
const MIN_ACCURACY = 1e-9;

/** Rounding may widen the gap a little, so the floats aim for this much of it. */
const HEADROOM = 0.9;
const FINEST_ROUNDING = 1e15;

/** The share of a negative regret that an iteration keeps. */
export const NEGATIVE_KEPT = 0.5;

/** The same for a positive one. */
export function positiveKept(iteration: number): number {
  const power = iteration * Math.sqrt(iteration);
  return power / (power + 1);
}

export function checkCloseness(
  { accuracy = DEFAULT_ACCURACY, timeLimit = DEFAULT_SECONDS }: Closeness,
): Required<Closeness> {
  if (typeof accuracy !== "number" || !(accuracy >= MIN_ACCURACY && accuracy <= 1)) {
    throw ERRORS.accuracy({ min: MIN_ACCURACY.toFixed(9), found: accuracy });
  }
  checkTimeLimit(timeLimit);
  return { accuracy, timeLimit };
}

/** Rounds chances to whole parts of `scale`. What is left over goes to the likeliest. */
export function inWholeParts(
  chances: readonly number[],
  scale: number,
  round: (parts: number) => number = Math.round,
): bigint[] {
  const parts = chances.map((chance) => round(chance * scale));
  const likeliest = parts.reduce((most, part, i) => part > parts[most]! ? i : most, 0);
  parts[likeliest]! += parts.reduce((left, part) => left - part, scale);
  // Many small chances may all round up, by more than the likeliest has.
  return parts[likeliest]! < 0 ? inWholeParts(chances, scale, Math.floor) : parts.map(BigInt);
}

/** A best reply takes the first move of the highest value. Returns its place from `first`. */
export function bestPlace(
  values: readonly bigint[],
  first: number = 0,
  end: number = values.length,
): number {
  let best = first;
  for (let place = first + 1; place < end; place++) {
    if (values[place]! > values[best]!) best = place;
  }
  return best - first;
}

/** The part that works in floats. */
export interface RegretLearner {
  readonly iterations: number;
  iterate(): void;
  /** About what `prove` would find. */
  gap(): number;
}

/**
 * Iterates until the strategies, rounded to parts of a `scale`, are proven to be close enough. The gap
 * is measured at fixed iterations, so that only a time limit can change the result.
 */
export function learnUntilProven<Proof extends { gap: Fraction }>(
  learner: RegretLearner,
  prove: (scale: number) => Proof,
  { accuracy, timeLimit }: Required<Closeness>,
  onProgress: OnProgress,
): Proof & { converged: boolean } {
  const deadline = performance.now() + 1000 * timeLimit;
  let scale = Math.max(1000, 10 ** Math.ceil(-Math.log10(accuracy)));
  let done = 0;
  for (let nextCheck = 10;;) {
    learner.iterate();
    const outOfTime = performance.now() > deadline;
    if (learner.iterations < nextCheck && !outOfTime) {
      onProgress(done);
      continue;
    }
    const gap = learner.gap();
    if (outOfTime || gap <= HEADROOM * accuracy) {
      const proof = prove(scale);
      const converged = proof.gap.compare(accuracy) <= 0;
      if (converged || outOfTime) {
        onProgress(1);
        return { ...proof, converged };
      }
      scale = Math.min(FINEST_ROUNDING, 10 * scale);
    }
    // The gap falls about as the square of the iterations.
    const share = Math.sqrt(HEADROOM * accuracy / Math.max(gap, accuracy));
    done = Math.max(done, share);
    nextCheck = Math.ceil(learner.iterations * Math.min(2, 1.03 + (1 / share - 1) / 2)) + 4;
  }
}
