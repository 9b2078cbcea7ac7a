/** The charts and tables of dice against dice, which a notebook calls `teams`. */
import { bestTeams } from "../../engines/teams/best.ts";
import { listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

const pool = ["d6", "2d4", [1, 5, 9], [3, 4, 8]];

export const teams: typeof exhibits = listed(exhibits, {
  diceTable: [1, () => [pool]],
  facesChart: [2, () => [pool]],
  headToHeadHeatmap: [1, () => [pool]],
  cycleChart: [1, () => [[{ title: "Ring", dice: pool }]]],
  selectionTable: [1, () => [pool]],
  bestTable: [2, () => [pool, bestTeams(pool)]],
  teamsChart: [1, () => [pool]],
  sumsChart: [2, () => [pool, [1, 2]]],
  draftChart: [1, () => [{ Four: pool }]],
});
