/** The decks of one game, each kept once, so that a state needs only a number for one. */
import { Deck } from "../dice/deck.ts";
import { outcomeKey } from "../dice/outcome.ts";
import { checkHands } from "../dice/sorting.ts";
import { Weighted } from "../dice/weighted.ts";
import { MAX_OUTCOMES } from "../dice/work.ts";
import { binomial } from "../exact/integers.ts";

/** About the bytes that a deck takes, and each of its different cards. */
const DECK_BYTES = 250;
const CARD_BYTES = 14;
/** Each hand of a draw leaves a deck, with a number for every different card. */
const MAX_COPIED = 2e6;

/** The hands that can be drawn, as a die, and the deck that each leaves. */
export interface Draws {
  hands: Weighted<readonly unknown[]>;
  rests: Deck<unknown>[];
}

export class DeckShelf {
  /** About the memory that it holds. */
  bytes = 0;
  readonly #byContent = new Map<string, Deck<unknown>>();
  readonly #kept = new Set<Deck<unknown>>();
  readonly #cardNumbers = new Map<unknown, number>();
  /** Decks that came from one another share their list of cards. */
  readonly #numbered = new WeakMap<readonly unknown[], number[]>();

  /** The first deck that had the same cards. */
  kept(deck: Deck<unknown>): Deck<unknown> {
    if (this.#kept.has(deck)) return deck;
    const { cards, copies } = Deck.stockOf(deck);
    const numbers = this.#numbersOf(cards);
    const key = copies.flatMap((count, i) => count > 0 ? [numbers[i], count] : []).join();
    const known = this.#byContent.get(key);
    if (known) return known;
    this.#byContent.set(key, deck);
    this.#kept.add(deck);
    this.bytes += DECK_BYTES + CARD_BYTES * cards.length;
    return deck;
  }

  #numbersOf(cards: readonly unknown[]): number[] {
    const known = this.#cardNumbers;
    const numberOf = (key: unknown): number =>
      known.get(key) ?? known.set(key, known.size).get(key)!;
    if (!this.#numbered.has(cards)) this.#numbered.set(cards, cards.map(outcomeKey).map(numberOf));
    return this.#numbered.get(cards)!;
  }

  /** It lists the hands, where `deal` would fold, because a game needs each and what it leaves. */
  draws(deck: Deck<unknown>, size: number): Draws {
    const { cards, copies } = Deck.stockOf(deck);
    checkHands(copies, size, Math.min(MAX_OUTCOMES, Math.floor(MAX_COPIED / cards.length)));
    const hands: (readonly unknown[])[] = [];
    const weights: bigint[] = [];
    const rests: Deck<unknown>[] = [];
    // `room` is the number of cards from the place `first` on.
    const fill = (
      hand: unknown[],
      left: readonly number[],
      ways: bigint,
      first: number,
      room: number,
    ): void => {
      const lacks = size - hand.length;
      if (lacks === 0) {
        hands.push(Object.freeze(hand));
        weights.push(ways);
        rests.push(this.kept(new Deck({ cards, copies: left })));
        return;
      }
      for (let place = first; room >= lacks; place++) {
        const held = copies[place]!;
        room -= held;
        for (let count = Math.min(held, lacks); count > 0; count--) {
          const more = [...hand, ...Array(count).fill(cards[place])];
          fill(more, left.with(place, held - count), ways * binomial(held, count), place + 1, room);
        }
      }
    };
    fill([], copies, 1n, 0, deck.size);
    return { hands: new Weighted(hands, weights), rests };
  }
}
