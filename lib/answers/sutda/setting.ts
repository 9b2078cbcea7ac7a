/** A Sutda table and its rules, in words. */
import { checkKeys, checkOptions } from "../../common/checks.ts";
import { cardsInWords, cardText } from "../../games/sutda/cards.ts";
import type { Setting, SutdaOptions } from "../../games/sutda/rules.ts";
import { resolveSetting, rulesName, SUTDA_KEYS } from "../../games/sutda/rules.ts";
import { type Outcome, OUTCOMES } from "../../games/sutda/showdown.ts";
import type { SeatedHand } from "../../games/sutda/typed_hand.ts";
import { variantName } from "../names.ts";
import { WORDS } from "./words.ts";

/** The house rules and the seen cards. */
export function tableChanges({ rules, seen, shown }: Setting): string[] {
  return [
    rules.full && !rules.specialHands && WORDS.noSpecialHands(),
    rules.redealTenPair && WORDS.redealTenPair(),
    rules.anyThreeSeven && WORDS.anyThreeSeven(),
    rules.brightHunterZero && WORDS.brightHunterZero(),
    shown.length > 0 && WORDS.shownCards({ cards: cardsInWords(shown.map(cardText)) }),
    seen.length > 0 && WORDS.seenCards({ cards: cardsInWords(seen.map(cardText)) }),
  ].filter((change) => typeof change === "string");
}

/** All that an answer assumes: `4 opponents, full rules, 10a seen`. */
export function describeSetting(setting: Setting): string {
  return `${WORDS.opponents({ count: setting.opponents })}, ${describeTable(setting)}`;
}

/** The same without the opponents. */
export function describeTable(setting: Setting): string {
  return [WORDS[`rules:${rulesName(setting)}`](), ...tableChanges(setting)].join(", ");
}

/** A file's name has `more`, and then all that differs from one opponent and its `usual` rules. */
export function chartName(
  name: string,
  setting: Setting,
  usual: "simple" | "full",
  more: readonly string[] = [],
): string {
  return variantName(`sutda/${name}`, () => [
    ...more,
    rulesName(setting) === usual ? "" : rulesName(setting),
    setting.opponents === 1 ? "" : WORDS.opponents({ count: setting.opponents }),
    ...tableChanges(setting),
  ]);
}

/** The same for one hand. Its name is part of it, since 구사 is not every 4 9. */
export function handFileName(stem: string, { cards, name, setting }: SeatedHand): string {
  return chartName(stem, setting, "simple", [...cards.map(cardText), name?.romanized ?? ""]);
}

/** The name of a chart of every table size. One opponent alone is then a variant too. */
export function sweepName(name: string, options: SutdaOptions, usual: "simple" | "full"): string {
  const stem = options.opponents === 1 ? `${name}-1-opponent` : name;
  return chartName(stem, resolveSetting(options), usual);
}

export function fullByDefault(options: SutdaOptions): SutdaOptions {
  checkOptions(options, SUTDA_KEYS);
  return { ...options, rules: options.rules ?? "full" };
}

/** Refuses the options that `call` has no use for. */
export function refuseOptions(call: string, options: SutdaOptions, ...refused: string[]): void {
  const allowed = SUTDA_KEYS.filter((key) => !refused.includes(key));
  checkKeys(`the options of ${call}`, options, allowed);
}

/** The outcomes that the rules allow. */
export function outcomesUnder({ rules }: Setting): Outcome[] {
  return OUTCOMES.filter((outcome) => rules.full || outcome !== "redeal");
}

export function describeSutda(setting: Setting): string {
  return WORDS.sutdaUnder({ rules: describeTable(setting) });
}

/** The game in a line, for a chart. */
export function aboutSutda(setting: Setting): string {
  return WORDS[`aboutSutda:${rulesName(setting)}`]();
}
