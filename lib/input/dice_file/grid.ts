/** Rows of cells, wherever they came from. */
import type { Words } from "../../common/input_error.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { type GridCell, isFilled, isValue, type Kind, kindOf, numberIn, plain } from "./cells.ts";

/** A row that is not blank. Its last cell is not empty. */
export interface GridRow {
  number: number;
  cells: GridCell[];
  /** How many cells it had, with the empty ones at its end. */
  width: number;
}

export type TextFormat = "tabs" | "semicolons" | "commas" | "spaces" | "markdown" | "list";
export type GridFormat = TextFormat | "excel" | "jsonTable";

export interface Grid {
  format: GridFormat;
  sheetName?: string;
  rows: GridRow[];
  /** What was made of cells that had two meanings. */
  notes: Words[];
}

/** A row's number, and the text of its cells. */
export type GridRecord = readonly [number: number, texts: readonly string[]];

/** The largest pool in long form, with a column to spare. */
export const FILE_LIMITS = { cells: 1_000_000, rows: 250_000, characters: 100_000 } as const;

const MISSING = /^(nan|na|n\/a|null|none|<na>)$/i;

export function checkCellCount(count: number): void {
  if (count > FILE_LIMITS.cells) throw ERRORS.fileSize(FILE_LIMITS);
}

export function gridOf(
  records: readonly GridRecord[],
  format: GridFormat,
  place: GridCell["place"] = TERMS.cell,
): Grid {
  const decimalPoint = format === "commas" || format === "excel" || format === "jsonTable";
  const kinds = new Map<string, Kind>();
  const cellOf = (written: string, row: number, column: number): GridCell => {
    const text = written.trim().replace(/(?<=\d)[,;]$/, "");
    if (!kinds.has(text)) {
      kinds.set(text, MISSING.test(text) ? "empty" : kindOf(text, decimalPoint));
    }
    return { text, kind: kinds.get(text)!, row, column, decimalPoint, place };
  };
  const rows = records.map(([number, texts]) => ({
    number,
    cells: texts.map((text, i) => cellOf(text, number, i + 1)),
    width: texts.length,
  }));
  const notes = blankOutDashes(rows);
  for (const { cells } of rows) while (cells.at(-1)?.kind === "empty") cells.pop();
  const filled = rows.filter(({ cells }) => cells.length > 0);
  checkCellCount(filled.length * widthOf(filled));
  return { format, rows: filled, notes };
}

export function widthOf(rows: readonly GridRow[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

/** A dash is a Fudge face beside a `+`, or among numbers from -1 to 1. Otherwise it is a blank. */
function blankOutDashes(rows: readonly GridRow[]): Words[] {
  const isDash = ({ kind, text }: GridCell): boolean => kind === "sign" && plain(text) === "-";
  // A row of nothing but dashes is a rule.
  for (const { cells } of rows) if (cells.filter(isFilled).every(isDash)) cells.length = 0;
  const dashed = rows.filter(({ cells }) => cells.some(isDash));
  const hasPlus = rows.some(({ cells }) =>
    cells.some((cell) => cell.kind === "sign" && !isDash(cell))
  );
  const isSmall = (cell: GridCell): boolean => isDash(cell) || Math.abs(numberIn(cell)) <= 1;
  const isFudge = ({ cells }: GridRow): boolean => cells.filter(isValue).every(isSmall);
  if (hasPlus || dashed.every(isFudge)) return dashed.length > 0 ? [TERMS.dashIsFace()] : [];
  for (const cell of dashed.flatMap(({ cells }) => cells.filter(isDash))) cell.kind = "empty";
  return [TERMS.dashIsEmpty()];
}
