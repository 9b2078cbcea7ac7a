/** The answers for one Sutda hand, and for every hand. */
import { cardsInWords, cardText, type TypedCards } from "../../games/sutda/cards.ts";
import { fullName } from "../../games/sutda/hands.ts";
import type { SutdaChances, SutdaOdds, SutdaPlay, SutdaRow } from "../../games/sutda/odds.ts";
import { choicesOf, namesAmong, sutdaOdds } from "../../games/sutda/odds.ts";
import { FULL_RULES, type Setting, type SutdaOptions } from "../../games/sutda/rules.ts";
import { type SeatedHand, seatHand } from "../../games/sutda/typed_hand.ts";
import { type Answer, type Passage, sentences, withExact } from "../answer.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { flatten } from "../flatten.ts";
import { type Row, ROWS_SHOWN, type Table } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { chartName, describeSetting, handFileName, outcomesUnder } from "./setting.ts";
import { WORDS } from "./words.ts";

interface HandAnswer extends Answer {
  setting: Setting;
  /** Each two cards that can be played, best first. */
  plays: (SutdaChances & { play: string[] })[];
}

/** `odds` are those of `sutdaOdds(typed, options)`. */
export function handAnswer(
  odds: SutdaOdds,
  typed: TypedCards,
  options: SutdaOptions = {},
): HandAnswer {
  const seated = seatHand(typed, options);
  const { setting } = seated;
  const { seen, shown } = setting;
  const cards = seated.cards.map(cardText);
  const hand = cardsInWords(cards);
  const names = namesText(odds);
  const play = odds.play && cardsInWords(odds.play);
  const outcomes = outcomesUnder(setting).map((outcome) => ({ outcome, chance: odds[outcome] }));
  const choices = odds.options && playRows(odds.options, setting);
  const otherNames = realTableSentences(seated);
  const verdict = play ? WORDS.playThese({ play, names }) : names;
  const assumed = describeSetting(setting);
  return {
    setting,
    plays: odds.options ?? [{ ...odds, play: cards }],
    table: () => ({
      name: handFileName("one-hand", seated),
      title: WORDS[play ? "playTitle" : "handTitle"]({ hand, play, names, assumed }),
      subtitle: sentences(
        otherNames && sentences(otherNames, WORDS.askForFull()),
        worthSentence(odds),
        seen.length + shown.length === 0 && WORDS.nothingSeen(),
        seen.length > 0 && WORDS.nobodyHolds(),
        odds.averaged && WORDS.averaged(),
      ),
      rows: choices ?? outcomes,
      ...decidedBy(choices ? "share" : "chance", { hand: "text" }),
      exact: ["chance", "share"],
    }),
    *report(): Generator<Passage> {
      yield `${verdict}\n${WORDS.against({ assumed })}`;
      yield withExact(outcomes, "chance");
      if (otherNames) yield sentences(otherNames, WORDS.askForFullByFlag());
      yield worthSentence(odds);
      if (choices) yield { rows: choices };
      if (seen.length > 0) yield sentences(WORDS.nobodyHolds(), WORDS.useShown());
      if (odds.averaged) yield WORDS.averagedAtLength();
    },
  };
}

/** Under the simple rules, what any two of the cards are called at a real table, if that differs. */
function realTableSentences(hand: SeatedHand): string {
  const { rules } = hand.setting;
  const lines = (rules.full ? [] : choicesOf(hand)).map(({ play, possible }) => {
    const names = namesText({ names: namesAmong(possible, FULL_RULES) });
    const differs = names !== namesText({ names: namesAmong(possible, rules) });
    return differs && WORDS.atARealTable({ cards: cardsInWords(play), names });
  });
  return sentences(...new Set(lines));
}

/** The chances of one hand. */
export function handTable(hand: TypedCards, options: SutdaOptions = {}): Table {
  return handAnswer(sutdaOdds(hand, options), hand, options).table();
}

export function worthSentence({ share, largestCall }: SutdaOdds, exact: boolean = true): string {
  const limited = largestCall?.numerator === 0n ? "noCallPays" : "callPays";
  const call = largestCall === null ? "anyCallPays" : limited;
  return sentences(
    WORDS.yourShare({ share: cellText(share, exact) }),
    WORDS[call]({ pots: largestCall?.toFixed(largestCall.compare(0.005) < 0 ? 4 : 2) }),
  );
}

export function namesText({ names }: Pick<SutdaOdds, "names">): string {
  return names.map(fullName).join(GENERAL_WORDS.or());
}

/** The three ways to play three cards. */
function playRows(plays: readonly SutdaPlay[], setting: Setting): Row[] {
  return plays.map((option, i) => ({
    play: option.play,
    hand: namesText(option),
    ...Object.fromEntries(outcomesUnder(setting).map((outcome) => [outcome, option[outcome]])),
    share: option.share,
    best: i === 0,
  }));
}

/** The rows of `sutdaTable`. */
export function everyHandTable(rows: readonly SutdaRow[], setting: Setting): Table {
  return {
    name: chartName("every-hand", setting, "simple"),
    title: `Every Sutda hand; ${describeSetting(setting)}`,
    rows: rows.map(flatten),
    ...decidedBy("share", { largestCall: "amount" }),
    shown: ROWS_SHOWN,
  };
}
