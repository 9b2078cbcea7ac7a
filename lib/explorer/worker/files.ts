import { stringify } from "csv-stringify/sync";
import { decode } from "../../input/decode.ts";
import { hasValues, isWorkbook, sheetsOf } from "../../input/dice_file/workbook.ts";
import { checkInputSize } from "../../input/input_text.ts";
import { ERRORS } from "../errors.ts";
import type { Sheets } from "../messages.ts";

/** A dropped file as text, which the address can hold. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheets> {
  checkInputSize(bytes.length);
  if (!isWorkbook(bytes)) return [{ name: "", text: decode(bytes).text.trimEnd() }];
  const sheets = (await sheetsOf(bytes)).filter(hasValues);
  if (sheets.length === 0) throw ERRORS.noSheets();
  return sheets.map(({ name, rows }) => ({ name, text: stringify(rows).trimEnd() }));
}
