/** What `vary` made, as HTML. Where scripts do not run, it is just the first frame. */
import { isChart } from "../answers/charts/chart.ts";
import { flatten } from "../answers/flatten.ts";
import { shownPart, type Table } from "../answers/table.ts";
import { base64 } from "../output/base64.ts";
import { addControls, type Control } from "../output/controls.ts";
import { document } from "../output/document.ts";
import { hoverHtml, hoverOf } from "../output/hover.ts";
import { escapeHtml, scriptJson, tableHtml } from "../output/html.ts";
import { isDrawn } from "../output/picture.ts";
import { drawPicture } from "../output/svg/draw.ts";
import type { Varied } from "./vary.ts";

export interface Frames {
  controls: readonly Control[];
  /** The first frame, unless it is a picture, which is drawn like any other. */
  firstTable?: string;
  later: string[];
}

export function framesOf({ axes, frames: [first, ...later] }: Varied): Frames {
  return {
    controls: axes,
    firstTable: isDrawn(first!) ? undefined : frameHtml(first!),
    later: later.map(frameHtml),
  };
}

/** A picture is SVG, which is smaller than a PNG and needs no time to render. */
function frameHtml(frame: Table): string {
  if (!isDrawn(frame)) return tableHtml(shownPart({ ...frame, rows: frame.rows.map(flatten) }));
  const drawing = drawPicture(frame, document);
  const url = `data:image/svg+xml;base64,${base64(new TextEncoder().encode(drawing.svg))}`;
  if (isChart(frame) && frame.hover) return hoverHtml(hoverOf(frame, drawing), url);
  const style = `max-width:min(100%,${drawing.width}px);height:auto`;
  return `<img alt="${escapeHtml(frame.title)}" style="${style}" src="${url}">`;
}

/** `first` is the HTML of the first frame. */
export function withControls(first: string, { controls, later }: Frames): string {
  const data = scriptJson([controls, later]).slice(1, -1);
  return `<div><div>${first}</div>
<script>(${turnFrames})(document.currentScript.parentElement, ${addControls}, ${data})</script>
</div>`;
}

/** Runs in the browser, from its own source text, so it may use nothing outside itself. */
function turnFrames(
  holder: HTMLElement,
  add: typeof addControls,
  controls: Control[],
  later: string[],
): void {
  const frames = [holder.firstElementChild!];
  let shown = frames[0]!;
  add(holder, controls, (number) => {
    const frame = frames[number] ??= document.createElement("div");
    shown.replaceWith(frame);
    shown = frame;
    // Unlike `innerHTML`, this runs a map's script.
    if (!frame.firstChild) {
      frame.append(document.createRange().createContextualFragment(later[number - 1]!));
    }
  });
}
