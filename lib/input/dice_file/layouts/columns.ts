/** A die to a column, under its name. A first column may number the faces, or list them. */
import { ERRORS, TERMS } from "../../errors.ts";
import {
  countsUp,
  faultAt,
  type GridCell,
  holdsChance,
  isFilled,
  isValue,
  numberIn,
  numbersThem,
} from "../cells.ts";
import { isCounter, isText, isUsed, listOf, type Sheet, type SheetColumn } from "../sheet.ts";
import { isLabel, meaningOf, namesADie } from "../words.ts";
import { faceLabelsIn, isIndex } from "./direction.ts";
import type { Doubt, Reading } from "./layout.ts";
import { against, doubtAt, doubtTotals, withoutEmptyEnd } from "./layout.ts";

/** With `counts`, the first column is known to hold the faces. */
export function readColumns(sheet: Sheet, chosen?: SheetColumn[], counts?: boolean): Reading {
  const filled = sheet.columns.filter(isUsed);
  const lead = leadOf(sheet, filled, chosen) ?? (counts ? filled[0] : undefined);
  const columns = chosen ??
    filled.filter((column) => column !== lead && !isText(column) && !isCounter(column));
  if (columns.length === 0) throw doubtAt(filled[0]!.cells.find(isFilled), ERRORS.noFaces);
  refuseRagged(sheet);

  const isFaceRow = (_: unknown, i: number): boolean =>
    !lead || meaningOf(lead.cells[i]!.text) !== "note";
  const skipped = sheet.body.filter((row, i) => !isFaceRow(row, i)).map(({ number }) => number);
  const faces = lead?.cells.filter(isFaceRow) ?? [];
  const lists = columns.map(({ cells }) => withoutEmptyEnd(cells.filter(isFaceRow)));
  const weighted = counts ||
    (lead && listsFaces({ ...lead, cells: faces }, columns, Boolean(chosen)));
  const mayCount = !weighted && lead?.meaning === "face" && faces.every(isValue) &&
    lists.flat().every((cell) => numberIn(cell) >= 0);
  if (!weighted) refuseStray(columns.at(-1)!, lists.at(-1)!);
  const sources = columns.map(({ heading, cells }, i) => {
    if (lists[i]!.length === 0) throw doubtAt(heading, ERRORS.noFaces);
    const label = heading.kind === "number" ? undefined : heading;
    if (!weighted) return { label, cells: lists[i]! };
    return { label, ...against(faces, cells.filter(isFaceRow), heading.text) };
  });
  const notes = [
    ...weighted ? [TERMS.facesThenShares(lead!)] : [],
    ...mayCount ? [TERMS.couldBeCounts(lead)] : [],
    ...skipped.length > 0 ? [TERMS.skippedRows({ numbers: skipped })] : [],
  ];
  const doubt = (): Doubt =>
    weighted === "maybe"
      ? doubtAt(lead!.heading, ERRORS.facesOrLabels, { columns: listOf(columns) })
      : doubtColumns(columns) ?? doubtTotals(lists, "columns");
  return { sources, chosen: columns, used: weighted ? [lead!, ...columns] : columns, notes, doubt };
}

/** The column that labels the rows, if there is one. */
function leadOf(
  { header }: Sheet,
  filled: SheetColumn[],
  chosen: SheetColumn[] = [],
): SheetColumn | undefined {
  const [first, second] = filled;
  if (!first || !second) return undefined;
  const isLabelled = isText(first) || (header && (isIndex(first) || isLabel(first.meaning)));
  const lead = faceLabelsIn(filled.filter(({ meaning }) => meaning !== "note")) ??
    (isLabelled ? first : undefined);
  return lead && !chosen.includes(lead) ? lead : undefined;
}

/** Whether a column holds the faces, and the others how likely they are. */
function listsFaces(
  lead: SheetColumn,
  dice: readonly SheetColumn[],
  chosen: boolean,
): boolean | "maybe" {
  if (!lead.cells.every(isValue)) return false;
  if (dice.some(({ meaning, cells }) => meaning === "weight" || cells.some(holdsChance))) {
    return true;
  }
  if (lead.meaning !== "face") return false;
  const headedAsValues = /value|result|outcome/i.test(lead.heading.text);
  if (numbersThem(lead.cells)) return headedAsValues && !chosen && "maybe";
  return headedAsValues || (!chosen && "maybe");
}

/** A last column with no heading, which starts late, is no die with faces missing. */
function refuseStray({ heading }: SheetColumn, cells: readonly GridCell[]): void {
  const first = cells.findIndex(isFilled);
  if (first > 0 && !isFilled(heading)) throw faultAt(cells[first]!, ERRORS.strayCell());
}

/** With spaces between the cells, nothing shows which column a short row leaves out. */
function refuseRagged({ format, body }: Sheet): void {
  const short = body.find(({ width }) => width !== body[0]!.width);
  if (format === "spaces" && short) throw faultAt(short.cells[0]!, ERRORS.raggedRow());
}

/** A column that may be no die: a count of the rows, or a figure such as their mean. */
function doubtColumns(columns: readonly SheetColumn[]): Doubt {
  const [first] = columns;
  const isPlainDie = (text: string): boolean =>
    namesADie(text) || /^\w$|\d|standard|normal|plain|fair|regular|ordinary/i.test(text);
  const counts = columns.length > 2 && first!.cells.length > 2 && countsUp(first!.cells) &&
    isFilled(first!.heading) && !isPlainDie(first!.heading.text);
  const odd = counts
    ? first
    : columns.find(({ meaning, heading }) =>
      meaning === "note" || (meaning === "face" && heading.kind === "text")
    );
  const others = columns.filter((column) => column !== odd);
  return doubtAt(odd?.heading, ERRORS.dieOrNot, { columns: listOf(others) });
}
