/** What a third card and a shown card do, as plain rows. */
import { combinations, groupBy } from "../../common/lists.ts";
import { asChance, chanceOf, type Fraction, sumFractions } from "../../exact/fraction.ts";
import { type Card, CARD_NAMES, DECK } from "./cards.ts";
import { DealCounter, shareOf } from "./deals.ts";
import { listingOrder, type SutdaName } from "./hands.ts";
import { playsOf, type SutdaPlay } from "./odds.ts";
import { cardsOf, type Holding } from "./ordinary.ts";
import type { Setting } from "./rules.ts";

/** A name as the cells of a row. */
export type NameColumns = Pick<SutdaName, keyof SutdaName>;

/** Every holding that is left in the deck, strongest first by habit. */
function everyHand({ holdings }: DealCounter, { shown }: Setting): Holding[] {
  const out = cardsOf(shown.flat());
  return holdings.filter(({ cards }) => (cards & out) === 0)
    .sort((x, y) => listingOrder(x.hand) - listingOrder(y.hand));
}

/** The largest share among the ways to play `cards`. It needs exact shown cards, and none seen. */
function bestShare(counter: DealCounter, cards: readonly Card[], setting: Setting): Fraction {
  const shown = setting.shown.flat();
  const tallies = combinations(cards, 2).map((pair) => {
    const unplayed = cards.filter((card) => !pair.includes(card));
    return counter.tally([...pair, ...unplayed], setting.opponents, shown);
  });
  // Every play leaves the same deck, and so has as many deals.
  return shareOf(tallies.reduce((x, y) => y.parts > x.parts ? y : x));
}

/** By the name of the habitual hand: how often it is held, and its mean share with best play. */
function byHabit(
  setting: Setting,
  counter: DealCounter = new DealCounter(setting.rules, setting.size),
): (NameColumns & { dealt: Fraction; share: Fraction })[] {
  const all = everyHand(counter, setting);
  return [...groupBy(all, ({ hand }) => hand.name.korean).values()].map((alike) => {
    const shares = alike.map(({ listed }) => bestShare(counter, listed, setting));
    return {
      ...alike[0]!.hand.name,
      dealt: chanceOf(alike.length, all.length),
      share: asChance(sumFractions(shares).dividedBy(alike.length)),
    };
  });
}

export type ThirdCardRow = { cards: number } & NameColumns & { dealt: Fraction; share: Fraction };

/** Each name when everyone has two cards, and when everyone has three. No card may be seen or shown. */
export function thirdCardRows(setting: Setting): ThirdCardRow[] {
  return [2, 3].flatMap((size) =>
    byHabit({ ...setting, size }).map((row) => ({ cards: size, ...row }))
  );
}

export type ShownRow = { shown: string } & NameColumns & { share: Fraction };

/** Each name against one opponent who shows each card, strongest first. No other may be seen or shown. */
export function shownRows(setting: Setting): ShownRow[] {
  const counter = new DealCounter(setting.rules, setting.size);
  const order = byHabit(setting, counter).map(({ korean }) => korean);
  return DECK.flatMap((card) =>
    byHabit({ ...setting, shown: [[card]] }, counter)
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
  return everyHand(counter, setting).map(({ listed: cards }) => {
    const plays = playsOf(counter, { cards: cards.map((card) => [card]), setting });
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
