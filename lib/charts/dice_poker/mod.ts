/** The charts and tables of dice poker. */
export { keepChangeMap, rerollMap, winHeatmap, winHeatmaps } from "./deal_maps.ts";
export { fairnessByRerolls, fairnessBySides, seatingChart, skillChart } from "./house_rules.ts";
export { categoryHeatmap, keepsChart, rerollChart, rerollsByCategory } from "./summaries.ts";
export {
  categoryTable,
  firstMoveTable,
  keepsTable,
  mistakesTable,
  ruleOfThumbTable,
} from "./tables.ts";
