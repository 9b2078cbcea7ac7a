/** The charts of a scorecard, which a notebook calls `scorecards`. */
import { type SolvedScorecard, solveScorecard } from "../../engines/scorecard/solve.ts";
import { SCORECARDS } from "../../games/scorecards.ts";
import { listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

const card = (): SolvedScorecard => solveScorecard({ ...SCORECARDS.yacht, dice: 2 });

export const scorecards: typeof exhibits = listed(exhibits, {
  optionsChart: [1, () => [card().advise("36")]],
  openingsChart: [1, () => [card()]],
  boxesChart: [1, () => [card().play("greedy")]],
  totalsChart: [1, () => [card().play()]],
  rerollChart: [1, () => [card().play()]],
});
