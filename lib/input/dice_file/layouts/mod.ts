/** Reads a grid in every layout that suits it, and asks if they disagree. */
import { attempt, InputError, type Words } from "../../../common/input_error.ts";
import { facesInBrief, facesText, type NamedDie } from "../../../dice/listing.ts";
import { checkDiceCount } from "../../../dice/read.ts";
import { range } from "../../../exact/integers.ts";
import { eitherOf, ERRORS, TERMS } from "../../errors.ts";
import { faultAt } from "../cells.ts";
import type { Grid } from "../grid.ts";
import {
  findColumns,
  isUsed,
  refuseErrors,
  type Sheet,
  type SheetColumn,
  sheetOf,
} from "../sheet.ts";
import { readColumns } from "./columns.ts";
import { directionOf } from "./direction.ts";
import { doubtDropped } from "./dropped.ts";
import { dieOf, type Fit, type LayoutName, type Reading } from "./layout.ts";
import { readLong, suitsLong } from "./long.ts";
import { readRows } from "./rows.ts";

export type { LayoutName };

/** Each throws at a cell that it cannot account for. `chosen` are the columns that the user named. */
export const LAYOUTS: Record<LayoutName, (sheet: Sheet, chosen?: SheetColumn[]) => Reading> = {
  rows: readRows,
  columns: readColumns,
  long: readLong,
  counts: (sheet, chosen) => readColumns(sheet, chosen, true),
};

/** What the user has settled. */
export interface LayoutChoices {
  layout?: LayoutName;
  columns?: readonly string[];
}

/** Dice, and what was made of everything else in their file. */
export interface FoundDice {
  dice: NamedDie[];
  notes: Words[];
}

export function readGrid(grid: Grid, { layout, columns }: LayoutChoices): FoundDice {
  if (grid.rows.length === 0) throw ERRORS.empty({ expected: TERMS.dice() });
  const sheet = sheetOf(grid);
  const chosen = columns && findColumns(sheet, columns);
  const remarks = sheet.columns.filter(({ meaning }) => meaning === "note");
  refuseErrors(sheet, (column) => chosen ? isAmong(chosen, column) : !isAmong(remarks, column));
  const suited = layout ?? (suitsLong(sheet) ? "long" : directionOf(sheet));
  const fits = fitsOf(suited === "either" ? ["rows", "columns"] : [suited], sheet, chosen);
  const diceText = ({ dice }: Fit): string => dice.map((die) => facesText(die)).join();
  if (new Set(fits.map(diceText)).size > 1) throw whichLayout(fits, sheet);
  const [fit] = fits as [Fit];
  // The names are read too, though `columns` leaves them out.
  if (chosen) refuseErrors(sheet, (column) => isAmong(fit.used, column));
  const doubt = (layout ? undefined : fit.doubt(fit.dice)) ?? doubtDropped(fit, sheet);
  if (doubt && !columns) throw doubt;
  return { dice: fit.dice, notes: notesOn(fit, sheet) };
}

function isAmong(columns: readonly SheetColumn[], column: number): boolean {
  return columns.some(({ number }) => number === column);
}

/** If none fits, the fault that the first of them found is the error. */
function fitsOf(names: readonly LayoutName[], sheet: Sheet, chosen?: SheetColumn[]): Fit[] {
  const fitOf = (name: LayoutName): Fit => {
    const reading = LAYOUTS[name](sheet, chosen);
    checkDiceCount(reading.sources.length);
    return { ...reading, name, dice: reading.sources.map(dieOf) };
  };
  const tried = names.map((name) => attempt(() => fitOf(name)));
  const fits = tried.filter((fit): fit is Fit => !(fit instanceof InputError));
  if (fits.length === 0) throw tried[0];
  return fits;
}

function whichLayout(fits: readonly Fit[], { header, body }: Sheet): InputError {
  const readings = fits.map(({ name, dice }) => {
    const description = TERMS[name]();
    const faces = facesInBrief(dice[0]!, 6);
    return TERMS.reading({ description, count: dice.length, faces, layout: name });
  });
  const question = ERRORS.whichLayout({ readings: eitherOf(readings) });
  return faultAt((header ?? body[0]!).cells[0]!, question);
}

/** Accounts for every row and column that is in no die. */
function notesOn({ name, used, notes }: Fit, sheet: Sheet): Words[] {
  const { format, sheetName, titles, header, totals, columns } = sheet;
  const skipped = columns.filter((column) => isUsed(column) && !used.includes(column));
  const filled = new Set(columns.filter(isUsed).map(({ number }) => number));
  const empty = range([...filled][0]!, [...filled].at(-1)!).filter((number) => !filled.has(number));
  const listed = (note: typeof TERMS.titleRows, numbers: readonly number[]): Words[] => {
    const shown = [...numbers.slice(0, 12), ...numbers.length > 12 ? ["..."] : []];
    return numbers.length > 0 ? [note({ numbers: shown })] : [];
  };
  return [
    TERMS[format]({ sheetName }),
    ...name === "rows" ? [] : [TERMS[name]()],
    ...listed(TERMS.titleRows, titles.map(({ number }) => number)),
    ...listed(TERMS.headerRow, header ? [header.number] : []),
    ...notes,
    ...listed(TERMS.skippedColumns, skipped.map(({ number }) => number)),
    ...listed(TERMS.emptyColumns, empty),
    ...listed(TERMS.totalsRow, totals ? [totals.number] : []),
    ...sheet.notes,
  ];
}
