/** What the marks of a Plot figure drew, as rows. */
import { flatten } from "../answers/flatten.ts";
import { columnsOf, type Row } from "../answers/table.ts";
import { isRecord } from "../exact/values.ts";
import { type Channel, type Drawn, drawnBy, type Facet, type Layer } from "./layers.ts";

/** One row in the making: one thing in one panel, which several marks may draw. */
interface Entry {
  /** The reader's own row. It is empty for a bin or a group. */
  given: Row;
  /** That, and the columns that are worked out. */
  row: Row;
  facet: Facet;
  layers: Layer[];
}

/** The values of one channel, for each thing that its mark drew. */
interface Series {
  name: string;
  label?: string;
  values: unknown[];
}

/** These say something even with no scale: a team may be called "red", and so be its own colour. */
const UNSCALED = ["fill", "stroke", "symbol", "text", "z"];

/**
 * Each of the reader's rows, once for each panel that draws it, with a further column for whatever
 * a mark worked out from it. A mark that bins or groups gives a row for each thing that it drew.
 */
export function figureRows(all: readonly Layer[]): Row[] {
  const layers = all.every(isGuide) ? all : all.filter((layer) => !isGuide(layer));
  const drawings = layers.map(drawnBy);
  const shared: SharedEntries = new Map();
  const entriesByLayer = drawings.map((drawn, i) => entriesFor(layers[i]!, drawn, shared));
  const entries = [...new Set(entriesByLayer.flat())];
  for (const axis of ["fx", "fy"] as const) addFacet(entries, layers, axis);
  const names = markNames(layers);
  layers.forEach((layer, i) => {
    for (const series of seriesOf(layer, drawings[i]!)) {
      addSeries(entriesByLayer[i]!, series, names.get(layer)!);
    }
  });
  return withMarkNames(entries, names);
}

/** A rule at plain values, such as the line at zero. A box plot's rules are drawn from groups. */
function isGuide({ kind, after: { data, channels } }: Layer): boolean {
  const axes = new Set(Object.keys(channels).flatMap((name) => /^[xy](?=[12]?$)/.exec(name) ?? []));
  return kind === "rule" && axes.size < 2 && !isRecord(data?.[0]) && !Array.isArray(data?.[0]);
}

/** By the reader's row, then by panel. A list may hold the same row many times. */
type SharedEntries = Map<object, Entry[][]>;

/** An entry for each thing that a mark drew. Marks that draw the same row share its entry. */
function entriesFor(layer: Layer, { data, items }: Drawn, shared: SharedEntries): Entry[] {
  const timesDrawn = new Map<Entry[], number>();
  return items.map(({ place, panel, facet }) => {
    const datum = data?.[place];
    if (!isRecord(datum)) return { given: {}, row: {}, facet, layers: [layer] };
    const byPanel = shared.get(datum) ?? [];
    shared.set(datum, byPanel);
    const copies = byPanel[panel] ??= [];
    const earlier = timesDrawn.get(copies) ?? 0;
    timesDrawn.set(copies, earlier + 1);
    const given = flatten(datum);
    const entry = copies[earlier] ??= { given, row: given, facet, layers: [] };
    entry.layers.push(layer);
    return entry;
  });
}

/** One column names the panel for all marks. A row can be drawn in a panel that is not its own. */
function addFacet(all: readonly Entry[], layers: readonly Layer[], axis: "fx" | "fy"): void {
  const entries = all.filter(({ facet }) => facet[axis] !== undefined);
  if (entries.length === 0) return;
  const channels = layers.flatMap(({ after }) => after.channels[axis] ?? []);
  const labels = new Set(channels.map(({ label }) => label));
  const label = labels.size === 1 ? [...labels][0] : undefined;
  const values = entries.map(({ facet }) => facet[axis]);
  const fits = (key: string): boolean =>
    entries.every(({ row }, i) => !(key in row) || isSame(row[key], values[i]));
  if (label === undefined || !fits(label)) addSeries(entries, { name: axis, values }, "panel");
  else addColumn(entries, label, values);
}

