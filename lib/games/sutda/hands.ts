import { type Card, CARD_NAMES, DECK, inDigits, monthOf } from "./cards.ts";
import { TERMS } from "./errors.ts";
import type { ShowdownRules } from "./rules.ts";

/** The name of a hand. */
export interface SutdaName {
  /** In Hangul, such as 장땡. */
  korean: string;
  /** In Revised Romanization, such as jang-ttaeng. */
  romanized: string;
  /** A gloss, such as pair of 10. */
  english: string;
}

/** What a special hand can do beyond its sum. */
export type Power = "big redeal" | "redeal" | "pair hunter" | "bright hunter";

/** Two cards as the showdown sees them. */
export interface RankedHand {
  /** Higher beats lower. A special hand has the rank of its sum. */
  rank: number;
  power?: Power;
  name: SutdaName;
}

type Name = [korean: string, romanized: string, english: string];

/** Sums take ranks 0 to 9, the named hands 10 to 15, pairs 16 to 25 and bright pairs the rest. */
export const ALI_RANK = 15;
export const NINE_PAIR_RANK = 24;
export const TEN_PAIR_RANK = 25;
export const TOP_RANK = 28;
const REDEAL_POINTS = 8.5;

const SUMS: Name[] = [
  ["망통", "mangtong", "0 points"],
  ["한끗", "han-kkeut", "1 point"],
  ["두끗", "du-kkeut", "2 points"],
  ["세끗", "se-kkeut", "3 points"],
  ["네끗", "ne-kkeut", "4 points"],
  ["다섯끗", "daseot-kkeut", "5 points"],
  ["여섯끗", "yeoseot-kkeut", "6 points"],
  ["일곱끗", "ilgop-kkeut", "7 points"],
  ["여덟끗", "yeodeol-kkeut", "8 points"],
  ["갑오", "gabo", "9 points"],
];
const NAMED: [months: string, ...Name][] = [
  ["4 6", "세륙", "seryuk", "4 and 6"],
  ["4 10", "장사", "jangsa", "4 and 10"],
  ["1 10", "장삥", "jangpping", "1 and 10"],
  ["1 9", "구삥", "gupping", "1 and 9"],
  ["1 4", "독사", "doksa", "1 and 4"],
  ["1 2", "알리", "alli", "1 and 2"],
];
const PAIRS: Name[] = ["il", "i", "sam", "sa", "o", "yuk", "chil", "pal", "gu", "jang"].map(
  (number, i) => [`${"일이삼사오육칠팔구장"[i]}땡`, `${number}-ttaeng`, `pair of ${i + 1}`],
);
const BRIGHTS: [cards: string, ...Name][] = [
  ["1b 3b", "일삼광땡", "ilsam-gwangttaeng", "brights 1 and 3"],
  ["1b 8b", "일팔광땡", "ilpal-gwangttaeng", "brights 1 and 8"],
  ["3b 8b", "삼팔광땡", "sampal-gwangttaeng", "brights 3 and 8"],
];
const NAMES_BY_RANK: Name[] = [
  ...SUMS,
  ...NAMED.map(([, ...name]) => name),
  ...PAIRS,
  ...BRIGHTS.map(([, ...name]) => name),
];
const POWER_NAMES: Record<Power, Name> = {
  "big redeal": ["멍텅구리 구사", "meongteongguri gusa", "big redeal"],
  "redeal": ["구사", "gusa", "redeal"],
  "pair hunter": ["땡잡이", "ttaengjabi", "pair hunter"],
  "bright hunter": ["암행어사", "amhaeng-eosa", "bright hunter"],
};

export const HAND_NAMES: readonly SutdaName[] = [...NAMES_BY_RANK, ...Object.values(POWER_NAMES)]
  .map(([korean, romanized, english]) => ({ korean, romanized, english }));

/** The ways to type a name: 삼팔광땡 is also 38광땡, and one of the hands called 광땡. */
export function spellingsOf({ korean, romanized }: SutdaName): string[] {
  const points = SUMS.findIndex(([name]) => name === korean);
  if (points >= 0) return [korean, romanized, `${points}끗`];
  const [, months, family] = /^(.+?)(광?땡)$/.exec(korean) ?? [];
  if (!months || !family) return [korean, romanized];
  const withDigits = [...months].map(inDigits).join("") + family;
  return [korean, romanized, withDigits, family, romanized.split("-")[1]!];
}

/** The hand made by two different cards. */
export function handOf(first: Card, second: Card, rules: ShowdownRules): RankedHand {
  const x = Math.min(first, second);
  const y = Math.max(first, second);
  const cards = `${CARD_NAMES[x]} ${CARD_NAMES[y]}`;
  const months = `${monthOf(x)} ${monthOf(y)}`;
  const bright = rules.full ? BRIGHTS.findIndex(([key]) => key === cards) : -1;
  const named = rules.full ? NAMED.findIndex(([key]) => key === months) : -1;
  let rank = (monthOf(x) + monthOf(y)) % 10;
  if (monthOf(x) === monthOf(y)) rank = ALI_RANK + monthOf(x);
  else if (bright >= 0) rank = TEN_PAIR_RANK + 1 + bright;
  else if (named >= 0) rank = SUMS.length + named;
  const power = rules.specialHands ? powerOf(cards, months, rules) : undefined;
  if (power === "bright hunter" && rules.brightHunterZero) rank = 0;
  const [korean, romanized, english] = power ? POWER_NAMES[power] : NAMES_BY_RANK[rank]!;
  return { rank, power, name: { korean, romanized, english } };
}

/** The hand of any two different cards, by one and then the other. */
export function handsUnder(rules: ShowdownRules): RankedHand[][] {
  return DECK.map((x) => DECK.map((y) => handOf(x, y, rules)));
}

/** Whether a card and the other of its month make the same hand with every third card. */
export function hasTwin(card: Card, hands: readonly RankedHand[][]): boolean {
  return hands[card]!.every(({ name }, other) =>
    monthOf(other) === monthOf(card) || name.korean === hands[card ^ 1]![other]!.name.korean
  );
}

/** How an opponent with three cards rates two of them. Among equals, a special hand comes first. */
function appeal({ rank, power }: RankedHand): number {
  const redeals = power === "big redeal" || power === "redeal";
  return (redeals ? REDEAL_POINTS : rank) + (power === "big redeal" ? 0.2 : power ? 0.1 : 0);
}

/** The hand that an opponent plays. That habit is our choice. */
export function habitual(hands: readonly RankedHand[]): RankedHand {
  return hands.reduce((best, hand) => appeal(hand) > appeal(best) ? hand : best);
}

function powerOf(cards: string, months: string, rules: ShowdownRules): Power | undefined {
  if (cards === "4a 9a") return "big redeal";
  if (months === "4 9") return "redeal";
  if (cards === "3b 7a" || (rules.anyThreeSeven && months === "3 7")) return "pair hunter";
  return cards === "4a 7a" ? "bright hunter" : undefined;
}

/** A name in one line: `장땡 jang-ttaeng (pair of 10)`. */
export function fullName({ korean, romanized, english }: SutdaName): string {
  return String(TERMS.sutdaName({ korean, romanized, english }));
}

/** Whether a name is that of a hunter or a redeal. */
export function isSpecialName({ korean }: SutdaName): boolean {
  return Object.values(POWER_NAMES).some(([name]) => name === korean);
}

/** A place in lists of hands: strongest first, with the special hands last. */
export function listingOrder({ rank, name }: Pick<RankedHand, "rank" | "name">): number {
  return (isSpecialName(name) ? TOP_RANK + 1 : 0) - rank;
}
