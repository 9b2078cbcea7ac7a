/** What the text in one cell can mean. */
import { at, describe, InputError } from "../../input.ts";
import { checkFace, checkFaceCount, SHORTHAND, shorthandFaces } from "../../team_dice/pool.ts";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const BRACKETED = /^(\[.*\]|\{.*\}|\(.*[,\s].*\))$/s;
const ONE_GROUP = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'])\d{3}(\1\d{3})*$/;

/** Undoes typography: full-width digits, the minus sign, thin spaces in thousands, code marks. */
function plain(cell: string): string {
  return cell.replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, "").normalize("NFKC")
    .replace(/[\u2212\u2013]/g, "-").replace(/^`(.*)`$/, "$1");
}

function itemsOf(text: string): string[] {
  return (BRACKETED.test(text) ? text.slice(1, -1) : text).trim().replace(/[,;]$/, "")
    .replace(/\s+/g, " ").split(/ ?[,;] ?| /);
}

/** The value of a cell that holds one plain number. */
export function numberIn(cell: string): number | undefined {
  return NUMBER.test(plain(cell)) ? Number(plain(cell)) : undefined;
}

export function isShorthand(cell: string): boolean {
  return SHORTHAND.test(plain(cell));
}

/** Whether a cell is a whole die: shorthand or a list of numbers. */
export function isWholeDie(cell: string): boolean {
  return holdsFaces(cell) && numberIn(cell) === undefined;
}

/** Whether a cell is meant as faces: a number, a list or shorthand. It may still be wrong. */
export function holdsFaces(cell: string): boolean {
  const text = plain(cell);
  const isNumber = (item: string): boolean => NUMBER.test(item);
  if (SHORTHAND.test(text) || GROUPED.test(text)) return true;
  return BRACKETED.test(text) ? itemsOf(text).some(isNumber) : itemsOf(text).every(isNumber);
}

/** Reads one face. Where commas separate the cells, the decimal mark is known to be a point. */
export function readFace(cell: string, commaSeparated: boolean): number {
  let text = plain(cell);
  if (ONE_GROUP.test(text) && !commaSeparated) {
    throw new InputError(
      `${describe(cell)} could be ${Number(text.replace(",", "."))} or ` +
        `${text.replace(/[.,]/, "")}; write the number without a separator`,
    );
  }
  if (GROUPED.test(text) && !NUMBER.test(text)) text = text.replace(/[.,']/g, "");
  else if (!commaSeparated) text = text.replace(",", ".");
  return checkFace(NUMBER.test(text) ? Number(text) : cell);
}

/** Reads a cell that holds all of a die's faces. */
export function readWholeDie(cell: string, commaSeparated: boolean): number[] {
  const text = plain(cell);
  if (SHORTHAND.test(text)) return shorthandFaces(text);
  if (NUMBER.test(text) || !/\d/.test(text)) return [readFace(cell, commaSeparated)];
  if (/^[+-]?\d{1,3},\d{3}$|,0\d\d/.test(text)) {
    throw new InputError(
      `${describe(cell)} could be one number or a list; drop the thousands separator or ` +
        "put a space after each comma",
    );
  }
  const items = itemsOf(text);
  checkFaceCount(items.length);
  return items.map((item, i) => at(`face ${i + 1}`, () => readFace(item, true)));
}
