/** The charts of a scorecard, which a notebook calls `scorecards`. */
import { type SolvedScorecard, solveScorecard } from "../../engines/scorecard/solve.ts";
import { SCORECARDS } from "../../games/scorecards.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as charts from "./charts.ts";
import * as openings from "./openings.ts";

HEADINGS.set("yacht", {
  heading: "Yacht (요트)",
  line: "Five dice, two rerolls, and a turn for each of twelve boxes. The highest total wins.",
  explore: "view=yacht",
  alsoLists: ["yahtzee", "two-boxes"],
});

const card = (): SolvedScorecard => solveScorecard({ ...SCORECARDS.yacht, dice: 2 });

export const optionsChart: typeof charts.optionsChart = listed(
  charts.optionsChart,
  1,
  () => [card().advise("36")],
);
export const openingsChart: typeof openings.openingsChart = listed(
  openings.openingsChart,
  1,
  () => [card()],
);
export const boxesChart: typeof charts.boxesChart = listed(
  charts.boxesChart,
  1,
  () => [card().play("greedy")],
);
export const rerollChart: typeof charts.cardRerollChart = listed(
  charts.cardRerollChart,
  1,
  () => [card().play()],
);
