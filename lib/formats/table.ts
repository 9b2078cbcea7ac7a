import { Fraction } from "../exact/fraction.ts";
import { printable, withCommas } from "../input.ts";

/** One value in a table. A fraction is a probability. */
export type Cell = string | number | bigint | boolean | Fraction | readonly (number | string)[];

/** One observation, keyed by camelCase column names. */
export type Row = Readonly<Record<string, Cell>>;

/** Rows with a title. */
export interface Table<R extends Row = Row> {
  /** Where it is saved, without an extension: `dice-poker/win-probability`. */
  readonly name: string;
  /** What it shows. */
  readonly title: string;
  /** All the rows. They are all saved, even when only some are shown. */
  readonly rows: readonly R[];
  /** Columns whose probabilities are shown as fractions too. */
  readonly exact?: readonly string[];
  /** The most rows to show in a notebook. */
  readonly shown?: number;
  /** Columns that are saved but not shown. */
  readonly omitted?: readonly string[];
}

/** The part of a table that a reader sees, with a title that says if rows are left out. */
export function shownPart(table: Table): Table {
  const { title, rows, shown = rows.length, omitted = [] } = table;
  return {
    ...table,
    title: shown < rows.length ? `${title} (first ${shown} of ${withCommas(rows.length)})` : title,
    rows: rows.slice(0, shown).map((row) =>
      Object.fromEntries(Object.entries(row).filter(([key]) => !omitted.includes(key)))
    ),
  };
}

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

/** A cell as a reader should see it, safe for a terminal. */
export function cellText(cell: Cell, exact: boolean = false): string {
  if (cell instanceof Fraction) {
    return exact && cell.denominator > 1n ? `${cell} = ${percent(cell)}` : percent(cell);
  }
  if (typeof cell === "bigint") return withCommas(cell);
  if (typeof cell === "boolean") return cell ? "yes" : "";
  return printable(Array.isArray(cell) ? cell.join(" ") || "none" : String(cell));
}

export function isNumeric(cell: Cell): boolean {
  return typeof cell === "number" || typeof cell === "bigint" || cell instanceof Fraction;
}

/** Terminal columns taken by `text`: Hangul and other East Asian letters take two. */
export function displayWidth(text: string): number {
  const wide = text.match(/[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/g)?.length ?? 0;
  return text.length + wide;
}

/**
 * Lines of aligned columns. Their widths come from `sample`, so that any number of rows can stream.
 */
export function* textLines(
  sample: readonly Row[],
  rows: Iterable<Row> = sample,
  exact: readonly string[] = [],
): Generator<string> {
  const keys = Object.keys(sample[0] ?? {});
  const headings = keys.map((key) => spellOut(key));
  const textsOf = (row: Row): string[] =>
    keys.map((key) => cellText(row[key] ?? "", exact.includes(key)));
  const widths = sample.map(textsOf).reduce(
    (widths, texts) => widths.map((width, i) => Math.max(width, displayWidth(texts[i]!))),
    headings.map(displayWidth),
  );
  const line = (texts: string[]): string =>
    texts.map((text, i) => {
      const padding = " ".repeat(Math.max(0, widths[i]! - displayWidth(text)));
      return isNumeric(sample[0]![keys[i]!]!) ? padding + text : text + padding;
    }).join("  ").trimEnd() + "\n";
  yield line(headings);
  for (const row of rows) yield line(textsOf(row));
}
