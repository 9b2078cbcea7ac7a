import { isChart } from "../charts/chart.ts";
import { hoverHtml } from "../charts/hover.ts";
import { base64, toPng } from "../charts/png.ts";
import { draw } from "../charts/svg.ts";
import { tableHtml } from "../formats/html.ts";
import { progressLine } from "../formats/progress_line.ts";
import { type Cell, cellText, shownPart, textLines } from "../formats/table.ts";
import { printable } from "../input.ts";
import type { ProgressOptions } from "../progress.ts";
import { type Exhibit, toTable } from "./exhibit.ts";

/** Kernels after Deno 2.8.1 drop outputs at random unless the cell pauses after each. */
const PAUSE_MILLISECONDS = 20;

/** Outside a kernel, reading `Deno.jupyter` throws. */
function kernel(): typeof Deno.jupyter | undefined {
  try {
    return Deno.jupyter;
  } catch {
    return undefined;
  }
}

async function display(data: Record<string, string>, metadata: object = {}): Promise<void> {
  const jupyter = kernel();
  if (!jupyter) return console.log("%s", data["text/plain"]);
  await jupyter.broadcast("display_data", { data, metadata, transient: {} });
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
}

/**
 * Shows a chart as a PNG, or a table or any list of rows as a plain table. In a script, as text.
 */
export async function show(exhibit: Exhibit): Promise<void> {
  const table = toTable(exhibit);
  if (!isChart(table)) {
    const part = shownPart(table);
    const lines = textLines(part.rows, part.rows, part.exact);
    const text = [`${printable(part.title)}\n`, ...lines].join("");
    return display({ "text/html": tableHtml(part), "text/plain": text });
  }
  const drawing = draw(table);
  const png = await toPng(drawing.svg);
  await display({
    "image/png": base64(png),
    "text/plain": `Chart: ${printable(table.title)}`,
    ...table.hover && { "text/html": hoverHtml(table, drawing, png) },
  }, { "image/png": { width: drawing.width } });
}

/**
 * Shows a paragraph of Markdown with computed values in it. Fractions appear as percentages, and
 * text stays text.
 */
export function say(words: TemplateStringsArray, ...values: Cell[]): Promise<void> {
  const prose = words.map((part) => part.replace(/\s*\n\s*/g, " "));
  const fill = (escape: (text: string) => string): string =>
    prose.reduce((text, part, i) => text + escape(cellText(values[i - 1]!)) + part).trim();
  return display({ "text/markdown": fill(escapeMarkdown), "text/plain": fill((text) => text) });
}

function escapeMarkdown(text: string): string {
  // A maths delimiter in an element of its own cannot pair up with another.
  return text.replace(/[&<>*_`[\]~#|@$\\]|:(?=\/)|(?<=www)\./g, (mark) => {
    const entity = `&#${mark.charCodeAt(0)};`;
    return "$\\".includes(mark) ? `<span>${entity}</span>` : entity;
  });
}

/** Stops the notebook if a claim made in its prose is false. */
export function check(claim: string, holds: boolean): void {
  if (holds !== true) throw new Error(`This claim does not hold: ${claim}`);
}

/** Options that make a solver show a progress bar under the cell, if it takes long. */
export function withProgress(label: string = "Working"): ProgressOptions {
  const write = (text: string): unknown =>
    kernel()?.broadcast("stream", { name: "stdout", text }) ??
      Deno.stderr.writeSync(new TextEncoder().encode(text));
  return { onProgress: progressLine(printable(label), write) };
}
