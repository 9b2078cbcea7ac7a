/** The charts and tables that `mod.ts` lists. */
export * from "./charts.ts";
export * from "./deal_maps.ts";
export { categoryTable } from "./every_deal.ts";
export { keepsTable } from "./position.ts";
