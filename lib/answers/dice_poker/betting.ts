import type { BetDeal } from "../../games/dice_poker/betting.ts";
import { afterText, bettingWords } from "../betting/plans.ts";
import { cellText } from "../cells.ts";
import { variantName } from "../names.ts";
import { dealChanges, describeDeal } from "../reroll/position.ts";
import { subjectOf } from "../reroll/subject.ts";
import type { Table } from "../table.ts";

export function dealBettingTable(
  { advice: { player, action, actions }, odds, limits, history }: BetDeal,
): Table {
  const subject = subjectOf(odds);
  return {
    name: variantName("dice-poker/betting", [
      ...dealChanges(odds, subject),
      history,
      ...bettingWords(limits),
    ]),
    title: `What ${player} can do ${afterText(history)} (${bettingWords(limits).join(", ")})`,
    subtitle: `A has ${describeDeal(odds, subject)}, and a payoff of ${
      cellText(odds.value)
    }. Values are in antes.`,
    rows: actions.map((row) => ({ ...row, best: row.action === action })),
    amounts: ["value"],
  };
}
