/** The charts and tables that `mod.ts` lists. */
export * from "./betting_map.ts";
export { fairnessByRerolls, fairnessBySides, firstMoveTable, seatingChart } from "./fairness.ts";
export { pokerCategoryTable as categoryTable } from "./fairness.ts";
export { mistakesTable, ruleOfThumbTable, skillChart } from "./skill.ts";
