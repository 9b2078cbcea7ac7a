/** Fitting text into a chart, with no fonts to measure it by. */
import stringWidth from "string-width";
import { printable } from "../../common/text.ts";
import { FONT_SIZE } from "./theme.ts";

/** Widths beyond a plain letter's, in ems. A PNG spells out the last two in Latin letters. */
const EXTRA_WIDTHS: [letters: RegExp, ems: number][] = [
  [/[A-Zmw%#@]/g, 0.25],
  [/[ il.,:'()]/g, -0.27],
  [/\p{Script=Han}/gu, 1.6],
  [/\p{Extended_Pictographic}/gu, 5.8],
];

/** About how many pixels `text` takes. */
export function textWidth(text: string, size: number = FONT_SIZE): number {
  let ems = 0.58 * stringWidth(text);
  for (const [letters, extra] of EXTRA_WIDTHS) ems += extra * (text.match(letters)?.length ?? 0);
  return ems * size;
}

/** A margin that fits the longest of some tick labels, and an axis label beyond them. */
export function marginFor(labels: readonly string[]): number {
  return Math.ceil(labels.reduce((most, label) => Math.max(most, textWidth(label)), 0)) + 40;
}

/** A user's name for something, cut to about `length` letters. Names often differ at the end. */
export function shortName(name: string, length: number = 28): string {
  const room = length * textWidth("x");
  const whole = printable(name);
  if (textWidth(whole) <= room) return whole;
  const letters = [...whole];
  for (let kept = length;; kept--) {
    const tail = letters.slice(letters.length - (kept >> 1));
    const short = `${letters.slice(0, kept - tail.length).join("")}...${tail.join("")}`;
    if (kept <= 1 || (kept < letters.length && textWidth(short) <= room)) return short;
  }
}
