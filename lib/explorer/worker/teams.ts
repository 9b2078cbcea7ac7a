import { stringify } from "csv-stringify/sync";
import type { Table } from "../../answers/table.ts";
import { comparisonTable } from "../../answers/teams/comparison.ts";
import { InputError } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import { facesText, type NamedDie } from "../../dice/listing.ts";
import { bestTeams } from "../../engines/teams/best.ts";
import { compareDice } from "../../engines/teams/compare.ts";
import { compareTeams } from "../../engines/teams/podium.ts";
import { checkInputSize, decode } from "../../input/decode.ts";
import { type DiceFileOptions, parseDice } from "../../input/dice_file/mod.ts";
import { hasValues, isWorkbook, sheetsOf } from "../../input/dice_file/workbook.ts";
import * as teams from "../../notebook/teams.ts";
import type { Sheets } from "../messages.ts";
import type { QuestionOf } from "../question.ts";
import { chartPart, inField, notePart, type Part, tablePart } from "./sections.ts";

const MAX_LISTED_DICE = 14;
const MAX_DRAWN_DICE = 40;
const BEST_SHOWN = 10;

export function* answerTeams(
  { dice: text, layout, columns }: QuestionOf<"teams">,
  onProgress: OnProgress,
): Generator<Part> {
  const options = { layout: layout || undefined, columns: columns || undefined } as Omit<
    DiceFileOptions,
    "sheet"
  >;
  const { dice, summary } = inField("dice", () => parseDice(text, options));
  const comparison = inField("dice", () => compareDice(dice));
  const table = teams.diceTable(dice);
  const rows = table.rows.map(({ die, name, mean }, i) => ({
    die: die!,
    name: name!,
    faces: facesText(dice[i]!, 12),
    mean: mean!,
  }));
  const loaded = dice.some(({ weights }) => weights)
    ? " 6:9 is a face of 6 with a weight of 9."
    : "";
  const read = tablePart("read", {
    ...table,
    title: "How it was read",
    subtitle: summary + loaded,
    rows,
  });
  yield { ...read, table };
  yield tablePart("duels", { ...comparisonTable(comparison), omitted: ["a", "b"] });
  if (dice.length <= MAX_DRAWN_DICE) yield chartPart("heatmap", teams.headToHeadHeatmap(dice));
  try {
    const selection = selectionOf(dice, onProgress);
    yield { ...tablePart("teams", chanceFirst(selection)), table: selection };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield notePart("teams", `There is no table of teams: ${error.message.split(";")[0]}.`);
  }
}

function selectionOf(dice: readonly NamedDie[], onProgress: OnProgress): Table {
  const subtitle = "A takes half the dice and B the rest. The higher sum wins.";
  if (dice.length > MAX_LISTED_DICE) {
    return { ...teams.bestTable(dice, bestTeams(dice, { top: BEST_SHOWN, onProgress })), subtitle };
  }
  const table = teams.selectionTable(dice);
  return { ...table, subtitle, rows: table.rows.toSorted(compareTeams) };
}

/** A phone shows only the first few columns without scrolling. */
function chanceFirst(table: Table): Table {
  const rows = table.rows.map(({ dice, names, win, ...counts }) => (
    { dice: dice!, names: names!, win: win!, ...counts }
  ));
  return { ...table, rows };
}

/** A dropped file as text, which the address can hold. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheets> {
  checkInputSize(bytes.length);
  if (!isWorkbook(bytes)) return [{ name: "", text: decode(bytes).text.trimEnd() }];
  const sheets = (await sheetsOf(bytes)).filter(hasValues);
  if (sheets.length === 0) throw new InputError("the workbook has no sheet with dice in it");
  return sheets.map(({ name, rows }) => ({ name, text: stringify(rows).trimEnd() }));
}
