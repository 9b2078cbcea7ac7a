/** Counts the ways to deal hands that are not special, up to a rank. */
import { type Card, DECK } from "./cards.ts";
import type { RankedHand } from "./hands.ts";

/** A set of cards, one bit each. */
export type Cards = number;

/** What an opponent is dealt, and the hand that is played from it. */
export interface Holding {
  cards: Cards;
  listed: Card[];
  hand: RankedHand;
}

export function cardsOf(cards: readonly Card[]): Cards {
  return cards.reduce((set, card) => set | 1 << card, 0);
}

export function countOf(cards: Cards): number {
  let count = 0;
  for (; cards !== 0; cards &= cards - 1) count++;
  return count;
}

function lowestOf(cards: Cards): Card {
  return 31 - Math.clz32(cards & -cards);
}

/** At `20 * x + y`, the cards that complete a holding with x and y; of two cards, y is x. */
type Mates = Int32Array;

/** Deals, by how many of their hands have the highest rank allowed. */
type Ways = readonly number[];

/** Where some `Ways` start in the store. */
type Start = number;

const EMPTY_DEAL: Start = 0;

interface Ceiling {
  allowed: Mates;
  level: Mates;
  /** By shown cards, and then by deck and hands. */
  known: Map<number, Start>[];
}

export class OrdinaryDeals {
  /** By rank. */
  readonly #ceilings: Ceiling[] = [];
  /** All the ways end to end, since a million small arrays keep the garbage collector busy. */
  #store = Float64Array.of(1);
  #stored = 1;

  /** `twins` has the first card of each month whose two cards make the same hands. */
  constructor(
    readonly holdings: readonly Holding[],
    readonly size: number,
    readonly twins: Cards,
  ) {}

  /** Treats a lone twin as the second of its month, so that equivalent decks share one count. */
  canonical(deck: Cards, shown: Cards): Cards {
    const loneFirsts = deck & ~(deck >> 1) & this.twins & ~(shown >> 1);
    return deck ^ loneFirsts ^ loneFirsts << 1;
  }

  /** Ways to deal `hands` hands, none above `rank`, and one with each shown card. */
  count(rank: number, deck: Cards, shown: Cards, hands: number): Ways {
    const ceiling = this.#ceilings[rank] ??= {
      allowed: this.#mates((hand) => hand.rank <= rank),
      level: this.#mates((hand) => hand.rank === rank),
      known: [],
    };
    const spare = countOf(deck | shown) - this.size * hands;
    const start = this.#count(ceiling, deck, shown, spare, hands);
    return [...this.#store.subarray(start, start + hands + 1)];
  }

  #mates(fits: (hand: RankedHand) => boolean): Mates {
    const mates = new Int32Array(DECK.length ** 2);
    for (const { cards, hand } of this.holdings) {
      if (hand.power || !fits(hand)) continue;
      for (let firsts = cards; firsts !== 0; firsts &= firsts - 1) {
        const x = lowestOf(firsts);
        const others = cards ^ 1 << x;
        const y = this.size === 2 ? x : lowestOf(others);
        mates[DECK.length * x + y]! |= others & ~(1 << y);
      }
    }
    return mates;
  }

  /** A shown card must join some mates. Otherwise the lowest card does, or stays in the deck. */
  #count(ceiling: Ceiling, cards: Cards, shown: Cards, spare: number, hands: number): Start {
    if (hands === 0) return EMPTY_DEAL;
    const deck = this.canonical(cards, shown);
    const known = ceiling.known[shown] ??= new Map<number, Start>();
    const key = deck << 4 | hands;
    const found = known.get(key);
    if (found !== undefined) return found;
    const first = lowestOf(shown || deck);
    const rest = deck & ~(1 << first);
    const unplaced = shown & ~(1 << first);
    const start = this.#reserve(hands + 1);
    const mayStay = shown === 0 && spare > 0;
    if (mayStay) this.#add(start, this.#count(ceiling, rest, 0, spare - 1, hands), hands + 1, 1);
    for (let seconds = this.size === 2 ? 1 << first : rest; seconds !== 0; seconds &= seconds - 1) {
      const place = DECK.length * first + lowestOf(seconds);
      const others = rest & ~(seconds & -seconds);
      const mates = others & ceiling.allowed[place]!;
      // Either of two twins leaves the same deck, so the first counts for both.
      const doubled = mates & mates >> 1 & this.twins;
      for (let lasts = mates ^ doubled << 1; lasts !== 0; lasts &= lasts - 1) {
        const last = lasts & -lasts;
        const times = last & doubled ? 2 : 1;
        const level = last & ceiling.level[place]! ? 1 : 0;
        const laterStart = this.#count(ceiling, others ^ last, unplaced, spare, hands - 1);
        this.#add(start + level, laterStart, hands, times);
      }
    }
    known.set(key, start);
    return start;
  }

  /** Room for `length` counts, all 0. */
  #reserve(length: number): Start {
    const start = this.#stored;
    this.#stored += length;
    if (this.#stored > this.#store.length) {
      const larger = new Float64Array(2 * this.#stored);
      larger.set(this.#store);
      this.#store = larger;
    }
    return start;
  }

  #add(to: Start, from: Start, length: number, times: number): void {
    const store = this.#store;
    for (let i = 0; i < length; i++) store[to + i]! += times * store[from + i]!;
  }
}
