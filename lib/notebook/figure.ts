/** An ordinary Plot figure as an exhibit. */
import type { Plot } from "@observablehq/plot";
import type { Figure } from "../answers/charts/chart.ts";
import { slugOf } from "../answers/names.ts";
import { columnsOf, type Row } from "../answers/table.ts";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { isRecord } from "../exact/values.ts";
import { isBlendable } from "../output/css_color.ts";
import { isLegend, plotIn } from "../output/svg/elements.ts";
import { figureRows } from "./figure_rows.ts";
import { type Layer, layersOf } from "./layers.ts";

/** Whether `value` came from `Plot.plot` or `Plot.legend`. */
export function isPlotted(value: unknown): value is Element {
  const element = value as Element;
  return element?.nodeType === 1 && (plotIn(element) !== undefined || isLegend(element));
}

export function toFigure(element: Element): Figure {
  checkBlending(element);
  const layers = layersOf(plotIn(element)!);
  const title = element.querySelector("h2")?.textContent ?? "";
  let rows: Row[] | undefined;
  return {
    name: slugOf(title) || "plot",
    title: title || "Plot",
    element,
    notices: layers.flatMap(misspeltColumns),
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
  return [...new Set(missing)].map((found) =>
    `The ${kind} mark's rows have no column ${describe(found)}; they have ${columns.join(", ")}.`
  );
}

/** A continuous scale turns any other colour into black, or into its neighbour, before we see it. */
function checkBlending(element: Element): void {
  const scale = (element as Partial<Plot>).scale?.("color");
  if (!scale?.interpolate) return;
  const colors = [...scale.range ?? []].filter((color) => typeof color === "string");
  const found = colors.find((color) => !isBlendable(color));
  if (found === undefined) return;
  throw new InputError(
    `Plot cannot blend ${describe(found)}; write a scale's colours as names or in hex`,
  );
}
