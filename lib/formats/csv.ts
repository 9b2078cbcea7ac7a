import { stringify } from "csv-stringify/sync";
import { Fraction } from "../exact/fraction.ts";
import { printable } from "../input.ts";
import { type Cell, type Row, spellOut } from "./table.ts";

const ROWS_A_CHUNK = 500;
/** As many as a spreadsheet keeps. */
const DECIMALS = 15;

/**
 * CSV in pieces, so that a long table is never held whole. It starts with a byte-order mark,
 * without which Excel garbles Hangul.
 */
export function* csvChunks(rows: Iterable<Row>): Generator<string> {
  let keys: string[] | undefined;
  let records: string[][] = [];
  yield "\ufeff";
  for (const row of rows) {
    if (!keys) {
      keys = Object.keys(row);
      records.push(keys.flatMap((key) => headings(key, row[key]!)));
    }
    const record: string[] = [];
    for (const key of keys) addFields(record, row[key] ?? "");
    if (records.push(record) < ROWS_A_CHUNK) continue;
    yield stringify(records);
    records = [];
  }
  yield stringify(records);
}

/** A probability takes three columns, because a spreadsheet reads 5/9 as a date. */
function headings(key: string, cell: Cell): string[] {
  const name = asText(spellOut(key).toLowerCase().replace(/\s+/g, "_"));
  return cell instanceof Fraction ? [name, `${name}_numerator`, `${name}_denominator`] : [name];
}

function addFields(record: string[], cell: Cell): void {
  if (cell instanceof Fraction) {
    const decimal = cell.toFixed(DECIMALS).replace(/\.?0+$/, "");
    record.push(decimal, `${cell.numerator}`, `${cell.denominator}`);
  } else if (typeof cell === "string" || Array.isArray(cell)) {
    record.push(asText(typeof cell === "string" ? cell : cell.join(" ")));
  } else record.push(`${cell}`);
}

/** An apostrophe stops a spreadsheet from running text as a formula. Numbers never come here. */
function asText(text: string): string {
  return printable(text).replace(/^(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])/, "'");
}
