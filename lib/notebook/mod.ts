/**
 * What a cell imports beside the solvers: charts and tables, and ways to show and save them.
 *
 * @module
 */
export * as Plot from "@observablehq/plot";
export type { Chart } from "../charts/chart.ts";
export * as poker from "../charts/dice_poker/mod.ts";
export * as sutda from "../charts/sutda/mod.ts";
export * as teams from "../charts/team_dice/mod.ts";
export { simulateDicePoker } from "../dice_poker/simulate.ts";
export { type DiceFile, parseDice } from "../formats/dice_file/mod.ts";
export type { Table } from "../formats/table.ts";
export { canDraft } from "../team_dice/draft.ts";
export { check, say, show, withProgress } from "./display.ts";
export { asTable, type Exhibit } from "./exhibit.ts";
export { loadDice, save } from "./files.ts";
