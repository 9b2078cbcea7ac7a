/** Cards, or anything in a bag: what is taken out does not come again. */
import { checkInteger, refuseMore } from "../common/checks.ts";
import { InputError, mapAt, refusal } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { counted, withCommas } from "../common/text.ts";
import { sum } from "../exact/integers.ts";
import { guarded, ONE_TEST, type OutcomeTest, testOver } from "./callbacks.ts";
import { Hands } from "./hands.ts";
import { checkOutcome, outcomeKey, outcomeText, quoted } from "./outcome.ts";
import { Pool } from "./pool.ts";
import { type Pooled, pooled } from "./pooled.ts";
import { rollWith } from "./roll.ts";
import { Weighted } from "./weighted.ts";
import { MAX_ROLLED } from "./work.ts";

const MAX_CARDS = 1_000_000;
const MAX_HANDS = 100;

/** The different cards in order, and how many there are of each, which may be none. */
export interface Stock<T> {
  readonly cards: readonly T[];
  readonly copies: readonly number[];
}

/** An immutable deck, made by `deck`. `[...deck]` lists its cards, from the lowest up. */
export class Deck<T = number> {
  /** The number of cards. */
  readonly size: number;
  readonly #stock: Stock<T>;

  constructor(stock: Stock<T>) {
    this.#stock = stock;
    this.size = sum(stock.copies);
    Object.freeze(this);
  }

  static stockOf<T>(deck: Deck<T>): Stock<T> {
    return deck.#stock;
  }

  /** `undefined > 0` would be false, as if the deck were empty. */
  get length(): never {
    throw new InputError("a deck has a size, and no length");
  }

  /** How many of its cards are this one, or pass a test. */
  count(test: OutcomeTest<T>, ...more: never[]): number {
    refuseMore("count", more, ONE_TEST);
    const { cards, copies } = this.#stock;
    const passes = testOver("count", test, cards);
    return sum(copies.filter((_, i) => passes(cards[i]!)));
  }

  /** The deck less one copy for each card in the list. */
  without(taken: readonly T[] | Deck<T>, ...more: never[]): Deck<T> {
    refuseMore("without", more, "put all the cards in one list");
    if (!Array.isArray(taken) && !(taken instanceof Deck)) {
      throw refusal("without takes a list with each copy to take out", taken);
    }
    const { cards, copies } = this.#stock;
    const keys = cards.map(outcomeKey);
    const left = [...copies];
    for (const card of taken) {
      const place = keys.indexOf(outcomeKey(checkOutcome(card)));
      if (place >= 0 && --left[place]! >= 0) continue;
      const has = copies[place] ? `only ${counted(copies[place], "copy", "copies")} of` : "no";
      throw new InputError(
        `without cannot take out a card: ${describe(this)} has ${has} ${quoted(card)}`,
      );
    }
    return new Deck({ cards, copies: left });
  }

  /** Changes each card. Those that become equal are then copies of one card. */
  map<U>(change: (card: T) => U): Deck<U> {
    return deckOf(this.#weighted().map(guarded("map", ["card"], change, checkOutcome)));
  }

  /** A hand of `count` cards. With several counts, the hands are dealt together and share no card. */
  deal(count: number): Pool<T>;
  deal<const Sizes extends readonly number[]>(...counts: Sizes): Hands<T, Sizes>;
  deal(...counts: number[]): Pool<T> | Hands<T> {
    if (counts.length === 0) throw new InputError("deal needs the number of cards, as in deal(5)");
    checkInteger("the number of hands", counts.length, 1, MAX_HANDS);
    checkTaken("deal", this, counts);
    const roll = rollWith(this.#weighted());
    const dealt: Pooled<T> = { ...pooled(counts.map((count) => ({ roll, count }))), isDealt: true };
    return counts.length === 1 ? new Pool({ rolled: () => dealt }) : new Hands(dealt);
  }

  *[Symbol.iterator](): Generator<T> {
    const { cards, copies } = this.#stock;
    for (const [i, card] of cards.entries()) yield* Array<T>(copies[i]!).fill(card);
  }

  toJSON(): T[] {
    return [...this];
  }

  /** As it would be typed. `deck > 0` would compare that text, and look like an answer. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint !== "string") throw new InputError("a deck is not a number; use its size, or count");
    const { outcomes, weights } = this.#weighted();
    const areSingle = weights.every((copies) => copies === 1n);
    return `deck(${outcomeText(outcomes)}${areSingle ? "" : `, [${weights.join(", ")}]`})`;
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return quoted(this);
  }

  #weighted(): Weighted<T> {
    const { cards, copies } = this.#stock;
    const places = [...cards.keys()].filter((i) => copies[i]! > 0);
    return new Weighted(places.map((i) => cards[i]!), places.map((i) => BigInt(copies[i]!)));
  }
}

/** @throws {InputError} Unless the deck holds hands of all these sizes. */
export function checkTaken(task: string, from: Deck<unknown>, counts: readonly unknown[]): void {
  const taken = sum(counts.map((count) => checkInteger("the number of cards", count, 0, Infinity)));
  if (taken > from.size) {
    throw new InputError(
      `cannot ${task} ${counted(taken, "card")} from ${describe(from)}, which has ` +
        `${counted(from.size, "card")}`,
    );
  }
  checkInteger(`the number of cards to ${task}`, taken, 0, MAX_ROLLED);
}

function deckOf<T>({ outcomes, weights }: Weighted<T>): Deck<T> {
  return new Deck({ cards: outcomes, copies: weights.map(Number) });
}

/**
 * A deck or a bag. `copies` is how many there are of every card, or a list with a number for each.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const cards = deck(["ace", "other"], [4, 48]);
 * deepEqual(`${cards.deal(5).count("ace").chance(1)}`, "3243/10829");
 * ```
 *
 * @throws {InputError} For a card that is not plain data, or more than a million cards.
 */
export function deck<T>(
  cards: readonly T[],
  copies: number | readonly number[] = 1,
  ...more: never[]
): Deck<T> {
  refuseMore("deck", more, "put the copies of each card in one list");
  if (!Array.isArray(cards)) {
    throw refusal("a deck takes a list of cards, such as [1, 2, 3] or [...other]", cards);
  }
  if (Array.isArray(copies) && copies.length !== cards.length) {
    throw refusal(`expected the copies of each of ${counted(cards.length, "card")}`, copies);
  }
  const made = Weighted.of(mapAt(({ number }) => `card ${number}`, cards, (card, i) => {
    const count = checkInteger(
      "its copies",
      Array.isArray(copies) ? copies[i] : copies,
      0,
      Infinity,
    );
    return [checkOutcome<T>(card), BigInt(count)] as const;
  }));
  if (made.total <= MAX_CARDS) return deckOf(made);
  throw new InputError(
    `a deck has at most ${withCommas(MAX_CARDS)} cards, found ${withCommas(made.total)}`,
  );
}
