/** Recognises AnyDice's notation, and respells the part of it that means the same here. */
import { TERMS } from "./errors.ts";
import { type Ambiguity, Scanner } from "./scanner.ts";

const ANY_DICE = /^output|(^|[-+*/(<>=d])\[(highest|lowest|middle|explode|count|absolute)/;
const DICE = String.raw`\d*d(?:\d+|%|\{[^{}]*\})`;
const KEEP = new RegExp(String.raw`\[([hl])(?:ighest|owest)(\d+)of(${DICE})(!?)\]`, "g");
const TESTED = new RegExp(String.raw`${DICE}[!\w]*(?=[<>=≠])`, "g");
/** Another function; `3d6d2`, which there rolls 3d6 d2s; a quotient that there may round up to 0. */
const UNLIKE_OURS = /\[|(d[\d%]|\})[!\w]*d|-.*\/|\/.*-/;
/** These patterns are slow on a whole pasted program, which is no single roll anyway. */
const MAX_LENGTH = 1000;

export function anyDiceQuestion(written: string): Ambiguity | undefined {
  const { text } = new Scanner(written);
  if (!ANY_DICE.test(text)) return undefined;
  const cause = TERMS.anyDice();
  if (text.length > MAX_LENGTH) return { cause, spellings: [] };
  const spelling = text.replace(/^output|named".*"$/g, "")
    .replaceAll("!=", "≠")
    .replace(/d?\[explode1?(d\d+)\]/g, "$1!")
    .replace(KEEP, "$3$4$4k$1$2")
    .replace(/\[highestof([^[\]]+?)and([^[\]]+)\]/g, "max($1,$2)")
    .replace(/\[lowestof([^[\]]+?)and([^[\]]+)\]/g, "min($1,$2)")
    .replace(/d(666?)(?!\d)/g, "d{1..$1}")
    // There, a test is always of the total.
    .replace(TESTED, "($&)")
    .replaceAll("≠", "!=");
  return { cause, spellings: UNLIKE_OURS.test(spelling) ? [] : [spelling] };
}
