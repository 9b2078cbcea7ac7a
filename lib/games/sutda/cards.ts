import { refusal, type Words } from "../../common/input_error.ts";
import { nameInKorean, nameInWords } from "../../common/phrases.ts";
import { range } from "../../exact/integers.ts";
import { ERRORS } from "./errors.ts";

/** A card as typed: `3b`, `3광`, or a bare month such as `3`, `"3"` or `"3월"`. */
export type SutdaCard = string | number;

/** Cards as a list, or as text with spaces or commas between them. */
export type TypedCards = string | readonly SutdaCard[];

/** One of the twenty cards, numbered from 0 in the order of {@link CARD_NAMES}. */
export type Card = number;

/** Bright (광), animal (열끗) or ribbon (띠), for the two cards of each month. */
export const CARD_NAMES: readonly string[] = range(1, 10).flatMap((month) =>
  [...month === 1 || month === 3 ? "br" : month === 8 ? "ba" : "ar"].map((kind) => month + kind)
);

const KOREAN_KINDS = new Map([["광", "b"], ["열", "a"], ["열끗", "a"], ["띠", "r"]]);

const SHORT_KINDS: Record<string, string> = { b: "광", a: "열", r: "띠" };

for (const card of CARD_NAMES) {
  nameInKorean({ [card]: parseInt(card) + SHORT_KINDS[card.at(-1)!]! });
}

/** The months as players say them, as in 삼광. Ten is 장 (jang) too. */
const KOREAN_MONTHS = [..."일이삼사오육칠팔구십장"];

export function inDigits(card: string): string {
  const month = Math.min(10, KOREAN_MONTHS.indexOf(card[0]!) + 1);
  return month > 0 ? month + card.slice(1) : card;
}

export function monthOf(card: Card): number {
  return (card >> 1) + 1;
}

export function hasKind(choices: readonly Card[]): boolean {
  return choices.length === 1;
}

/** The cards of a list, or of text with spaces or commas between them. */
export function listCards(name: Words, cards: TypedCards): SutdaCard[] {
  if (typeof cards === "string") return cards.split(/[\s,]+/).filter(Boolean);
  if (Array.isArray(cards)) return [...cards];
  throw refusal(`${name} must be a list of cards`, cards);
}

/** The cards that `text` can stand for: one, or both of a bare month. */
export function readCard(text: SutdaCard): Card[] {
  const typed = typeof text === "string" || typeof text === "number" ? String(text) : "";
  const [, digits, suffix] =
    /^(\d+)(.*)$/.exec(inDigits(typed.normalize("NFKC").trim().toLowerCase())) ?? [];
  const month = Number(digits);
  if (!(month >= 1 && month <= 10) || !/^\p{L}*$/u.test(suffix!)) {
    throw ERRORS.notACard({ found: text });
  }
  const both = [2 * month - 2, 2 * month - 1];
  if (suffix === "" || suffix === "월") return both;
  const card = CARD_NAMES.indexOf(month + (KOREAN_KINDS.get(suffix!) ?? suffix!));
  if (card >= 0) return [card];
  const [first, second] = both.map((card) => nameInWords(CARD_NAMES[card]!));
  throw ERRORS.noSuchCard({ found: text, month, first, second });
}

/** The usual ways to type each card or month, and the cards that each stands for. */
export function cardSpellings(): Map<string, Card[]> {
  const months = [...range(1, 10).map(String), ...KOREAN_MONTHS];
  const suffixes = ["", "월", ...KOREAN_KINDS.keys(), ...new Set(KOREAN_KINDS.values())];
  const exists = (month: string, suffix: string): boolean =>
    ["", "월"].includes(suffix) ||
    CARD_NAMES.includes(inDigits(month) + (KOREAN_KINDS.get(suffix) ?? suffix));
  const spellings = months.flatMap((month) =>
    suffixes.filter((suffix) => exists(month, suffix)).map((suffix) => month + suffix)
  );
  return new Map(spellings.map((spelling) => [spelling, readCard(spelling)]));
}

export function readCards(name: Words, cards: TypedCards): Card[][] {
  return listCards(name, cards).map(readCard);
}

/** The inverse of {@link readCard}: `3b`, or `3` for either card of the month. */
export function cardText(choices: readonly Card[]): string {
  return hasKind(choices) ? CARD_NAMES[choices[0]!]! : String(monthOf(choices[0]!));
}

/** Such as `3b 7a`, or in Korean `3광 7열`. */
export function cardsInWords(cards: readonly string[]): string {
  return cards.map(nameInWords).join(" ");
}

/** Refuses a card named twice, or a month named more than twice. */
export function checkDistinct(cards: readonly Card[][]): void {
  const named = cards.filter(hasKind).flat();
  const twice = named.find((card, i) => named.indexOf(card) !== i);
  if (twice !== undefined) throw ERRORS.cardTwice({ card: nameInWords(CARD_NAMES[twice]!) });
  for (const month of range(1, 10)) {
    const times = cards.filter(([card]) => monthOf(card!) === month).length;
    if (times > 2) throw ERRORS.monthTooOften({ month, times });
  }
}

/** Every way to pick a different real card for each entry. They are all equally likely. */
export function readings(cards: readonly Card[][]): Card[][] {
  return cards.reduce<Card[][]>(
    (partial, choices) =>
      partial.flatMap((taken) =>
        choices.filter((card) => !taken.includes(card)).map((card) => [...taken, card])
      ),
    [[]],
  );
}

export const DECK: readonly Card[] = [...CARD_NAMES.keys()];
