/** What a third card and a shown card do, as plain rows. */
import { combinations, groupBy } from "../../common/lists.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { type Card, CARD_NAMES, DECK } from "./cards.ts";
import { DealCounter } from "./deals.ts";
import { habitual, listingOrder, type RankedHand, type SutdaName } from "./hands.ts";
import { playsOf, type SutdaPlay } from "./odds.ts";
import type { Setting } from "./rules.ts";

/** A name as the cells of a row. */
export type NameColumns = Pick<SutdaName, keyof SutdaName>;

/** Some cards, the habitual two of them, and each way to play them. */
interface Solved {
  cards: Card[];
  habit: RankedHand;
  plays: SutdaPlay[];
}

/** Every hand of the setting's size that is left in the deck, strongest first by habit. */
function solveAll(
  setting: Setting,
  counter = new DealCounter(setting.rules, setting.size),
): Solved[] {
  const out = setting.shown.flat();
  return combinations(DECK.filter((card) => !out.includes(card)), setting.size).map((cards) => ({
    cards,
    habit: habitual(combinations(cards, 2).map(([x, y]) => counter.hand(x!, y!))),
    plays: playsOf(counter, cards.map((card) => [card]), setting),
  })).sort((x, y) => listingOrder(x.habit) - listingOrder(y.habit));
}

/** By the name of the habitual hand: how often it is held, and its mean share with best play. */
function byHabit(all: readonly Solved[]): (NameColumns & { dealt: Fraction; share: Fraction })[] {
  return [...groupBy(all, ({ habit }) => habit.name.korean).values()].map((alike) => ({
    ...alike[0]!.habit.name,
    dealt: new Fraction(alike.length, all.length),
    share: sumFractions(alike.map(({ plays }) => plays[0]!.share)).dividedBy(alike.length),
  }));
}

export type ThirdCardRow = { cards: number } & NameColumns & { dealt: Fraction; share: Fraction };

/** Each name when everyone has two cards, and when everyone has three. */
export function thirdCardRows(setting: Setting): ThirdCardRow[] {
  return [2, 3].flatMap((size) =>
    byHabit(solveAll({ ...setting, size })).map((row) => ({ cards: size, ...row }))
  );
}

export type ShownRow = { shown: string } & NameColumns & { share: Fraction };

/** Each name against one opponent who shows each card, strongest first. */
export function shownRows(setting: Setting): ShownRow[] {
  const counter = new DealCounter(setting.rules, setting.size);
  const order = byHabit(solveAll(setting, counter)).map(({ korean }) => korean);
  return DECK.flatMap((card) =>
    byHabit(solveAll({ ...setting, shown: [[card]] }, counter))
      .map(({ dealt: _, ...row }) => ({ shown: CARD_NAMES[card]!, ...row }))
  ).sort((x, y) => order.indexOf(x.korean) - order.indexOf(y.korean));
}

export type SurpriseRow = {
  cards: string[];
  highest: string;
  highestShare: Fraction;
  play: string[];
  hand: string;
  share: Fraction;
  gain: Fraction;
};

/** The three cards whose best play is not their highest pair, the largest gain first. */
export function surpriseRows(setting: Setting): SurpriseRow[] {
  const counter = new DealCounter(setting.rules, setting.size);
  const rankOf = ({ play: [x, y] }: SutdaPlay): number =>
    counter.hand(CARD_NAMES.indexOf(x!), CARD_NAMES.indexOf(y!)).rank;
  return solveAll(setting, counter).map(({ cards, plays }) => {
    const best = plays[0]!;
    const highest = plays.reduce((x, y) => rankOf(y) > rankOf(x) ? y : x);
    return {
      cards: cards.map((card) => CARD_NAMES[card]!),
      highest: highest.names[0]!.english,
      highestShare: highest.share,
      play: best.play,
      hand: best.names[0]!.english,
      share: best.share,
      gain: best.share.minus(highest.share),
    };
  }).filter(({ gain }) => gain.numerator > 0n).sort((x, y) => y.gain.compare(x.gain));
}
