/** The charts and tables that `mod.ts` lists. */
export * from "./at_least.ts";
export { distributionChart } from "./distribution.ts";
export * from "./sweep.ts";
