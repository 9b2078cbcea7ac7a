/** A corner of a table that fits a phone, with the column that decides. */
import { layOut } from "../answers/columns.ts";
import { type Row, shownPart, type Table } from "../answers/table.ts";
import { withCommas } from "../common/text.ts";

const ROWS = 5;
const COLUMNS = 3;

export interface Preview {
  /** The headings, then the rows. */
  preview: string[][];
  leftOut: string;
}

export function previewOf(table: Table): Preview {
  const best = table.rows.filter((row) => row.best === true);
  const bestFirst = best.length > 0 && table.rows[0] !== best[0];
  const rows = bestFirst ? [...best, ...table.rows.filter((row) => row.best !== true)] : table.rows;
  const part = shownPart({ ...table, rows, shown: ROWS });
  const all = layOut(part.rows, { ...part, exact: [] });
  // Words say what a row is about better than further numbers do.
  const others = all.filter(({ decides, key }) => !decides && key !== "best");
  const naming = others.filter(({ numeric }, i) => i === 0 || !numeric);
  const wanted = [...new Set([...all.filter(({ decides }) => decides), ...naming, ...others])];
  const columns = all.filter((column) => wanted.slice(0, COLUMNS).includes(column));
  const textsOf = (row: Row): string[] => columns.map(({ textOf }) => textOf(row));
  const hidden = all.filter((column) => !columns.includes(column)).map(({ label }) => label);
  const more = rows.length - part.rows.length;
  const parts = [
    ...more > 0 ? [`${withCommas(more)} more ${more === 1 ? "row" : "rows"}`] : [],
    ...hidden.length > 0
      ? [`the ${hidden.length === 1 ? "column" : "columns"} ${hidden.join(", ")}`]
      : [],
  ];
  const sentences = [
    bestFirst && "The best comes first.",
    parts.length > 0 && `Left out: ${parts.join(", and ")}.`,
  ];
  return {
    preview: [columns.map(({ label }) => label), ...part.rows.map(textsOf)],
    leftOut: sentences.filter(Boolean).join(" "),
  };
}
