/**
 * What a cell imports beside the solvers: charts and tables, and ways to show and save them.
 *
 * @module
 */
// A user's own deno.json need not name these for the types to check.
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/// <reference lib="deno.unstable" />
import "./set_up.ts";

export type { Chart } from "../answers/charts/chart.ts";
export * from "../answers/mod.ts";
export { simulateDicePoker } from "../games/dice_poker/simulate.ts";
export type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
export type { Table } from "../answers/table.ts";
export { canDraft } from "../engines/teams/draft.ts";
export { withProgress } from "./audience.ts";
export { asTable, type Exhibit } from "./exhibits.ts";
export { loadDice, parseDice, save } from "./files.ts";
export * as Plot from "./plot.ts";
export { check, say } from "./prose.ts";
export { show } from "./show.ts";
