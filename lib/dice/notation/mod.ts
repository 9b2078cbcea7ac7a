/** Dice notation, such as `2d6`, `4d6kh3+1`, `6d10>=7`, `d8!` and `d{1,2,2,5}`. */
import { ERRORS } from "../../common/errors.ts";
import { at } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import { atLeastDepth } from "../again.ts";
import { DICE_ERRORS } from "../errors.ts";
import type { Roll } from "../roll.ts";
import { asOneJob } from "../work.ts";
import { checkDiceIn, evaluate, likelyCut } from "./evaluate.ts";
import { parseNotation } from "./parse.ts";
import { readingOf } from "./reading.ts";
import { diceTermsIn, type Expression } from "./syntax.ts";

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
  if (!mentionsDice(text.normalize("NFKC"))) throw ERRORS.notADie({ found: text });
  return at(describe(text), () => {
    refuseAnyDice(text);
    const expression = asOneJob(() => parseNotation(text));
    const rolled = asOneJob(() => rollDeepEnough(expression, depth));
    return { roll: rolled.roll, reading: readingOf(expression, rolled.depth) };
  });
}

function rollDeepEnough(expression: Expression, given?: number): { roll: Roll; depth: number } {
  const exploding = diceTermsIn(expression).filter(({ explode }) => explode);
  const rollAt = (depth: number): Roll => {
    checkDiceIn(expression, depth);
    return evaluate(expression, depth);
  };
  if (given === undefined) return atLeastDepth(likelyCut(exploding), rollAt);
  return { roll: rollAt(given), depth: given };
}

function refuseAnyDice(text: string): void {
  const spelling = text.replace(/^\s*output\s*|\s+named\s+".*"\s*$/gi, "")
    .replace(/\[\s*explode\s+1?(d\d+)\s*\]/gi, "$1!")
    .replace(
      /\[\s*(high|low)est\s+of\s+(\w+)\s+and\s+(\w+)\s*\]/gi,
      (_, end, x, y) => `${/high/i.test(end) ? "max" : "min"}(${x},${y})`,
    )
    .replace(/\[\s*([hl])(?:ighest|owest)\s+(\d+)\s+of\s+(\d+d\d+)\s*\]/gi, "$3k$1$2");
  if (spelling !== text) throw DICE_ERRORS.anyDice({ spelling: printable(spelling.trim()) });
}
