import { counted } from "../../common/checks.ts";
import type { Betting } from "../../engines/betting/solve.ts";
import { betOnSutda, type SutdaBettingOptions } from "../../games/sutda/betting.ts";
import { cardText } from "../../games/sutda/cards.ts";
import { rulesName, type Setting, SUTDA_DEFAULTS } from "../../games/sutda/rules.ts";
import { variantName } from "../names.ts";

/** The house rules and the seen cards, in words. */
export function tableChanges({ rules, seen, shown }: Setting): string[] {
  return [
    rules.full && !rules.specialHands && "no special hands",
    rules.redealTenPair && "4a 9a redeals a pair of 10",
    rules.anyThreeSeven && "any 3 7 hunts",
    rules.brightHunterZero && "4a 7a counts 0",
    shown.length > 0 && `${shown.map(cardText).join(" ")} shown`,
    seen.length > 0 && `${seen.map(cardText).join(" ")} seen`,
  ].filter((change) => typeof change === "string");
}

/** The same, after the number of opponents if that is not the usual one. */
export function settingChanges(setting: Setting): string[] {
  const usual = setting.opponents === SUTDA_DEFAULTS.opponents;
  return [...usual ? [] : [counted(setting.opponents, "opponent")], ...tableChanges(setting)];
}

/** All that an answer assumes: `4 opponents, full rules, 10a seen`. */
export function describeSetting(setting: Setting): string {
  return `${counted(setting.opponents, "opponent")}, ${describeTable(setting)}`;
}

/** The same without the opponents. */
export function describeTable(setting: Setting): string {
  return [`${rulesName(setting)} rules`, ...tableChanges(setting)].join(", ");
}

/** The file name of a chart that is usually drawn under the `usual` rules. */
export function chartName(path: string, setting: Setting, usual: "simple" | "full"): string {
  const rules = rulesName(setting);
  return variantName(path, [...rules === usual ? [] : [rules], ...settingChanges(setting)]);
}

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
  return betOnSutda(options, (setting) => `Sutda, ${describeTable(setting)}`);
}
