/** A chart as HTML that answers the pointer. Where scripts do not run, it is just the picture. */
import { deflateSync } from "node:zlib";
import type { Chart } from "../answers/charts/chart.ts";
import { base64 } from "./base64.ts";
import { escapeHtml } from "./html.ts";
import { answerPointer, placedGrids } from "./pointer.ts";
import type { Block } from "./svg/blocks.ts";

const KEYS = "Point at a cell, or tap it. After a click, the arrow keys step one cell, or ten " +
  "with Shift, and Escape hides the readout.";
const PANEL_KEYS = " Page Down moves to the next panel.";

/** All that the HTML needs beside the picture, as plain data. */
export interface Hover {
  title: string;
  width: number;
  /** The grids as JSON, compressed, in base64. */
  packed: string;
  panels: number;
}

export function hoverOf(chart: Chart, drawing: Block): Hover {
  const json = JSON.stringify(placedGrids(chart, drawing));
  const packed = base64(deflateSync(json, { level: 7 }));
  return { title: chart.title, width: drawing.width, packed, panels: chart.panels.length };
}

export function hoverHtml({ title, width, packed, panels }: Hover, url: string): string {
  const image = `<img alt="${escapeHtml(title)}" style="display:block;width:100%" ` +
    `data-oddsbook-grid="${packed}" src="${url}">`;
  const keys = JSON.stringify(panels > 1 ? KEYS + PANEL_KEYS : KEYS);
  // The attribute stops JupyterLab from taking the arrow keys.
  return `<div style="position:relative;max-width:${width}px" data-lm-suppress-shortcuts="true">
${image}
<script>(${unpack})(document.currentScript.parentElement, ${answerPointer}, ${keys})</script>
</div>`;
}

/** Runs in the browser, from its own source text, so it may use nothing outside itself. */
async function unpack(
  figure: HTMLElement,
  answer: typeof answerPointer,
  keys: string,
): Promise<void> {
  const help = Object.assign(document.createElement("p"), { textContent: keys });
  help.style.cssText = "max-width:90vw;margin:0.3em 0;font:14px/1.4 system-ui,sans-serif";
  figure.before(help);
  const packed = atob(figure.querySelector("img")!.dataset.oddsbookGrid!);
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  answer(figure, await new Response(json).json());
}
