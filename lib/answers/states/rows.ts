/** A row for each state of a whole game, with a column for each of its fields. */
import { firstOf } from "../../common/lists.ts";
import type { StateRow } from "../../engines/states/rows.ts";
import type { SolvedGame } from "../../engines/states/solve.ts";
import { isRecord } from "../../exact/values.ts";
import type { MixedMove } from "../../graph/results.ts";
import { sentences } from "../answer.ts";
import { type Cell, columnsOf, type Row, ROWS_SHOWN, type TableStart } from "../table.ts";
import { stabilitySentence } from "./position.ts";
import { describeWholeGame, gameFileName, worthColumns, worthStyle } from "./subject.ts";

type StateTest = (state: unknown) => boolean;

/** With more, or with any state that is no object, a state is one cell. */
const MAX_FIELDS = 50;

export function fieldCell(value: unknown): Cell {
  if (typeof value === "number" || typeof value === "string") return value;
  return value === undefined ? "" : JSON.stringify(value);
}

/** The columns must be known before the first row, so this looks at every state and values none. */
function survey(solved: SolvedGame, test: StateTest): { count: number; fields?: string[] } {
  const fields = new Set<string>();
  let count = 0;
  let areObjects = true;
  const note = (state: unknown): boolean => {
    if (!test(state)) return false;
    count++;
    if (!isRecord(state)) areObjects = false;
    else for (const field of Object.keys(state)) fields.add(field);
    return false;
  };
  Array.from(solved.rows(note));
  return { count, ...areObjects && fields.size <= MAX_FIELDS && { fields: [...fields] } };
}

function mixCell(moves: readonly MixedMove[]): string {
  return moves.filter(({ chance }) => chance.numerator > 0n).map(({ name, chance }) =>
    `${name}: ${chance}`
  ).join("; ");
}

function* flatRows(rows: Iterable<StateRow>, fields?: readonly string[]): Generator<Row> {
  for (const row of rows) {
    const cells = fields?.map((field) => [`state ${field}`, fieldCell(Object(row.state)[field])]);
    const state = cells ? Object.fromEntries(cells) : { state: JSON.stringify(row.state) };
    const { player = "", mixes = [], equals = [], reached = "" } = row;
    const move = row.move ?? mixes.map(mixCell).join(" | ");
    yield { ...state, player, move, equals: equals.join("; "), ...worthColumns(row), reached };
  }
}

/** A field that is ever a number holds amounts. */
export function stateStyle(
  solved: SolvedGame,
  rows: readonly Row[],
): ReturnType<typeof worthStyle> {
  const style = worthStyle(solved, false);
  const numeric = columnsOf(rows.slice(0, 1))
    .filter((key) => key.startsWith("state") && rows.some((row) => typeof row[key] === "number"));
  return {
    ...style,
    holds: {
      ...style.holds,
      reached: "amount",
      ...Object.fromEntries(numeric.map((key) => [key, "amount"])),
    },
  };
}

export function everyStateRow(solved: SolvedGame): Iterable<Row> {
  return flatRows(solved.rows(), survey(solved, () => true).fields);
}

export function statesTable(
  solved: SolvedGame,
  test: StateTest = () => true,
  most: number = ROWS_SHOWN,
): TableStart {
  const { count, fields } = survey(solved, test);
  const rows = firstOf(flatRows(solved.rows(test), fields), most);
  return {
    name: gameFileName(solved, "states"),
    title: "The states, with player 0's payoff from each",
    subtitle: sentences(`${describeWholeGame(solved)}.`, stabilitySentence(solved)),
    rows,
    total: count,
    ...stateStyle(solved, rows),
    shown: ROWS_SHOWN,
  };
}
