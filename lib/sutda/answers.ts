/** The solver's answers, in words and rows. */
import type { Fraction } from "../exact/fraction.ts";
import { flatten } from "../tables/flatten.ts";
import { variantName } from "../tables/names.ts";
import { ROWS_SHOWN, type Table } from "../tables/table.ts";
import { type Card, cardText } from "./cards.ts";
import { fullName } from "./hands.ts";
import type { SutdaChances, SutdaOdds, SutdaRow } from "./odds.ts";
import { describeSetting, rulesName, type Setting, settingChanges } from "./rules.ts";
import { type Outcome, OUTCOMES } from "./showdown.ts";

/** The outcomes that the rules allow. */
export function outcomesUnder({ rules }: Setting): Outcome[] {
  return OUTCOMES.filter((outcome) => rules.full || outcome !== "redeal");
}

export function outcomeRows(
  chances: SutdaChances,
  setting: Setting,
): { outcome: Outcome; chance: Fraction }[] {
  return outcomesUnder(setting).map((outcome) => ({ outcome, chance: chances[outcome] }));
}

/** The chances of one hand. */
export function oddsTable(odds: SutdaOdds, cards: readonly Card[][], setting: Setting): Table {
  const hand = cards.map(cardText).join(" ");
  const changes = [hand, ...settingChanges(setting)];
  const notes = [
    setting.seen.length === 0 && "No other card is seen.",
    odds.averaged && "Averaged over the cards that a bare month can stand for.",
    !setting.rules.full && cards.some(({ length }) => length === 1) &&
    "The simple rules ignore the kinds of cards; the full rules count them.",
  ];
  return {
    name: variantName(`sutda/one-hand-${rulesName(setting)}`, changes),
    title: `${hand} is ${odds.names.map(fullName).join(" or ")}; ${describeSetting(setting)}`,
    subtitle: notes.filter(Boolean).join(" "),
    rows: outcomeRows(odds, setting),
    exact: ["chance"],
  };
}

/** The rows of `sutdaTable`. */
export function everyHandTable(rows: readonly SutdaRow[], setting: Setting): Table {
  const changes = [...setting.rules.full ? ["full"] : [], ...settingChanges(setting)];
  return {
    name: variantName("rows", changes),
    title: `Every Sutda hand; ${describeSetting(setting)}`,
    rows: rows.map(flatten),
    shown: ROWS_SHOWN,
  };
}
