/** Tells the titles, the header and the totals of a grid from its body. No layout is assumed. */
import { mentionsDice } from "../../dice/notation/mod.ts";
import { ERRORS } from "../errors.ts";
import {
  countsUp,
  faultAt,
  type GridCell,
  holdsChance,
  isFilled,
  isValue,
  isWholeDie,
  numberIn,
} from "./cells.ts";
import { type Grid, type GridRow, widthOf } from "./grid.ts";
import {
  hasNumber,
  isCorner,
  isLabel,
  isTotal,
  meaningOf,
  namesADie,
  namesAFace,
} from "./words.ts";

export interface Sections {
  titles: GridRow[];
  header?: GridRow;
  body: GridRow[];
  /** A last row that only adds up the others. */
  totals?: GridRow;
}

/** A header is looked for this far down. */
const MAX_TITLES = 50;

export function findSections({ format, rows }: Grid): Sections {
  const sure = sureHeaderIn(rows);
  const start = sure >= 0 ? sure + 1 : rows.findIndex(isData);
  if (start < 0 || start === rows.length) {
    const cell = rows.at(-1)!.cells[0]!;
    throw faultAt(cell, ERRORS.noDice({ found: cell.text }));
  }
  const body = rows.slice(start);
  const totals = addsUp(body) ? body.pop() : undefined;
  const above = rows[start - 1];
  const isHeader = above && (sure >= 0 || spans(above, body)) &&
    !(format === "spaces" && isProse(above, body));
  if (!isHeader) return { titles: rows.slice(0, start), body, totals };
  return { titles: rows.slice(0, start - 1), header: aligned(above, body), body, totals };
}

function cellsAt(rows: readonly GridRow[], index: number): (GridCell | undefined)[] {
  return rows.map(({ cells }) => cells[index]);
}

/** Titles may come before a sure header, even ones with a number, as in "Version, 2". */
function sureHeaderIn(rows: readonly GridRow[]): number {
  let found = -1;
  for (const [i, row] of rows.slice(0, MAX_TITLES).entries()) {
    if (isSureHeader(row, rows.slice(i + 1))) found = i;
    const values = row.cells.filter(isValue);
    const isTitleLike = values.length === 0 ||
      (values.length === 1 && values[0]!.kind === "number" && values[0] !== row.cells[0]);
    // A table that pandas turned round has its old index on top of the names.
    const overNames = found === i && rows[i + 1]?.cells.every((cell) => !isValue(cell));
    if (!isTitleLike && !overNames) break;
  }
  return found;
}

