/** What each mark of a Plot figure drew, and in which panel. The figure itself keeps no data. */
import { Area, Line, type Mark, type Scale } from "@observablehq/plot";
import { isRecord } from "../exact/values.ts";
import { watchMarks } from "../output/patches.ts";

/** A channel as Plot holds it. */
export interface Channel {
  value: ArrayLike<unknown>;
  scale?: string | null;
  label?: string;
  /** The values in the data's units, where `value` has become pixels. */
  source?: Channel | null;
  /** A stack sets `length`. */
  hint?: { length?: boolean };
}

type Channels = Record<string, Channel>;

/** A mark once its transforms have run. */
interface MarkState {
  data?: ArrayLike<unknown> | null;
  facets?: Iterable<number>[];
  channels: Channels;
}

/** What Plot hands a mark to draw in one panel: places in its data and channels. */
type PanelIndex = Iterable<number> & { fx?: unknown; fy?: unknown; fi?: number };

interface Context {
  ownerSVGElement: Element;
  getMarkState(mark: unknown): MarkState;
}

/** A mark's way through Plot. An initializer, such as `hexbin`, turns `before` into `after`. */
export interface Layer {
  mark: Mark;
  kind: string;
  before: MarkState;
  after: MarkState;
  /** Each channel through its scale. */
  scaled: Record<string, ArrayLike<unknown>>;
  /** The scales, as the figure's `scale` gives them. */
  scales: Record<string, Scale | undefined>;
  panels: { index: PanelIndex | null; facet: Facet; number: number }[];
}

/** The values that head a panel. It is empty in a plot with no facets. */
export type Facet = Partial<Record<"fx" | "fy", unknown>>;

/** The things that a mark drew. Each `place` is an index of `data`, if any, and of each channel. */
export interface Drawn {
  data?: ArrayLike<unknown> | null;
  channels: Channels;
  items: { place: number; panel: number; facet: Facet }[];
}

/** Marks that frame the data, or repeat it. */
const DECORATION = /\b(axis|grid|frame|tip|crosshair|hexgrid)\b/;

const statesByChannels = new WeakMap<Channels, MarkState>();
const layersByPlot = new WeakMap<Element, Map<Mark, Layer>>();

const copiesByPlot = new WeakMap<Element, Map<object, object>>();

watchMarks({
  initialize(_mark, state: MarkState): void {
    // A channel may be the reader's own list, which a later line can sort.
    for (const channel of Object.values(state.channels)) {
      if (Array.isArray(channel.value)) channel.value = channel.value.slice();
    }
    // An initializer replaces channels in this very object.
    statesByChannels.set(state.channels, { ...state, channels: { ...state.channels } });
  },
  scale(mark, scaled: Layer["scaled"], channels: Channels, scaling, context?: Context): void {
    const kind: string = Reflect.get(mark, "ariaLabel") ?? "mark";
    const initial = statesByChannels.get(channels);
    if (!initial || !context?.getMarkState || DECORATION.test(kind)) return;
    const plot = context.ownerSVGElement;
    const final = context.getMarkState(mark);
    const before = { ...initial, data: copied(initial.data, plot) };
    const data = final.data === initial.data ? before.data : copied(final.data, plot);
    const after = { ...final, data };
    const layers = layersByPlot.get(plot) ?? new Map<Mark, Layer>();
    layers.set(mark, {
      mark,
      kind,
      before,
      after,
      scaled,
      scales: scaling.scales ?? {},
      panels: [],
    });
    layersByPlot.set(plot, layers);
  },
  render(mark, node: Element | null, index: PanelIndex | null, _scales, _values, _size, context) {
    const isBlank = !node || node.localName === "g" && !node.firstChild;
    if (isBlank) return;
    // Plot reuses an index from panel to panel, so its facet is read now.
    const isFaceted = index?.fi !== undefined;
    const facet = isFaceted ? { fx: index.fx, fy: index.fy } : {};
    const layer = layersByPlot.get(context?.ownerSVGElement)?.get(mark);
    layer?.panels.push({ index, facet, number: index?.fi ?? 0 });
  },
});

