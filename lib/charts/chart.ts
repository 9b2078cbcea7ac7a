import type { PlotOptions, ScaleOptions } from "@observablehq/plot";
import type { Row, Table } from "../formats/table.ts";

/** A picture, and the rows behind it. */
export interface Chart<R extends Row = Row> extends Table<R> {
  /** How to read it, under the title. */
  readonly subtitle?: string;
  /** Observable Plot options, one for each panel. */
  readonly panels: readonly PlotOptions[];
  /** Panels to a row. Default: all of them. */
  readonly columns?: number;
  /** The colour scale that the panels share, with its whole domain. It is drawn as the legend. */
  readonly color?: ScaleOptions;
  /** What pointing at the first panel shows. */
  readonly hover?: () => HoverGrid;
}

/** Lines of text for each cell of a square grid, with each distinct line stored once. */
export interface HoverGrid {
  /** The line for each column, from the left, and each row, from the bottom. */
  columns: string[];
  rows: string[];
  /** Further lines: `texts[cells[row * columns.length + column]]`. */
  lines: { texts: string[]; cells: number[] }[];
}

export function isChart(exhibit: Table): exhibit is Chart {
  return "panels" in exhibit;
}
