/** Charts that are to be compared. */
import * as Plot from "@observablehq/plot";
import type { Chart } from "./chart.ts";

/** Each numeric axis that was left to fit its data now fits that of all the charts. */
export function onSharedScales(charts: readonly Chart[], document: Document): Chart[] {
  const sharedBy = (place: number): Plot.PlotOptions[] => {
    const panels = charts.map(({ panels }) => panels[place]);
    const keys = (["x", "y"] as const).filter((key) =>
      panels.every((panel) => panel && !panel[key]?.domain)
    );
    if (keys.length === 0) return panels as Plot.PlotOptions[];
    const plots = panels.map((panel, i) =>
      Plot.plot({ color: charts[i]!.color, ...panel, document })
    );
    return panels.map((panel) => {
      const shared = keys.flatMap((key) => {
        const scales = plots.map((plot) => plot.scale(key));
        const domains = scales.map((scale) => [...scale?.domain ?? []]);
        const isAlike = scales.every((scale, i) =>
          scale?.type === "linear" && scale.label === scales[0]!.label &&
          domains[i]![0] <= domains[i]![1]
        );
        const domain = [Math.min(...domains.flat()), Math.max(...domains.flat())];
        // Ticks that were listed for one chart's data would leave the rest of the axis bare.
        const ticks = Array.isArray(panel![key]?.ticks) &&
          { ticks: [...new Set(panels.flatMap((each) => [each![key]?.ticks].flat()))] };
        return isAlike ? [[key, { ...panel![key], domain, ...ticks }]] : [];
      });
      return { ...panel, ...Object.fromEntries(shared) };
    });
  };
  const most = Math.max(...charts.map(({ panels }) => panels.length));
  const byPlace = Array.from({ length: most }, (_, place) => sharedBy(place));
  return charts.map((chart, i) => ({
    ...chart,
    panels: chart.panels.map((_, place) => byPlace[place]![i]!),
  }));
}
