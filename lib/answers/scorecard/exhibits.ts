/** The charts and tables that `mod.ts` lists. */
export { boxesChart, cardRerollChart as rerollChart, optionsChart } from "./charts.ts";
export * from "./openings.ts";
export { totalsChart } from "./totals.ts";
