/** The charts of any roll, which a notebook calls `rolls`. */
import { HEADINGS, listed } from "../subject.ts";
import * as curves from "./at_least.ts";
import * as bars from "./distribution.ts";
import * as heatmap from "./heatmap.ts";

HEADINGS.set("rolls", {
  heading: "Any roll",
  line: "Sums, keeps, counts and explosions, with the exact chance of each result.",
  explore: "view=roll",
});

export const distributionChart: typeof bars.distributionChart = listed(
  bars.distributionChart,
  1,
  () => ["40d20"],
);
export const atLeastChart: typeof curves.atLeastChart = listed(
  curves.atLeastChart,
  1,
  () => [["d4!", "2d6"]],
);
export const chanceHeatmap: typeof heatmap.chanceHeatmap = listed(
  heatmap.chanceHeatmap,
  3,
  () => [{ dice: [2, 3], target: [5, 6] }, ({ dice, target }) => `(${dice}d6!)>=${target}`],
);
