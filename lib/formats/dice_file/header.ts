/** Tells the titles and the header of a table from its dice. */
import { describe, InputError } from "../../input.ts";
import { holdsFaces, isShorthand, numberIn } from "./cells.ts";
import type { Grid, Row } from "./grid.ts";
import { headingOf, isCorner, isTotalLabel, namesADie } from "./headings.ts";

export interface Sections {
  titles: Row[];
  header?: Row;
  body: Row[];
  /** A last row that only adds up the others. */
  totals?: Row;
}

/** Whether cells count up from 0 or 1. */
export function countsUp(cells: readonly string[]): boolean {
  const first = numberIn(cells[0] ?? "");
  return (first === 0 || first === 1) && cells.every((cell, i) => numberIn(cell) === first + i);
}

export function column(rows: readonly Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index] ?? "");
}

export function findSections({ format, rows }: Grid): Sections {
  // A title may hold one number, as in "Version, 2", when a sure header follows it.
  const titleEnd = rows.findIndex(({ cells }) => !isTitleLike(cells));
  const candidates = rows.slice(0, titleEnd < 0 ? rows.length : titleEnd + 1);
  let place = candidates.findLastIndex((row, i) => isSureHeader(row.cells, rows.slice(i + 1)));
  let start = place + 1;
  if (place < 0) {
    start = rows.findIndex(({ cells }) => isDieLike(cells));
    if (start > 0 && spans(rows[start - 1]!.cells, rows.slice(start))) place = start - 1;
  }
  if (start < 0 || start === rows.length) {
    const { number, cells } = rows.at(-1)!;
    throw new InputError(
      `found no dice: the last row, ${number}, starts with ${describe(cells[0])}; ` +
        "write a die to a row, as whole numbers or shorthand like d6",
    );
  }
  const body = rows.slice(start);
  const totals = addsUp(body) ? body.pop() : undefined;
  if (format === "space-separated" && rows[place] && isProse(rows[place]!, body)) place = -1;
  const header = rows[place] && aligned(rows[place]!, body);
  if (header && header.cells.filter(namesADie).length > 1) {
    throw new InputError(
      `row ${header.number}, column ${header.cells.findIndex(namesADie) + 1}: the headings name ` +
        "dice, so this table has a die to a column; turn it to have a die to a row",
    );
  }
  return { titles: rows.slice(0, header ? place : start), header, body, totals };
}

function isTitleLike(cells: readonly string[]): boolean {
  const numbers = cells.filter(holdsFaces);
  return numbers.length === 0 ||
    (numbers.length === 1 && numberIn(numbers[0]!) !== undefined && !holdsFaces(cells[0]!));
}

function isDieLike(cells: readonly string[]): boolean {
  return holdsFaces(cells.at(-1)!) || /^[[{]/.test(cells.at(-1)!) && /\d/.test(cells.at(-1)!) ||
    2 * cells.filter(holdsFaces).length >= cells.filter(Boolean).length - 1 &&
      cells.some(holdsFaces);
}

function isSureHeader(cells: readonly string[], below: readonly Row[]): boolean {
  const first = cells.findIndex((cell) => numberIn(cell) !== undefined);
  if (first === 0) return countsUp(cells) && lacksIndexHeading(cells, below);
  if (first > 0) {
    const numbers = cells.slice(first).filter((cell) => headingOf(cell) !== "note");
    const overLabels = column(below, first - 1).some(Boolean) || cells[first - 1] !== "";
    return countsUp(numbers) && cells.slice(0, first).every(isCorner) && overLabels;
  }
  const headings = cells.map(headingOf);
  if (cells.some((cell) => holdsFaces(cell) && (cells.length < 3 || !isShorthand(cell)))) {
    return false;
  }
  if (headings.includes("name") || headings.includes("id")) return spans(cells, below);
  return headings.filter((heading) => heading === "face").length > 1 && spans(cells, below);
}

/** Whether a row of words is wide enough to head the dice, as a title is not. */
function spans(cells: readonly string[], below: readonly Row[]): boolean {
  const width = below.find((row) => isDieLike(row.cells))?.cells.length ?? 0;
  const overFaces = cells.some((cell) => isCorner(cell) && /^faces?$/.test(headingOf(cell)));
  return cells.length > 1 &&
    (cells.length >= width || overFaces || lacksIndexHeading(cells, below));
}

/** Where spaces separate the cells, a title such as "Dice for game night" is cut up like a header. */
function isProse({ number, cells }: Row, body: readonly Row[]): boolean {
  const width = Math.max(...body.map((row) => row.cells.length));
  const headings = cells.map(headingOf);
  if (cells[0] === "#" && cells.length > width) return true;
  if (
    !headings.includes("unknown") || headings.filter((heading) => heading === "face").length > 1
  ) return false;
  const label = headings.findLastIndex((heading) => heading === "name" || heading === "id");
  if (cells.length !== width || label > headings.indexOf("unknown")) return true;
  const labels = column(body, label);
  if (label < 0 || !labels.every(holdsFaces) || countsUp(labels)) return false;
  throw new InputError(
    `row ${number}, column ${label + 1}: this row could be a title, or a header that makes ` +
      "this column a label; delete the title, or head the faces face1, face2 and so on",
  );
}

/** R, and pandas when it prints, give the index column no heading at all. */
function lacksIndexHeading(cells: readonly string[], below: readonly Row[]): boolean {
  return below.length > 1 && cells.filter((cell) => headingOf(cell) === "face").length > 1 &&
    below.every((row) => row.cells.length === cells.length + 1) && countsUp(column(below, 0));
}

function aligned(header: Row, body: readonly Row[]): Row {
  const shifted = lacksIndexHeading(header.cells, body) && headingOf(header.cells[0]!) !== "id";
  return shifted ? { ...header, cells: ["", ...header.cells] } : header;
}

function addsUp(body: readonly Row[]): boolean {
  const { cells } = body.at(-1)!;
  const above = body.slice(0, -1);
  const isTotal = (cell: string, index: number): boolean =>
    numberIn(cell) === column(above, index).reduce((sum, next) => sum + (numberIn(next) ?? 0), 0);
  return above.length > 1 && cells.some(isTotalLabel) &&
    cells.every((cell, index) => !holdsFaces(cell) || isTotal(cell, index));
}
