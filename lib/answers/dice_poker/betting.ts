import { pointAfter } from "../../engines/betting/tree.ts";
import type { BetDeal } from "../../games/dice_poker/betting.ts";
import { sentences } from "../answer.ts";
import { bettingWords } from "../betting/plans.ts";
import { WORDS as BETTING_WORDS } from "../betting/words.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { variantName } from "../names.ts";
import { dealChanges, describeDeal } from "../reroll/position.ts";
import type { Table } from "../table.ts";

/** What to bet in one deal of dice poker. */
export function dealBettingTable({ advice, odds, limits, history }: BetDeal): Table {
  const { player, action, actions } = advice;
  const changes = (): string[] => [...dealChanges(odds), history, ...bettingWords(limits)];
  const rules = bettingWords(limits);
  return {
    name: variantName("dice-poker/betting", changes),
    title: `What ${player} can do ${pointAfter(history)} (${rules.join(", ")})`,
    subtitle: sentences(
      `A has ${describeDeal(odds)}, and a payoff of ${cellText(odds.value)}.`,
      BETTING_WORDS.inAntes(),
    ),
    rows: actions.map((row) => ({ ...row, best: row.action === action })),
    ...decidedBy("value", { value: "amount" }),
  };
}
