/** Reads a grid in every layout that suits it, and asks if they disagree. */
import { counted } from "../../../common/checks.ts";
import { InputError } from "../../../common/input_error.ts";
import { facesText, type NamedDie } from "../../../dice/listing.ts";
import { range } from "../../../exact/integers.ts";
import { placeOf } from "../cells.ts";
import type { Grid } from "../grid.ts";
import { findColumns, isUsed, type Sheet, type SheetColumn, sheetOf } from "../sheet.ts";
import { COLUMNS } from "./columns.ts";
import { type Layout, type Reading, refuse } from "./layout.ts";
import { LONG } from "./long.ts";
import { ROWS } from "./rows.ts";

export type LayoutName = "rows" | "columns" | "long";

export const LAYOUTS: Record<LayoutName, Layout> = { rows: ROWS, columns: COLUMNS, long: LONG };

/** What the user has settled. */
export interface LayoutChoices {
  layout?: LayoutName;
  columns?: readonly string[];
}

/** Dice, and what was made of everything else in their file. */
export interface FoundDice {
  dice: NamedDie[];
  notes: string[];
}

type Fit = Reading & { name: LayoutName };

export function readGrid(grid: Grid, { layout, columns }: LayoutChoices): FoundDice {
  if (grid.rows.length === 0) throw new InputError("the input is empty; expected dice");
  const sheet = sheetOf(grid);
  const chosen = columns && findColumns(sheet, columns);
  const all = Object.keys(LAYOUTS) as LayoutName[];
  const fits = fitsOf(
    layout ? [layout] : all.filter((name) => LAYOUTS[name].suits(sheet)),
    sheet,
    chosen,
  );
  const diceText = ({ dice }: Fit): string => dice.map((die) => facesText(die)).join();
  if (new Set(fits.map(diceText)).size > 1) throw whichLayout(fits, sheet);
  const [fit] = fits as [Fit];
  if (fit.doubt && !layout && !columns) refuse(fit.doubt.cell, fit.doubt.question);
  return { dice: fit.dice, notes: notesOn(fit, sheet) };
}

/** If none fits, the fault that the first of them found is the error. */
function fitsOf(names: readonly LayoutName[], sheet: Sheet, chosen?: SheetColumn[]): Fit[] {
  const faults: InputError[] = [];
  const fits = names.flatMap((name) => {
    try {
      return [{ name, ...LAYOUTS[name].read(sheet, chosen) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
      return [];
    }
  });
  if (fits.length === 0) throw faults[0];
  return fits;
}

function whichLayout(fits: readonly Fit[], { header, body }: Sheet): InputError {
  const readings = fits.map(({ name, dice }) =>
    `${LAYOUTS[name].description} (${counted(dice.length, "die", "dice")}, the first ` +
    `${facesText(dice[0]!, 6)}; --layout ${name})`
  );
  return new InputError(
    `${placeOf((header ?? body[0]!).cells[0]!)}: this table could have ${readings.join(" or ")}`,
  );
}

/** Accounts for every row and column that is in no die. */
function notesOn({ name, used, notes }: Fit, sheet: Sheet): string[] {
  const { format, titles, header, totals, columns } = sheet;
  const skipped = columns.filter((column) => isUsed(column) && !used.includes(column));
  const filled = new Set(columns.filter(isUsed).map(({ number }) => number));
  const empty = range([...filled][0]!, [...filled].at(-1)!).filter((number) => !filled.has(number));
  const listed = (what: string, numbers: readonly number[]): string[] => {
    const shown = [...numbers.slice(0, 12), ...numbers.length > 12 ? ["..."] : []];
    return numbers.length > 0 ? [`${what} ${shown.join(", ")}`] : [];
  };
  return [
    format,
    ...name === "rows" ? [] : [LAYOUTS[name].description],
    ...listed("skipped as a title: row", titles.map(({ number }) => number)),
    ...listed("header in row", header ? [header.number] : []),
    ...notes,
    ...listed("not faces: column", skipped.map(({ number }) => number)),
    ...listed("empty, so not faces: column", empty),
    ...listed("skipped as totals: row", totals ? [totals.number] : []),
    ...sheet.notes,
  ];
}
