/** The charts and tables that `mod.ts` lists. */
export * from "./bars.ts";
export * from "./betting_charts.ts";
export { handTable } from "./hand.ts";
export * from "./heatmaps.ts";
export { favouritesTable, rivalsTable } from "./ranks.ts";
export * from "./three_cards.ts";
