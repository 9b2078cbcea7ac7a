/** Cells as a reader should see them. */
import { printable, withCommas } from "../common/text.ts";
import { Fraction, isChance } from "../exact/fraction.ts";
import type { Cell } from "./table.ts";
import { WORDS } from "./words.ts";

/** A percentage that gains places rather than pass off a near thing as 0% or 100%. */
export function percent(chance: Fraction, digits: number = 2): string {
  const misleads = (text: string): boolean =>
    /^(0|100)(\.0*)?%$/.test(text) && chance.denominator > 1n;
  let text = chance.toPercent(digits);
  while (misleads(text) && digits < 12) text = chance.toPercent(++digits);
  if (!misleads(text)) return text;
  return text.startsWith("0") ? WORDS.nearNothing() : WORDS.nearCertain();
}

/** A decimal that gains places rather than pass off a small amount as 0. */
function decimal(value: Fraction): string {
  if (value.denominator === 1n) return `${value}`;
  const text = value.toFixed(4);
  return /[1-9]/.test(text) ? text : value.toNumber().toPrecision(2);
}

/** A cell as text that is safe for a terminal. Only a known chance is a percentage. */
export function cellText(cell: Cell, exact: boolean = false): string {
  if (cell instanceof Fraction) return fractionText(cell, exact, isChance(cell));
  if (typeof cell === "bigint") return withCommas(cell);
  return printable(Array.isArray(cell) ? cell.join(" ") || WORDS.none() : String(cell));
}

export function isFromZeroToOne({ numerator, denominator }: Fraction): boolean {
  return 0n <= numerator && numerator <= denominator;
}

/** Fractions beyond this are for the CSV and the JSON. */
const MAX_EXACT_LENGTH = 80;

/** A fraction in full, if it can be read. */
export function exactText(value: Fraction): string {
  const text = `${value}`;
  return text.length <= MAX_EXACT_LENGTH ? text : WORDS.longFraction({ digits: text.length - 1 });
}

/** A fraction that is no chance, such as a mean score. */
export function decimalText(value: Fraction, exact: boolean = false): string {
  return fractionText(value, exact, false);
}

export function fractionText(value: Fraction, exact: boolean, asPercent: boolean): string {
  const rounded = asPercent ? percent(value) : decimal(value);
  const readable = value.denominator > 1n && `${value}`.length <= MAX_EXACT_LENGTH;
  return exact && readable ? `${value} = ${rounded}` : rounded;
}
