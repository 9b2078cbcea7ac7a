/** Cells and headings as a reader should see them. */
import { printable, withCommas } from "../common/text.ts";
import { Fraction } from "../exact/fraction.ts";
import { type Cell, columnsOf, type Row, type Style } from "./table.ts";

/** `bestKeep` as `best keep`, and `aHigher` as `A higher`. */
export function spellOut(key: string): string {
  return key.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(
    /^[ab]\b/,
    (player) => player.toUpperCase(),
  );
}

/** A percentage that gains places rather than pass off a near thing as 0% or 100%. */
export function percent(chance: Fraction, digits: number = 2): string {
  const misleads = (text: string): boolean =>
    /^(0|100)(\.0*)?%$/.test(text) && chance.denominator > 1n;
  let text = chance.toPercent(digits);
  while (misleads(text) && digits < 12) text = chance.toPercent(++digits);
  return misleads(text) ? `${text.startsWith("0") ? "just over 0" : "just under 100"}%` : text;
}

/** A cell as text that is safe for a terminal. A fraction beyond 1 is no chance, so a decimal. */
export function cellText(cell: Cell, exact: boolean = false): string {
  if (cell instanceof Fraction) return fractionText(cell, exact, isChance(cell));
  if (typeof cell === "bigint") return withCommas(cell);
  if (typeof cell === "boolean") return cell ? "yes" : "";
  return printable(Array.isArray(cell) ? cell.join(" ") || "none" : String(cell));
}

function isChance({ numerator, denominator }: Fraction): boolean {
  return -denominator <= numerator && numerator <= denominator;
}

/** Fractions beyond this are for the CSV and the JSON. */
const MAX_EXACT_LENGTH = 80;

/** A fraction in full, if it can be read. */
export function exactText(value: Fraction): string {
  const text = `${value}`;
  return text.length <= MAX_EXACT_LENGTH
    ? text
    : `a fraction of ${withCommas(text.length - 1)} digits`;
}

/** A fraction that is no chance, such as a mean score. */
export function decimalText(value: Fraction, exact: boolean = false): string {
  return fractionText(value, exact, false);
}

function fractionText(value: Fraction, exact: boolean, asPercent: boolean): string {
  const rounded = asPercent ? percent(value) : value.toFixed(value.denominator > 1n ? 4 : 0);
  const readable = value.denominator > 1n && `${value}`.length <= MAX_EXACT_LENGTH;
  return exact && readable ? `${value} = ${rounded}` : rounded;
}

/** How to print one column. */
export interface Column {
  heading: string;
  /** Numbers line up on the right. */
  numeric: boolean;
  textOf(row: Row): string;
}

/** The columns of `rows`. */
export function layOut(rows: readonly Row[], { exact = [], amounts = [] }: Style = {}): Column[] {
  return columnsOf(rows).map((key) => {
    const cells = rows.map((row) => row[key]);
    const asPercent = !amounts.includes(key) &&
      cells.every((cell) => !(cell instanceof Fraction) || isChance(cell));
    return {
      heading: printable(spellOut(key)),
      numeric: cells.some((cell) =>
        typeof cell === "number" || typeof cell === "bigint" || cell instanceof Fraction
      ),
      textOf(row: Row): string {
        const cell = row[key] ?? "";
        if (!(cell instanceof Fraction)) return cellText(cell);
        return fractionText(cell, exact.includes(key), asPercent);
      },
    };
  });
}
