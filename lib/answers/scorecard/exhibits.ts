/** The charts and tables that `mod.ts` lists. */
export { boxesChart, cardRerollChart as rerollChart, optionsChart, totalsChart } from "./charts.ts";
export * from "./openings.ts";
