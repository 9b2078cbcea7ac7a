/** The charts and tables that `mod.ts` lists. */
export * from "./betting_map.ts";
export * from "./fairness.ts";
export { mistakesTable, ruleOfThumbTable, skillChart } from "./skill.ts";
