/** Reads the number that a user's function gave for one setting. */
import { InputError, refusal } from "../../common/input_error.ts";
import { cutBehind, Die, die } from "../../dice/die.ts";
import { cutKey } from "../../dice/roll.ts";
import { type Bounds, middleOf } from "../../exact/bounds.ts";
import { asChance, Fraction } from "../../exact/fraction.ts";
import { isRecord } from "../../exact/values.ts";
import { isFromZeroToOne } from "../cells.ts";
import type { Noted } from "./notes.ts";

/** A chance, a result with bounds on one, or a die or notation that gives true and false, or 1 and 0. */
export type Likelihood = Fraction | Bounds | Die<boolean> | Die<number> | string;

export interface Measured extends Noted {
  value: Fraction;
  /** Only if the value is not exact. */
  bounds?: Bounds;
  /** Of a game whose solver did not get where it was going. */
  isUnsettled?: boolean;
}

export function measureIn(result: unknown): Measured {
  if (result instanceof Fraction) return { value: result, cut: cutBehind(result) };
  if (typeof result === "number") return { value: Fraction.from(result) };
  if (isRecord(result) && result.lower instanceof Fraction && result.upper instanceof Fraction) {
    const { lower, upper } = result;
    const bounds = lower.compare(upper) === 0 ? undefined : { lower, upper };
    return { value: middleOf({ lower, upper }), bounds, isUnsettled: result.converged === false };
  }
  if (!(result instanceof Die) && typeof result !== "string") {
    throw refusal("expected a number, a fraction, a solved game or a tally's mean", result);
  }
  const rolled: Die<unknown> = die(result);
  if (!rolled.outcomes.every((outcome) => [true, false, 1, 0].includes(outcome as number))) {
    throw notAChance("a die with other outcomes");
  }
  const { name, reading } = rolled;
  return { value: rolled.chance(Boolean), name, reading, ...cutKey([rolled]) };
}

/** The same, where the user has said that it is a chance. */
export function chanceIn(result: unknown): Measured {
  const measure = measureIn(result);
  if (!isFromZeroToOne(measure.value)) throw notAChance(`${measure.value}`);
  return { ...measure, value: asChance(measure.value) };
}

function notAChance(found: string): InputError {
  return new InputError(
    `expected a chance, such as d.atLeast(3), or a die of true and false, found ${found}`,
  );
}
