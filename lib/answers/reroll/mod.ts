/** The charts and tables of any reroll game, which a notebook calls `games`. */
import { gameAlone } from "../../engines/reroll/alone.ts";
import { gameOdds } from "../../engines/reroll/odds.ts";
import { gameStrategy } from "../../engines/reroll/table.ts";
import { GAMES } from "../../games/named.ts";
import { listed } from "../subject.ts";
import * as charts from "./charts.ts";
import * as maps from "./deal_maps.ts";
import * as deals from "./every_deal.ts";
import * as position from "./position.ts";

const game = { ...GAMES["dice-poker"], dice: 3, order: "simultaneous" } as const;
const odds = (): [position.AnyOdds] => [gameOdds(game, ["123", "456"])];
const solved = (): [deals.AnyStrategy] => [gameStrategy(game)];

export const categoryTable: typeof deals.categoryTable = listed(
  deals.categoryTable,
  1,
  () => [game],
);
export const keepsTable: typeof position.keepsTable = listed(position.keepsTable, 2, odds);
export const keepsChart: typeof charts.keepsChart = listed(charts.keepsChart, 1, odds);
export const winHeatmap: typeof maps.winHeatmap = listed(maps.winHeatmap, 1, solved);
export const winHeatmaps: typeof maps.winHeatmaps = listed(maps.winHeatmaps, 1, () => [solved()]);
export const categoryHeatmap: typeof charts.categoryHeatmap = listed(
  charts.categoryHeatmap,
  1,
  solved,
);
export const rerollMap: typeof maps.rerollMap = listed(maps.rerollMap, 1, solved);
export const rerollChart: typeof charts.rerollChart = listed(charts.rerollChart, 1, solved);
export const rerollsByCategory: typeof charts.rerollsByCategory = listed(
  charts.rerollsByCategory,
  1,
  solved,
);
export const keepChangeMap: typeof maps.keepChangeMap = listed(
  maps.keepChangeMap,
  2,
  () => [...solved(), [gameStrategy({ ...game, order: "open" })]],
);
export const mixMap: typeof maps.mixMap = listed(maps.mixMap, 1, solved);
export const scoresChart: typeof charts.scoresChart = listed(
  charts.scoresChart,
  1,
  () => [gameAlone(GAMES.chicago)],
);
export const seatsChart: typeof charts.seatsChart = listed(
  charts.seatsChart,
  2,
  () => [{ Three: game }],
);
