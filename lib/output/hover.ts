/** A chart as HTML that answers the pointer. Where scripts do not run, it is just the picture. */
import { gzipSync, strToU8 } from "fflate";
import type { Chart } from "../answers/charts/chart.ts";
import { base64 } from "./base64.ts";
import { escapeHtml } from "./html.ts";
import { answerPointer, placedGrids } from "./pointer.ts";
import type { Block } from "./svg/blocks.ts";

export function hoverHtml(chart: Chart, drawing: Block, png: Uint8Array): string {
  const json = JSON.stringify(placedGrids(chart, drawing));
  const packed = base64(gzipSync(strToU8(json), { mtime: 0, level: 9 }));
  const image = `<img alt="${escapeHtml(chart.title)}" style="display:block;width:100%" ` +
    `data-oddsbook-grid="${packed}" src="data:image/png;base64,${base64(png)}">`;
  // The attribute stops JupyterLab from taking the arrow keys.
  return `<div style="position:relative;max-width:${drawing.width}px" data-lm-suppress-shortcuts="true">
${image}
<script>(${unpack})(document.currentScript.parentElement, ${answerPointer})</script>
</div>`;
}

/** Runs in the browser, from its own source text, so it may use nothing outside itself. */
async function unpack(figure: HTMLElement, answer: typeof answerPointer): Promise<void> {
  const packed = atob(figure.querySelector("img")!.dataset.oddsbookGrid!);
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  answer(figure, await new Response(json).json());
}
