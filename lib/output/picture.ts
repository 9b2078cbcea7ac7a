import { type Chart, type Figure, isChart, isFigure } from "../answers/charts/chart.ts";
import { flatten } from "../answers/flatten.ts";
import type { Table } from "../answers/table.ts";
import { csvChunks } from "./csv.ts";
import { document } from "./document.ts";
import { withStandIns } from "./fonts.ts";
import { hoverHtml } from "./hover.ts";
import { enlargeable, pageHtml, POINTING } from "./page.ts";
import { toPng } from "./png.ts";
import type { Block } from "./svg/blocks.ts";
import { draw } from "./svg/draw.ts";
import { withPlainColors } from "./svg/plain_colors.ts";

/** A chart in every form. The screen and the files are all made from its one SVG. */
export interface Picture {
  drawing: Block;
  png: Uint8Array;
  /** The picture as HTML that answers the pointer, if the chart can. */
  pointable?: string;
  /** What the reader should know about it. */
  notices: string[];
}

export function isDrawn(exhibit: Table): exhibit is Chart | Figure {
  return isChart(exhibit) || isFigure(exhibit);
}

export async function render(exhibit: Chart | Figure): Promise<Picture> {
  const drawn = draw(exhibit, document);
  const coloured = withPlainColors(drawn.svg);
  const drawing = { ...drawn, svg: coloured.svg };
  const lettered = await withStandIns(drawing.svg);
  const png = await toPng(lettered.svg);
  const notices = [...coloured.notices, ...lettered.notices];
  if (isFigure(exhibit)) return { drawing, png, notices: [...exhibit.notices, ...notices] };
  return { drawing, png, notices, pointable: exhibit.hover && hoverHtml(exhibit, drawing, png) };
}

/** The files that `filesOf` may give beside the CSV. */
export const PICTURE_EXTENSIONS: readonly string[] = ["svg", "png", "html"];

/** The content of each file, by its extension. */
type Files = Record<string, string | Uint8Array>;

/** A table as CSV, and a chart as SVG and PNG too. */
export async function filesOf(
  exhibit: Table,
): Promise<{ files: Files; notices: string[]; picture?: Picture }> {
  const files: Files = { csv: [...csvChunks(exhibit.rows.map(flatten))].join("") };
  if (!isDrawn(exhibit)) return { files, notices: [] };
  const picture = await render(exhibit);
  const { drawing, png, pointable, notices } = picture;
  Object.assign(files, { svg: drawing.svg, png });
  if (pointable) {
    files.html = pageHtml(exhibit.title, POINTING + enlargeable(pointable, drawing.width));
  }
  return { files, notices, picture };
}
