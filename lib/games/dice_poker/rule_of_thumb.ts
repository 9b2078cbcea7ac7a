import { checkChoice, checkOptions } from "../../common/checks.ts";
import { TERMS } from "../../common/errors.ts";
import { progressOf, type ProgressOptions } from "../../common/progress.ts";
import { tableOf } from "../../engines/reroll/table.ts";
import { pokerMatch } from "./game.ts";
import { type DicePokerRules, type HouseRules, resolveRules } from "./rules.ts";
import { asPoker, type DicePokerTable } from "./table.ts";

/** "Keep every matched die, and straights", for a hand whose faces ascend. */
export function ruleOfThumbKeep(hand: readonly number[], { straight }: HouseRules): number[] {
  const matched = hand.filter((face) => hand.indexOf(face) !== hand.lastIndexOf(face));
  const inARow = matched.length === 0 && hand.at(-1)! - hand[0]! === hand.length - 1;
  return inARow && straight !== "none" ? [...hand] : matched;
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
  houseRules: DicePokerRules = {},
  options: ProgressOptions = {},
): DicePokerTable {
  checkChoice(TERMS.player(), player, ["A", "B"]);
  checkOptions(options, ["onProgress"]);
  const rules = resolveRules(houseRules);
  const match = pokerMatch(rules);
  const lattice = match.lattice(0);
  const keptAt = (places: readonly number[], node: number): number =>
    node < lattice.firstHand ? node : lattice.nodeOf(ruleOfThumbKeep(places, rules));
  const habit = Int32Array.from(lattice.keeps, keptAt);
  const habits = player === "A" ? [habit] as const : [undefined, habit] as const;
  const table = tableOf(match, { habits }, progressOf(options));
  return asPoker({ ...table, ruleOfThumb: player }, rules);
}
