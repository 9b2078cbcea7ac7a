/** A chart for a narrow screen. It is laid out again, so that its text keeps its size. */
import type { PlotOptions, ScaleOptions } from "@observablehq/plot";
import { withChanges } from "../../common/objects.ts";
import type { Chart } from "./chart.ts";
import { shortName, textWidth } from "./labels.ts";
import { WIDTH } from "./theme.ts";

/** The share of a panel that the names down its side may take. */
const MAX_NAMES = 0.42;
const TICK_GAP = 6;

/** `chart` with its panels one under another, and none wider than `width`. */
export function fitChart(chart: Chart, width: number): Chart {
  const panels = chart.panels.map((panel) => fitPanel(panel, width));
  return withChanges(chart, { panels, columns: 1 });
}

function fitPanel(panel: PlotOptions, width: number): PlotOptions {
  if ((panel.width ?? WIDTH) <= width) return panel;
  const isCrowded = (panel.marginLeft ?? 0) > MAX_NAMES * width;
  const marginLeft = isCrowded ? Math.floor(MAX_NAMES * width) : panel.marginLeft;
  return {
    ...panel,
    width,
    marginLeft,
    x: withRoomForTicks(panel.x, width - (marginLeft ?? 0) - (panel.marginRight ?? 20)),
    y: isCrowded ? withShortNames(panel.y!, marginLeft!) : panel.y,
  };
}

function withRoomForTicks(
  axis: ScaleOptions | undefined,
  length: number,
): ScaleOptions | undefined {
  if (!axis || axis.type === "band") return axis;
  const { ticks } = axis;
  if (!Array.isArray(ticks)) return { ...axis, ticks: Math.max(2, Math.floor(length / 70)) };
  const widest = Math.max(...ticks.map((tick) => textWidth(`${tick}`))) + TICK_GAP;
  const every = Math.ceil(ticks.length * widest / length);
  return { ...axis, ticks: ticks.filter((_, i) => i % every === 0) };
}

/** The names take the room of the axis's label too. */
function withShortNames(axis: ScaleOptions, room: number): ScaleOptions {
  const nameOf = typeof axis.tickFormat === "function" ? axis.tickFormat : String;
  const letters = Math.floor((room - TICK_GAP) / textWidth("x"));
  return { ...axis, label: null, tickFormat: (tick, i) => shortName(nameOf(tick, i), letters) };
}
