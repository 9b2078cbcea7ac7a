import { checkOptions } from "../../common/checks.ts";
import { ERRORS } from "../../common/errors.ts";
import type { ProgressOptions } from "../../common/progress.ts";
import { type GameOdds, oddsOf } from "../../engines/reroll/odds.ts";
import { checkHandCount } from "../../engines/reroll/position.ts";
import { type DicePokerHand, pokerMatch } from "./game.ts";
import { type DicePokerRules, resolveRules } from "./rules.ts";

/** The chances in one deal, and advice. `faces` run from `9` to `A` if a hand was typed that way. */
export interface DicePokerOdds extends GameOdds<number, Required<DicePokerRules>> {
  /** The player whom `keep` and `options` advise: `A` for the first, `B` for the second. */
  player: "A" | "B";
}

/** The point of the game to advise at. */
export interface DicePokerOptions extends ProgressOptions {
  /** Rerolls the advised player still has. Default: all that the rules give. */
  rerollsLeft?: number;
}

/**
 * Solves one deal for two to eight players, without building the table, and advises the first.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const odds = dicePokerOdds(["33124", "44113"]);
 * deepEqual(`${odds.win}`, "5845/15552");
 * deepEqual(odds.keep, [3, 3]);
 * ```
 */
export function dicePokerOdds(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  options: DicePokerOptions = {},
): DicePokerOdds {
  return advise("A", hands, rules, options);
}

/**
 * Advises B, who holds the second hand and faces the first as A's final hand.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const reply = dicePokerReply(["55521", "44113"]);
 * deepEqual(reply.keep, [1, 1, 4, 4]);
 * deepEqual(`${reply.seats[1]}`, "1/3");
 * ```
 */
export function dicePokerReply(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  options: DicePokerOptions = {},
): DicePokerOdds {
  return advise("B", hands, rules, options);
}

function advise(
  player: "A" | "B",
  hands: readonly DicePokerHand[],
  houseRules: DicePokerRules,
  options: DicePokerOptions,
): DicePokerOdds {
  const rules = resolveRules(houseRules);
  checkOptions(options, ["rerollsLeft", "onProgress"]);
  checkHandCount(hands, 2);
  if (player === "B" && hands.length > 2) throw ERRORS.replyHands({ count: hands.length });
  const solved = oddsOf(pokerMatch(rules), hands, { ...options, player });
  return { ...solved as GameOdds<number>, player, rules };
}
