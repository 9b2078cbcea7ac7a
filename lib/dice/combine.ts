/** Several dice rolled together, as one die. */
import { mapAt, refusal } from "../common/input_error.ts";
import { guarded } from "./callbacks.ts";
import { type AnyDie, asRoll, Die, die, type OutcomeOf, type Rolled, rollOf } from "./die.ts";
import { TERMS } from "./errors.ts";
import { followed, type Roll } from "./roll.ts";
import { bitsIn, checkHeld, checkRolled } from "./work.ts";

/**
 * Rolls each die once, and gives their outcomes to `join`. A die that it returns is then rolled.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual(`${combine([6, "d8"], (x, y) => x > y).chance(true)}`, "5/16");
 * ```
 *
 * @throws {InputError} If there are over three million combinations.
 */
export function combine<const Dice extends readonly AnyDie[], Result>(
  dice: Dice,
  join: (...outcomes: { -readonly [I in keyof Dice]: OutcomeOf<Dice[I]> }) => Result,
): Die<Rolled<Result>> {
  if (!Array.isArray(dice)) throw refusal("combine takes a list as its first argument", dice);
  checkRolled(dice.length);
  const made = mapAt(TERMS.die, dice, (each) => die(each));
  const gets = made.map((_, i) => `outcome${i + 1}`);
  const finish = guarded("combine", gets, join as (...outcomes: unknown[]) => Result, asRoll);
  return new Die(() => combined(made.map(rollOf), finish));
}

function combined<T>(
  parts: readonly Roll<unknown>[],
  finish: (...outcomes: unknown[]) => Roll<T>,
): Roll<T> {
  const cases = parts.reduce((product, { all }) => product * all.outcomes.length, 1);
  checkHeld(cases, parts.reduce((bits, { all }) => bits + bitsIn(all.total), 0));
  const after = (outcomes: unknown[]): Roll<T> => {
    const next = parts[outcomes.length];
    return next ? followed(next, (outcome) => after([...outcomes, outcome])) : finish(...outcomes);
  };
  return after([]);
}
