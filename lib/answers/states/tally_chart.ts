/** The chart by which a tally shows itself. */
import { capitalised, printable } from "../../common/text.ts";
import type { GameTally } from "../../engines/states/tally.ts";
import { checkResult } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { histogram } from "../charts/histogram.ts";
import { tallyTable } from "./play.ts";

/** The chance of each count, with the mean. */
export function tallyChart(tally: GameTally): Chart {
  checkResult("tally", tally, Array.isArray(tally?.rows) && "mean" in tally);
  const chances = tally.rows.map(({ count, lower }) => [count, Number(lower)] as const);
  return {
    ...tallyTable(tally),
    ...histogram(capitalised(printable(tally.label)), chances, Number(tally.mean.lower)),
  };
}
