/** The charts and tables of Sutda, which a notebook calls `sutda`. */
import { HEADINGS, listed } from "../subject.ts";
import * as bars from "./bars.ts";
import { sutdaBetting } from "./betting.ts";
import * as bets from "./betting_charts.ts";
import * as hand from "./hand.ts";
import * as maps from "./heatmaps.ts";
import * as ranks from "./ranks.ts";
import * as three from "./three_cards.ts";

HEADINGS.set("sutda", {
  heading: "Sutda (섯다)",
  line: "A Korean betting game with twenty flower cards. The best two cards take the pot.",
  explore: "view=sutda",
  alsoLists: ["02-sutda", "09-sutda-betting", "kuhn-poker"],
});

const seen = { seen: "3" };
const table = { ...seen, opponents: 2 };
const betting = (): [ReturnType<typeof sutdaBetting>] => [sutdaBetting({ cap: 1, accuracy: 0.1 })];

export const handTable: typeof hand.handTable = listed(hand.handTable, 2, () => ["4 5"]);
export const handChart: typeof bars.handChart = listed(bars.handChart, 2, () => ["4 5", table]);
export const rivalsTable: typeof ranks.rivalsTable = listed(
  ranks.rivalsTable,
  2,
  () => ["1 2", seen],
);
export const cardHeatmap: typeof maps.cardHeatmap = listed(maps.cardHeatmap, 1, () => [table]);
export const rankChart: typeof bars.rankChart = listed(bars.rankChart, 1, () => [table]);
export const cardEffectChart: typeof bars.cardEffectChart = listed(
  bars.cardEffectChart,
  1,
  () => [seen],
);
export const opponentsHeatmap: typeof maps.opponentsHeatmap = listed(
  maps.opponentsHeatmap,
  1,
  () => [table],
);
export const oddsChart: typeof maps.oddsChart = listed(maps.oddsChart, 1, () => [table]);
export const favouritesTable: typeof ranks.favouritesTable = listed(
  ranks.favouritesTable,
  1,
  () => [table],
);
export const frequencyChart: typeof bars.frequencyChart = listed(
  bars.frequencyChart,
  1,
  () => [seen],
);
export const specialHandsChart: typeof bars.specialHandsChart = listed(
  bars.specialHandsChart,
  2,
  () => [[1]],
);
export const thirdCardChart: typeof three.thirdCardChart = listed(
  three.thirdCardChart,
  1,
  () => [],
);
export const surprisesTable: typeof three.surprisesTable = listed(
  three.surprisesTable,
  2,
  () => [],
);
export const shownHeatmap: typeof three.shownHeatmap = listed(three.shownHeatmap, 1, () => []);
export const actionHeatmaps: typeof bets.actionHeatmaps = listed(bets.actionHeatmaps, 2, betting);
export const actionChart: typeof bets.actionChart = listed(bets.actionChart, 2, betting);
