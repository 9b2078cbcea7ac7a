/**
 * The charts and tables that a cell may call, by subject. Each solves and draws in one call. Their
 * types are spelt out, since `deno pack` infers none.
 */
import { bettingMap } from "../answers/dice_poker/betting_map.ts";
import {
  fairnessByRerolls,
  fairnessBySides,
  firstMoveTable,
  pokerCategoryTable,
  seatingChart,
} from "../answers/dice_poker/fairness.ts";
import { mistakesTable, ruleOfThumbTable, skillChart } from "../answers/dice_poker/skill.ts";
import {
  categoryHeatmap,
  keepsChart,
  rerollChart,
  rerollsByCategory,
  scoresChart,
  seatsChart,
} from "../answers/reroll/charts.ts";
import {
  keepChangeMap,
  mixMap,
  rerollMap,
  winHeatmap,
  winHeatmaps,
} from "../answers/reroll/deal_maps.ts";
import { categoryTable } from "../answers/reroll/every_deal.ts";
import { keepsTable } from "../answers/reroll/position.ts";
import { atLeastChart } from "../answers/rolls/at_least.ts";
import { distributionChart } from "../answers/rolls/distribution.ts";
import { chanceHeatmap } from "../answers/rolls/heatmap.ts";
import { boxesChart, cardRerollChart, optionsChart } from "../answers/scorecard/charts.ts";
import { openingsChart } from "../answers/scorecard/openings.ts";
import { moveHeatmap, valueHeatmap } from "../answers/states/maps.ts";
import {
  cardEffectChart,
  frequencyChart,
  handChart,
  rankChart,
  specialHandsChart,
} from "../answers/sutda/bars.ts";
import { actionChart, actionHeatmaps } from "../answers/sutda/betting_charts.ts";
import { handTable } from "../answers/sutda/hand.ts";
import { cardHeatmap, oddsChart, opponentsHeatmap } from "../answers/sutda/heatmaps.ts";
import { favouritesTable, rivalsTable } from "../answers/sutda/ranks.ts";
import { shownHeatmap, surprisesTable, thirdCardChart } from "../answers/sutda/three_cards.ts";
import { diceTable } from "../answers/teams/dice.ts";
import { facesChart, headToHeadHeatmap } from "../answers/teams/dice_charts.ts";
import { cycleChart } from "../answers/teams/rings.ts";
import { bestTable, selectionTable } from "../answers/teams/selection.ts";
import { draftChart, sumsChart, teamsChart } from "../answers/teams/team_charts.ts";
import { taking } from "./taking.ts";

interface DealCharts {
  keepsChart: typeof keepsChart;
  winHeatmap: typeof winHeatmap;
  winHeatmaps: typeof winHeatmaps;
  categoryHeatmap: typeof categoryHeatmap;
  rerollMap: typeof rerollMap;
  rerollChart: typeof rerollChart;
  rerollsByCategory: typeof rerollsByCategory;
  keepChangeMap: typeof keepChangeMap;
  keepsTable: typeof keepsTable;
}

const dealCharts: DealCharts = {
  ...taking(1, { keepsChart, winHeatmap, winHeatmaps, categoryHeatmap }),
  ...taking(1, { rerollMap, rerollChart, rerollsByCategory }),
  ...taking(2, { keepChangeMap, keepsTable }),
};

export const games: DealCharts & {
  categoryTable: typeof categoryTable;
  mixMap: typeof mixMap;
  scoresChart: typeof scoresChart;
  seatsChart: typeof seatsChart;
} = {
  ...dealCharts,
  ...taking(1, { categoryTable, mixMap, scoresChart }),
  ...taking(2, { seatsChart }),
};

export const poker: DealCharts & {
  categoryTable: typeof pokerCategoryTable;
  firstMoveTable: typeof firstMoveTable;
  ruleOfThumbTable: typeof ruleOfThumbTable;
  fairnessByRerolls: typeof fairnessByRerolls;
  fairnessBySides: typeof fairnessBySides;
  skillChart: typeof skillChart;
  seatingChart: typeof seatingChart;
  mistakesTable: typeof mistakesTable;
  bettingMap: typeof bettingMap;
} = {
  ...dealCharts,
  ...taking(1, { categoryTable: pokerCategoryTable, firstMoveTable, ruleOfThumbTable }),
  ...taking(1, { fairnessByRerolls, fairnessBySides, skillChart }),
  ...taking(2, { seatingChart, mistakesTable, bettingMap }),
};

export const rolls: {
  distributionChart: typeof distributionChart;
  atLeastChart: typeof atLeastChart;
  chanceHeatmap: typeof chanceHeatmap;
} = {
  ...taking(1, { distributionChart, atLeastChart }),
  ...taking(3, { chanceHeatmap }),
};

export const scorecards: {
  optionsChart: typeof optionsChart;
  openingsChart: typeof openingsChart;
  boxesChart: typeof boxesChart;
  rerollChart: typeof cardRerollChart;
} = taking(1, {
  optionsChart,
  openingsChart,
  boxesChart,
  rerollChart: cardRerollChart,
});

export const wholeGames: {
  valueHeatmap: typeof valueHeatmap;
  moveHeatmap: typeof moveHeatmap;
} = taking(2, { valueHeatmap, moveHeatmap });

export const sutda: {
  cardHeatmap: typeof cardHeatmap;
  rankChart: typeof rankChart;
  cardEffectChart: typeof cardEffectChart;
  opponentsHeatmap: typeof opponentsHeatmap;
  frequencyChart: typeof frequencyChart;
  favouritesTable: typeof favouritesTable;
  oddsChart: typeof oddsChart;
  handTable: typeof handTable;
  handChart: typeof handChart;
  specialHandsChart: typeof specialHandsChart;
  actionHeatmaps: typeof actionHeatmaps;
  actionChart: typeof actionChart;
  rivalsTable: typeof rivalsTable;
  thirdCardChart: typeof thirdCardChart;
  shownHeatmap: typeof shownHeatmap;
  surprisesTable: typeof surprisesTable;
} = {
  ...taking(1, { cardHeatmap, rankChart, cardEffectChart, opponentsHeatmap }),
  ...taking(1, { frequencyChart, favouritesTable, oddsChart }),
  ...taking(2, { handTable, handChart, specialHandsChart, actionHeatmaps, actionChart }),
  ...taking(1, { thirdCardChart, shownHeatmap }),
  ...taking(2, { rivalsTable, surprisesTable }),
};

export const teams: {
  diceTable: typeof diceTable;
  headToHeadHeatmap: typeof headToHeadHeatmap;
  cycleChart: typeof cycleChart;
  selectionTable: typeof selectionTable;
  teamsChart: typeof teamsChart;
  draftChart: typeof draftChart;
  facesChart: typeof facesChart;
  sumsChart: typeof sumsChart;
  bestTable: typeof bestTable;
} = {
  ...taking(1, { diceTable, headToHeadHeatmap, cycleChart }),
  ...taking(1, { selectionTable, teamsChart, draftChart }),
  ...taking(2, { facesChart, sumsChart, bestTable }),
};
