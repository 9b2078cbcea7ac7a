/** A die to a row: perhaps a name, then its faces, or the chances of the faces in the header. */
import { ERRORS, TERMS } from "../../errors.ts";
import { countsUp, faultAt, type GridCell, holdsChance, isFilled, isWholeDie } from "../cells.ts";
import type { GridRow } from "../grid.ts";
import type { Sheet, SheetColumn } from "../sheet.ts";
import { meaningOf } from "../words.ts";
import { against, type DieSource, doubtAt, type Reading, withoutEmptyEnd } from "./layout.ts";
import { doubtRows } from "./row_doubts.ts";
import { type RowRoles, rowRoles } from "./row_roles.ts";

export function readRows(sheet: Sheet, chosen?: SheetColumn[]): Reading {
  const roles = rowRoles(sheet, chosen);
  const { faces, shares } = roles;
  const names = namesIn(roles, sheet);
  const weighted = facesAreHeadings(faces, names);
  const sources = sheet.body.map((row, i): DieSource => {
    const across = (columns: SheetColumn[]): GridCell[] => columns.map(({ cells }) => cells[i]!);
    const label = names?.cells[i];
    const cells = facesInRow(row, across(faces));
    if (label && sheet.format === "spaces") refuseLooseCount(cells);
    const measure = shares[0]?.heading.text;
    if (!weighted) return { label, cells, shares: withoutEmptyEnd(across(shares)), measure };
    const said = meaningOf(label?.text ?? "") === "weight" ? label!.text : "";
    return { label, ...against(faces.map(({ heading }) => heading), across(faces), said) };
  });
  const holdsADie = (column: SheetColumn): boolean =>
    column.cells.every((cell, i) => !isFilled(cell) || sources[i]!.cells[0] === cell);
  const used = [...faces, ...shares, ...sheet.columns.filter((c) => c === names || holdsADie(c))];
  // pandas heads unnamed columns 0, 1, 2 and so on, which is also a fair die.
  const top = sheet.body[0]!;
  const likeHeader = !sheet.header && top.cells[1] && top.cells[0]!.text === "0" &&
    countsUp(top.cells);
  const notes = [
    ...names ? [TERMS.nameColumn(names)] : [],
    ...weighted ? [TERMS.facesInHeader()] : [],
    ...shares.length > 0 ? [TERMS.sharesFrom(shares[0]!)] : [],
    ...likeHeader ? [TERMS.dieLikeHeader(top)] : [],
  ];
  const doubt: Reading["doubt"] = (dice) =>
    weighted ? undefined : doubtRows({ sheet, ...roles, sources, dice });
  return { sources, chosen: [...faces, ...shares], used, notes, doubt };
}

/** The label that is most like a name. One that only counts the rows is none. */
function namesIn({ labels }: RowRoles, { header }: Sheet): SheetColumn | undefined {
  const isId = ({ meaning, cells }: SheetColumn): boolean =>
    (meaning === "die" || meaning === "index") && !countsUp(cells);
  return labels.find(({ meaning }) => meaning === "name") ??
    labels.find(({ cells }) => cells.some(({ kind }) => kind === "text" || kind === "notation")) ??
    labels.find((column) => !header || isId(column));
}

/** A row with nothing in the columns of faces may still have a whole die elsewhere. */
function facesInRow({ cells }: GridRow, faces: GridCell[]): GridCell[] {
  if (faces.some(isFilled)) return withoutEmptyEnd(faces);
  const alone = cells.findLast(isWholeDie);
  if (alone) return [alone];
  const first = cells.find(isFilled)!;
  const gap = faces[0] ?? { ...first, column: cells.length + 1 };
  throw faultAt(gap, ERRORS.noFaces({ found: first.text }));
}

/** The 3 in `Red 3 d6`. */
function refuseLooseCount([count, die, more]: readonly GridCell[]): void {
  if (more || die?.kind !== "notation" || !/^\d+ d/i.test(`${count!.text} ${die.text}`)) return;
  throw doubtAt(count, ERRORS.countAfterName, { joined: count!.text + die.text });
}

/** Numbers in the header are only the places of faces if they count up, over whole numbers. */
function facesAreHeadings(faces: readonly SheetColumn[], names?: SheetColumn): boolean {
  const headings = faces.map(({ heading }) => heading);
  if (faces.length < 2 || !headings.every(({ kind }) => kind === "number")) return false;
  const overWeights = names?.cells.every(({ text }) => meaningOf(text) === "weight");
  const overChances = faces.filter(({ cells }) => cells.some(holdsChance)).length > 1;
  return overChances || overWeights || !countsUp(headings);
}
