/** The charts that `mod.ts` lists. */
export * from "./maps.ts";
export * from "./tally_chart.ts";
export * from "../secrets/strategy_map.ts";
