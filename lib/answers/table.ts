import type { Fraction } from "../exact/fraction.ts";
import { WORDS } from "./words.ts";

/** One value in a table. */
export type Cell = string | number | bigint | boolean | Fraction | readonly (number | string)[];

/** One observation, keyed by camelCase column names. */
export type Row = Readonly<Record<string, Cell>>;

/** The kinds of column. `faces` are dice or cards. */
export type Holds = "chance" | "amount" | "count" | "faces" | "text";

/** What a table says of its columns. */
export interface Style {
  /** Columns whose probabilities are shown as fractions too. */
  readonly exact?: readonly string[];
  /** Columns that are shown as decimals even if they are chances. */
  readonly amounts?: readonly string[];
  /** The columns that hold something other than `columns.ts` says. Without it, the cells tell. */
  readonly holds?: Readonly<Record<string, Holds>>;
  /** The column that decides the answer. */
  readonly decides?: string;
}

/** Rows with a title. */
export interface Table<R extends Row = Row> extends Style {
  /** Where it is saved, without an extension: `dice-poker/win-probability`. */
  readonly name: string;
  /** What it shows. */
  readonly title: string;
  /** A sentence or two under the title. */
  readonly subtitle?: string;
  /** All the rows. They are all saved, even when only some are shown. */
  readonly rows: readonly R[];
  /** The most rows to show in a notebook. */
  readonly shown?: number;
  /** Columns that are saved but not shown. */
  readonly omitted?: readonly string[];
}

/** The first rows of a result that may be too long to list. */
export interface TableStart<R extends Row = Row> extends Table<R> {
  /** How many rows there are in all. Default: those in `rows`. */
  readonly total?: number;
}

/** How many rows of a long list a notebook shows. */
export const ROWS_SHOWN = 20;

/** The keys of all the rows, in the order that they first appear. */
export function columnsOf(rows: readonly object[]): string[] {
  const keys = new Set<string>();
  for (const row of rows) for (const key in row) keys.add(key);
  return [...keys];
}

export function styleOf({ exact, amounts, holds, decides }: Style): Style {
  return { exact, amounts, holds, decides };
}

/** The part of a table that a reader sees, with a title that says if rows are left out. */
export function shownPart(table: TableStart): Table {
  const { name, title, subtitle, rows, total = rows.length } = table;
  const { shown = total, omitted = [] } = table;
  const keys = columnsOf(rows).filter((key) => !omitted.includes(key));
  return {
    name,
    title: shown < total ? WORDS.firstOf({ title, shown, total }) : title,
    subtitle,
    ...styleOf(table),
    rows: rows.slice(0, shown).map((row) =>
      Object.fromEntries(keys.map((key) => [key, row[key] ?? ""]))
    ),
  };
}
