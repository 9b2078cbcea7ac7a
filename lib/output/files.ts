import { flatten } from "../answers/flatten.ts";
import type { Table } from "../answers/table.ts";
import { csvChunks } from "./csv.ts";
import { enlargeable, pageHtml, POINTING } from "./page.ts";
import { isDrawn, type Picture, render } from "./picture.ts";

/** The content of each file, by its extension. */
export type Files = Record<string, string | Uint8Array>;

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
