/** The part of what a cell imports that needs no files and no kernel, and so runs in the playground too. */
export type { Chart } from "../answers/charts/chart.ts";
export * from "../answers/mod.ts";
export { simulateDicePoker } from "../games/dice_poker/simulate.ts";
export type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
export type { Table } from "../answers/table.ts";
export { canDraft } from "../engines/teams/draft.ts";
export { parseDice } from "./dice_text.ts";
export { asTable, type Exhibit } from "./exhibits.ts";
export * as Plot from "./plot.ts";
export { check, say } from "./prose.ts";
export { vary } from "./vary.ts";
