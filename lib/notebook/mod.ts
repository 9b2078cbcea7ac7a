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

export { withProgress } from "./audience.ts";
export { loadDice, save } from "./files.ts";
export * from "./portable.ts";
export { show } from "./show.ts";
