/** How a Sutda hand fares if the cards are shown. */
import { percent } from "../../answers/cells.ts";
import { SCREEN } from "../words.ts";
import { handChart } from "../../answers/sutda/bars.ts";
import { handAnswer, namesText, worthSentence } from "../../answers/sutda/hand.ts";
import { describeSetting } from "../../answers/sutda/setting.ts";
import { WORDS as SUTDA_WORDS } from "../../answers/sutda/words.ts";
import { cardsInWords } from "../../games/sutda/cards.ts";
import { sutdaOdds } from "../../games/sutda/odds.ts";
import type { SutdaOptions } from "../../games/sutda/rules.ts";
import type { Section } from "../messages.ts";
import { canBet, isDealt, isUnfinished, itemsOf, type QuestionOf } from "../question.ts";
import { chartSection, type Screen, tableSection, verdictSection } from "./sections.ts";

export function* answerShowdown(
  question: QuestionOf<"sutda">,
  { room }: Screen,
): Generator<Section> {
  if (isUnfinished(question)) {
    // The betting then has the word.
    if (isDealt(question) && canBet(question)) return;
    return yield verdictSection(SCREEN.tapCards());
  }
  const hand = cardsUnder(question, question.hand);
  const shown = cardsUnder(question, question.shown);
  const options = { ...showdownRules(question), shown, opponents: Number(question.opponents) };
  const odds = sutdaOdds(hand, options);
  const { setting, table } = handAnswer(odds, hand, options);
  const names = namesText(odds);
  const chance = percent(odds.win, 0);
  const winning = odds.play
    ? SCREEN.playAndWin({ cards: cardsInWords(odds.play), chance })
    : SCREEN.handAndWin({ hand: names, chance });
  const redealsMore = odds.redeal.compare(odds.win) > 0;
  const verdict = redealsMore
    ? SCREEN.orRedeal({ verdict: winning, chance: percent(odds.redeal, 0) })
    : winning;
  yield verdictSection(
    // It stays on screen through the betting, which tells more of the opponent's hand.
    canBet(question) ? SCREEN.beforeBets({ verdict }) : verdict,
    odds.play && SCREEN.thatIs({ hand: names }),
    SCREEN.ifAllStay({ assumed: describeSetting(setting) }),
  );
  // The betting's own advice knows what a bet tells, so a rule of thumb for calls would clash with it.
  const subtitle = canBet(question)
    ? SUTDA_WORDS.yourShare({ share: percent(odds.share) })
    : worthSentence(odds, false);
  const heading = { title: SCREEN.oddsTitle(), subtitle };
  yield tableSection("odds", { ...table(), ...heading });
  yield chartSection("outcomes", { ...handChart(hand, options), subtitle: undefined }, room);
}

/** The simple rules know only months, so their answers name no kinds. */
export function cardsUnder({ rules }: QuestionOf<"sutda">, list: string): string[] {
  return itemsOf(list).map((card) => rules === "simple" ? `${parseInt(card)}` : card);
}

export function showdownRules({ rules, house }: QuestionOf<"sutda">): SutdaOptions {
  if (rules === "simple") return { rules };
  const switches = itemsOf(house).map((name) =>
    name === "noSpecialHands" ? ["specialHands", false] : [name, true]
  );
  return { rules: "full", ...Object.fromEntries(switches) };
}
