/** A grid's body as headed columns: what every layout reads. */
import { groupBy } from "../../common/lists.ts";
import { ERRORS } from "../errors.ts";
import { faultAt, type GridCell, isFilled, isValue, isWholeDie, numbersThem } from "./cells.ts";
import { type Grid, type GridRow, widthOf } from "./grid.ts";
import { findSections, type Sections } from "./sections.ts";
import { type Meaning, meaningOf } from "./words.ts";
import { UNSAVED } from "./workbook.ts";

export interface SheetColumn {
  /** Counted from 1. */
  number: number;
  /** Empty if there is no header. */
  heading: GridCell;
  meaning: Meaning;
  /** How to name it in `--columns`. */
  key: string;
  /** One for each row of the body. */
  cells: GridCell[];
}

export interface Sheet extends Sections, Grid {
  /** Those with a heading or a cell in them. */
  columns: SheetColumn[];
}

export function sheetOf(grid: Grid): Sheet {
  const sections = findSections(grid);
  const { header, body } = sections;
  const blank = ({ cells }: GridRow, i: number): GridCell => (
    { ...cells[0]!, text: "", kind: "empty", column: i + 1 }
  );
  const timesHeaded = groupBy(header?.cells ?? [], ({ text }) => folded(text));
  const columns = Array.from({ length: widthOf([...body, ...header ? [header] : []]) }, (_, i) => {
    const heading = header?.cells[i] ?? blank(header ?? body[0]!, i);
    const cells = body.map((row) => row.cells[i] ?? blank(row, i));
    const isUnique = timesHeaded.get(folded(heading.text))?.length === 1;
    const key = isUnique && /^[^,\p{Cc}]{1,30}$/u.test(heading.text) ? heading.text : `${i + 1}`;
    return { number: i + 1, heading, meaning: meaningOf(heading.text), key, cells };
  });
  const used = columns.filter((column) => isFilled(column.heading) || isUsed(column));
  return { ...grid, ...sections, columns: used };
}

/** A spreadsheet's error could hide any face or name, in a column that is read. */
export function refuseErrors({ rows }: Grid, isRead: (column: number) => boolean): void {
  const cell = rows.flatMap(({ cells }) => cells)
    .find(({ kind, column }) => kind === "error" && isRead(column));
  if (!cell) return;
  const fault = cell.text === UNSAVED ? ERRORS.unsavedFormula : ERRORS.errorCell;
  throw faultAt(cell, fault({ address: lettersOf(cell.column) + cell.row, found: cell.text }));
}

/** A column as a spreadsheet names it: A to Z, then AA. */
function lettersOf(column: number): string {
  if (column === 0) return "";
  return lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + (column - 1) % 26);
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

function folded(heading: string): string {
  return heading.trim().normalize("NFC").toLowerCase();
}

/** The columns with the given headings, or failing that the given numbers. */
export function findColumns({ columns }: Sheet, keys: readonly string[]): SheetColumn[] {
  const found = keys.map((key) => {
    const headed = columns.filter(({ heading }) => folded(heading.text) === folded(key));
    if (headed.length > 1) throw ERRORS.sharedHeading({ found: key });
    const column = headed[0] ?? columns.find(({ number }) => `${number}` === key.trim());
    if (column) return column;
    throw ERRORS.noSuchColumn({ found: key, columns: listOf(columns) });
  });
  if (new Set(found).size === found.length) return found;
  throw ERRORS.columnTwice();
}

/** Columns as `--columns` takes them, cut short if there are many. */
export function listOf(columns: readonly SheetColumn[]): string {
  return columns.slice(0, 8).map(({ key }) => key).join(",") + (columns.length > 8 ? ",..." : "");
}
