/** Doors from dice poker's house rules to the reroll engine, whose results they return. */
import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { progressIn, type ProgressOptions } from "../../common/progress.ts";
import { TERMS as REROLL_TERMS } from "../../engines/reroll/errors.ts";
import { type GameOdds, oddsOf } from "../../engines/reroll/odds.ts";
import { checkHandCount, type GameOptions } from "../../engines/reroll/position.ts";
import {
  type GameStrategy,
  type GameTable,
  strategyOf,
  tableOf,
} from "../../engines/reroll/table.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { type DicePokerHand, pokerMatch } from "./game.ts";
import { ruleOfThumbHabit } from "./rule_of_thumb.ts";
import { type DicePokerRules, type HouseRules, resolveRules } from "./rules.ts";

/** Larger dice have too many hands for a whole strategy. */
const MAX_STRATEGY_SIDES = 8;

type Advise = (
  hands: readonly DicePokerHand[],
  rules?: DicePokerRules,
  options?: Pick<GameOptions, "rerollsLeft" | "onProgress">,
) => GameOdds<number, HouseRules>;

function adviserOf(player: "A" | "B"): Advise {
  return (hands, houseRules, options = {}) => {
    const rules = resolveRules(houseRules);
    checkOptions(options, ["rerollsLeft", "onProgress"]);
    checkHandCount(hands, 2);
    if (player === "B" && hands.length > 2) throw ERRORS.replyHands({ count: hands.length });
    const odds = oddsOf(pokerMatch(rules), hands, { ...options, player }) as GameOdds<number>;
    return { ...odds, rules };
  };
}

export const dicePokerOdds: Advise = adviserOf("A");
export const dicePokerReply: Advise = adviserOf("B");

export function dicePokerTable(
  houseRules?: DicePokerRules,
  options?: ProgressOptions,
): GameTable<number, HouseRules> {
  const rules = resolveRules(houseRules);
  return { ...tableOf(pokerMatch(rules), {}, progressIn(options)) as GameTable<number>, rules };
}

export function dicePokerStrategy(
  houseRules?: DicePokerRules,
  options?: ProgressOptions,
): GameStrategy<number, HouseRules> {
  const rules = resolveRules(houseRules);
  checkInteger(TERMS.strategySides(), rules.sides, 4, MAX_STRATEGY_SIDES);
  return { ...strategyOf(pokerMatch(rules), progressIn(options)) as GameStrategy<number>, rules };
}

/** The other player knows of the habit, and plays best against it. */
export function dicePokerRuleOfThumb(
  player: "A" | "B",
  houseRules?: DicePokerRules,
  options?: ProgressOptions,
): GameTable<number, HouseRules> & { ruleOfThumb: "A" | "B" } {
  checkChoice(REROLL_TERMS.player(), player, ["A", "B"]);
  const rules = resolveRules(houseRules);
  const match = pokerMatch(rules);
  const habit = ruleOfThumbHabit(match.lattice(0), rules);
  const habits = player === "A" ? [habit] as const : [undefined, habit] as const;
  const table = tableOf(match, { habits }, progressIn(options)) as GameTable<number>;
  return { ...table, ruleOfThumb: player, rules };
}
