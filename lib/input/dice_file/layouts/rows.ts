/** A die to a row: perhaps a name, then its faces, or the chances of the faces in the header. */
import type { Words } from "../../../common/input_error.ts";
import type { Listing } from "../../../dice/listing.ts";
import { checkDiceCount } from "../../../dice/read.ts";
import { INPUT_ERRORS, INPUT_TERMS } from "../../phrases.ts";
import { countsUp, faultAt, type GridCell, holdsChance, isFilled, isWholeDie } from "../cells.ts";
import type { Sheet, SheetColumn } from "../sheet.ts";
import { meaningOf } from "../words.ts";
import type { Reading } from "./layout.ts";
import { nameOf, readAgainst, readFaces, readLoaded, withoutEmptyEnd } from "./layout.ts";
import { doubtRows, type Strip } from "./row_doubts.ts";
import { type RowRoles, rowRoles } from "./row_roles.ts";

export function readRows(sheet: Sheet, chosen?: SheetColumn[]): Reading {
  checkDiceCount(sheet.body.length);
  const roles = rowRoles(sheet, chosen);
  const { faces, shares } = roles;
  const names = namesIn(roles, sheet);
  const strips = sheet.body.map((_, i) => stripOf(i, roles, names, sheet));
  const weighted = facesAreHeadings(faces, names);
  const across = (columns: SheetColumn[], i: number): GridCell[] =>
    columns.map(({ cells }) => cells[i]!);
  const readDie = ({ label, cells }: Strip, i: number): Listing => {
    if (weighted) {
      const headings = faces.map(({ heading }) => heading);
      const measure = meaningOf(label?.text ?? "") === "weight" ? label!.text : "";
      return readAgainst(headings, across(faces, i), measure, sheet);
    }
    const own = withoutEmptyEnd(across(shares, i));
    if (own.length === 0) return readFaces(cells, sheet);
    return readLoaded(cells, own, shares[0]!.heading.text, sheet);
  };
  const dice = strips.map((strip, i) => ({
    name: nameOf(strip.label, strip.cells[0]!, i),
    ...readDie(strip, i),
  }));
  const holdsADie = (column: SheetColumn): boolean =>
    column.cells.every((cell, i) => !isFilled(cell) || strips[i]!.cells[0] === cell);
  const used = [...faces, ...shares, ...sheet.columns.filter((c) => c === names || holdsADie(c))];
  const notes = [
    ...names ? [INPUT_TERMS.nameColumn(names)] : [],
    ...weighted ? [INPUT_TERMS.facesInHeader()] : [],
    ...shares.length > 0 ? [INPUT_TERMS.sharesFrom(shares[0]!)] : [],
    ...pandasNote(sheet),
  ];
  const doubt = weighted ? undefined : doubtRows({ sheet, roles, strips, dice, used });
  return { dice, chosen: [...faces, ...shares], used, notes, doubt };
}

/** The label that is most like a name. One that only counts the rows is none. */
function namesIn({ labels }: RowRoles, { header }: Sheet): SheetColumn | undefined {
  const isId = ({ meaning, cells }: SheetColumn): boolean =>
    (meaning === "die" || meaning === "index") && !countsUp(cells);
  return labels.find(({ meaning }) => meaning === "name") ??
    labels.find(({ cells }) => cells.some(({ kind }) => kind === "text" || kind === "notation")) ??
    labels.find((column) => !header || isId(column));
}

function stripOf(
  index: number,
  { faces }: RowRoles,
  names: SheetColumn | undefined,
  sheet: Sheet,
): Strip {
  const row = sheet.body[index]!;
  const label = names?.cells[index];
  const cells = withoutEmptyEnd(faces.map(({ cells }) => cells[index]!));
  if (cells.length > 0) return { label, cells };
  const alone = row.cells.findLast(isWholeDie);
  if (alone) return { label, cells: [alone] };
  const first = row.cells.find(isFilled)!;
  const gap = faces[0]?.cells[index] ?? { ...first, column: row.cells.length + 1 };
  throw faultAt(gap, INPUT_ERRORS.emptyRow({ found: first.text }));
}

/** Numbers in the header are only the places of faces if they count up, over whole numbers. */
function facesAreHeadings(faces: readonly SheetColumn[], names?: SheetColumn): boolean {
  const headings = faces.map(({ heading }) => heading);
  if (faces.length < 2 || !headings.every(({ kind }) => kind === "number")) return false;
  const overWeights = names?.cells.every(({ text }) => meaningOf(text) === "weight");
  const overChances = faces.filter(({ cells }) => cells.some(holdsChance)).length > 1;
  return overChances || overWeights || !countsUp(headings);
}

/** pandas heads unnamed columns 0, 1, 2 and so on, which is also a fair die. */
function pandasNote({ header, body: [first] }: Sheet): Words[] {
  const { cells, number } = first!;
  const likeHeader = !header && cells.length > 1 && cells[0]!.text === "0" && countsUp(cells);
  return likeHeader ? [INPUT_TERMS.dieLikeHeader({ number })] : [];
}
