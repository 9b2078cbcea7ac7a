import { stringify } from "csv-stringify/sync";
import { MISUSE } from "../../answers/errors.ts";
import { comparisonAnswer } from "../../answers/teams/comparison.ts";
import { diceTable, readingTable } from "../../answers/teams/dice.ts";
import { headToHeadHeatmap } from "../../answers/teams/dice_charts.ts";
import { shortlist } from "../../answers/teams/shortlist.ts";
import type { OnProgress } from "../../common/progress.ts";
import { compareDice } from "../../engines/teams/compare.ts";
import { decode } from "../../input/decode.ts";
import type { LayoutName } from "../../input/dice_file/layouts/mod.ts";
import { parseDice } from "../../input/dice_file/mod.ts";
import { hasValues, isWorkbook, sheetsOf } from "../../input/dice_file/workbook.ts";
import { checkInputSize } from "../../input/input_text.ts";
import type { Sheets } from "../messages.ts";
import type { QuestionOf } from "../question.ts";
import { chartPart, inField, notePart, type Part, tablePart } from "./sections.ts";

const MAX_DRAWN_DICE = 40;

export function* answerTeams(
  { dice: text, layout, columns }: QuestionOf<"teams">,
  onProgress: OnProgress,
): Generator<Part> {
  const options = { layout: layout as LayoutName || undefined, columns: columns || undefined };
  const file = inField("dice", () => parseDice(text, options));
  const { dice } = file;
  const comparison = comparisonAnswer(inField("dice", () => compareDice(dice)));
  yield { ...tablePart("read", readingTable(file)), table: diceTable(dice) };
  yield tablePart("duels", { ...comparison.table(), omitted: ["a", "b", "cut"] });
  if (dice.length <= MAX_DRAWN_DICE) yield chartPart("heatmap", headToHeadHeatmap(dice));
  const teams = shortlist(dice, onProgress);
  yield typeof teams === "string" ? notePart("teams", teams) : tablePart("teams", teams);
}

/** A dropped file as text, which the address can hold. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheets> {
  checkInputSize(bytes.length);
  if (!isWorkbook(bytes)) return [{ name: "", text: decode(bytes).text.trimEnd() }];
  const sheets = (await sheetsOf(bytes)).filter(hasValues);
  if (sheets.length === 0) throw MISUSE.noSheets();
  return sheets.map(({ name, rows }) => ({ name, text: stringify(rows).trimEnd() }));
}
