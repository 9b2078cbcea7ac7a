import { checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { bestOpenAction, openValues } from "../../engines/betting/open.ts";
import type { Action, BettingLimits, BettingRules } from "../../engines/betting/tree.ts";
import { buildTree, resolveBetting, walk } from "../../engines/betting/tree.ts";
import type { GameOdds } from "../../engines/reroll/odds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import type { DicePokerHand } from "./game.ts";
import { dicePokerOdds } from "./solvers.ts";
import type { DicePokerRules, HouseRules } from "./rules.ts";

/** What to bet in one deal. */
export interface DicePokerBetting {
  /** Who is to act. */
  player: "A" | "B";
  /** The best action. Among equals, a check or a call, then a fold, then the smallest bet. */
  action: Action;
  /** What each action wins that player in the whole game, in antes. */
  actions: { action: Action; value: Fraction }[];
}

/** The advice, and what it was worked out from. */
export interface BetDeal {
  advice: DicePokerBetting;
  odds: GameOdds<number, HouseRules>;
  limits: BettingLimits;
  history: string;
}

/** One round of betting between the opening rolls and the rerolls. */
export function betOnDeal(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  options: Omit<BettingRules, "rounds"> & { history?: string } = {},
): BetDeal {
  checkOptions(options, ["bets", "cap", "history"]);
  const tree = buildTree(resolveBetting(options));
  const { node } = walk(tree, options.history ?? "");
  if (hands?.length > 2) throw new InputError(`betting is for 2 hands, found ${hands.length}`);
  const odds = dicePokerOdds(hands, rules);
  const player = node.player === 0 ? "A" : "B";
  const { action } = bestOpenAction(node, odds.value);
  const advice = { player, action, actions: openValues(node, odds.value) } as const;
  return { advice, odds, limits: tree.rules, history: node.history };
}
