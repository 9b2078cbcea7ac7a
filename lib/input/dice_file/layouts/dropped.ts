/** Questions about the cells that a reading leaves out. */
import { ERRORS } from "../../errors.ts";
import { countsUp, type GridCell, numberIn } from "../cells.ts";
import { holdsWholeDice, listOf, type Sheet, type SheetColumn } from "../sheet.ts";
import { isLabel, isNumberedFace, mayHeadCounts } from "../words.ts";
import { type Doubt, doubtAt, type Fit } from "./layout.ts";

export function doubtDropped(fit: Fit, sheet: Sheet): Doubt {
  const { name, chosen, used } = fit;
  const dropped = sheet.columns.filter((column) => !used.includes(column));
  const columns = listOf(chosen);
  // A first column is where an index stands.
  const counts = dropped.filter(({ number, heading, meaning, cells }) =>
    (meaning === "weight" || (number > 1 && mayHeadCounts(heading.text) && !countsUp(cells))) &&
    cells.every((cell) => numberIn(cell) >= 0)
  );
  const ofFaces = counts.find((column) => name === "long" && countsFaces(column, fit));
  if (ofFaces && chosen.length === 2) {
    const counted = listOf([...chosen, ofFaces]);
    return doubtAt(ofFaces.heading, ERRORS.countOfFaces, { columns, counted });
  }
  const ofDice = counts.flatMap((column) => countsOfDice(column, fit));
  return doubtAt(ofDice[0] ?? droppedDigits(dropped, fit)[0], ERRORS.skippedDigits, { columns });
}

/** In long form, numbers that neither count up within each die nor stay the same there. */
function countsFaces({ cells }: SheetColumn, { sources }: Fit): boolean {
  const byRow = new Map(cells.map((cell) => [cell.row, cell]));
  const byDie = sources.map((source) => source.cells.map(({ row }) => byRow.get(row)));
  const isConstant = (own: (GridCell | undefined)[]): boolean =>
    new Set(own.map(numberIn)).size < 2;
  return !byDie.every(countsUp) && !byDie.every(isConstant);
}

/** The 2 in a row of `Red, 2, d6`. */
function countsOfDice({ meaning, cells }: SheetColumn, { name, sources, dice }: Fit): GridCell[] {
  if (name !== "rows" || meaning === "note") return [];
  return cells.filter((cell, i) =>
    sources[i]!.cells[0]!.kind === "notation" &&
    ![1, dice[i]!.faces.length].includes(numberIn(cell))
  );
}

/** A cell with a digit may be left out for its heading, or as an index, but never for its looks. */
function droppedDigits(dropped: SheetColumn[], { name, chosen, sources, dice }: Fit): GridCell[] {
  const facesAreKnown = (name === "rows" || name === "long") &&
    chosen.some((column) => /^(faces?|numbered)$/.test(column.meaning) || holdsWholeDice(column));
  const matters = ({ meaning }: SheetColumn, cell: GridCell, i: number): boolean => {
    const value = numberIn(cell);
    if (!/\p{Nd}/u.test(cell.text) || isNumberedFace(cell.text) || isLabel(meaning)) return false;
    if (meaning === "weight") return value !== 1 && value !== dice[i]?.faces.length;
    if (meaning === "rule") return value !== 0;
    if (meaning === "blank" && cell.column > chosen[0]!.number) return true;
    if (cell.kind === "text") {
      return meaning === "unknown" ? !facesAreKnown : /blank|numbered/.test(meaning);
    }
    const face = chosen.length === 1 ? sources[i]?.cells[0] : undefined;
    const spillsOver = face?.kind === "number" && cell.column === face.column + 1;
    return name === "rows" && Number.isInteger(value) && (spillsOver || meaning === "face");
  };
  return dropped.flatMap((column) => column.cells.filter((cell, i) => matters(column, cell, i)));
}