/** The rows as they stand now, since the reader may change them. Marks share the copy of a row. */
function copied(data: MarkState["data"], plot: Element): MarkState["data"] {
  if (!Array.isArray(data)) return data;
  const copies = copiesByPlot.get(plot) ?? new Map<object, object>();
  copiesByPlot.set(plot, copies);
  return data.map((datum) => {
    if (!isRecord(datum)) return datum;
    if (!copies.has(datum)) copies.set(datum, { ...datum });
    return copies.get(datum);
  });
}

/** The marks of a plot's `<svg>`, in the order that they were drawn. */
export function layersOf(plot: Element): Layer[] {
  return [...layersByPlot.get(plot)?.values() ?? []];
}

export function drawnBy(layer: Layer): Drawn {
  const { data, channels, placesIn } = sourceOf(layer);
  const items = layer.panels.flatMap(({ index, facet, number }) =>
    placesIn(index, number).map((place) => ({ place, panel: number, facet }))
  );
  return { data, channels, items: items.sort((x, y) => x.place - y.place) };
}

/** Where a mark's numbers are, and which of them belong to a panel. */
type Source = Omit<Drawn, "items"> & {
  placesIn(index: PanelIndex | null, panel: number): number[];
};

function sourceOf(layer: Layer): Source {
  const { mark, kind, before, after, scaled } = layer;
  const placesIn = (index: PanelIndex | null): number[] => [...index ?? []];
  if (kind === "raster" && !before.data) return sampledSource(after);
  // A contour is no row, so these give the points that the contours are drawn from.
  if ((kind === "density" || kind === "contour") && before.data) {
    const facets = before.facets!;
    const pointsIn = (panel: number): number[] => [...facets[facets.length > 1 ? panel : 0]!];
    return { ...before, placesIn: (_, panel) => pointsIn(panel) };
  }
  if (kind === "contour" || isRegrouped(layer)) return { channels: newChannels(layer), placesIn };

  const channels = inDataUnits(layer);
  if (!(mark instanceof Line || mark instanceof Area)) return { ...after, channels, placesIn };
  // These are handed their undefined points too, and leave gaps there.
  const values = Object.keys(after.channels).filter((name) => name in scaled && name !== "z")
    .map((name) => scaled[name]!);
  const isDefined = (place: number): boolean =>
    values.every((value) => value[place] != null && !Number.isNaN(value[place]));
  return { ...after, channels, placesIn: (index) => placesIn(index).filter(isDefined) };
}

/** A raster of a function has a value for each pixel, one panel after another. */
function sampledSource({ channels, facets }: MarkState): Source {
  const pixels = (channels.fill ?? channels.fillOpacity)?.value.length ?? 0;
  const length = pixels / (facets?.length ?? 1);
  return { channels, placesIn: (_, panel) => Array.from({ length }, (_, i) => panel * length + i) };
}

/** Whether its places count new things, as after `hexbin`, while its data are still the old rows. */
function isRegrouped({ before, after }: Layer): boolean {
  const isReplaced = (name: string): boolean =>
    name in before.channels && originOf(after.channels[name]!) !== before.channels[name];
  return after.data === before.data && after.facets !== before.facets &&
    ["x", "y"].every(isReplaced);
}

/** The channels that an initializer made. The others still follow the old rows. */
function newChannels({ before, after }: Layer): Channels {
  const made = Object.entries(after.channels)
    .filter(([name, channel]) => channel !== before.channels[name]);
  return Object.fromEntries(made.map(([name, channel]) => {
    const origin = originOf(channel);
    return [name, { ...origin, label: origin.label ?? before.channels[name]?.label }];
  }));
}

/** `dodge` and a waffle turn positions into pixels. */
function inDataUnits({ before, after }: Layer): Channels {
  return Object.fromEntries(
    Object.entries(after.channels).map(([name, channel]) => {
      const origin = originOf(channel);
      const earlier = after.data === before.data ? before.channels[name] : undefined;
      return [name, origin.scale || !earlier?.scale ? origin : earlier];
    }),
  );
}

function originOf(channel: Channel): Channel {
  return channel.source ? originOf(channel.source) : channel;
}
