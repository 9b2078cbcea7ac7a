/** Which way the dice lie in a table, as far as its headings and labels tell. */
import { countsUp, isChance, isFilled, isWholeDie } from "../cells.ts";
import { type Column, holdsWholeDice, isUsed, type Sheet } from "../sheet.ts";
import { isLabel, isNumberedFace, meaningOf, namesADie, namesAFace } from "../words.ts";

/** So many unknown words could name the sides of one die, in some language. */
export const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

export type Direction = "rows" | "columns" | "either";

export function directionOf(sheet: Sheet): Direction {
  const { header, body } = sheet;
  const columns = sheet.columns.filter((column) => isUsed(column) && column.meaning !== "note");
  const oneRowOfDice = body.length === 1 && columns.length > 1 && columns.every(holdsWholeDice);
  if (oneRowOfDice && !columns.some(({ meaning }) => isLabel(meaning))) return "columns";
  if (!header || columns.length === 0) return "rows";
  const [lead, ...rest] = columns as [Column, ...Column[]];
  if (rest.some(({ meaning }) => isLabel(meaning) || /^faces?$/.test(meaning))) return "rows";
  if (rest.length > 0 && labelsFaces(lead, rest)) return "columns";
  const hasNames = lead.cells.some((cell) => cell.kind === "text" || isWholeDie(cell));
  if (hasNames || lead.meaning === "name" || lead.meaning === "die") return "rows";
  return byHeadings(isIndex(lead) ? rest : columns, sheet.format);
}

export function isIndex({ meaning }: Column): boolean {
  return meaning === "blank" || meaning === "index";
}

/** Whether the first column names or numbers faces: `face1`, or 1, 2, 3 under `Side`. */
export function labelsFaces(lead: Column, rest: readonly Column[]): boolean {
  const headings = rest.map(({ heading }) => heading);
  if (headings.some(({ kind, text }) => kind === "text" && namesAFace(text))) return false;
  const labels = lead.cells.filter(({ text }) => meaningOf(text) !== "note");
  if (labels.length === 0) return false;
  if (labels.every(({ text }) => isNumberedFace(text))) return true;
  const overNumbers = headings.every(({ kind }) => kind === "number");
  const headed = lead.meaning === "face" && !overNumbers;
  if (labels.some(({ kind }) => kind !== "number")) {
    return headed && labels.every(({ kind, text }) => kind === "sign" || namesAFace(text));
  }
  const overChances = !overNumbers && rest.every(({ cells }) => cells.some(isChance));
  if (overChances) return !isLabel(lead.meaning);
  return lead.meaning === "face" && (countsUp(labels) || (headed && rest.length > 1));
}

function byHeadings(columns: readonly Column[], format: string): Direction {
  const headings = columns.map(({ heading }) => heading).filter(isFilled);
  const hasRole = ({ meaning, heading }: Column): boolean =>
    namesAFace(heading.text) || ["faces", "weight", "rule"].includes(meaning);
  if (headings.length < 2 || columns.some(hasRole)) return "rows";
  // d1, d2, d3 is a series like any other.
  const inNotation = headings.every(({ kind }) => kind === "notation") &&
    !/^d1$/i.test(headings[0]!.text);
  if (inNotation || headings.every(({ text }) => namesADie(text))) return "columns";
  const areWords = headings.every(({ text }) => /^\P{N}{2,}$/u.test(text));
  const couldBeSides = USUAL_SIDES.includes(headings.length);
  return areWords && !couldBeSides && format !== "space-separated" ? "columns" : "either";
}
