/** The sheets of an Excel workbook, as grids. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { ERRORS } from "../errors.ts";
import { checkInputSize } from "../input_text.ts";
import { isValue } from "./cells.ts";
import { checkCellCount, type Grid, gridOf } from "./grid.ts";

const MAX_UNPACKED_BYTES = 40_000_000;
/** Stands for a formula with no stored value, and is refused as an error is. */
export const UNSAVED = "#UNSAVED!";
/** A cell of a sheet's XML: its namespace, attributes and content. */
const CELL = /<((?:\w+:)?)c( [^<>]*)?(?<!\/)>((?:(?!<\1c[ >]).)*?)<\/\1c>/gs;

export function isWorkbook(input: Uint8Array | string): boolean {
  return typeof input !== "string" && String.fromCharCode(...input.subarray(0, 4)) === "PK\x03\x04";
}

/** A sheet's name, and the text of its cells. */
export interface Worksheet {
  name: string;
  rows: string[][];
}

/** The sheet with that name or number, or else the only one with dice in it. */
export async function readWorkbook(bytes: Uint8Array, wanted?: string | number): Promise<Grid> {
  const sheets = await sheetsOf(bytes);
  const named = sheets.find(({ name }) =>
    typeof wanted === "string" && name.toLowerCase() === wanted.toLowerCase()
  );
  const [sheet, other] = wanted === undefined
    ? sheets.filter(hasValues)
    : [named ?? sheets[Number(wanted) - 1]];
  if (!other && (sheet || wanted === undefined)) return gridIn(sheet ?? { name: "", rows: [] });
  throw ERRORS.whichSheet({ sheets: sheets.slice(0, 10).map(({ name }) => describe(name)) });
}

function gridIn({ name, rows }: Worksheet): Grid {
  return { ...gridOf(rows.map((row, i) => [i + 1, row]), "excel"), sheetName: name };
}

export function hasValues(sheet: Worksheet): boolean {
  return gridIn(sheet).rows.some(({ cells }) => cells.some(isValue));
}

export async function sheetsOf(bytes: Uint8Array): Promise<Worksheet[]> {
  checkInputSize(bytes.length);
  const { default: readXlsx } = await import("read-excel-file/universal");
  try {
    const sheets = await readXlsx(withinLimits(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    throw error instanceof InputError ? error : ERRORS.damagedWorkbook();
  }
}

/** The workbook with its XML alone, unpacked here so that the limits hold whatever it claims. */
function withinLimits(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((size += originalSize) <= MAX_UNPACKED_BYTES) return true;
      throw ERRORS.workbookSize({ megabytes: MAX_UNPACKED_BYTES / 1e6 });
    },
  });
  let area = 0;
  for (const name of Object.keys(parts).filter((name) => name.includes("worksheets/"))) {
    const xml = strFromU8(parts[name]!);
    checkCellCount(area += areaOf(xml));
    parts[name] = strToU8(xml.replace(CELL, showError));
  }
  return zipSync(parts, { level: 0 }).slice();
}

/** The library reads an error, or a formula with no stored value, as empty. Text survives. */
function showError(cell: string, space: string, attributes: string = "", content: string): string {
  const [typed = "", type] = /\st=["'](\w+)["']/.exec(attributes) ?? [];
  const value = /[<:]v\b[^<>]*>([^<]*)/.exec(content)?.[1];
  // Only a formula that gives text can store nothing.
  const isStored = value || type === "inlineStr" || (type === "str" && value === "");
  if (type !== "e" && (isStored || !/<(\w+:)?f\b/.test(content))) return cell;
  const text = `<${space}v>${value || UNSAVED}</${space}v>`;
  return `<${space}c${attributes.replace(typed, "")} t="str">${text}</${space}c>`;
}

/** The library fills in every cell up to the last one with a value. */
function areaOf(xml: string): number {
  let rows = 0;
  let columns = 0;
  for (const [, letters, row] of xml.matchAll(/[<:]c [^<>]*?r="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
    const column = [...letters!].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function textOf(value: unknown): string {
  // Excel turns 1/2 into a date, which must not pass for a name.
  if (value instanceof Date) return `${value.toJSON()?.slice(0, 10)}`;
  return String(value ?? "");
}
