import { join } from "node:path";
import { isChart } from "../charts/chart.ts";
import { hoverHtml } from "../charts/hover.ts";
import { toPng } from "../charts/png.ts";
import { draw } from "../charts/svg.ts";
import { writeWhole } from "../files/write.ts";
import { csvChunks } from "../formats/csv.ts";
import { pageHtml } from "../formats/html.ts";
import type { Table } from "../formats/table.ts";

/** Writes a table as CSV, and a chart as SVG and PNG too. Returns the paths. */
export async function writeExhibit(
  exhibit: Table,
  folder: string,
  name: string = exhibit.name,
): Promise<string[]> {
  const files: Record<string, string | Uint8Array> = { csv: [...csvChunks(exhibit.rows)].join("") };
  if (isChart(exhibit)) {
    const drawing = draw(exhibit);
    const png = await toPng(drawing.svg);
    Object.assign(files, { svg: drawing.svg, png });
    if (exhibit.hover) {
      files.html = pageHtml(
        exhibit.title,
        `<p>Point at a cell.</p>\n${hoverHtml(exhibit, drawing, png)}`,
      );
    }
  }
  return Object.entries(files).map(([extension, content]) => {
    const path = join(folder, `${name}.${extension}`);
    writeWhole(path, content);
    return path;
  });
}
