/** Which way the dice lie in a table, as far as its headings and labels tell. */
import { holdsChance, isFilled, isWholeDie, numbersThem } from "../cells.ts";
import type { GridFormat } from "../grid.ts";
import { holdsWholeDice, type Sheet, type SheetColumn } from "../sheet.ts";
import { isLabel, isNumberedFace, isNumeral, meaningOf, namesADie, namesAFace } from "../words.ts";

/** So many unknown words could name the sides of one die, in some language. */
export const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

type Direction = "rows" | "columns" | "either";

export function directionOf(sheet: Sheet): Direction {
  const { header, body } = sheet;
  const columns = sheet.columns.filter(({ meaning }) => meaning !== "note");
  const oneRowOfDice = body.length === 1 && columns.length > 1 && columns.every(holdsWholeDice);
  if (oneRowOfDice && !columns.some(({ meaning }) => isLabel(meaning))) return "columns";
  if (!header || columns.length === 0) return "rows";
  // Six of One, Two, Three are the sides of a die, but fewer are as likely to be names.
  const words = header.cells.filter(isFilled).map(({ text }) => text);
  if (words.length > 1 && words.length < 6 && words.every(isNumeral)) return "either";
  if (faceLabelsIn(columns)) return "columns";
  const [lead, ...rest] = columns as [SheetColumn, ...SheetColumn[]];
  if (rest.some(({ meaning }) => isLabel(meaning) || /^faces?$/.test(meaning))) return "rows";
  if (holdsNames(lead) || lead.meaning === "name" || lead.meaning === "die") return "rows";
  const numeric = (isIndex(lead) ? rest : columns).filter((column) => !holdsNames(column));
  const direction = byHeadings(numeric, sheet.format);
  if (!rest.some(holdsNames)) return direction;
  // Words in a later column could be the names of the dice, or remarks on the faces.
  return direction === "columns" ? "either" : "rows";
}

/** One word among numbers is a slip, not a name. */
export function holdsNames({ cells }: SheetColumn): boolean {
  const filled = cells.filter(isFilled);
  const names = filled.filter((cell) => cell.kind === "text" || isWholeDie(cell));
  return 2 * names.length > filled.length;
}

/** The column that names or numbers the faces, where the others are dice. */
export function faceLabelsIn(columns: readonly SheetColumn[]): SheetColumn | undefined {
  const lead = columns.find(({ meaning }) => meaning === "face") ?? columns[0]!;
  const rest = columns.filter((column) => column !== lead && !isIndex(column));
  const hasRole = ({ meaning }: SheetColumn): boolean =>
    isLabel(meaning) || /^faces?$/.test(meaning);
  const named = lead !== columns[0] && holdsNames(columns[0]!);
  return rest.length > 0 && !named && !rest.some(hasRole) && labelsFaces(lead, rest)
    ? lead
    : undefined;
}

export function isIndex({ meaning }: SheetColumn): boolean {
  return meaning === "blank" || meaning === "index";
}

/** Whether the first column names or numbers faces: `face1`, or 1, 2, 3 under `Side`. */
function labelsFaces(lead: SheetColumn, rest: readonly SheetColumn[]): boolean {
  const headings = rest.map(({ heading }) => heading);
  if (headings.some(({ kind, text }) => kind === "text" && namesAFace(text))) return false;
  const labels = lead.cells.filter(({ text }) => meaningOf(text) !== "note");
  if (labels.length === 0) return false;
  if (labels.every(({ text }) => isNumberedFace(text))) return true;
  const overNumbers = headings.every(({ kind }) => kind === "number");
  const headed = lead.meaning === "face" && !overNumbers;
  if (holdsNames({ ...lead, cells: labels })) {
    return headed && labels.every(({ text }) => namesAFace(text));
  }
  const overChances = !overNumbers && rest.every(({ cells }) => cells.some(holdsChance));
  if (overChances) return !isLabel(lead.meaning);
  return lead.meaning === "face" && (numbersThem(labels) || (headed && rest.length > 1));
}

function byHeadings(columns: readonly SheetColumn[], format: GridFormat): Direction {
  const headings = columns.map(({ heading }) => heading).filter(isFilled);
  const hasRole = ({ meaning, heading }: SheetColumn): boolean =>
    namesAFace(heading.text) || ["faces", "weight", "rule"].includes(meaning);
  if (headings.length < 2 || columns.some(hasRole)) return "rows";
  // d1, d2, d3 is a series like any other.
  const inNotation = headings.every(({ kind }) => kind === "notation") &&
    !/^d1$/i.test(headings[0]!.text);
  if (inNotation || headings.every(({ text }) => namesADie(text))) return "columns";
  const areWords = headings.every(({ text }) => /^\P{N}{2,}$/u.test(text));
  const couldBeSides = USUAL_SIDES.includes(headings.length);
  return areWords && !couldBeSides && format !== "spaces" ? "columns" : "either";
}
