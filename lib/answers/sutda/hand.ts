/** The solver's answers, in words and rows. */
import type { Fraction } from "../../exact/fraction.ts";
import { type Card, cardText } from "../../games/sutda/cards.ts";
import { fullName } from "../../games/sutda/hands.ts";
import type {
  SutdaChances,
  SutdaOdds,
  SutdaPlay,
  SutdaRow,
  SutdaWorth,
} from "../../games/sutda/odds.ts";
import { rulesName, type Setting } from "../../games/sutda/rules.ts";
import { type Outcome, OUTCOMES } from "../../games/sutda/showdown.ts";
import { cellText } from "../cells.ts";
import { flatten } from "../flatten.ts";
import { variantName } from "../names.ts";
import { type Row, ROWS_SHOWN, type Table } from "../table.ts";
import { describeSetting, settingChanges } from "./setting.ts";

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

/** Whether kinds were typed that the rules ignore. */
export function ignoresKinds(cards: readonly Card[][], { rules, seen, shown }: Setting): boolean {
  return !rules.full && [...cards, ...seen, ...shown].some(({ length }) => length === 1);
}

export function worthSentence({ share, largestCall }: SutdaWorth): string {
  const call = largestCall === null
    ? "any call pays"
    : largestCall.numerator === 0n
    ? "no call pays"
    : `a call pays up to about ${largestCall.toFixed(2)} times the pot`;
  return `Your share of the pot is ${cellText(share, true)}. Against unknown hands, ${call}.`;
}

export function namesText({ names }: Pick<SutdaOdds, "names">): string {
  return names.map(fullName).join(" or ");
}

/** The three ways to play three cards. */
export function playRows(plays: readonly SutdaPlay[], setting: Setting): Row[] {
  return plays.map((option, i) => ({
    play: option.play,
    hand: namesText(option),
    ...Object.fromEntries(outcomesUnder(setting).map((outcome) => [outcome, option[outcome]])),
    share: option.share,
    best: i === 0,
  }));
}

/** The chances of one hand. */
export function oddsTable(odds: SutdaOdds, cards: readonly Card[][], setting: Setting): Table {
  const hand = cards.map(cardText).join(" ");
  const changes = [hand, ...settingChanges(setting)];
  const notes = [
    ignoresKinds(cards, setting) &&
    'The simple rules ignore the kinds of cards; rules: "full" counts them.',
    worthSentence(odds),
    setting.seen.length + setting.shown.length === 0 && "No other card is seen.",
    setting.seen.length > 0 && "Nobody holds a seen card.",
    odds.averaged && "Averaged over the cards that a bare month can stand for.",
  ];
  const verdict = odds.play ? `From ${hand}, play ${odds.play.join(" ")}:` : `${hand} is`;
  return {
    name: variantName(`sutda/one-hand-${rulesName(setting)}`, changes),
    title: `${verdict} ${namesText(odds)}; ${describeSetting(setting)}`,
    subtitle: notes.filter(Boolean).join(" "),
    rows: odds.options ? playRows(odds.options, setting) : outcomeRows(odds, setting),
    exact: ["chance", "share"],
  };
}

/** The rows of `sutdaTable`. */
export function everyHandTable(rows: readonly SutdaRow[], setting: Setting): Table {
  const changes = [...setting.rules.full ? ["full"] : [], ...settingChanges(setting)];
  return {
    name: variantName("rows", changes),
    title: `Every Sutda hand; ${describeSetting(setting)}`,
    rows: rows.map(flatten),
    amounts: ["largestCall"],
    shown: ROWS_SHOWN,
  };
}
