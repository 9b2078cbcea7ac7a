/** Sentences with computed values in them, and checks on what the text claims. */
import { cellText } from "../answers/cells.ts";
import type { Cell } from "../answers/table.ts";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { Fraction } from "../exact/fraction.ts";
import { isPlainObject } from "../exact/values.ts";
import { display } from "./audience.ts";

/** In maths, JavaScript would read `\times` as a tab and "imes". */
const LOST_BACKSLASH = /\$[^$]*(?<!\\)\\(?!u[\d{])[a-z]{2}[^$]*\$(?!\d)/;

/**
 * Shows a paragraph of Markdown with computed values in it. A chance appears as a percentage, any
 * other fraction as a decimal, and text stays text.
 */
export function say(words: TemplateStringsArray, ...values: Cell[]): Promise<void> {
  if (!Array.isArray(words)) throw new InputError("write say`...`, with backticks and no brackets");
  if (words.some((part) => part === undefined) || LOST_BACKSLASH.test(words.raw.join("0"))) {
    throw new InputError("in say, write each backslash twice, as in $\\\\frac{1}{6}$");
  }
  const missing = values.findIndex((value) => ![value].flat().every(canBeSaid));
  if (missing >= 0) {
    throw new InputError(
      `say cannot show ${describe(values[missing])} after ${describe(words[missing])}`,
    );
  }
  const prose = words.map((part) => part.replace(/\s*\n\s*/g, " "));
  const fill = (escape: (text: string, before: string) => string): string =>
    prose.reduce((text, part, i) => text + escape(valueText(values[i - 1]!), text) + part).trim();
  const mayHaveMaths = /\$.*\$/.test(prose.join("").replace(/`.*?`/g, ""));
  // Bold cannot end between a sign and a letter, as in **25%**입니다, but can before an entity.
  const markdown = fill(mayHaveMaths ? escapeNearMaths : escapeMarkdown).replace(
    /(?<=\p{P}\*\*)\p{Lo}/gu,
    entityOf,
  );
  return display({ "text/markdown": markdown, "text/plain": fill((text) => text) });
}

function canBeSaid(value: unknown): boolean {
  const isMissing = value === undefined || Number.isNaN(value);
  if (isMissing || typeof value === "function" || isPlainObject(value)) return false;
  return typeof value !== "object" || !`${value}`.startsWith("[object ");
}

/** TeX would take % for a comment, drop a space, and raise only the 1 of 12. */
function escapeNearMaths(text: string, before: string): string {
  const escaped = escapeMarkdown(text).replaceAll("%", "\\%").replaceAll(" ", "\u2005");
  return before.endsWith("^") ? `{${escaped}}` : escaped;
}

/** A table's decimals keep their places to line up, but a sentence says 0.9. */
function valueText(value: Cell): string {
  if (Array.isArray(value) && value.length > 0) return value.map(valueText).join(" ");
  const text = cellText(value);
  const isExact = value instanceof Fraction && value.times(10_000).denominator === 1n;
  return isExact ? text.replace(/(\.\d*[1-9])0+$/, "$1") : text;
}

/** Text that Markdown, and Jupyter's maths, leave as it is. */
export function escapeMarkdown(text: string): string {
  // A maths delimiter in an element of its own cannot pair up with another.
  return text.replace(
    /[&<>*_`[\]~#|@$\\]|:(?=\/)|(?<=www)\./g,
    (mark) => "$\\".includes(mark) ? `<span>${entityOf(mark)}</span>` : entityOf(mark),
  );
}

function entityOf(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** Throws if a claim made in the prose is false. The kernel still runs the cells after it. */
export function check(claim: string, holds: boolean): void {
  if (holds !== true) throw new Error(`This claim does not hold: ${claim}`);
}
