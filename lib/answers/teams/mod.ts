/** The charts and tables of dice against dice, which a notebook calls `teams`. */
import { bestTeams } from "../../engines/teams/best.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

HEADINGS.set("team-dice", {
  heading: "Team dice",
  line: "Take half a pool of odd dice, and leave the rest to your opponent. The higher sum wins.",
  explore: "view=teams",
  alsoLists: ["03-team-dice"],
});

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
