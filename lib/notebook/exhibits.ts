/** What a cell can show or save, and how each becomes a table. */
import { Mark } from "@observablehq/plot";
import { checkShown } from "../answers/arguments.ts";
import { isChart } from "../answers/charts/chart.ts";
import { flatten } from "../answers/flatten.ts";
import { deckTable } from "../answers/rolls/deck.ts";
import { distributionChart } from "../answers/rolls/distribution.ts";
import { tallyChart } from "../answers/states/tally_chart.ts";
import { ROWS_SHOWN, styleOf, type Table, type TableStart } from "../answers/table.ts";
import { InputError, refusal } from "../common/input_error.ts";
import { firstOf } from "../common/lists.ts";
import { describe } from "../common/phrases.ts";
import { withCommas } from "../common/text.ts";
import { Deck } from "../dice/deck.ts";
import { Die } from "../dice/die.ts";
import { Hands } from "../dice/hands.ts";
import { Pool } from "../dice/pool.ts";
import { isTally } from "../engines/states/tally.ts";
import { Fraction } from "../exact/fraction.ts";
import { isRecord } from "../exact/values.ts";
import { document } from "../output/document.ts";
import { tabulatorOf } from "../output/showable.ts";
import { isPlotted, toFigure } from "./figure.ts";

/** More than any chart's rows, and about what a spreadsheet holds. */
const MAX_ROWS = 1_000_000;

/** A die, a chart, a Plot figure or mark, a table, a solver's result, a fraction, or any list of rows. */
export type Exhibit = Table | Iterable<object> | object;

/** The whole of an exhibit. */
export function toTable(exhibit: Exhibit): Table {
  const { total = 0 } = tabulatorOf(exhibit)?.(0) ?? {};
  checkRowCount(total);
  return toStart(exhibit, MAX_ROWS);
}

/** The same, but a long result need only have its first `most` rows. */
export function toStart(exhibit: Exhibit, most: number): TableStart {
  if (isTally(exhibit)) return tallyChart(exhibit);
  const tabulate = tabulatorOf(exhibit);
  if (tabulate) return tabulate(most);
  if (exhibit instanceof Die) return distributionChart(exhibit);
  if (exhibit instanceof Deck) return deckTable(exhibit);
  if (exhibit instanceof Pool || exhibit instanceof Hands) throw noChances(exhibit);
  if (isPlotted(exhibit)) return toFigure(exhibit);
  if (isMark(exhibit)) return toFigure(exhibit.plot({ document }));
  if (isTable(exhibit)) return checkTable(exhibit);
  if (exhibit instanceof Fraction) {
    return {
      name: "fraction",
      title: "Fraction",
      rows: [{ value: exhibit }],
      exact: ["value"],
    };
  }
  const isList = typeof exhibit === "object" && exhibit !== null && Symbol.iterator in exhibit;
  if (isList) {
    const rows = firstOf(exhibit as Iterable<unknown>, MAX_ROWS + 1);
    checkRowCount(rows.length);
    if (rows.some((row) => isTable(row) || isPlotted(row) || isMark(row))) {
      throw new InputError(
        "expected rows, found a list of charts, marks or tables; give one at a time",
      );
    }
    if (rows.some((row) => row instanceof Die)) {
      throw new InputError(
        "expected rows, found a list of dice; give one at a time, or draw them together with " +
          "rolls.atLeastChart",
      );
    }
    return { ...untitled(rows), shown: ROWS_SHOWN };
  }
  if (isOneRow(exhibit)) return untitled([exhibit]);
  throw whatIsMissing(exhibit);
}

function untitled(list: readonly unknown[]): Table {
  const rows = list.map(flatten);
  return { name: "rows", title: "Rows", rows };
}

/** Whether a cell's last value is better shown by us than printed by Deno. */
export function showsItself(value: unknown): value is Exhibit {
  const isRow = (row: unknown): boolean =>
    isRecord(row) && Object.getPrototypeOf(row) === Object.prototype && !isTable(row);
  const isRows = Array.isArray(value) && value.length > 0 && value.every(isRow);
  const isPlot = isPlotted(value) || isMark(value);
  return isRows || isTable(value) || isPlot || tabulatorOf(value) !== undefined;
}

/** The first `shown` of the rows behind a chart or a result, as a table. */
export function asTable(exhibit: Exhibit, shown: number = ROWS_SHOWN): Table {
  const table = toTable(exhibit);
  const { name, title, rows } = table;
  return { name, title, rows: rows.map(flatten), ...styleOf(table), shown: checkShown(shown, 1) };
}

function isTable(value: unknown): value is Table {
  return isRecord(value) && "rows" in value && typeof value.title === "string";
}

/** Such as the result of `teamChances`. */
function isOneRow(value: unknown): boolean {
  return isRecord(value) &&
    Object.values(value).some((cell) => cell instanceof Fraction || typeof cell === "bigint");
}

/** A box plot, for one, is a list of marks with a `plot` of its own. */
function isMark(value: unknown): value is Pick<Mark, "plot"> {
  return value instanceof Mark || Array.isArray(value) && "plot" in value;
}

/** Looks at the panels only, because the rows of a chart may be costly to make. */
function checkTable(table: Table): Table {
  if (!isChart(table)) {
    return Array.isArray(table.rows) ? table : { ...table, rows: toTable(table.rows).rows };
  }
  if (!Array.isArray(table.panels) || !table.panels.every(isRecord)) {
    throw refusal("a chart's panels are a list of Plot options", table.panels);
  }
  return table;
}

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) {
    throw new InputError(
      `a cell saves at most ${withCommas(MAX_ROWS)} rows; team-dice --all --csv streams more`,
    );
  }
}

/** Each describes itself by what to ask of it. */
function noChances(undealt: Pool<unknown> | Hands<unknown>): InputError {
  return new InputError(`this has no chances of its own. ${describe(undealt)}`);
}

function whatIsMissing(value: unknown): InputError {
  if (value instanceof Promise) {
    return new InputError("expected a chart or rows, found a promise; await it first");
  }
  if (typeof value === "function") {
    return new InputError("expected a chart or rows, found a function; call it first");
  }
  if (isRecord(value) && "marks" in value) {
    return new InputError("Plot options are not yet a chart; pass them to Plot.plot");
  }
  if (isRecord(value) && ["title", "rows", "panels"].some((key) => key in value)) {
    const missing = [typeof value.title !== "string" && "title", !("rows" in value) && "rows"];
    return new InputError(
      "a chart or table needs a title and rows, and this has no " +
        `${missing.filter(Boolean).join(" and no ")}`,
    );
  }
  return refusal(
    "expected a chart, a table, a solver's result, a fraction or a list of rows",
    value,
  );
}
