/** Answers and tables as plain text. */
import type { Passage } from "../answers/answer.ts";
import { layOut } from "../answers/columns.ts";
import type { Row, Table } from "../answers/table.ts";
import { firstOf } from "../common/lists.ts";
import { printable } from "../common/text.ts";

/** Columns take their widths from this many rows, so that any number of rows can stream. */
const SAMPLE_ROWS = 1000;

/** How many places some text takes on a screen. */
export type WidthOf = (text: string) => number;

/** Lines of text, with aligned columns and a blank line between passages. */
export function* textLines(passages: Iterable<Passage>, widthOf: WidthOf): Generator<string> {
  let isFirst = true;
  for (const passage of passages) {
    if (!isFirst) yield "\n";
    yield* typeof passage === "string" ? [`${passage}\n`] : tableLines(passage, widthOf);
    isFirst = false;
  }
}

/** A table under its title. */
export function tableText(table: Table, widthOf: WidthOf): string {
  const heading = [table.title, table.subtitle].flatMap((line) =>
    line ? `${printable(line)}\n` : []
  );
  return [...heading, ...tableLines(table, widthOf)].join("");
}

function* tableLines(table: Exclude<Passage, string>, widthOf: WidthOf): Generator<string> {
  const sample = Array.isArray(table.rows) ? table.rows as Row[] : firstOf(table.rows, SAMPLE_ROWS);
  const columns = layOut(sample, table);
  const widths = columns.map(({ label, textOf }) =>
    sample.reduce((most, row) => Math.max(most, widthOf(textOf(row))), widthOf(label))
  );
  const line = (texts: string[]): string =>
    texts.map((text, i) => {
      const padding = " ".repeat(Math.max(0, widths[i]! - widthOf(text)));
      return columns[i]!.numeric ? padding + text : text + padding;
    }).join("  ").trimEnd() + "\n";
  yield line(columns.map(({ label }) => label));
  for (const row of table.rows) yield line(columns.map(({ textOf }) => textOf(row)));
}
