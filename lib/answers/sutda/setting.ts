/** A Sutda table and its rules, in words. */
import { checkOptions } from "../../common/checks.ts";
import { nameInWords } from "../../common/phrases.ts";
import { cardText } from "../../games/sutda/cards.ts";
import type { Setting, SutdaOptions } from "../../games/sutda/rules.ts";
import { resolveSetting, rulesName, SUTDA_DEFAULTS } from "../../games/sutda/rules.ts";
import { type Outcome, OUTCOMES } from "../../games/sutda/showdown.ts";
import { WORDS } from "../english.ts";
import { variantName } from "../names.ts";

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

/** The same, after the number of opponents if that is not the usual one. */
export function settingChanges(setting: Setting): string[] {
  const usual = setting.opponents === SUTDA_DEFAULTS.opponents;
  const opponents = usual ? [] : [WORDS.opponents({ count: setting.opponents })];
  return [...opponents, ...tableChanges(setting)];
}

/** All that an answer assumes: `4 opponents, full rules, 10a seen`. */
export function describeSetting(setting: Setting): string {
  return `${WORDS.opponents({ count: setting.opponents })}, ${describeTable(setting)}`;
}

/** The same without the opponents. */
export function describeTable(setting: Setting): string {
  return [WORDS[`rules:${rulesName(setting)}`](), ...tableChanges(setting)].join(", ");
}

/** The file name of a chart that is usually drawn under the `usual` rules. */
export function chartName(name: string, setting: Setting, usual: "simple" | "full"): string {
  const rules = rulesName(setting) === usual ? "" : rulesName(setting);
  return variantName(`sutda/${name}`, () => [rules, ...settingChanges(setting)]);
}

/** The name of a chart of every table size. One opponent alone is then a variant too. */
export function sweepName(name: string, options: SutdaOptions, usual: "simple" | "full"): string {
  const stem = options.opponents === 1 ? `${name}-1-opponent` : name;
  return chartName(stem, resolveSetting(options), usual);
}

export function fullByDefault(options: SutdaOptions): SutdaOptions {
  checkOptions(options, Object.keys(SUTDA_DEFAULTS));
  return { ...options, rules: options.rules ?? "full" };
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

/** Such as `3b 7a`, or in Korean `3광 7열`. */
export function cardsInWords(cards: readonly string[]): string {
  return cards.map(nameInWords).join(" ");
}
