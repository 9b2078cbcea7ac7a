import { type Card, CARD_NAMES } from "./cards.ts";
import { type Hand, handOf, TOP_RANK } from "./hands.ts";
import type { Rules } from "./rules.ts";
import { type Outcome, showdown } from "./showdown.ts";

/** A set of cards, one bit each. */
type Deck = number;

/** Deals by outcome. There are at most 310 million, far below 2^53. */
export type Tally = Record<Outcome, number>;

const CARDS = CARD_NAMES.length;
const FULL_DECK: Deck = 2 ** CARDS - 1;
/** The rank of no hand at all. */
const NO_RANK = -1;

/**
 * Counts the deals to a number of opponents, by outcome, without listing them.
 *
 * A showdown depends only on which special hands are out and on the best ordinary hand. There are
 * few ways to deal special hands, so they are listed; the ordinary hands are counted by a
 * recurrence whose results are shared among all the hands asked about.
 */
export class DealCounter {
  readonly #rules: Rules;
  readonly #hands: Hand[][] = [];
  readonly #specials: { cards: Deck; hand: Hand }[] = [];
  /** The first card of each month whose two cards make the same hands. */
  #twins: Deck = 0;
  /** By highest rank allowed: the partners of each card, and the counts so far. */
  readonly #ceilings = new Map<number, { partners: Deck[]; known: Map<number, number> }>();
  readonly #tallies = new Map<string, Tally>();

  constructor(rules: Rules) {
    this.#rules = rules;
    for (let x = 0; x < CARDS; x++) {
      this.#hands.push([]);
      for (let y = 0; y < x; y++) {
        const hand = this.#hands[x]![y] = this.#hands[y]![x] = handOf(x, y, rules);
        if (hand.power) this.#specials.push({ cards: 1 << x | 1 << y, hand });
      }
    }
    for (let x = 0; x < CARDS; x += 2) {
      const alike = this.#hands[x]!.every((hand, y) =>
        y === x + 1 || hand.name.korean === this.hand(x + 1, y).name.korean
      );
      if (alike) this.#twins |= 1 << x;
    }
  }

  hand(x: Card, y: Card): Hand {
    return this.#hands[x]![y]!;
  }

  /** The deals to `opponents` when the first two of `out` are your hand and the rest are seen. */
  tally(out: readonly Card[], opponents: number): Tally {
    const mine = this.hand(out[0]!, out[1]!);
    const deck = this.#canonical(out.reduce((deck, card) => deck & ~(1 << card), FULL_DECK));
    const key = `${mine.rank} ${mine.power} ${deck} ${opponents}`;
    let tally = this.#tallies.get(key);
    if (!tally) {
      this.#tallies.set(key, tally = { win: 0, tie: 0, redeal: 0, loss: 0 });
      this.#dealSpecials(tally, mine, [], 0, deck, opponents);
    }
    return tally;
  }

  #dealSpecials(
    tally: Tally,
    mine: Hand,
    dealt: Hand[],
    from: number,
    deck: Deck,
    left: number,
  ): void {
    // Counting is the costly part, so it is done only at the ranks where the outcome changes.
    let counted = 0;
    let outcome = showdown(mine, dealt, NO_RANK, this.#rules);
    for (let rank = NO_RANK; rank <= TOP_RANK; rank++) {
      const next = showdown(mine, dealt, rank + 1, this.#rules);
      if (next === outcome && rank < TOP_RANK) continue;
      const upToRank = this.#ordinaryDeals(deck, left, rank);
      tally[outcome] += upToRank - counted;
      counted = upToRank;
      outcome = next;
    }
    for (let i = from; left > 0 && i < this.#specials.length; i++) {
      const { cards, hand } = this.#specials[i]!;
      if ((deck & cards) !== cards) continue;
      this.#dealSpecials(tally, mine, [...dealt, hand], i + 1, deck ^ cards, left - 1);
    }
  }

  /** Ways to deal `hands` ordinary hands, none above `ceiling`, in no particular order. */
  #ordinaryDeals(deck: Deck, hands: number, ceiling: number): number {
    if (!this.#ceilings.has(ceiling)) {
      const partners = this.#hands.map((row) =>
        row.reduce((set, { rank, power }, y) => power || rank > ceiling ? set : set | 1 << y, 0)
      );
      this.#ceilings.set(ceiling, { partners, known: new Map() });
    }
    const { partners, known } = this.#ceilings.get(ceiling)!;
    // The lowest card either stays in the deck or joins one of its partners.
    const count = (cards: Deck, size: number, hands: number): number => {
      if (hands === 0) return 1;
      if (size < 2 * hands) return 0;
      cards = this.#canonical(cards);
      const key = cards * 16 + hands;
      let ways = known.get(key);
      if (ways !== undefined) return ways;
      const lowest = cards & -cards;
      const rest = cards ^ lowest;
      ways = count(rest, size - 1, hands);
      for (let others = rest & partners[31 - Math.clz32(lowest)]!; others; others &= others - 1) {
        ways += count(rest ^ (others & -others), size - 2, hands - 1);
      }
      known.set(key, ways);
      return ways;
    };
    return count(deck, deck.toString(2).replaceAll("0", "").length, hands);
  }

  /** Treats a lone twin as the second of its month, so that equivalent decks share one count. */
  #canonical(deck: Deck): Deck {
    const loneFirsts = deck & ~(deck >> 1) & this.#twins;
    return deck ^ loneFirsts ^ loneFirsts << 1;
  }
}
