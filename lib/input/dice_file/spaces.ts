/** Cells with spaces between them, where a name or notation may have spaces in it too. */
import { holdsValue, kindOf } from "./cells.ts";
import { meaningOf } from "./words.ts";

const DIE = String.raw`(?:\d*d(?:\d+|%|f|\{[^{}]*\})|\d+ ?d \d+)(?: ?k[hl]? ?\d*|[!dr][\w!<>=]*)?`;
/** A product, a quotient or a test, which no face could be. */
const LAST_STEP = String.raw`(?: ?(?:[*/]|(?:cs ?)?[<>]=?) ?\d+)`;
/** Notation that ends a line. With two constants, as in `d2 -1 +1`, it is a name and faces. */
const LAST_NOTATION = new RegExp(
  String.raw`(?<=^| )${DIE}(?: ?[+\u2212-] ?${DIE}){0,99}(?: ?[+\u2212-] ?\d+)?${LAST_STEP}?$`,
  "i",
);

export function splitAtSpaces(line: string): string[] {
  const text = line.trim().replace(/\s+/g, " ");
  const notation = LAST_NOTATION.exec(text);
  const words = text.slice(0, notation?.index).match(/"[^"]*"|\[[^[\]]*\]|\S+/g) ?? [];
  return [...words.map((word) => word.replace(/^"(.*)"$/, "$1")), ...notation ? [notation[0]] : []];
}

/**
 * Makes one cell of a name such as `Big red` or `Die 1`. A mistyped first face looks just like a
 * second word, so this is done only when it leaves every die with as many faces as the others.
 */
export function joinNames(records: string[][]): string[][] {
  const dice = new Set(records.filter((words) => words.length > 1 && holdsValue(words.at(-1)!)));
  const isCounted = ([word, next]: string[]): boolean =>
    word !== "#" && holdsValue(next!) && ["die", "index"].includes(meaningOf(word!));
  const counted = [...dice].filter(isCounted);
  const countsDice = counted.length > 1 && counted.every((words, i) => words[1] === `${i + 1}`);
  const nameLength = (words: string[]): number =>
    countsDice && isCounted(words)
      ? 2
      : words.findIndex((word, i) => holdsValue(word) && (i > 0 || kindOf(word) !== "notation"));
  if (new Set([...dice].map((words) => words.length - nameLength(words))).size > 1) return records;
  return records.map((words) => {
    const length = dice.has(words) ? nameLength(words) : 0;
    return length > 1 ? [words.slice(0, length).join(" "), ...words.slice(length)] : words;
  });
}
