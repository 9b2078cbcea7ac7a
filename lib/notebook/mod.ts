/**
 * What a cell imports beside the solvers: charts and tables, and ways to show and save them.
 *
 * @module
 */
import "./set_up.ts";

export type { Chart } from "../answers/charts/chart.ts";
export { simulateDicePoker } from "../games/dice_poker/simulate.ts";
export type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
export type { Table } from "../answers/table.ts";
export { canDraft } from "../engines/teams/draft.ts";
export { asTable, type Exhibit } from "./exhibits.ts";
export { loadDice, parseDice, save } from "./files.ts";
export * as games from "./games.ts";
export * as Plot from "./plot.ts";
export * as poker from "./poker.ts";
export { withProgress } from "./progress.ts";
export { check, say } from "./prose.ts";
export { show } from "./show.ts";
export * as sutda from "./sutda.ts";
export * as teams from "./teams.ts";