/** Adds a channel, unless a column holds it already. */
function addSeries(entries: readonly Entry[], { name, label, values }: Series, mark: string): void {
  const columns = columnsOf(entries.map(({ row }) => row));
  const holdsIt = (key: string): boolean =>
    entries.every(({ row }, i) => isSame(row[key], values[i]));
  // Counts can equal another worked-out column by chance, and still need their own.
  const given = columnsOf(entries.map((entry) => entry.given));
  const names = [label ?? name, name, `${mark} ${name}`];
  const namesakes = names.filter((key) => columns.includes(key));
  const candidates = name === "z" ? columns : [...given, ...namesakes];
  if (candidates.some(holdsIt)) return;
  const key = names.find((key) => !columns.includes(key)) ?? `${mark} ${name} ${columns.length}`;
  addColumn(entries, key, values);
}

/** A cell that is there stays, because it may be exact where Plot's value is rounded. */
function addColumn(entries: readonly Entry[], key: string, values: readonly unknown[]): void {
  entries.forEach((entry, i) => {
    if (!(key in entry.row)) entry.row = { ...entry.row, ...flatten({ [key]: values[i] }) };
  });
}

function isSame(cell: unknown, value: unknown): boolean {
  if (cell === value) return true;
  const isNumeric = typeof value === "number" && cell !== "";
  return isNumeric && Number(cell) === value || String(cell) === String(flatten({ value }).value);
}

/** The channels that say something of the data, positions first. */
function seriesOf(layer: Layer, { data, channels, items }: Drawn): Series[] {
  if (items.length === 0) return [];
  const valuesOf = (name: string): unknown[] =>
    items.map(({ place }) => channels[name]?.value[place]);
  // A facet's channel follows the rows as they were before any transform. An edge of a raster holds
  // one value for the whole mark.
  const skipped = ["raster", "contour"].includes(layer.kind) ? /^(f[xy]|[xy][12])$/ : /^f[xy]$/;
  const scaled = Object.keys(channels).filter((name) => channels[name]!.scale);
  const positions = scaled.filter((name) => /^[xy][12]?$/.test(name)).sort();
  const names = [...new Set([...positions, ...scaled, ...UNSCALED])]
    .filter((name) => name in channels && !skipped.test(name));
  return names.flatMap((name) => {
    const label = labelOf(channels[name]!, layer);
    const values = valuesOf(name);
    const [, axis, end] = /^([xy])([12])$/.exec(name) ?? [];
    if (!axis) return [{ name, label, values }];
    // A bar from 0 has one value, not two ends. A bin or a box that starts at 0 has two.
    const start = `${axis}1`;
    const isLength = channels[start]?.hint?.length || isConstant(layer, start);
    const fromZero = isLength && valuesOf(start).every((value) => value === 0);
    if (fromZero) return end === "2" ? [{ name: axis, label, values }] : [];
    // A stacked group has no row of the reader's to give its own size.
    const isStackedGroup = channels[start]?.hint?.length && !isRecord(data?.[items[0]!.place]);
    if (end === "1" || !isStackedGroup) return [{ name, values }];
    return [{ name, values }, { name: `${axis} length`, values: lengths(valuesOf(start), values) }];
  });
}

/** A scale can change its values before they are drawn, and then they are not the reader's column. */
function labelOf({ label, scale }: Channel, { scales }: Layer): string | undefined {
  const { percent, transform } = scales[scale ?? ""] ?? {};
  if (transform) return undefined;
  return percent && label ? `${label} percent` : label;
}

/** Rounded, to lose the error of the subtraction. */
function lengths(starts: readonly unknown[], ends: readonly unknown[]): number[] {
  return ends.map((end, i) => Number((Number(end) - Number(starts[i])).toPrecision(12)));
}

function isConstant({ mark }: Layer, channel: string): boolean {
  return typeof Reflect.get(mark, "channels")[channel]?.value === "number";
}

/** `dot`, `line`, `dot 2`. */
function markNames(layers: readonly Layer[]): Map<Layer, string> {
  return new Map(layers.map((layer) => {
    const number = layers.filter(({ kind }) => kind === layer.kind).indexOf(layer) + 1;
    return [layer, number > 1 ? `${layer.kind} ${number}` : layer.kind];
  }));
}

/** Where marks draw different rows, a first column says which drew each. */
function withMarkNames(entries: readonly Entry[], names: ReadonlyMap<Layer, string>): Row[] {
  const rows = entries.map(({ row }) => row);
  if (entries.every((entry) => entry.layers[0] === entries[0]!.layers[0])) return rows;
  const columns = columnsOf(rows);
  let key = "mark";
  while (columns.includes(key)) key = `plot ${key}`;
  return entries.map((entry) => {
    const drawers = entry.layers.map((layer) => names.get(layer));
    return { [key]: drawers.join(", "), ...entry.row };
  });
}
