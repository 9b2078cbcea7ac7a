/** Counts the ways to deal hands that are not special, up to a rank. */
import { type Card, DECK } from "./cards.ts";
import type { RankedHand } from "./hands.ts";

/** A set of cards, one bit each. */
export type Cards = number;

/** What an opponent is dealt, and the hand that is played from it. */
export interface Holding {
  cards: Cards;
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

interface Ceiling {
  below: Mates;
  level: Mates;
  /** By shown cards, and then by deck and hands. */
  known: Map<Cards, Map<number, number>>;
}

export class OrdinaryDeals {
  readonly #ceilings = new Map<number, Ceiling>();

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

  /** Ways to deal `below` hands under `rank` and `level` hands of it, one with each shown card. */
  count(rank: number, deck: Cards, shown: Cards, below: number, level: number): number {
    if (!this.#ceilings.has(rank)) {
      this.#ceilings.set(rank, {
        below: this.#mates((hand) => hand.rank < rank),
        level: this.#mates((hand) => hand.rank === rank),
        known: new Map(),
      });
    }
    const spare = countOf(deck | shown) - this.size * (below + level);
    return this.#count(this.#ceilings.get(rank)!, deck, shown, spare, below, level);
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
  #count(
    ceiling: Ceiling,
    cards: Cards,
    shown: Cards,
    spare: number,
    below: number,
    level: number,
  ): number {
    if (below + level === 0) return 1;
    const deck = this.canonical(cards, shown);
    const known = ceiling.known.get(shown) ?? ceiling.known.set(shown, new Map()).get(shown)!;
    const key = deck << 8 | below << 4 | level;
    let ways = known.get(key);
    if (ways !== undefined) return ways;
    const first = lowestOf(shown || deck);
    const rest = deck & ~(1 << first);
    const unplaced = shown & ~(1 << first);
    ways = shown === 0 && spare > 0 ? this.#count(ceiling, rest, 0, spare - 1, below, level) : 0;
    for (let seconds = this.size === 2 ? 1 << first : rest; seconds !== 0; seconds &= seconds - 1) {
      const place = DECK.length * first + lowestOf(seconds);
      const others = rest & ~(seconds & -seconds);
      for (
        let last = below > 0 ? others & ceiling.below[place]! : 0;
        last !== 0;
        last &= last - 1
      ) {
        ways += this.#count(ceiling, others ^ last & -last, unplaced, spare, below - 1, level);
      }
      for (
        let last = level > 0 ? others & ceiling.level[place]! : 0;
        last !== 0;
        last &= last - 1
      ) {
        ways += this.#count(ceiling, others ^ last & -last, unplaced, spare, below, level - 1);
      }
    }
    known.set(key, ways);
    return ways;
  }
}
