import { checkChoice, checkKeys } from "../input.ts";
import { progressOf, type ProgressOptions } from "../progress.ts";
import { Lattice } from "./lattice.ts";
import { categoryOf, countOf } from "./ranking.ts";
import { type DicePokerRules, resolveRules, type Rules } from "./rules.ts";
import {
  checkTableSize,
  type DicePokerTable,
  showableTable,
  solveCells,
  tableOf,
} from "./table.ts";

/** "Keep every matched die, and straights", for a hand whose faces ascend. */
export function ruleOfThumbKeep(hand: readonly number[], rules: Rules): number[] {
  const straight = categoryOf(hand, rules) === "straight";
  return hand.filter((face) => straight || countOf(hand, face) > 1);
}

/**
 * The table of A's payoff when `player` keeps every matched die, and straights, on every reroll.
 * The other player knows that and plays best.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * // Four twos can never beat five threes, but the rule keeps them.
 * deepEqual(`${dicePokerRuleOfThumb("A").at("22225", "33333")}`, "0");
 * ```
 */
export function dicePokerRuleOfThumb(
  player: "A" | "B",
  rules: DicePokerRules = {},
  options: ProgressOptions = {},
): DicePokerTable {
  checkChoice("the player", player, ["A", "B"]);
  checkKeys("the options", options, ["onProgress"]);
  const lattice = new Lattice(checkTableSize(resolveRules(rules)));
  const habit = Int32Array.from(
    lattice.keeps,
    (faces, node) =>
      node < lattice.firstHand ? node : lattice.nodeOf(ruleOfThumbKeep(faces, lattice.rules)),
  );
  const habits = player === "A" ? { a: habit } : { b: habit };
  const cells = solveCells(lattice, habits, progressOf(options));
  return showableTable({ ...tableOf(lattice, cells), ruleOfThumb: player });
}
