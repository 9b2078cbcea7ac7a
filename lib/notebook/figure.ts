/** An ordinary Plot figure as an exhibit. */
import type { Plot } from "@observablehq/plot";
import type { Figure } from "../answers/charts/chart.ts";
import { WORDS } from "../answers/english.ts";
import { slugOf } from "../answers/names.ts";
import { columnsOf, type Row } from "../answers/table.ts";
import { isRecord } from "../exact/values.ts";
import { NOTICES } from "../output/notices.ts";
import { isLegend, plotIn } from "../output/svg/elements.ts";
import { figureRows } from "./figure_rows.ts";
import { type Layer, layersOf } from "./layers.ts";

/** The colours that Plot can blend: names, hex, and `rgb()` or `hsl()` with commas. */
const BLENDABLE = /^(#[\da-f]+|(?!currentcolor)[a-z]+|(rgb|hsl)a?\([\d.%\s]+(,[\d.%\s]+)+\))$/i;

/** Whether `value` came from `Plot.plot` or `Plot.legend`. */
export function isPlotted(value: unknown): value is Element {
  const element = value as Element;
  return element?.nodeType === 1 && (plotIn(element) !== undefined || isLegend(element));
}

export function toFigure(element: Element): Figure {
  const layers = layersOf(plotIn(element)!);
  const title = element.querySelector("h2")?.textContent ?? "";
  let rows: Row[] | undefined;
  return {
    name: slugOf(title) || "plot",
    title: title || "Plot",
    element,
    notices: [...layers.flatMap(misspeltColumns), ...unblendedColors(element)],
    get rows(): Row[] {
      return rows ??= figureRows(layers);
    },
  };
}

/** Plot draws nothing for a column that the rows lack, and says nothing either. */
function misspeltColumns({ kind, after: { data, channels } }: Layer): string[] {
  const records = Array.from(data ?? []).filter(isRecord);
  if (records.length === 0) return [];
  const columns = columnsOf(records);
  const isBlank = (value: unknown): boolean => value === undefined || Number.isNaN(value);
  const missing = Object.values(channels).flatMap(({ label, value }) =>
    label && !columns.includes(label) && Array.from(value).every(isBlank) ? [label] : []
  );
  return [...new Set(missing)].map((found) => WORDS.noSuchColumn({ kind, found, columns }));
}

/** A continuous scale turns any other colour into black, or into its neighbour, before we see it. */
function unblendedColors(element: Element): string[] {
  const scale = (element as Partial<Plot>).scale?.("color");
  if (!scale?.interpolate) return [];
  const colors = [...scale.range ?? []].filter((color) => typeof color === "string");
  const found = colors.find((color) => !BLENDABLE.test(color.trim()));
  return found === undefined ? [] : [NOTICES.unblendedColor({ found })];
}
