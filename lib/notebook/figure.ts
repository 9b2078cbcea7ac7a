/** The rows behind an ordinary Plot figure, which itself keeps no data. */
import type { Figure } from "../answers/charts/chart.ts";
import { WORDS } from "../answers/english.ts";
import { flatten } from "../answers/flatten.ts";
import { slugOf } from "../answers/names.ts";
import { columnsOf, type Row } from "../answers/table.ts";
import { isRecord } from "../exact/values.ts";
import { watchMarks } from "../output/patches.ts";
import { isLegend, plotIn } from "../output/svg/elements.ts";

/** A channel and a mark as Plot holds them once its transforms have run. */
interface Channel {
  value: ArrayLike<unknown>;
  scale?: string | null;
  label?: string;
}

interface MarkState {
  data?: ArrayLike<unknown> | null;
  facets?: Iterable<number>[];
  channels: Record<string, Channel>;
}

interface Context {
  ownerSVGElement: Element;
  getMarkState(mark: unknown): MarkState;
}

type Layer = MarkState & { kind: string };

/** Marks that frame the data, or repeat it. */
const DECORATION = /\b(axis|grid|frame|tip|crosshair|hexgrid)\b/;

const layersByPlot = new WeakMap<Element, Layer[]>();

watchMarks<Context>((mark, context) => {
  const kind: string = Reflect.get(mark, "ariaLabel") ?? "mark";
  if (!context?.getMarkState || DECORATION.test(kind)) return;
  const layers = layersByPlot.get(context.ownerSVGElement) ?? [];
  layersByPlot.set(context.ownerSVGElement, [...layers, { kind, ...context.getMarkState(mark) }]);
});

/** Whether `value` came from `Plot.plot` or `Plot.legend`. */
export function isPlotted(value: unknown): value is Element {
  const element = value as Element;
  return element?.nodeType === 1 && (plotIn(element) !== undefined || isLegend(element));
}

export function toFigure(element: Element): Figure {
  const layers = layersByPlot.get(plotIn(element)!) ?? [];
  const title = element.querySelector("h2")?.textContent ?? "";
  return {
    name: slugOf(title) || "plot",
    title: title || "Plot",
    element,
    notices: layers.flatMap(misspeltColumns),
    get rows(): Row[] {
      return rowsOf(layers);
    },
  };
}

/** Plot draws nothing for a column that the rows lack, and says nothing either. */
function misspeltColumns({ kind, data, channels }: Layer): string[] {
  const records = Array.from(data ?? []).filter(isRecord);
  if (records.length === 0) return [];
  const columns = columnsOf(records);
  const isBlank = (value: unknown): boolean => value === undefined || Number.isNaN(value);
  const missing = Object.values(channels).flatMap(({ label, value }) =>
    label && !columns.includes(label) && Array.from(value).every(isBlank) ? [label] : []
  );
  return [...new Set(missing)].map((found) => WORDS.noSuchColumn({ kind, found, columns }));
}

/**
 * Each row that a mark was given, once, with a further column for whatever a mark worked out from
 * it. A mark that bins or groups gives a row for each thing that it drew.
 */
function rowsOf(all: readonly Layer[]): Row[] {
  const isGuide = ({ kind, data }: Layer): boolean => kind === "rule" && !isRecord(data?.[0]);
  const layers = all.every(isGuide) ? all : all.filter((layer) => !isGuide(layer));
  const rows = new Map<unknown, { source: Layer; row: Row }>();
  for (const layer of layers) {
    const places = placesIn(layer);
    const keys = places.map((i) => isRecord(layer.data?.[i]) ? layer.data[i] : {});
    const known = keys.map((key) => rows.get(key)?.row ?? flatten(key));
    const extended = withChannels(known, layer, places);
    keys.forEach((key, i) =>
      rows.set(key, { source: rows.get(key)?.source ?? layer, row: extended[i]! })
    );
  }
  const entries = [...rows.values()];
  const mixed = entries.some(({ source }) => source !== entries[0]!.source);
  return entries.map(({ source, row }) => mixed ? { mark: source.kind, ...row } : row);
}

/** The indexes of the data that a mark draws. A sampled raster has channels but no data. */
function placesIn({ data, facets, channels }: Layer): number[] {
  if (data && facets) {
    return [...new Set(facets.flatMap((facet) => [...facet]))].sort((x, y) => x - y);
  }
  const length = Math.max(0, ...Object.values(channels).map(({ value }) => value.length));
  return Array.from({ length }, (_, i) => i);
}

/** Adds each channel whose values no column holds already. */
function withChannels(rows: Row[], { kind, channels }: Layer, places: number[]): Row[] {
  const same = (cell: unknown, value: unknown): boolean =>
    cell === value || Object.is(Number(cell), Number(value)) && typeof value === "number" ||
    String(cell) === String(flatten({ value }).value);
  let extended = rows;
  for (const { name, label, values } of drawnChannels(channels, places)) {
    const columns = columnsOf(extended);
    if (columns.some((key) => extended.every((row, i) => same(row[key], values[i])))) continue;
    const key = [label ?? name, name, `${kind} ${name}`].find((key) => !columns.includes(key)) ??
      `${kind} ${name} ${columns.length}`;
    extended = extended.map((row, i) => ({ ...row, ...flatten({ [key]: values[i] }) }));
  }
  return extended;
}

/** The channels that have a scale, positions first. A bar from 0 has one value, not two ends. */
function drawnChannels(
  channels: Layer["channels"],
  places: number[],
): { name: string; label?: string; values: unknown[] }[] {
  const valuesOf = (name: string): unknown[] => places.map((i) => channels[name]?.value[i]);
  // A raster's edges are channels too, but hold one value for the whole mark.
  const names = Object.keys(channels)
    .filter((name) => channels[name]!.scale && channels[name]!.value.length >= places.length);
  const positions = names.filter((name) => /^f?[xy][12]?$/.test(name)).sort();
  return [...new Set([...positions, ...names])].flatMap((name) => {
    const { label } = channels[name]!;
    const [, axis, end] = /^([xy])([12])$/.exec(name) ?? [];
    if (!axis) return [{ name, label, values: valuesOf(name) }];
    const fromZero = valuesOf(`${axis}1`).every((value) => value === 0);
    if (!fromZero) return [{ name, label: undefined, values: valuesOf(name) }];
    return end === "2" ? [{ name: axis, label, values: valuesOf(name) }] : [];
  });
}
