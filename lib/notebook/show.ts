import stringWidth from "string-width";
import { flatten } from "../answers/flatten.ts";
import { ROWS_SHOWN, type TableStart } from "../answers/table.ts";
import { printable } from "../common/text.ts";
import { base64 } from "../output/base64.ts";
import { escapeHtml } from "../output/html.ts";
import { isDrawn, render } from "../output/picture.ts";
import { tableBundle } from "../output/showable.ts";
import { collector, display, notify } from "./audience.ts";
import { type Exhibit, toStart, toTable } from "./exhibits.ts";
import { framesOf, withControls } from "./frames.ts";
import { isVaried } from "./vary.ts";

/** An exhibit as Jupyter takes it. */
interface Output {
  data: Record<string, string>;
  /** The width at which to show a picture, which has more pixels than that. */
  width?: number;
  notices: string[];
}

/**
 * Shows a chart as a PNG, and anything else as a plain table. In a script, it prints text.
 *
 * @throws {InputError} Saying what is missing, for a value that is neither.
 */
export async function show(exhibit: Exhibit): Promise<void> {
  if (collector) return collector.shown(toTable(exhibit));
  const { data, width, notices } = await outputOf(exhibit);
  await display(data, width ? { "image/png": { width } } : {});
  await notify(notices);
}

/** The same for a cell's last value, which the kernel sends with no metadata to hold its width. */
export async function lastValueBundle(exhibit: Exhibit): Promise<Record<string, string>> {
  if (collector) {
    await show(exhibit).catch(collector.failed);
    return {};
  }
  const { data, width, notices } = await outputOf(exhibit);
  await notify(notices);
  return width ? { "text/html": imageHtml(data, width), ...data } : data;
}

function imageHtml(data: Output["data"], width: number): string {
  return `<img alt="${escapeHtml(data["text/plain"]!)}" width="${width}" ` +
    `style="max-width:100%;height:auto" src="data:image/png;base64,${data["image/png"]}">`;
}

async function outputOf(exhibit: Exhibit): Promise<Output> {
  const table = toStart(exhibit, ROWS_SHOWN);
  if (!isVaried(table)) return stillOutput(table);
  const { data, width, notices } = await stillOutput(isDrawn(table) ? table : table.frames[0]!);
  const html = withControls(data["text/html"] ?? imageHtml(data, width!), framesOf(table));
  return { data: { ...data, "text/html": html }, width, notices };
}

async function stillOutput(table: TableStart): Promise<Output> {
  if (!isDrawn(table)) {
    const data = tableBundle({ ...table, rows: table.rows.map(flatten) }, stringWidth);
    return { data, notices: [] };
  }
  const { drawing, png, pointable, notices } = await render(table);
  const data = {
    "image/png": base64(png),
    "text/plain": `Chart: ${printable(table.title)}`,
    ...pointable && { "text/html": pointable },
  };
  return { data, width: drawing.width, notices };
}
