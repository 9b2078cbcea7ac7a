import { csvChunks } from "../formats/csv.ts";
import { pageHtml } from "../formats/page.ts";
import { flatten } from "../tables/flatten.ts";
import type { Table } from "../tables/table.ts";
import { isDrawn, render } from "./picture.ts";

/** The content of each file, by its extension. */
export type Files = Record<string, string | Uint8Array>;

/** A table as CSV, and a chart as SVG and PNG too. */
export async function filesOf(exhibit: Table): Promise<{ files: Files; notices: string[] }> {
  const files: Files = { csv: [...csvChunks(exhibit.rows.map(flatten))].join("") };
  if (!isDrawn(exhibit)) return { files, notices: [] };
  const { drawing, png, pointable, notices } = await render(exhibit);
  Object.assign(files, { svg: drawing.svg, png });
  if (pointable) {
    files.html = pageHtml(
      exhibit.title,
      `<p>Point at a cell, or step with the arrow keys.</p>\n${pointable}`,
    );
  }
  return { files, notices };
}
