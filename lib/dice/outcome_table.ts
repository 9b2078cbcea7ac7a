/** Numbers outcomes by their content. Unlike `outcomeKey` it makes no text, and so is far quicker. */
import { mixed } from "../exact/integers.ts";
import { isPlainObject } from "../exact/values.ts";

export const UNKNOWN = -1;

/** Deeper parts are left out of a hash, since a value that is not yet checked may hold itself. */
const DEPTH_HASHED = 6;

export class OutcomeTable<T> {
  readonly outcomes: T[] = [];
  /** By hash, the last outcome that has it; and for each outcome, the one before with that hash. */
  readonly #lasts = new Map<number, number>();
  readonly #earlier: number[] = [];
  /** Stand-ins for the values that are no whole numbers. */
  readonly #codes = new Map<unknown, number>();

  /** The number of an equal outcome, or `UNKNOWN`. `value` may be anything. */
  find(value: unknown): number {
    let number = this.#lasts.get(this.#hashOf(value, 0)) ?? UNKNOWN;
    while (number !== UNKNOWN && !isSame(this.outcomes[number], value)) {
      number = this.#earlier[number]!;
    }
    return number;
  }

  /** The number of an outcome. A new one gets the next. */
  numberOf(outcome: T): number {
    const known = this.find(outcome);
    if (known !== UNKNOWN) return known;
    const hash = this.#hashOf(outcome, 0);
    this.#earlier.push(this.#lasts.get(hash) ?? UNKNOWN);
    this.#lasts.set(hash, this.outcomes.length);
    return this.outcomes.push(outcome) - 1;
  }

  #hashOf(value: unknown, depth: number): number {
    if (typeof value === "number" && (value | 0) === value) return value | 0;
    if (typeof value !== "object" || value === null) {
      return this.#codes.get(value) ??
        this.#codes.set(value, mixed(1, this.#codes.size)).get(value)!;
    }
    if (depth > DEPTH_HASHED) return 0;
    let hash = 1;
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) hash = mixed(hash, this.#hashOf(value[i], depth + 1));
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

function isSame(outcome: unknown, value: unknown): boolean {
  if (typeof outcome !== "object" || outcome === null) return outcome === value;
  if (Array.isArray(outcome)) {
    if (!Array.isArray(value) || value.length !== outcome.length) return false;
    for (let i = 0; i < value.length; i++) if (!isSame(outcome[i], value[i])) return false;
    return true;
  }
  if (!isPlainObject(value)) return false;
  const keys = Object.keys(outcome);
  return keys.length === Object.keys(value).length &&
    keys.every((key) => isSame((outcome as Record<string, unknown>)[key], value[key]));
}
