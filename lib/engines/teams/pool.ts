/** A pool of dice, checked and made ready for counting. */
import { mapAt, type Words } from "../../common/input_error.ts";
import { TERMS as DICE_TERMS } from "../../dice/errors.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { Weighted } from "../../dice/weighted.ts";
import { binomial, gcd } from "../../exact/integers.ts";
import { ERRORS } from "./errors.ts";

/** A die in doubles: its distinct values, ascending, with weights that add up to `sides`. */
export interface PackedDie {
  values: readonly number[];
  weights: readonly number[];
  sides: number;
}

/** A team's counts are multiplied by a weight in doubles, which needs bits to spare. */
const MAX_OUTCOMES = 1e12;

/** Checks that the dice make two equal teams and are within `limit` for the `task`. */
export function readPool(dice: readonly DieInput[], task: Words, limit: number): PackedDie[] {
  const named = readDice(dice);
  if (named.length % 2 !== 0) throw ERRORS.oddPool({ count: named.length });
  if (named.length > limit) throw ERRORS.poolSize({ task, limit, count: named.length });
  // Teams are the same size, so a shift or a common step in the faces changes no comparison.
  const origin = named[0]!.faces[0]!;
  let step = 0n;
  for (const { faces } of named) for (const face of faces) step = gcd(step, BigInt(face - origin));
  const scaled = (face: number): number => (face - origin) / Number(step || 1n);
  return mapAt(DICE_TERMS.die, named, (die) => packed(Weighted.from(die).map(scaled)));
}

export function packed({ outcomes, weights, total }: Weighted): PackedDie {
  const sides = Number(total);
  if (sides <= MAX_OUTCOMES) return { values: outcomes, weights: weights.map(Number), sides };
  throw ERRORS.teamOutcomes({ limit: MAX_OUTCOMES, about: sides.toPrecision(2) });
}

/** The die as it counts for A when B holds it. */
export function negated({ values, weights, sides }: PackedDie): PackedDie {
  return { values: values.map((value) => -value).reverse(), weights: weights.toReversed(), sides };
}

/** The gap between a die's highest and lowest face. */
export function spreadOf({ values }: PackedDie): number {
  return values.at(-1)! - values[0]!;
}

/** The number of ways the dice can fall. */
export function outcomesOf(dice: readonly PackedDie[]): bigint {
  return dice.reduce((total, { sides }) => total * BigInt(sides), 1n);
}

/** The number of teams that A could take. */
export function teamCount({ length }: readonly unknown[]): number {
  return Number(binomial(length, length / 2));
}
