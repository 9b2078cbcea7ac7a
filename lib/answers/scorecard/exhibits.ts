/** The charts and tables that `mod.ts` lists. */
export * from "./charts.ts";
export * from "./openings.ts";
