/** Numbers the states of a game as they are found. Equal states have one number. */
import { grown, mixed } from "../common/hashing.ts";
import { StateCodec } from "./codec.ts";
import type { DeckShelf } from "./decks.ts";
import { IntList } from "./int_list.ts";

export const NOT_FOUND = -1;
/** The three lowest bits of the number in a token. */
const NEAR_BITS = 0b11100;

export class StateStore {
  readonly #codec = new StateCodec();
  /** Where each state's tokens start, and then where the last one's end. */
  readonly #starts = new IntList(Int32Array.of(0));
  #slots: Int32Array = new Int32Array(2048);
  /** The hash of the tokens that were written last. */
  #hash = 0;

  get count(): number {
    return this.#starts.length - 1;
  }

  get decks(): DeckShelf {
    return this.#codec.decks;
  }

  /** About the memory that it holds. */
  get bytes(): number {
    return this.#codec.bytes + 4 * (this.#starts.length + this.#slots.length);
  }

  /** The number of a state. A new one gets the next. */
  add(state: unknown): number {
    const slot = this.#slotOf(state);
    const known = this.#slots[slot]!;
    if (known > 0) return known - 1;
    this.#starts.push(this.#codec.tokens.length);
    const { count } = this;
    this.#slots[slot] = count;
    this.#slots[slot + 1] = this.#hash;
    if (4 * count > this.#slots.length) this.#slots = grown(this.#slots);
    return count - 1;
  }

  /** The number of a state, or `NOT_FOUND`. */
  find(state: unknown): number {
    return this.#slots[this.#slotOf(state)]! - 1;
  }

  /** A new copy of a state. */
  get(number: number): unknown {
    return this.#codec.read(this.#starts.items[number]!, false);
  }

  /** The same, but it refuses a read of a field that it lacks. */
  getStrict(number: number): unknown {
    return this.#codec.read(this.#starts.items[number]!, true);
  }

  is(number: number, state: unknown): boolean {
    this.#write(state);
    return this.#wasWritten(number);
  }

  /** After the last state's tokens, over any that an earlier call left there. */
  #write(state: unknown): void {
    this.#codec.tokens.length = this.#starts.items[this.count]!;
    this.#codec.write(state);
  }

  #wasWritten(number: number): boolean {
    const { items, length } = this.#codec.tokens;
    const starts = this.#starts.items;
    let own = starts[number]!;
    let written = starts[this.count]!;
    if (starts[number + 1]! - own !== length - written) return false;
    while (written < length) if (items[own++] !== items[written++]) return false;
    return true;
  }

  /** The slot that holds a state, or the empty one where it belongs. */
  #slotOf(state: unknown): number {
    this.#write(state);
    const { items, length } = this.#codec.tokens;
    const hash = this.#hash = hashOf(items, this.#starts.items[this.count]!, length);
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = hash << 1 & mask;; slot = slot + 2 & mask) {
      const known = slots[slot]!;
      if (known === 0 || slots[slot + 1] === hash && this.#wasWritten(known - 1)) return slot;
    }
  }
}

/**
 * Most of a large game's time goes in waiting for memory. The states after a roll often differ only
 * by a little in their last number, so those get slots side by side.
 */
function hashOf(tokens: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end - 1; i++) hash = mixed(hash, tokens[i]!);
  const last = tokens[end - 1]!;
  return mixed(hash, last & ~NEAR_BITS) + ((last & NEAR_BITS) >> 2) | 0;
}