function isData({ cells }: GridRow): boolean {
  const last = cells.at(-1)!;
  const values = cells.filter(isValue).length;
  const brokenList = /^[[{]/.test(last.text) && /\d/.test(last.text);
  const holdsDice = cells.length <= 4 && cells.slice(1).some(({ text }) => /^\d*d\d/i.test(text));
  return isValue(last) || brokenList || holdsDice ||
    (values > 0 && 2 * values >= cells.filter(isFilled).length - 1);
}

function isSureHeader(row: GridRow, below: readonly GridRow[]): boolean {
  const { cells } = row;
  if (cells.some(({ kind }) => kind === "number")) {
    return below.length > 0 && headsNumbers(row, below);
  }
  const values = cells.filter(isValue);
  const inNotation = values.every(({ kind }) => kind === "notation");
  if (values.length === cells.length) return inNotation && headsFaces(row, below);
  if (values.length > 0 && (cells.length < 3 || !inNotation)) return false;
  const known = cells.some(({ text }) => isLabel(meaningOf(text))) ||
    (values.length === 0 &&
      cells.filter(({ text }) => namesAFace(text) || hasNumber(text)).length > 1) ||
    (values.length > 0 && isCorner(cells[0]!.text));
  return known && spans(row, below);
}

/** `d4,d6,d8` above columns of numbers. */
function headsFaces({ cells }: GridRow, below: readonly GridRow[]): boolean {
  return cells.length > 1 && below.length > 0 &&
    below.every((row) => row.cells.every(({ kind }) => kind === "number" || kind === "empty"));
}

/** Numbers in a header are the places of faces, or faces whose chances lie below. */
function headsNumbers(row: GridRow, below: readonly GridRow[]): boolean {
  const first = row.cells.findIndex(({ kind }) => kind === "number");
  const numbers = row.cells.slice(first).filter(({ text }) => meaningOf(text) !== "note");
  const under = below[0]?.cells.slice(first, first + numbers.length).filter(isFilled) ?? [];
  const chancesBelow = under.some(holdsChance) &&
    under.every((cell) => holdsChance(cell) || [0, 1].includes(numberIn(cell)));
  if (!numbers.every((cell) => Number.isInteger(numberIn(cell)))) return false;
  if (chancesBelow && numbers.length > 1) return true;
  if (first === 0) return countsUp(numbers) && lacksIndexHeading(row, below);
  const corner = row.cells.slice(0, first);
  const overLabels = isFilled(corner.at(-1)!) ||
    cellsAt(below, first - 1).some((cell) => cell && isFilled(cell));
  if (!corner.every(({ text }) => isCorner(text)) || !overLabels) return false;
  return countsUp(numbers) ||
    (numbers.length > 1 && corner.some(({ text }) => /^(names?|faces?|values?)$/i.test(text)));
}

/** Whether a row of words is wide enough to head the dice, as a title is not. */
function spans(row: GridRow, below: readonly GridRow[]): boolean {
  const { cells } = row;
  const width = below.find(isData)?.cells.length ?? 0;
  const overFaces = cells.some(({ text }) => isCorner(text) && /^faces?$/.test(meaningOf(text)));
  return cells.length > 1 && (cells.length >= width || overFaces || lacksIndexHeading(row, below));
}

/** Spaces cut a title such as "Dice for game night" up like a header. */
function isProse(row: GridRow, body: readonly GridRow[]): boolean {
  const texts = row.cells.map(({ text }) => text);
  const meanings = texts.map(meaningOf);
  const width = widthOf(body) - Number(lacksIndexHeading(row, body));
  if (texts.length > width && (texts[0] === "#" || meanings.includes("unknown"))) return true;
  if (!meanings.includes("unknown") || texts.filter(namesAFace).length > 1) return false;
  const lastLabel = meanings.findLastIndex(isLabel);
  return texts.length !== width ||
    (lastLabel > meanings.indexOf("unknown") && !texts.every(namesADie));
}

/** R, and pandas when it prints, give the index column no heading at all. */
function lacksIndexHeading({ cells }: GridRow, below: readonly GridRow[]): boolean {
  const index = cellsAt(below, 0);
  const known = cells.filter(({ text }) => namesAFace(text) || namesADie(text)).length > 1;
  const fromZero = numberIn(index[0]) === 0 && !cells.some(({ text }) => isLabel(meaningOf(text)));
  const overNames = cells.every(({ text }) => namesAFace(text)) &&
    index.every((cell) => cell?.kind === "text");
  const isIndex = overNames || ((known || fromZero) && countsUp(index));
  const width = cells.length + 1;
  return below.length > 1 && isIndex && widthOf(below) === width &&
    below.every((row) => row.width === width || row.cells.length === width);
}

function aligned(header: GridRow, body: readonly GridRow[]): GridRow {
  const first = header.cells[0]!;
  const headsIndex = !isFilled(first) || ["die", "index"].includes(meaningOf(first.text));
  if (headsIndex || !lacksIndexHeading(header, body)) return header;
  const cells: GridCell[] = [{ ...first, text: "", kind: "empty" }, ...header.cells];
  return { ...header, cells, width: cells.length };
}

function addsUp(body: readonly GridRow[]): boolean {
  const { cells } = body.at(-1)!;
  const above = body.slice(0, -1);
  const sumAt = (index: number): number =>
    cellsAt(above, index).reduce((sum, cell) => sum + (numberIn(cell) || 0), 0);
  const isSum = (cell: GridCell, index: number): boolean =>
    !isValue(cell) || cell.kind === "error" || Math.abs(numberIn(cell) - sumAt(index)) < 1e-9;
  return above.length > 1 && cells.some(({ text }) => isTotal(text)) && cells.every(isSum);
}

/** A skipped row that may well be a die: notation above more of it, or faces such as `2x4`. */
export function suspectTitle({ titles, header, body }: Sections): GridCell | undefined {
  if (header && isCorner(header.cells[0]!.text)) return undefined;
  const overDice = !header && body.some(({ cells }) => cells.some(isWholeDie));
  const isSuspect = ({ text, kind, column }: GridCell): boolean =>
    (overDice && column <= 2 && mentionsDice(text.split(" ").slice(0, 2).join(" "))) ||
    (kind === "text" && /^\d{1,3}(?!\d|[./-]\d+[./-]\d)/.test(text) && !/\p{L}{2}/u.test(text));
  return (header ? [header] : titles).filter(({ cells }) => !cells[0]!.text.startsWith("#"))
    .flatMap(({ cells }) => cells).find(isSuspect);
}
