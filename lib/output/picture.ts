import { type Chart, type Figure, isChart, isFigure } from "../answers/charts/chart.ts";
import { flatten } from "../answers/flatten.ts";
import type { Table } from "../answers/table.ts";
import { pngUrl } from "./base64.ts";
import { csvText } from "./csv.ts";
import { document } from "./document.ts";
import { withStandIns } from "./fonts.ts";
import { type Hover, hoverHtml, hoverOf } from "./hover.ts";
import { enlargeable, pageHtml } from "./page.ts";
import { checkPictureSize, toPng } from "./png.ts";
import type { Block } from "./svg/blocks.ts";
import { drawPicture } from "./svg/draw.ts";
import { withPlainColors } from "./svg/plain_colors.ts";

export function isDrawn(exhibit: Table): exhibit is Chart | Figure {
  return isChart(exhibit) || isFigure(exhibit);
}

/** A picture before its pixels, which are the slow part. */
export interface Sketch {
  drawing: Block;
  /** The SVG to make the PNG from, with only letters that its fonts have. */
  lettered: string;
  hover?: Hover;
  notices: string[];
}

export async function sketch(exhibit: Chart | Figure): Promise<Sketch> {
  const drawn = drawPicture(exhibit, document);
  checkPictureSize(drawn);
  const coloured = withPlainColors(drawn.svg);
  const drawing = { ...drawn, svg: coloured.svg };
  const { svg: lettered, notices: standIns } = await withStandIns(drawing.svg);
  const notices = [...coloured.notices, ...standIns];
  if (isFigure(exhibit)) return { drawing, lettered, notices: [...exhibit.notices, ...notices] };
  return { drawing, lettered, notices, hover: exhibit.hover && hoverOf(exhibit, drawing) };
}

/** A chart in every form. `pointable` is its HTML, if it answers the pointer. */
type Picture = Sketch & { png: Uint8Array; pointable?: string };

export async function render(exhibit: Chart | Figure): Promise<Picture> {
  const drawn = await sketch(exhibit);
  const png = await toPng(drawn.lettered);
  return { ...drawn, png, pointable: drawn.hover && hoverHtml(drawn.hover, pngUrl(png)) };
}

/** The files that `filesOf` may give beside the CSV. */
export const PICTURE_EXTENSIONS: readonly string[] = ["svg", "png", "html"];

/** The content of each file, by its extension. */
type Files = Record<string, string | Uint8Array>;

/** A table as CSV, and a chart as SVG and PNG too. */
export async function filesOf(exhibit: Table): Promise<{ files: Files; notices: string[] }> {
  const files: Files = { csv: csvText(exhibit.rows.map(flatten)) };
  if (!isDrawn(exhibit)) return { files, notices: [] };
  const { drawing, png, pointable, notices } = await render(exhibit);
  Object.assign(files, { svg: drawing.svg, png });
  if (pointable) {
    files.html = pageHtml(exhibit.title, enlargeable(pointable, drawing.width));
  }
  return { files, notices };
}
