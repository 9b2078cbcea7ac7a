/** The chart by which a tally shows itself. */
import * as Plot from "@observablehq/plot";
import { capitalised, printable } from "../../common/text.ts";
import type { GameTally } from "../../engines/states/tally.ts";
import { checkResult } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { MARGINS, numberAxis, percentAxis } from "../charts/marks.ts";
import { BLUE, DASHED } from "../charts/theme.ts";
import { tallyTable } from "./play.ts";

/** The share of all games that may be left off each end. */
const TAIL = 0.0005;
/** Up to this many counts all get room, and a tick each. */
const FEW = 24;

/** The chance of each count, with the mean. */
export function tallyChart(tally: GameTally): Chart {
  checkResult("tally", tally, Array.isArray(tally?.rows) && "mean" in tally);
  let before = 0;
  const bars = tally.rows.map(({ count, lower }) => ({
    count,
    chance: Number(lower),
    upTo: before += Number(lower),
  }));
  const drawn = bars.length <= FEW
    ? bars
    : bars.filter(({ chance, upTo }) => upTo > TAIL && upTo - chance < 1 - TAIL);
  const [first, last] = [drawn[0]!.count, drawn.at(-1)!.count];
  const half = last - first > 10 * FEW ? 0.5 : 0.45;
  const ticks = last - first < FEW &&
    { ticks: Array.from({ length: last - first + 1 }, (_, i) => first + i) };
  return {
    ...tallyTable(tally),
    caption: "The dashed line is the mean." +
      (drawn.length < bars.length
        ? ` Counts outside ${first} to ${last}, under one game in 1,000, are not drawn.`
        : ""),
    panels: [{
      ...MARGINS,
      height: 300,
      marginLeft: 70,
      x: numberAxis(capitalised(printable(tally.label)), { inset: 8, ...ticks }),
      y: percentAxis("Chance", { zero: true, nice: true }),
      marks: [
        Plot.rectY(drawn, {
          x1: ({ count }) => count - half,
          x2: ({ count }) => count + half,
          y1: 0,
          y2: "chance",
          fill: BLUE,
          shapeRendering: half === 0.5 ? "crispEdges" : undefined,
        }),
        Plot.ruleX([Number(tally.mean.lower)], { ...DASHED, strokeWidth: 1.5 }),
        Plot.ruleY([0]),
      ],
    }],
  };
}
