/** A chart as HTML that answers the pointer. Where scripts do not run, it is just the picture. */
import { gzipSync, strToU8 } from "fflate";
import type { Chart, HoverGrid } from "../charts/chart.ts";
import type { Block } from "../charts/svg/blocks.ts";
import { INK, PAPER } from "../charts/theme.ts";
import { escapeHtml } from "../tables/html.ts";
import { base64 } from "./base64.ts";

/** The grid, and where it lies as shares of the picture's width and height. */
interface HoverData extends HoverGrid {
  box: [left: number, top: number, width: number, height: number];
}

export function hoverHtml(chart: Chart, drawing: Block, png: Uint8Array): string {
  const { width, height, marginLeft, marginRight, marginTop, marginBottom } = chart.panels[0]!;
  const data: HoverData = {
    ...chart.hover!(),
    box: [
      (drawing.origin!.x + marginLeft!) / drawing.width,
      (drawing.origin!.y + marginTop!) / drawing.height,
      (width! - marginLeft! - marginRight!) / drawing.width,
      (height! - marginTop! - marginBottom!) / drawing.height,
    ],
  };
  const packed = base64(gzipSync(strToU8(JSON.stringify(data)), { mtime: 0, level: 9 }));
  return `<div style="position:relative;max-width:${drawing.width}px">
<img alt="${
    escapeHtml(chart.title)
  }" style="display:block;width:100%" data-oddsbook-grid="${packed}" src="data:image/png;base64,${
    base64(png)
  }">
<div role="tooltip" hidden style="position:absolute;pointer-events:none;white-space:pre;padding:6px 10px;border-radius:4px;font:13px/1.5 sans-serif;background:${INK};color:${PAPER};border:1px solid ${PAPER}"></div>
<script>(${answerPointer})(document.currentScript.parentElement)</script>
</div>`;
}

/** Runs in the browser, from its own source text, so it may use nothing outside itself. */
function answerPointer(figure: HTMLElement): void {
  const image = figure.querySelector("img")!;
  const tip = figure.querySelector<HTMLElement>("[role=tooltip]")!;
  const bytes = Uint8Array.from(
    atob(image.dataset.oddsbookGrid!),
    (letter) => letter.charCodeAt(0),
  );
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const data: Promise<HoverData> = new Response(unpacked).json();
  image.onpointerleave = async ({ pointerType }) => {
    await data;
    if (pointerType !== "touch") tip.hidden = true;
  };
  image.onpointermove = image.onpointerdown = async ({ clientX, clientY }) => {
    const { box: [left, top, width, height], columns, rows, lines } = await data;
    const frame = image.getBoundingClientRect();
    const x = (clientX - frame.left) / frame.width;
    const y = (clientY - frame.top) / frame.height;
    const column = Math.floor((x - left) / width * columns.length);
    const row = Math.floor((top + height - y) / height * rows.length);
    tip.hidden = !columns[column] || !rows[row];
    if (tip.hidden) return;
    const details = lines.map(({ texts, cells }) => texts[cells[row * columns.length + column]!]);
    tip.textContent = [rows[row], columns[column], ...details].join("\n");
    tip.style.left = `${100 * x}%`;
    tip.style.top = `${100 * y}%`;
    const away = (share: number): string => share > 0.5 ? "calc(-100% - 12px)" : "12px";
    tip.style.transform = `translate(${away(x)}, ${away(y)})`;
  };
}
