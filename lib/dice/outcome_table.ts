/** Numbers outcomes by their content. Unlike `outcomeKey` it makes no text, and so is far quicker. */
import { grown, mixed } from "../common/hashing.ts";
import { isPlainObject } from "../exact/values.ts";

export const UNKNOWN = -1;

/** Deeper parts are left out of a hash, since a value that is not yet checked may hold itself. */
const DEPTH_HASHED = 6;

export class OutcomeTable<T> {
  readonly outcomes: T[] = [];
  #slots: Int32Array = new Int32Array(16);
  /** Stand-ins for the values that are no whole numbers. */
  readonly #codes = new Map<unknown, number>();

  /** The number of an equal outcome, or `UNKNOWN`. `value` may be anything. */
  find(value: unknown): number {
    return this.#slots[this.#slotOf(value, this.#hashOf(value, 0))]! - 1;
  }

  /** The number of an outcome. A new one gets the next. */
  numberOf(outcome: T): number {
    const hash = this.#hashOf(outcome, 0);
    const slot = this.#slotOf(outcome, hash);
    if (this.#slots[slot] !== 0) return this.#slots[slot]! - 1;
    const count = this.#slots[slot] = this.outcomes.push(outcome);
    this.#slots[slot + 1] = hash;
    if (4 * count > this.#slots.length) this.#slots = grown(this.#slots);
    return count - 1;
  }

  /** The slot that holds a value, or the empty one where it belongs. */
  #slotOf(value: unknown, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = hash << 1 & mask;; slot = slot + 2 & mask) {
      const known = slots[slot]!;
      if (known === 0 || slots[slot + 1] === hash && isSame(this.outcomes[known - 1], value)) {
        return slot;
      }
    }
  }

  #hashOf(value: unknown, depth: number): number {
    if (isSmall(value)) return mixed(0, value);
    if (typeof value !== "object" || value === null) {
      return this.#codes.get(value) ??
        this.#codes.set(value, mixed(1, this.#codes.size)).get(value)!;
    }
    if (depth > DEPTH_HASHED) return 0;
    let hash = 1;
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) {
        const item = value[i];
        hash = mixed(hash, isSmall(item) ? item : this.#hashOf(item, depth + 1));
      }
      return hash;
    }
    // A sum, so that the order of the keys does not matter.
    for (const key in value) {
      const part = this.#hashOf((value as Record<string, unknown>)[key], depth + 1);
      hash = hash + mixed(this.#hashOf(key, depth), part) | 0;
    }
    return hash;
  }
}

function isSmall(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

function isSame(outcome: unknown, value: unknown): boolean {
  if (typeof outcome !== "object" || outcome === null) return outcome === value;
  if (Array.isArray(outcome)) {
    if (!Array.isArray(value) || value.length !== outcome.length) return false;
    for (let i = 0; i < value.length; i++) {
      if (outcome[i] !== value[i] && !isSame(outcome[i], value[i])) return false;
    }
    return true;
  }
  if (!isPlainObject(value)) return false;
  const keys = Object.keys(outcome);
  return keys.length === Object.keys(value).length &&
    keys.every((key) => isSame((outcome as Record<string, unknown>)[key], value[key]));
}
