/** The chart by which a tally shows itself. */
import { capitalised, printable } from "../../common/text.ts";
import type { GameTally } from "../../engines/states/tally.ts";
import { checkResult } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { boundedHistogram } from "../rolls/distribution.ts";
import { tallyTable } from "./play.ts";

/** The chance of each count, with the mean. */
export function tallyChart(tally: GameTally): Chart {
  checkResult("tally", tally, Array.isArray(tally?.rows) && "mean" in tally);
  const chances = tally.rows.map((row) => [row.count, row] as const);
  const label = capitalised(printable(tally.label));
  return { ...tallyTable(tally), ...boundedHistogram(label, chances) };
}
