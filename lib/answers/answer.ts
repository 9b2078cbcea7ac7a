import type { Fraction } from "../exact/fraction.ts";
import { exactText } from "./cells.ts";
import { type Row, shownPart, type Style, type Table, type TableStart } from "./table.ts";

/**
 * What is said about one result. A cell, the export, the command and the explorer all take it from
 * here. Its charts are functions beside it, so that a solver or a command never loads Plot.
 */
export interface Answer<R extends Row = Row> {
  /** Its rows under a title. A long table need only make its first `most`. */
  table(most?: number): TableStart<R>;
  /** All of it, for a reader who has only text. */
  report(): Iterable<Passage>;
}

/** A paragraph, or rows that are made as they are read. */
export type Passage = string | Style & { readonly rows: Iterable<Row> };

/** An answer that is one table, under its assumptions and verdict. */
export function tableAnswer(assumed: string, verdict: string, given: Table): Answer {
  const table = { ...given, subtitle: sentences(`${assumed}.`, verdict) };
  return { table: () => table, report: () => [assumed, verdict, shownPart(table)] };
}

/** The sentences that apply, as one paragraph. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Rows with the fraction under `key` in full at their end. */
export function withExact(rows: readonly Row[], key: string): { rows: Row[] } {
  return { rows: rows.map((row) => ({ ...row, exactly: exactText(row[key] as Fraction) })) };
}
