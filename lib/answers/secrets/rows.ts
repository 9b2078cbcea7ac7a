/** A row for each move of each turn, with a column for each field of the views. */
import { firstOf } from "../../common/lists.ts";
import { isRecord } from "../../exact/values.ts";
import type { SolvedSecrets } from "../../games/whole_games.ts";
import { sentences } from "../answer.ts";
import { decidedBy } from "../columns.ts";
import { fieldCell } from "../states/rows.ts";
import { gameFileName } from "../states/subject.ts";
import { type Row, ROWS_SHOWN, type TableStart } from "../table.ts";
import { closenessSentence, describeSecrets } from "./position.ts";

type ViewTest = (view: unknown, player: number) => boolean;

/** The columns must be known before the first row, so this reads the rows twice. */
export function everyMoveRow(
  solved: SolvedSecrets,
  test?: ViewTest,
): { rows: Iterable<Row>; total: number } {
  const fields = new Set<string>();
  let [total, areObjects, anyPast] = [0, true, false];
  for (const { view, past } of solved.rows(test)) {
    total++;
    anyPast ||= past !== undefined;
    if (!isRecord(view)) areObjects = false;
    else for (const field of Object.keys(view)) fields.add(field);
  }
  function* rows(): Generator<Row> {
    for (const { player, view, past, move, chance, reached } of solved.rows(test)) {
      const cells = areObjects
        ? Object.fromEntries(
          [...fields].map((field) => [`view ${field}`, fieldCell(Object(view)[field])]),
        )
        : { view: JSON.stringify(view) };
      yield { player, ...cells, ...anyPast && { past: fieldCell(past) }, move, chance, reached };
    }
  }
  return { rows: rows(), total };
}

export function strategyTable(
  solved: SolvedSecrets,
  test?: ViewTest,
  most: number = ROWS_SHOWN,
): TableStart {
  const { rows, total } = everyMoveRow(solved, test);
  return {
    name: gameFileName(solved, "strategy"),
    title: "How often to take each move",
    subtitle: sentences(`${describeSecrets(solved)}.`, closenessSentence(solved)),
    rows: firstOf(rows, most),
    total,
    ...decidedBy("chance", { player: "amount", reached: "chance" }),
    shown: ROWS_SHOWN,
  };
}
