import { Fraction } from "../exact/fraction.ts";
import type { Cell, Row, Table } from "../formats/table.ts";
import { checkInteger, describe, InputError, withCommas } from "../input.ts";

/** More than any chart's rows, and about what a spreadsheet holds. */
const MAX_ROWS = 1_000_000;
const ROWS_SHOWN = 20;

/** A chart, a table, or any rows, such as those of `sutdaTable` or `teamTable`. */
export type Exhibit = Table | Iterable<object>;

export function toTable(exhibit: Exhibit): Table {
  if (typeof exhibit === "object" && exhibit !== null) {
    if ("rows" in exhibit && typeof exhibit.title === "string") return exhibit;
    if (Symbol.iterator in exhibit) {
      const rows = Iterator.from(exhibit).take(MAX_ROWS + 1).map((row) => flatten(row)).toArray();
      if (rows.length <= MAX_ROWS) return { name: "rows", title: "Rows", rows, shown: ROWS_SHOWN };
      throw new InputError(
        `a cell shows or saves at most ${
          withCommas(MAX_ROWS)
        } rows; team-dice --all --csv streams more`,
      );
    }
  }
  throw new InputError(
    `expected a chart, a table with a title and rows, or a list of rows, found ${
      describe(exhibit)
    }`,
  );
}

/** The first `shown` of the rows behind a chart, as a table. */
export function asTable(exhibit: Exhibit, shown: number = ROWS_SHOWN): Table {
  const { name, title, rows, exact } = toTable(exhibit);
  return { name, title, rows, exact, shown: checkInteger("the rows shown", shown, 1, Infinity) };
}

/** `{ name: { korean } }` becomes a column `name korean`. */
function flatten(row: unknown, prefix: string = ""): Row {
  if (typeof row !== "object" || row === null) {
    throw new InputError(`a row is an object of column to value, found ${describe(row)}`);
  }
  return Object.fromEntries(
    Object.entries(row).flatMap(([key, value]): [string, Cell][] =>
      typeof value !== "object" || value === null || value instanceof Fraction ||
        Array.isArray(value)
        ? [[prefix + key, value ?? ""]]
        : Object.entries(flatten(value, `${prefix}${key} `))
    ),
  );
}
