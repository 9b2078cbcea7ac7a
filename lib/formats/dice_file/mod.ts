import { describe, InputError, withCommas } from "../../input.ts";
import type { NamedDie } from "../../team_dice/pool.ts";
import { decode } from "../decode.ts";
import { readGrid } from "./grid.ts";
import { looksLikeJson, readJsonDice } from "./json.ts";
import { readTableDice } from "./rows.ts";

/** The dice in a file. */
export interface DiceFile {
  /** In the order of the file. A die with no name is called `#1`, `#2` and so on. */
  dice: NamedDie[];
  /** How the file was read, in one sentence for the user to check. */
  summary: string;
}

/**
 * Reads dice from CSV, TSV, space-separated text, a Markdown table or JSON, a die to a row.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const { dice } = parseDice("name,1,2,3\nRed,2,4,9\nPlain,d3");
 * deepEqual(dice, [{ name: "Red", faces: [2, 4, 9] }, { name: "Plain", faces: [1, 2, 3] }]);
 * ```
 */
export function parseDice(input: Uint8Array | string): DiceFile {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new InputError(`dice are read from text or bytes, found ${describe(input)}`);
  }
  const decoded = decode(input);
  // Code fences and Excel's separator hint are blanked, so that rows keep their numbers.
  const text = decoded.text.replace(/^(```.*|"?sep=.[",;\t]*)$/gim, "");
  const { dice, notes } = looksLikeJson(text)
    ? { dice: readJsonDice(text), notes: ["JSON"] }
    : readTable(text);
  const sides = dice.map(({ faces }) => faces.length);
  const fewest = Math.min(...sides);
  const most = Math.max(...sides);
  const faces = fewest === most ? withCommas(most) : `${fewest} to ${withCommas(most)}`;
  if (typeof input !== "string") notes.unshift(decoded.encoding);
  return {
    dice,
    summary: `Read ${dice.length} ${dice.length === 1 ? "die" : "dice"} with ${faces} ` +
      `${most === 1 ? "face" : "faces"} each (${notes.join("; ")}).`,
  };
}

function readTable(text: string): { dice: NamedDie[]; notes: string[] } {
  const grid = readGrid(text);
  if (grid.rows.length === 0) throw new InputError("the input is empty; expected a die to a row");
  const { dice, notes } = readTableDice(grid);
  return { dice, notes: [grid.format, ...notes] };
}
