/** The charts and tables of dice against dice, which a notebook calls `teams`. */
import { bestTeams } from "../../engines/teams/best.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as listing from "./dice.ts";
import * as dice from "./dice_charts.ts";
import * as rings from "./rings.ts";
import * as best from "./selection.ts";
import * as teams from "./team_charts.ts";

HEADINGS.set("team-dice", {
  heading: "Team dice",
  line: "Take half a pool of odd dice, and leave the rest to your opponent. The higher sum wins.",
  explore: "view=teams",
  alsoLists: ["03-team-dice"],
});

const pool = ["d6", "2d4", [1, 5, 9], [3, 4, 8]];

export const diceTable: typeof listing.diceTable = listed(listing.diceTable, 1, () => [pool]);
export const facesChart: typeof dice.facesChart = listed(dice.facesChart, 2, () => [pool]);
export const headToHeadHeatmap: typeof dice.headToHeadHeatmap = listed(
  dice.headToHeadHeatmap,
  1,
  () => [pool],
);
export const cycleChart: typeof rings.cycleChart = listed(
  rings.cycleChart,
  1,
  () => [[{ title: "Ring", dice: pool }]],
);
export const selectionTable: typeof best.selectionTable = listed(
  best.selectionTable,
  1,
  () => [pool],
);
export const bestTable: typeof best.bestTable = listed(
  best.bestTable,
  2,
  () => [pool, bestTeams(pool)],
);
export const teamsChart: typeof teams.teamsChart = listed(teams.teamsChart, 1, () => [pool]);
export const sumsChart: typeof teams.sumsChart = listed(teams.sumsChart, 2, () => [pool, [1, 2]]);
export const draftChart: typeof teams.draftChart = listed(
  teams.draftChart,
  1,
  () => [{ Four: pool }],
);
