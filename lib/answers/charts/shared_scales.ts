/** Charts that are to be compared. */
import * as Plot from "@observablehq/plot";
import { withChanges } from "../../common/objects.ts";
import type { Chart } from "./chart.ts";

/** Each numeric axis that was left to fit its data now fits that of all the charts. */
export function onSharedScales(charts: readonly Chart[], document: Document): Chart[] {
  const shared = charts[0]!.panels.map((_, place) => {
    const panels = charts.map(({ panels }) => panels[place]);
    const keys = (["x", "y"] as const).filter((key) =>
      panels.every((panel) => panel && !panel[key]?.domain)
    );
    if (keys.length === 0) return {};
    const plots = panels.map((panel, i) =>
      Plot.plot({ color: charts[i]!.color, ...panel, document })
    );
    return Object.fromEntries(
      keys.map((key) => [
        key,
        commonAxis(
          plots.map((plot) => plot.scale(key)),
          panels.map((panel) => panel![key]),
        ),
      ]),
    );
  });
  const onShared = (panel: Plot.PlotOptions, place: number): Plot.PlotOptions => {
    const { x, y } = shared[place] ?? {};
    return { ...panel, ...x && { x: { ...panel.x, ...x } }, ...y && { y: { ...panel.y, ...y } } };
  };
  return charts.map((chart) => withChanges(chart, { panels: chart.panels.map(onShared) }));
}

/** Nothing, unless the scales are linear and measure the same thing. `axes` are what they were made from. */
function commonAxis(
  scales: readonly (Plot.Scale | undefined)[],
  axes: readonly (Plot.ScaleOptions | undefined)[],
): Plot.ScaleOptions | undefined {
  const ends = scales.map((scale) => [...scale?.domain ?? []] as number[]);
  const isAlike = scales.every((scale, i) =>
    scale?.type === "linear" && scale.label === scales[0]!.label && ends[i]![0]! <= ends[i]![1]!
  );
  if (!isAlike) return undefined;
  const domain = [Math.min(...ends.flat()), Math.max(...ends.flat())];
  // A chart's own ticks suit only its own range.
  const widest = ends.findIndex((own) => `${own}` === `${domain}`);
  return { domain, ticks: axes[widest]?.ticks };
}
