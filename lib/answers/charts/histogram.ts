/** Bars for the chance of each number that a game can end with. */
import * as Plot from "@observablehq/plot";
import type { Chart } from "./chart.ts";
import { MARGINS, numberAxis, percentAxis } from "./marks.ts";
import { BLUE, DASHED } from "./theme.ts";

/** The share of all games that may be left off each end. */
const TAIL = 0.0005;
/** Up to this many counts all get room, and a tick each. */
const FEW = 24;

/** The numbers ascend. */
export function histogram(
  label: string,
  chances: readonly (readonly [number, number])[],
  mean: number,
): Pick<Chart, "caption" | "panels"> {
  let before = 0;
  const bars = chances.map(([count, chance]) => ({ count, chance, upTo: before += chance }));
  const drawn = bars.length <= FEW
    ? bars
    : bars.filter(({ chance, upTo }) => upTo > TAIL && upTo - chance < 1 - TAIL);
  const [first, last] = [drawn[0]!.count, drawn.at(-1)!.count];
  const step = Math.min(1, ...drawn.slice(1).map(({ count }, i) => count - drawn[i]!.count));
  const isDense = last - first > 10 * FEW * step;
  const half = step * (isDense ? 0.5 : 0.45);
  const ticks = step === 1 && last - first < FEW &&
    { ticks: Array.from({ length: last - first + 1 }, (_, i) => first + i) };
  return {
    caption: "The dashed line is the mean." +
      (drawn.length < bars.length
        ? ` Those outside ${first} to ${last}, under one game in 1,000, are not drawn.`
        : ""),
    panels: [{
      ...MARGINS,
      height: 300,
      marginLeft: 70,
      x: numberAxis(label, { inset: 8, ...ticks }),
      y: percentAxis("Chance", { zero: true, nice: true }),
      marks: [
        Plot.rectY(drawn, {
          x1: ({ count }) => count - half,
          x2: ({ count }) => count + half,
          y1: 0,
          y2: "chance",
          fill: BLUE,
          shapeRendering: isDense ? "crispEdges" : undefined,
        }),
        Plot.ruleX([mean], { ...DASHED, strokeWidth: 1.5 }),
        Plot.ruleY([0]),
      ],
    }],
  };
}
