/** Refuses long work before it starts. */
import { InputError, type Words } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { lcm } from "../../exact/integers.ts";
import { ERRORS } from "./errors.ts";
import type { Lattice } from "./lattice.ts";

/** A few minutes. */
const MAX_STEPS = 2e11;

/** About how many steps one reroll takes, with counts up to `largest`. */
export function rerollSteps(lattice: Lattice, largest: bigint): number {
  const { cup: { faces, dice }, keeps, pairs } = lattice;
  return (keeps.length * (faces.length + dice) + (pairs?.steps ?? 0)) * lattice.limbsFor(largest);
}

export function checkSteps(task: Words, steps: number): void {
  if (steps <= MAX_STEPS) return;
  throw ERRORS.gameSteps({ task, billions: Math.ceil(steps / 1e9), maxBillions: MAX_STEPS / 1e9 });
}

/** Cutting a number into limbs takes the square of its length. This much takes a few seconds. */
const MAX_SQUARED_DIGITS = 1e11;

/** The common denominator of each hand's payoff, which scores that are ratios can make huge. */
export function commonUnit(payoffs: readonly Fraction[]): bigint {
  const hands = payoffs.length;
  const digits = Math.floor(Math.sqrt(MAX_SQUARED_DIGITS / hands));
  const tooLarge = 10n ** BigInt(digits);
  let unit = 1n;
  for (const denominator of new Set(payoffs.map(({ denominator }) => denominator))) {
    unit = lcm(unit, denominator);
    if (unit >= tooLarge) {
      throw new InputError(
        `these scores are fractions whose common denominator has over ${withCommas(digits)} ` +
          `digits, which is too long for an exact mean over ${withCommas(hands)} hands; ` +
          "round the score, or give a target",
      );
    }
  }
  return unit;
}
