import { stringify } from "csv-stringify/sync";
import { layOut, spellOut } from "../answers/columns.ts";
import { type Cell, columnsOf, type Row, type Style } from "../answers/table.ts";
import { printable } from "../common/text.ts";
import { Fraction } from "../exact/fraction.ts";

/** By length and not by rows, since one exact fraction can have thousands of digits. */
const CHUNK_LENGTH = 2 ** 16;
/** As many as a spreadsheet keeps. */
const DECIMALS = 15;

/** A probability takes three fields, because a spreadsheet reads 5/9 as a date. */
interface CsvColumn {
  key: string;
  hasFractions: boolean;
}

/**
 * CSV in pieces, so that a long table is never held whole. It starts with a byte-order mark,
 * without which Excel garbles Hangul. A list gets the columns of all its rows, and a stream those
 * of its first.
 */
export function* csvChunks(rows: Iterable<Row>): Generator<string> {
  let columns: CsvColumn[] | undefined;
  let chunk = "\ufeff";
  for (const row of rows) {
    if (!columns) {
      columns = columnsIn(Array.isArray(rows) ? rows : [row]);
      chunk += stringify([headings(columns).flat()]);
    }
    const fields = columns.map(({ key, hasFractions }) => {
      const cell = row[key] ?? "";
      return hasFractions && !(cell instanceof Fraction) ? `${fieldsOf(cell)},,` : fieldsOf(cell);
    });
    chunk += `${fields.join(",")}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

export function csvText(rows: readonly Row[]): string {
  return [...csvChunks(rows)].join("");
}

function columnsIn(rows: readonly Row[]): CsvColumn[] {
  return columnsOf(rows).map((key) => ({
    key,
    hasFractions: rows.some((row) => row[key] instanceof Fraction),
  }));
}

/** Keys that come out the same, such as `winRate` and `win rate`, are numbered. */
function headings(columns: readonly CsvColumn[]): string[][] {
  const taken = new Set<string>();
  return columns.map(({ key, hasFractions }) => {
    const stem = asText(spellOut(key).toLowerCase().replace(/\s+/g, "_"));
    const suffixes = hasFractions ? ["", "_numerator", "_denominator"] : [""];
    let name = stem;
    for (let n = 2; suffixes.some((suffix) => taken.has(name + suffix)); n++) name = `${stem}_${n}`;
    for (const suffix of suffixes) taken.add(name + suffix);
    return suffixes.map((suffix) => name + suffix);
  });
}

export type CsvColumnRow = Record<"column" | "label" | "holds" | "exactIn", string> & {
  decides: boolean;
};

/** What each column in the CSV of `rows` holds, and which two others have its exact value. */
export function describeCsv(rows: readonly Row[], style: Style): CsvColumnRow[] {
  const names = headings(columnsIn(rows));
  return layOut(rows, style).map(({ label, holds, decides }, i) => {
    const [column = "", ...exact] = names[i]!;
    return { column, label, holds, decides, exactIn: exact.join(" / ") };
  });
}

function fieldsOf(cell: Cell): string {
  if (cell instanceof Fraction) return `${decimalOf(cell)},${cell.numerator},${cell.denominator}`;
  if (Array.isArray(cell)) return textField(cell.join(" "));
  return typeof cell === "string" ? textField(cell) : `${cell}`;
}

function textField(text: string): string {
  // The checks, or a call of the library, for every cell would take most of the time.
  if (/^\w[\w ]*$/.test(text)) return text;
  const safe = asText(text);
  return /[",]/.test(safe) ? stringify([[safe]], { eof: false }) : safe;
}

function decimalOf(value: Fraction): string {
  const decimal = value.toFixed(DECIMALS).replace(/\.?0+$/, "");
  // A rare chance must not look impossible.
  return decimal === "0" ? `${Number(value.toNumber().toPrecision(DECIMALS))}` : decimal;
}

/** An apostrophe stops a spreadsheet from running text as a formula. Numbers never come here. */
function asText(text: string): string {
  return printable(text).replace(/^(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])/, "'");
}
