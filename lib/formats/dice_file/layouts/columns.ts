/** A die to a column, under its name. A first column may number the faces, or list them. */
import { describe } from "../../../input.ts";
import { checkDiceCount } from "../../../team_dice/pool.ts";
import { countsUp, isChance, isFilled, isValue } from "../cells.ts";
import { type Column, isText, isUsed, listOf, type Sheet } from "../sheet.ts";
import { isLabel, meaningOf, namesADie } from "../words.ts";
import { directionOf, isIndex, labelsFaces } from "./direction.ts";
import {
  type Doubt,
  doubtTotals,
  type Layout,
  nameOf,
  readAgainst,
  readFaces,
  type Reading,
  refuse,
  withoutEmptyEnd,
} from "./layout.ts";
import { LONG } from "./long.ts";

export const COLUMNS: Layout = {
  description: "a die to a column",
  suits: (sheet) => directionOf(sheet) !== "rows" && !LONG.suits(sheet),
  read,
};

function read(sheet: Sheet, chosen?: Column[]): Reading {
  const filled = sheet.columns.filter(isUsed);
  const lead = leadOf(sheet, filled, chosen);
  const columns = chosen ??
    filled.filter((column) => column !== lead && !(column.meaning === "note" && isText(column)));
  checkDiceCount(columns.length);
  refuseRagged(sheet);

  const isFaceRow = (_: unknown, i: number): boolean =>
    !lead || meaningOf(lead.cells[i]!.text) !== "note";
  const skipped = sheet.body.filter((row, i) => !isFaceRow(row, i)).map(({ number }) => number);
  const faces = lead?.cells.filter(isFaceRow) ?? [];
  const strips = columns.map(({ cells }) => withoutEmptyEnd(cells.filter(isFaceRow)));
  const weighted = lead !== undefined && listsFaces({ ...lead, cells: faces }, columns);
  const dice = columns.map(({ heading, cells }, i) => {
    const strip = strips[i]!;
    if (strip.length === 0) refuse(heading, `${describe(heading.text)} has no faces`);
    const die = weighted
      ? readAgainst(faces, cells.filter(isFaceRow), heading.text, sheet)
      : readFaces(strip, sheet);
    return { name: nameOf(heading.kind === "number" ? undefined : heading, strip[0]!, i), ...die };
  });
  const notes = [
    ...weighted ? [`faces in column ${lead.number}, then their weights or chances`] : [],
    ...skipped.length > 0 ? [`not faces: row ${skipped.join(", ")}`] : [],
  ];
  const doubt = doubtColumns(columns) ?? doubtTotals(strips, "use --layout columns");
  return { dice, used: weighted ? [lead, ...columns] : columns, notes, doubt };
}

/** The column that labels the rows, if there is one. */
function leadOf({ header }: Sheet, filled: Column[], chosen?: Column[]): Column | undefined {
  const [first, ...rest] = filled;
  if (!first || rest.length === 0 || chosen?.includes(first)) return undefined;
  const headedAsLabel = header && (isIndex(first) || isLabel(first.meaning));
  return headedAsLabel || isText(first) || labelsFaces(first, rest) ? first : undefined;
}

/** Whether the first column holds the faces, and the others how likely they are. */
function listsFaces(lead: Column, dice: readonly Column[]): boolean {
  if (!lead.cells.every(isValue)) return false;
  return dice.some(({ meaning, cells }) => meaning === "weight" || cells.some(isChance)) ||
    (lead.meaning === "face" && !countsUp(lead.cells));
}

/** With spaces between the cells, nothing shows which column a short row leaves out. */
function refuseRagged({ format, body }: Sheet): void {
  const short = body.find(({ width }) => width !== body[0]!.width);
  if (format !== "space-separated" || !short) return;
  refuse(short.cells[0]!, "this row is shorter or longer than the first; separate cells by commas");
}

/** A column that may be no die: a count of the rows, or a figure such as their mean. */
function doubtColumns(columns: readonly Column[]): Doubt | undefined {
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
  return odd && {
    cell: odd.heading,
    question: `${describe(odd.heading.text)} could be a die or not; --layout columns reads it as ` +
      `one, and --columns ${listOf(columns.filter((column) => column !== odd))} leaves it out`,
  };
}
