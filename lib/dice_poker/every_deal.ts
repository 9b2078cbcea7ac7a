/** A solved table, in words and rows. */
import { cellText } from "../tables/cells.ts";
import { variantName, variantTitle } from "../tables/names.ts";
import { firstOf } from "../tables/showable.ts";
import type { Row, TableStart } from "../tables/table.ts";
import { ruleChanges } from "./rules.ts";
import type { DicePokerStrategy } from "./strategy.ts";
import type { DicePokerTable } from "./table.ts";

/** What sets a table apart from best play under the contest's rules. */
export function tableChanges({ rules, ruleOfThumb }: DicePokerTable): string[] {
  return [...ruleChanges(rules), ...ruleOfThumb ? [`${ruleOfThumb} by rule of thumb`] : []];
}

/** The first `most` deals, with A's best keep if `table` is a strategy. */
export function everyDealTable(
  table: DicePokerTable | DicePokerStrategy,
  most: number,
): TableStart {
  return {
    name: variantName("dice-poker/deals", tableChanges(table)),
    title: variantTitle("A's payoff in every deal of dice poker", tableChanges(table)),
    subtitle: `Before the first roll it is ${cellText(table.overall())}.`,
    rows: firstOf(deals(table), most),
    total: table.hands.length ** 2,
    exact: ["payoff"],
    shown: 5,
  };
}

function* deals(table: DicePokerTable | DicePokerStrategy): Generator<Row> {
  for (const a of table.hands) {
    for (const b of table.hands) {
      yield { a, b, payoff: table.at(a, b), ..."keep" in table && { keep: table.keep(a, b) } };
    }
  }
}
