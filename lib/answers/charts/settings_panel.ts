/** A heatmap with a square for each two values of two settings. */
import type { PlotOptions, ScaleOptions } from "@observablehq/plot";
import { marginFor, shortName } from "./labels.ts";
import { bandAxis, heatmapMarks, type Square } from "./marks.ts";
import { WIDTH } from "./theme.ts";

export interface PanelSide {
  label: string;
  values: readonly Square["x"][];
}

/** With more columns than this, a square has no room for its number. */
export const MAX_NUMBERED = 20;

export function settingTick(value: Square["x"]): string {
  return shortName(`${value}`, 16);
}

/** `digits` are as for `heatmapMarks`. */
export function settingsPanel(
  down: PanelSide,
  across: PanelSide,
  squares: readonly Square[],
  color: ScaleOptions,
  digits: Parameters<typeof heatmapMarks>[2],
): PlotOptions {
  const withNumbers = across.values.length <= MAX_NUMBERED;
  const marginLeft = marginFor(down.values.map(settingTick));
  const isWordy = across.values.some((value) => settingTick(value).length > (withNumbers ? 5 : 2));
  const marginBottom = isWordy ? marginFor(across.values.map(settingTick)) : 45;
  return {
    width: Math.min(WIDTH, Math.max(520, marginLeft + 70 * across.values.length)),
    height: (down.values.length > MAX_NUMBERED ? 18 : 34) * down.values.length + marginBottom + 8,
    marginTop: 8,
    marginBottom,
    marginLeft,
    x: bandAxis(across.label, across.values, {
      tickFormat: settingTick,
      tickRotate: isWordy ? -90 : 0,
    }),
    y: bandAxis(down.label, down.values, { tickFormat: settingTick }),
    marks: heatmapMarks(squares, color, withNumbers ? digits : undefined),
  };
}
