/** Dice notation, such as `2d6`, `4d6kh3+1`, `6d10>=7`, `d8!` and `d{1,2,2,5}`. */
import { at } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { ERRORS as DICE_ERRORS } from "../errors.ts";
import type { Roll } from "../roll.ts";
import { asOneJob } from "../work.ts";
import { anyDiceQuestion } from "./any_dice.ts";
import { rollDeepEnough } from "./evaluate.ts";
import { parseNotation } from "./parse.ts";
import { questionOf } from "./question.ts";
import { readingOf } from "./reading.ts";
import { withoutRemarks } from "./scanner.ts";

/** Whether text has something like `2d6` in it, be it notation that we read or not. */
export function mentionsDice(text: string): boolean {
  return /(?<!\p{L})d\s*(\d|%|\{|f(?![^\P{L}kdrc]))/iu.test(text);
}

/**
 * Without a `depth`, explosions go to the least that makes the whole roll's cut negligible.
 *
 * @throws {InputError} Naming the text, if it is not notation or is past a limit.
 */
export function rollNotation(text: string, depth?: number): { roll: Roll; reading: string } {
  const fromAnyDice = anyDiceQuestion(text);
  const notation = fromAnyDice ? text : withoutRemarks(text);
  if (!mentionsDice(notation.normalize("NFKC"))) throw DICE_ERRORS.notADie({ found: text });
  return at(describe(text), () => {
    if (fromAnyDice) throw questionOf(fromAnyDice, depth);
    const { expression, ambiguity } = asOneJob(() => parseNotation(notation));
    if (ambiguity) throw questionOf(ambiguity, depth);
    const rolled = asOneJob(() => rollDeepEnough(expression, depth));
    return { roll: rolled.roll, reading: readingOf(expression, rolled.depth) };
  });
}
