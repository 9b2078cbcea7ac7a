/** What a fold goes through: dice that are rolled, or cards that are dealt. */
import type { LikeDice } from "./keeps.ts";
import { compareOutcomes } from "./outcome.ts";
import type { Weighing, Weighted } from "./weighted.ts";

/** A pool of which only some dice count: `take` of them, after the `skip` highest. */
export interface KeptDice<T> {
  readonly kinds: readonly LikeDice<T>[];
  readonly skip: number;
  readonly take: number;
  /** If so, each kind is a hand from one deck, and its die has a weight for each copy of a card. */
  readonly isDealt?: boolean;
}

/** The end of the faces that a fold starts from. */
export type End = "highest" | "lowest";

/** How many dice of each kind, or cards of each hand, have yet to be seen. */
export type Left = readonly number[];

/** One way for a source to meet a face. */
export interface Showing {
  left: Left;
  /** How many of those that count show the face: in the pool, or in each hand. */
  counts: readonly number[];
  ways: bigint;
}

export interface FoldSource<T> {
  readonly start: Left;
  /** About the size of its number of ways. */
  readonly bits: number;
  /** Goes on to the next face, which it need not have. */
  moveTo(face: T): void;
  /** At least the number of `showings`. */
  choices(left: Left): number;
  showings(left: Left): Showing[];
}

/** Which of a pool's dice count, in the order that a fold meets them. */
export class Kept {
  readonly #size: number;
  readonly #first: number;
  readonly #end: number;

  constructor({ kinds, skip, take }: KeptDice<unknown>, from: End) {
    this.#size = totalOf(kinds.map(({ count }) => count));
    this.#first = from === "highest" ? skip : this.#size - skip - take;
    this.#end = this.#first + take;
  }

  /** How many count, of the dice that are seen as the number left falls from `before` to `after`. */
  countBetween(before: number, after: number): number {
    const first = Math.max(this.#size - before, this.#first);
    return Math.max(0, Math.min(this.#size - after, this.#end) - first);
  }

  /** Whether none counts of the dice that are left. Those may then be anything. */
  areAllSeen(left: number): boolean {
    return this.#size - left >= this.#end;
  }
}

/** `sum`, but for lists alone, which is quicker in the inner loop. */
export function totalOf(left: Left): number {
  let total = 0;
  for (let i = 0; i < left.length; i++) total += left[i]!;
  return total;
}

/** With the next at the end. */
export function facesToCome<T>(die: Weighted<T>, from: End): Weighing<T>[] {
  return from === "highest" ? die.entries() : die.entries().reverse();
}

/** Takes `face` off those to come, and returns its weight. If it is not the next, that is 0. */
export function weightTaken<T>(toCome: Weighing<T>[], face: T): bigint {
  const isNext = toCome.length > 0 && compareOutcomes(toCome.at(-1)![0], face) === 0;
  return isNext ? toCome.pop()![1] : 0n;
}
