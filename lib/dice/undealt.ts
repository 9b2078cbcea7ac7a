/**
 * The cards that some hands still lack, as a fold goes through a deck. Of a card's c copies, k go to
 * the first hand in C(c, k) ways, and the next hand chooses from the rest.
 */
import { binomial } from "../exact/integers.ts";
import {
  type End,
  facesToCome,
  type FoldSource,
  Kept,
  type KeptDice,
  type Left,
  type Showing,
  totalOf,
  weightTaken,
} from "./source.ts";
import type { Weighing } from "./weighted.ts";
import { bitsIn } from "./work.ts";

export class Undealt<T> implements FoldSource<T> {
  readonly start: Left;
  readonly bits: number;
  /** Only a lone hand can have cards that do not count. */
  readonly #kept?: Kept;
  readonly #toCome: Weighing<T>[];
  /** The copies of this card, and the number of cards after it. */
  #copies = 0;
  #later: number;

  constructor(hands: KeptDice<T>, from: End) {
    const cards = hands.kinds[0]!.die;
    this.start = hands.kinds.map(({ count }) => count);
    this.#later = Number(cards.total);
    this.bits = totalOf(this.start.map((count) => bitsIn(binomial(this.#later, count))));
    this.#kept = this.start.length === 1 ? new Kept(hands, from) : undefined;
    this.#toCome = facesToCome(cards, from);
  }

  moveTo(card: T): void {
    this.#copies = Number(weightTaken(this.#toCome, card));
    this.#later -= this.#copies;
  }

  choices(left: Left): number {
    const apart = left.reduce((ways, lacks) => ways * (Math.min(lacks, this.#copies) + 1), 1);
    // The hands share out no more than the copies, and leave no more than the later cards to fill.
    const shared = Math.min(this.#copies, this.#later);
    return Math.min(apart, Number(binomial(shared + left.length, left.length)));
  }

  showings(before: Left): Showing[] {
    const found: Showing[] = [];
    // What the hands leave of `room`, the later cards must be able to fill.
    const share = (counts: number[], copies: number, room: number, waysSoFar: bigint): void => {
      const lacks = before[counts.length];
      if (lacks === undefined) return void found.push(this.#showing(before, counts, waysSoFar));
      const least = Math.max(0, lacks - room);
      let ways = waysSoFar * binomial(copies, least);
      for (let count = least; count <= Math.min(lacks, copies); count++) {
        share([...counts, count], copies - count, room - lacks + count, ways);
        ways = ways * BigInt(copies - count) / BigInt(count + 1);
      }
    };
    share([], this.#copies, this.#later, 1n);
    return found;
  }

  #showing(before: Left, counts: number[], ways: bigint): Showing {
    const left = before.map((lacks, hand) => lacks - counts[hand]!);
    if (!this.#kept) return { left, counts, ways };
    const kept = [this.#kept.countBetween(before[0]!, left[0]!)];
    if (!this.#kept.areAllSeen(left[0]!)) return { left, counts: kept, ways };
    return { left: [0], counts: kept, ways: ways * binomial(this.#later, left[0]!) };
  }
}
