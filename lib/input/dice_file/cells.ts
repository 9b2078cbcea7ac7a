/** What the text in one cell can mean. */
import { at, InputError, mapAt, type Words } from "../../common/input_error.ts";
import { TERMS as DICE_TERMS } from "../../dice/errors.ts";
import { checkFace, type Listing, listingOf } from "../../dice/listing.ts";
import { mentionsDice } from "../../dice/notation/mod.ts";
import { SIGNS } from "../../dice/outcome.ts";
import { readNotation } from "../../dice/read.ts";
import { ERRORS } from "../errors.ts";

/**
 * A `share` is a fraction or a percentage, and a `sign` a Fudge face. `notation` looks like dice,
 * whether or not we can read it. An `error` is a spreadsheet's, such as `#DIV/0!`.
 */
export type Kind = "empty" | "number" | "share" | "sign" | "list" | "notation" | "error" | "text";

/** Rows and columns are counted from 1, as a spreadsheet would. */
export interface GridCell {
  text: string;
  kind: Kind;
  row: number;
  column: number;
  /** Whether a comma in a number can only separate thousands. */
  decimalPoint: boolean;
  /** Where an error says that it is. */
  place(cell: GridCell): Words;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const SHARE = /^(\d+ ?\/ ?\d+|(\d+([.,]\d*)?|\.\d+) ?%)$/;
const ERROR = /^#(N\/A|GETTING_DATA|[A-Z/0]+[!?])$/;
const BRACKETED = /^(\[.*\]|\{.*\}|\([^,\s]*[,\s].*\))$/s;
/** Without these, notation has no three letters in a row, where a name nearly always has. */
const NOTATION_WORDS = /df|(max|min|floor|ceil|round) ?\(|(max|min)(?=\d)|cs(?= ?[<>=≤≥≦≧\d])/gi;
const ONE_GROUP = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'])\d{3}(\1\d{3})*$/;

/** Undoes typography: full-width digits, the minus sign, thin spaces in thousands, code marks. */
export function plain(text: string): string {
  if (/^[\w.-]*$/.test(text)) return text;
  return text.replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, "").normalize("NFKC")
    .replace(/[\u2212\u2013]/g, "-").replace(/^`(.*)`$/, "$1");
}

/** The items of a list of faces, weights or chances. */
export function listedIn(text: string): string[] {
  return (BRACKETED.test(text) ? text.slice(1, -1) : text).trim().replace(/[,;]$/, "")
    .replace(/\s+/g, " ").split(/ ?[,;] ?| /).map((item) => item.replace(/^(['"])(.+)\1$/, "$2"));
}

/** Where commas do not separate the cells, `0,25` and `3,0` have a decimal comma. */
export function kindOf(written: string, decimalPoint: boolean = true): Kind {
  const text = plain(written);
  if (text === "") return "empty";
  if (NUMBER.test(text) || GROUPED.test(text)) return "number";
  if (!decimalPoint && /^-?\d+,0+$/.test(text)) return "number";
  if (SHARE.test(text)) return "share";
  if (SIGNS.has(text)) return "sign";
  if (ERROR.test(text)) return "error";
  if (mentionsDice(text) && !/\p{L}{3}/u.test(text.replace(NOTATION_WORDS, " "))) return "notation";
  const isFace = (item: string): boolean => NUMBER.test(item) || SIGNS.has(item);
  const items = listedIn(text);
  return (BRACKETED.test(text) ? items.some(isFace) : items.every(isFace)) ? "list" : "text";
}

/** Whether a cell is meant as faces or chances. It may still be wrong. */
export function isValue({ kind }: Pick<GridCell, "kind">): boolean {
  return kind !== "text" && kind !== "empty";
}

export function holdsValue(text: string): boolean {
  return isValue({ kind: kindOf(text.trim()) });
}

export function isFilled({ kind }: GridCell): boolean {
  return kind !== "empty";
}

/** Whether a cell holds all of a die's faces. */
export function isWholeDie({ kind }: GridCell): boolean {
  return kind === "list" || kind === "notation";
}

/** Whether a cell holds a number between 0 and 1, or one written as a share. */
export function holdsChance({ text, kind }: GridCell): boolean {
  return kind === "share" || /^0?[.,]\d*[1-9]\d*$/.test(plain(text));
}

/** The value of a cell that holds one plain number, and otherwise NaN. */
export function numberIn(cell: GridCell | undefined): number {
  return cell?.kind === "number" ? Number(plain(cell.text).replace(/,0+$/, "")) : NaN;
}

/** Whether cells count up from 0 or 1. */
export function countsUp(cells: readonly (GridCell | undefined)[]): boolean {
  const first = numberIn(cells[0]);
  return (first === 0 || first === 1) && cells.every((cell, i) => numberIn(cell) === first + i);
}

/** The same in any order, as after a sheet was sorted. */
export function numbersThem(cells: readonly (GridCell | undefined)[]): boolean {
  return countsUp(cells.toSorted((x, y) => numberIn(x) - numberIn(y)));
}

/** Reads one face. Where commas separate the cells, the decimal mark is known to be a point. */
export function readFace(written: string, decimalPoint: boolean): number {
  let text = plain(written);
  if (SIGNS.has(text)) return checkFace(text);
  if (ONE_GROUP.test(text) && !decimalPoint) {
    const decimal = Number(text.replace(",", "."));
    const whole = text.replace(/[.,]/, "");
    throw ERRORS.decimalOrThousands({ found: written, decimal, whole });
  }
  if (GROUPED.test(text) && !NUMBER.test(text)) text = text.replace(/[.,']/g, "");
  else if (!decimalPoint) text = text.replace(",", ".");
  return checkFace(NUMBER.test(text) ? Number(text) : written);
}

/** A weight or a chance, with a decimal point and no thousands separator. */
export function shareText(written: string, decimalPoint: boolean): string {
  const text = plain(written);
  if (GROUPED.test(text)) return `${readFace(text, decimalPoint)}`;
  return decimalPoint ? text : text.replace(",", ".");
}

/** Reads a cell that holds all of a die's faces. */
export function readWholeDie(written: string, decimalPoint: boolean): Listing {
  const text = plain(written);
  if (mentionsDice(text)) return readNotation(text);
  if (NUMBER.test(text) || !/[\d+-]/.test(text)) {
    return { faces: [readFace(written, decimalPoint)] };
  }
  if (/^[+-]?\d{1,3},\d{3}$|,0\d\d/.test(text)) throw ERRORS.numberOrList({ found: written });
  return listingOf(mapAt(DICE_TERMS.face, listedIn(text), (item) => readFace(item, true)));
}

export function faultAt(cell: GridCell, fault: InputError): InputError {
  return InputError.within(cell.place(cell), fault);
}

export function atCell<T>(cell: GridCell, read: (text: string, decimalPoint: boolean) => T): T {
  return at(() => cell.place(cell), () => read(cell.text, cell.decimalPoint));
}
