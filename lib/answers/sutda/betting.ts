/** Sutda's betting under its name, and how each of its hands plays. */
import { groupBy } from "../../common/lists.ts";
import { inEnglish } from "../../common/phrases.ts";
import type { Betting, BettingPlan } from "../../engines/betting/solve.ts";
import { pointAfter } from "../../engines/betting/tree.ts";
import type { SutdaBettingOptions } from "../../games/sutda/betting.ts";
import { actionsByHand, betOnSutda, settingOf } from "../../games/sutda/betting.ts";
import type { Passage } from "../answer.ts";
import { describeSutda } from "./setting.ts";
import { WORDS } from "./words.ts";

/**
 * Best play for two players with two cards each, and exact bounds on what going first is worth.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const betting = sutdaBetting({ bets: "half", cap: 1 });
 * deepEqual(betting.lower.toFixed(3), "-0.043");
 * deepEqual(`${betting.advise("3광 8광", "하프").actions[0]!.chance}`, "1");
 * ```
 *
 * @throws {InputError} For a bad option, or a tree of over 3,000 decisions.
 */
export function sutdaBetting(options: SutdaBettingOptions = {}): Betting {
  return betOnSutda(options, (setting) => inEnglish(() => describeSutda(setting)));
}

/** A row for each named hand, with a column for each action. */
export function* actionsReport(plan: BettingPlan, history: string = ""): Generator<Passage> {
  const rows = plan.at(history);
  const byHand = groupBy(actionsByHand(rows, settingOf(plan)), ({ hand }) => hand);
  yield WORDS.howHandsPlay({ when: pointAfter(rows[0]!.history) });
  yield {
    rows: [...byHand].map(([hand, own]) => (
      { hand, ...Object.fromEntries(own.map(({ action, chance }) => [action, chance])) }
    )),
  };
}
