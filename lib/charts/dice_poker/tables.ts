import { skillRows } from "../../dice_poker/comparisons.ts";
import type { DicePokerOdds } from "../../dice_poker/odds.ts";
import { categoryOf } from "../../dice_poker/ranking.ts";
import { categoryRows, type DealRow, keepRows, mistakeRows } from "../../dice_poker/rows.ts";
import { dicePokerRuleOfThumb } from "../../dice_poker/rule_of_thumb.ts";
import { describeRules, type DicePokerRules, resolveRules } from "../../dice_poker/rules.ts";
import {
  checkStrategy,
  type DicePokerStrategy,
  dicePokerStrategy,
} from "../../dice_poker/strategy.ts";
import type { Table } from "../../formats/table.ts";
import { groupBy } from "../../group_by.ts";

/** The categories from the top down. */
export function categoryTable(rules: DicePokerRules = {}): Table {
  return {
    name: "dice-poker/categories",
    title: "The hands from the top down, and how often one roll gives them",
    rows: categoryRows(resolveRules(rules)),
  };
}

/** The best keeps of the player whom `odds` advises. */
export function keepsTable(odds: DicePokerOdds, shown: number = 5): Table {
  return {
    name: `dice-poker/keeps-for-${odds.player.toLowerCase()}`,
    title: `What ${odds.player} can keep, best first`,
    rows: keepRows(odds),
    exact: ["value"],
    shown,
  };
}

/** The chances before the first roll, under each set of rules. */
export function firstMoveTable(variants: readonly DicePokerRules[] = [{ rerolls: 0 }, {}]): Table {
  return {
    name: "dice-poker/first-move",
    title: "Before any die is rolled",
    rows: variants.map((variant) => {
      const { rules, win, tie, loss } = dicePokerStrategy(variant);
      return { rules: describeRules(rules), aHigher: win, level: tie, bHigher: loss };
    }),
  };
}

/** What "keep every matched die, and straights" costs each player. */
export function ruleOfThumbTable(rules: DicePokerRules = {}): Table {
  return {
    name: "dice-poker/rule-of-thumb",
    title: "Each player's chance before the first roll, against an opponent who plays best",
    rows: skillRows([rules], () => {}).map(({ rules: _, ...row }) => row),
    exact: ["cost"],
  };
}

/** The deals in which that rule costs A most. Each pair of categories gives its worst deal. */
export function mistakesTable(strategy: DicePokerStrategy, shown: number = 10): Table {
  checkStrategy(strategy);
  const mistakes = mistakeRows(strategy, dicePokerRuleOfThumb("A", strategy.rules));
  const kindOf = ({ a, b }: DealRow): string =>
    `${[a, b].map((hand) => categoryOf(hand, strategy.rules))}`;
  return {
    name: "dice-poker/rule-of-thumb-mistakes",
    title: "Where the rule of thumb costs A most: the worst deal of each kind",
    rows: [...groupBy(mistakes, kindOf).values()].map(([worst]) => worst!),
    shown,
  };
}
