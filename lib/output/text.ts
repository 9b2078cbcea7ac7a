import stringWidth from "string-width";
import { layOut } from "../answers/cells.ts";
import type { Row, Style } from "../answers/table.ts";

/**
 * Lines of aligned columns. Their widths come from `sample`, so that any number of rows can stream.
 */
export function* textLines(
  sample: readonly Row[],
  rows: Iterable<Row> = sample,
  style: Style = {},
): Generator<string> {
  const columns = layOut(sample, style);
  const widths = columns.map(({ heading, textOf }) =>
    sample.reduce((most, row) => Math.max(most, stringWidth(textOf(row))), stringWidth(heading))
  );
  const line = (texts: string[]): string =>
    texts.map((text, i) => {
      const padding = " ".repeat(Math.max(0, widths[i]! - stringWidth(text)));
      return columns[i]!.numeric ? padding + text : text + padding;
    }).join("  ").trimEnd() + "\n";
  yield line(columns.map(({ heading }) => heading));
  for (const row of rows) yield line(columns.map(({ textOf }) => textOf(row)));
}
