/** The charts of a scorecard, which a notebook calls `scorecards`. */
import { type SolvedScorecard, solveScorecard } from "../../engines/scorecard/solve.ts";
import { SCORECARDS } from "../../games/scorecards.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

HEADINGS.set("yacht", {
  heading: "Yacht (요트)",
  line: "Five dice, two rerolls, and a turn for each of twelve boxes. The highest total wins.",
  explore: "view=yacht",
  alsoLists: ["yahtzee", "two-boxes"],
});

const card = (): SolvedScorecard => solveScorecard({ ...SCORECARDS.yacht, dice: 2 });

export const scorecards: typeof exhibits = listed(exhibits, {
  optionsChart: [1, () => [card().advise("36")]],
  openingsChart: [1, () => [card()]],
  boxesChart: [1, () => [card().play("greedy")]],
  totalsChart: [1, () => [card().play()]],
  rerollChart: [1, () => [card().play()]],
});
