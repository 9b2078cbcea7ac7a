/** The sheets of an Excel workbook, as grids. */
import { strFromU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { isValue } from "./cells.ts";
import { checkCellCount, type Grid, gridOf } from "./grid.ts";

const MAX_UNPACKED_BYTES = 40_000_000;

export function isWorkbook(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** A sheet's name, and the text of its cells. */
export interface Worksheet {
  name: string;
  rows: string[][];
}

/** The sheet with that name or number, or else the only one with dice in it. */
export async function readWorkbook(bytes: Uint8Array, wanted?: string | number): Promise<Grid> {
  const sheets = await sheetsOf(bytes);
  const listed = sheets.slice(0, 10).map(({ name }) => describe(name)).join(", ");
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) =>
      typeof wanted === "string" && name.toLowerCase() === wanted.toLowerCase()
    );
    const sheet = named ?? sheets[Number(wanted) - 1];
    if (sheet) return gridIn(sheet);
    throw new InputError(`there is no sheet ${describe(wanted)}; the sheets are ${listed}`);
  }
  const [only = { name: "", rows: [] }, ...others] = sheets.filter(hasValues);
  if (others.length === 0) return gridIn(only);
  throw new InputError(`the dice could be on several sheets; choose with --sheet from ${listed}`);
}

function gridIn({ name, rows }: Worksheet): Grid {
  return gridOf(rows.map((row, i) => [i + 1, row]), `Excel, sheet ${describe(name)}`, true);
}

export function hasValues(sheet: Worksheet): boolean {
  return gridIn(sheet).rows.some(({ cells }) => cells.some(isValue));
}

export async function sheetsOf(bytes: Uint8Array): Promise<Worksheet[]> {
  const { default: readXlsx } = await import("read-excel-file/universal");
  try {
    const sheets = await readXlsx(withinLimits(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "this is an archive but no Excel workbook, or it is damaged; save it as CSV",
    );
  }
}

/** The workbook with its XML alone, unpacked here so that the limits hold whatever it claims. */
function withinLimits(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((size += originalSize) <= MAX_UNPACKED_BYTES) return true;
      throw new InputError(
        `the workbook unpacks to over the limit of ${MAX_UNPACKED_BYTES / 1e6} MB`,
      );
    },
  });
  const sheets = Object.keys(parts).filter((name) => name.includes("worksheets/"));
  checkCellCount(sheets.reduce((sum, name) => sum + areaOf(strFromU8(parts[name]!)), 0));
  return zipSync(parts, { level: 0 }).slice();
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
