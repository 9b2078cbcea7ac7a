/** The charts and tables that `mod.ts` lists. */
export { diceTable } from "./dice.ts";
export { facesChart, headToHeadHeatmap } from "./dice_charts.ts";
export * from "./rings.ts";
export { bestTable, selectionTable } from "./selection.ts";
export * from "./team_charts.ts";
