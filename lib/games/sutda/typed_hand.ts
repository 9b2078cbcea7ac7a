/** A hand as it is typed, by its cards or by its name, and the rules that it asks for. */
import { combinations, groupBy } from "../../common/lists.ts";
import { looseName } from "../../common/text.ts";
import type { Card, TypedCards } from "./cards.ts";
import { cardsInWords, cardText, checkDistinct, DECK, hasKind, inDigits } from "./cards.ts";
import { listCards, monthOf, readCard, readings } from "./cards.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { fullName, HAND_NAMES, handOf, spellingsOf, type SutdaName } from "./hands.ts";
import type { Setting, ShowdownRules, SutdaOptions } from "./rules.ts";
import { FULL_RULES, resolveSetting, SIMPLE_RULES } from "./rules.ts";

interface TypedHand {
  /** Each lists the cards that it can stand for. */
  cards: Card[][];
  /** What it was called, if the rules have that name. 구사 is 4 9, but not 4a 9a. */
  name?: SutdaName;
}

/** A hand at a table. */
export interface SeatedHand extends TypedHand {
  setting: Setting;
}

/** Unless `options` names the rules, a kind of card or a real table's name means the full ones. */
export function seatHand(typed: TypedCards, options: SutdaOptions): SeatedHand {
  const names = namesCalled(typed);
  const cards = names.length > 0 ? [] : readHand(typed, FULL_RULES).cards;
  const size = names.length > 0 ? 2 : cards.length;
  if (size !== 2 && size !== 3) throw ERRORS.cardCount({ count: size });
  const isRealName = names.length > 0 && pairsNamed(names, SIMPLE_RULES).length === 0;
  const setting = resolveSetting(options, size, isRealName || cards.some(hasKind));
  const hand = { ...readHand(typed, setting.rules), setting };
  checkDistinct([...hand.cards, ...setting.seen, ...setting.shown]);
  if (tableReadings(hand).length === 0) throw ERRORS.handIsGone({ name: fullName(hand.name!) });
  return hand;
}

/** @throws {InputError} For a name that does not fix the months, with the hands that it could be. */
export function readHand(typed: TypedCards, rules: ShowdownRules): TypedHand {
  const names = namesCalled(typed);
  if (names.length === 0) return { cards: listCards(TERMS.hand(), typed).map(readCard) };
  const underRules = pairsNamed(names, rules);
  const pairs = underRules.length > 0 ? underRules : pairsNamed(names, FULL_RULES);
  const hands = [...groupBy(pairs, (pair) => `${pair.map(monthOf)}`).values()].map(choicesIn);
  if (hands.length === 1) return { cards: hands[0]!, name: underRules[0] && names[0] };
  throw ERRORS.whichHand({
    found: listCards(TERMS.hand(), typed).join(" "),
    hands: hands.map((cards) => cardsInWords(cards.map(cardText))),
  });
}

/** Every way to pick real cards for the hand, and then for those that are seen and shown. */
export function tableReadings({ cards, name, setting }: SeatedHand): Card[][] {
  return readings([...cards, ...setting.seen, ...setting.shown])
    .filter(([x, y]) => !name || handOf(x!, y!, setting.rules).name.korean === name.korean);
}

function namesCalled(typed: TypedCards): SutdaName[] {
  const words = listCards(TERMS.hand(), typed);
  // 구 사 is two months, where 구사 is a name.
  if (words.every((word) => /^\d+$/.test(inDigits(String(word))))) return [];
  const text = looseName(words.map(String).join(""));
  return HAND_NAMES.filter((name) => spellingsOf(name).map(looseName).includes(text));
}

function pairsNamed(names: readonly SutdaName[], rules: ShowdownRules): Card[][] {
  return combinations(DECK, 2).filter(([x, y]) =>
    names.some(({ korean }) => korean === handOf(x!, y!, rules).name.korean)
  );
}

/** Pairs of the same months, as the cards that the first and the second can be. */
function choicesIn(pairs: readonly Card[][]): Card[][] {
  const cards = DECK.filter((card) => pairs.flat().includes(card));
  return pairs[0]!.map((own) => cards.filter((card) => monthOf(card) === monthOf(own)));
}
