import { afterText } from "../../answers/betting/plans.ts";
import { cellText } from "../../answers/cells.ts";
import { variantName } from "../../answers/names.ts";
import { dealChanges, describeDeal } from "../../answers/reroll/position.ts";
import { checkKeys, InputError } from "../../common/checks.ts";
import { bestOpenAction, openValues } from "../../engines/betting/open.ts";
import {
  type Action,
  type BettingRules,
  bettingWords,
  buildTree,
  resolveBetting,
  walk,
} from "../../engines/betting/tree.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { showable } from "../../output/showable.ts";
import { type DicePokerHand, subjectOf } from "./game.ts";
import { dicePokerOdds } from "./odds.ts";
import type { DicePokerRules } from "./rules.ts";

/** What to bet in one deal. */
export interface DicePokerBetting {
  /** Who is to act. */
  player: "A" | "B";
  /** The best action. Among equals, a check or a call, then a fold, then the smallest bet. */
  action: Action;
  /** What each action wins that player in the whole game, in antes. */
  actions: { action: Action; value: Fraction }[];
}

/**
 * One round of betting between the opening rolls and the rerolls, as in The Witcher.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const facingABet = dicePokerBetting(["66612", "12345"], { ties: "split" }, { history: "half" });
 * deepEqual([facingABet.player, facingABet.action], ["B", "half"]);
 * ```
 *
 * @throws {InputError} For a bad hand, or an action that was not open.
 */
export function dicePokerBetting(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  options: Omit<BettingRules, "rounds"> & { history?: string } = {},
): DicePokerBetting {
  checkKeys("the options", options, ["bets", "cap", "history"]);
  const tree = buildTree(resolveBetting(options));
  const { node } = walk(tree, options.history ?? "");
  if (hands?.length > 2) throw new InputError(`betting is for 2 hands, found ${hands.length}`);
  const odds = dicePokerOdds(hands, rules);
  const player = node.player === 0 ? "A" : "B";
  const { action } = bestOpenAction(node, odds.value);
  const actions = openValues(node, odds.value);
  const subject = subjectOf(odds);
  return showable<DicePokerBetting>({ player, action, actions }, () => ({
    name: variantName("dice-poker/betting", [
      ...dealChanges(odds, subject),
      node.history,
      ...bettingWords(tree.rules),
    ]),
    title: `What ${player} can do ${afterText(node.history)} (${
      bettingWords(tree.rules).join(", ")
    })`,
    subtitle: `A has ${describeDeal(odds, subject)}, and a payoff of ${
      cellText(odds.value)
    }. Values are in antes.`,
    rows: actions.map((row) => ({ ...row, best: row.action === action })),
    amounts: ["value"],
  }));
}
