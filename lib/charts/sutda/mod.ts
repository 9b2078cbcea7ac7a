/** The charts and tables of Sutda. */
export { cardEffectChart, frequencyChart, rankChart, specialHandsChart } from "./bars.ts";
export { cardHeatmap, oddsChart, opponentsHeatmap } from "./heatmaps.ts";
export { favouritesTable, handTable, rivalsTable } from "./tables.ts";
