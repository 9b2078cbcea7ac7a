/** A grid's body as headed columns: what every layout reads. */
import { INPUT_ERRORS } from "../phrases.ts";
import { type GridCell, isFilled, isValue, isWholeDie, numbersThem } from "./cells.ts";
import { type Grid, widthOf } from "./grid.ts";
import { findSections, type Sections } from "./sections.ts";
import { type Meaning, meaningOf } from "./words.ts";

export interface SheetColumn {
  /** Counted from 1. */
  number: number;
  /** Empty if there is no header. */
  heading: GridCell;
  meaning: Meaning;
  /** One for each row of the body. */
  cells: GridCell[];
}

export interface Sheet extends Sections, Omit<Grid, "rows"> {
  /** Those with a heading or a cell in them. */
  columns: SheetColumn[];
}

function blank(row: number, column: number): GridCell {
  return { text: "", kind: "empty", row, column };
}

export function sheetOf(grid: Grid): Sheet {
  const sections = findSections(grid);
  const { header, body } = sections;
  const columns = Array.from({ length: widthOf([...body, ...header ? [header] : []]) }, (_, i) => {
    const heading = header?.cells[i] ?? blank((header ?? body[0]!).number, i + 1);
    const cells = body.map(({ number, cells }) => cells[i] ?? blank(number, i + 1));
    return { number: i + 1, heading, meaning: meaningOf(heading.text), cells };
  });
  const { format, sheetName, decimalPoint, notes } = grid;
  const used = columns.filter((column) => isFilled(column.heading) || isUsed(column));
  return { ...sections, format, sheetName, decimalPoint, notes, columns: used };
}

export function isUsed({ cells }: SheetColumn): boolean {
  return cells.some(isFilled);
}

/** Whether a column has words in it, and nothing that could be a face. */
export function isText(column: SheetColumn): boolean {
  return isUsed(column) && !column.cells.some(isValue);
}

/** Whether a column only numbers the rows, under a heading such as `#`, or none. */
export function isCounter({ heading, meaning, cells }: SheetColumn): boolean {
  const headedAsIndex = meaning === "index" || (meaning === "blank" && heading.row < cells[0]!.row);
  return headedAsIndex && numbersThem(cells);
}

export function holdsWholeDice(column: SheetColumn): boolean {
  return isUsed(column) && column.cells.filter(isFilled).every(isWholeDie);
}

/** How to name a column in `--columns`. */
export function columnKey({ heading, number }: SheetColumn): string {
  return /^[^,\p{Cc}]{1,30}$/u.test(heading.text) ? heading.text : `${number}`;
}

/** The columns with the given headings, or failing that the given numbers. */
export function findColumns({ columns }: Sheet, keys: readonly string[]): SheetColumn[] {
  const folded = (text: string): string => text.trim().normalize("NFC").toLowerCase();
  const found = keys.map((key) => {
    const headed = columns.filter(({ heading }) => folded(heading.text) === folded(key));
    if (headed.length > 1) throw INPUT_ERRORS.sharedHeading({ found: key });
    const column = headed[0] ?? columns.find(({ number }) => `${number}` === key.trim());
    if (column) return column;
    throw INPUT_ERRORS.noSuchColumn({ found: key, columns: listOf(columns) });
  });
  if (new Set(found).size === found.length) return found;
  throw INPUT_ERRORS.columnTwice();
}

/** Columns as `--columns` takes them, cut short if there are many. */
export function listOf(columns: readonly SheetColumn[]): string {
  return [...columns.slice(0, 8).map(columnKey), ...columns.length > 8 ? ["..."] : []].join(",");
}
