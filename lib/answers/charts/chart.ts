import type { PlotOptions, ScaleOptions } from "@observablehq/plot";
import type { Row, Table } from "../table.ts";

/** A picture, and the rows behind it. */
export interface Chart<R extends Row = Row> extends Table<R> {
  /** A line above the title, on the game and how it is won. */
  readonly about?: string;
  /** A line under the picture. */
  readonly caption?: string;
  /** Observable Plot options, one for each panel. */
  readonly panels: readonly PlotOptions[];
  /** Panels to a row. Default: all of them. */
  readonly columns?: number;
  /** The colour scale that the panels share. It is drawn as the legend. */
  readonly color?: ScaleOptions;
  /** What pointing at each panel shows. */
  readonly hover?: () => HoverGrid[];
}

/** What `Plot.plot` returned, and the rows that its marks were given. */
export interface Figure extends Table {
  readonly element: Element;
  /** What looks like a slip in its marks. */
  readonly notices: readonly string[];
}

/** Lines of text for each cell of a square grid, with each distinct line stored once. */
export interface HoverGrid {
  /** The line for each column, from the left, and each row, from the bottom. */
  columns: string[];
  rows: string[];
  /** Further lines: `texts[cells[row * columns.length + column]]`. */
  lines: { texts: string[]; cells: number[] }[];
}

/** One of those lines, from its text in each cell. */
export function hoverLine(texts: readonly string[]): HoverGrid["lines"][number] {
  const places = new Map<string, number>();
  const cells = texts.map((text) => places.get(text) ?? places.set(text, places.size).size - 1);
  return { texts: [...places.keys()], cells };
}

export function isChart(exhibit: Table): exhibit is Chart {
  return "panels" in exhibit;
}

export function isFigure(exhibit: Table): exhibit is Figure {
  return "element" in exhibit;
}
