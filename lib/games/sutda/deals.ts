import { combinations } from "../../common/lists.ts";
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import { sum } from "../../exact/integers.ts";
import { type Card, DECK } from "./cards.ts";
import { habitual, handsUnder, hasTwin, type RankedHand, TOP_RANK } from "./hands.ts";
import { type Cards, cardsOf, countOf, type Holding, OrdinaryDeals } from "./ordinary.ts";
import type { ShowdownRules } from "./rules.ts";
import { type Outcome, OUTCOMES, showdown } from "./showdown.ts";

/** Deals by outcome, and the pots won in them, in parts. All are far below 2^53. */
export type DealCounts = Record<Outcome | "parts", number>;

/** A pot divides evenly among any number of players up to ten. */
export const PARTS = 2520;

export function noDeals(): DealCounts {
  return { win: 0, tie: 0, redeal: 0, loss: 0, parts: 0 };
}

export function dealsIn(tally: DealCounts): number {
  return sum(OUTCOMES.map((outcome) => tally[outcome]));
}

/** The part of the pot that is won in the mean deal. */
export function shareOf(tally: DealCounts): Fraction {
  return chanceOf(tally.parts, PARTS * dealsIn(tally));
}

/** The rank of no hand at all. */
const NO_RANK = -1;

/** What is still to be dealt: `hands` in all, one for each card in `shown`. */
interface Rest {
  deck: Cards;
  shown: Cards;
  hands: number;
}

/**
 * Counts the deals to a number of opponents, by outcome, without listing them.
 *
 * A showdown depends only on which special hands are out and on the best ordinary hand. There are
 * few ways to deal special hands, so they are listed; the ordinary hands are counted by a
 * recurrence whose results are shared among all the hands asked about.
 */
export class DealCounter {
  /** All that a player can be dealt. */
  readonly holdings: Holding[];
  readonly #hands: RankedHand[][];
  /** For each card, the holdings that contain it. */
  readonly #holdingsWith: Holding[][] = [];
  readonly #specials: Holding[];
  readonly #ordinary: OrdinaryDeals;
  readonly #tallies = new Map<string, DealCounts>();

  /** Each opponent holds `size` cards, and plays the habitual two. */
  constructor(readonly rules: ShowdownRules, size: number = 2) {
    this.#hands = handsUnder(rules);
    this.holdings = combinations(DECK, size).map((cards) => ({
      cards: cardsOf(cards),
      listed: cards,
      hand: habitual(combinations(cards, 2).map(([x, y]) => this.hand(x!, y!))),
    }));
    this.#specials = this.holdings.filter(({ hand }) => hand.power);
    const twins = DECK.filter((card) => card % 2 === 0 && hasTwin(card, this.#hands));
    this.#ordinary = new OrdinaryDeals(this.holdings, size, cardsOf(twins));
  }

  hand(x: Card, y: Card): RankedHand {
    return this.#hands[x]![y]!;
  }

  /** The deals to `opponents` when you play the first two of `out`, and nobody holds the rest. */
  tally(out: readonly Card[], opponents: number, shownCards: readonly Card[] = []): DealCounts {
    const mine = this.hand(out[0]!, out[1]!);
    const shown = cardsOf(shownCards);
    const deck = this.#ordinary.canonical(cardsOf(DECK) & ~cardsOf(out) & ~shown, shown);
    const key = `${mine.rank} ${mine.power} ${deck} ${shown} ${opponents}`;
    let tally = this.#tallies.get(key);
    if (!tally) {
      this.#tallies.set(key, tally = noDeals());
      const rest = { deck, shown, hands: opponents };
      if (opponents === 1) this.#dealOne(tally, mine, rest, shownCards[0]);
      else this.#dealSpecials(tally, mine, [], 0, rest);
      tally.parts += PARTS * tally.win + PARTS / (opponents + 1) * tally.redeal;
    }
    return tally;
  }

  /** One opponent's hands are quicker to list. */
  #dealOne(tally: DealCounts, mine: RankedHand, rest: Rest, shownCard?: Card): void {
    const holdings = shownCard === undefined ? this.holdings : this.#withCard(shownCard);
    for (const { cards, hand } of holdings) {
      if (!canDeal(cards, rest)) continue;
      const outcome = showdown(mine, [hand], NO_RANK, this.rules);
      tally[outcome]++;
      if (outcome === "tie") tally.parts += PARTS / 2;
    }
  }

  #withCard(card: Card): Holding[] {
    return this.#holdingsWith[card] ??= this.holdings.filter(({ cards }) => cards & 1 << card);
  }

  #dealSpecials(
    tally: DealCounts,
    mine: RankedHand,
    dealt: RankedHand[],
    from: number,
    rest: Rest,
  ): void {
    this.#dealOrdinary(tally, mine, dealt, rest);
    const { deck, shown, hands } = rest;
    for (let i = from; hands > 0 && i < this.#specials.length; i++) {
      const { cards, hand } = this.#specials[i]!;
      if (!canDeal(cards, rest)) continue;
      const next = { deck: deck & ~cards, shown: shown & ~cards, hands: hands - 1 };
      this.#dealSpecials(tally, mine, [...dealt, hand], i + 1, next);
    }
  }

  /** Counting is the costly part, so it is done only at the ranks where the result changes. */
  #dealOrdinary(
    tally: DealCounts,
    mine: RankedHand,
    dealt: RankedHand[],
    { deck, shown, hands }: Rest,
  ): void {
    let counted = 0;
    let outcome = showdown(mine, dealt, NO_RANK, this.rules);
    for (let rank = NO_RANK; rank <= TOP_RANK; rank++) {
      const next = showdown(mine, dealt, rank + 1, this.rules);
      if (next === outcome && outcome !== "tie" && rank < TOP_RANK) continue;
      const isLevel = outcome === "tie" && rank === mine.rank;
      // Deals up to a rank have no hand of the next, so a win shares its count with a tie above it.
      const ways = this.#ordinary.count(isLevel ? rank : rank + 1, deck, shown, hands);
      const upToRank = isLevel ? sum(ways) : ways[0]!;
      tally[outcome] += upToRank - counted;
      if (outcome === "tie") {
        // Two hunters that tie hold both sevens, so no other special hand has their sum.
        const players = 1 + dealt.filter((hand) => hand.rank === mine.rank).length;
        if (!isLevel) tally.parts += PARTS / players * (upToRank - counted);
        for (let level = 1; isLevel && level <= hands; level++) {
          tally.parts += PARTS / (players + level) * ways[level]!;
        }
      }
      counted = upToRank;
      outcome = next;
    }
  }
}

/** A hand takes one shown card, or none if some opponent shows nothing. */
function canDeal(cards: Cards, { deck, shown, hands }: Rest): boolean {
  if ((cards & (deck | shown)) !== cards) return false;
  const own = cards & shown;
  return own === 0 ? hands > countOf(shown) : (own & own - 1) === 0;
}
