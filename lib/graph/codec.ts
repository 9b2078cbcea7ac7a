/** Writes a state as integers, so that equal states get equal ones, and reads it back. */
import { InputError, refusal } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { Deck } from "../dice/deck.ts";
import { denoised } from "../exact/noise.ts";
import { isPlainObject } from "../exact/values.ts";
import { DeckShelf } from "./decks.ts";
import { IntList } from "./int_list.ts";
import { GameEvent } from "./steps.ts";
import { strictMaker, unstrict } from "./strict.ts";

/** A token is a number times four, plus its kind. A list or an object is followed by its values. */
const [SMALL, KNOWN, LIST, OBJECT] = [0, 1, 2, 3];
const MAX_DEPTH = 20;
/** About the bytes that a value takes in a map and in a list. */
const ENTRY_BYTES = 80;

/** Some keys in one order, and the orders that go on from it. */
class KeyPath {
  /** The number of its set of keys, and whether that set was first met in this order. */
  shape = -1;
  isUsual = false;
  readonly #next = new Map<string, KeyPath>();
  #lastKey?: string;
  #last?: KeyPath;

  extend(key: string): KeyPath {
    if (key === this.#lastKey) return this.#last!;
    this.#lastKey = key;
    return this.#last = this.#next.get(key) ?? this.#next.set(key, new KeyPath()).get(key)!;
  }
}

export class StateCodec {
  readonly tokens: IntList = new IntList();
  readonly decks: DeckShelf = new DeckShelf();
  #bytes = 0;
  readonly #known: unknown[] = [];
  readonly #knownNumbers = new Map<unknown, number>();
  /** The keys of each shape in the order that its values are written in. */
  readonly #shapes: string[][] = [];
  readonly #makers: ReturnType<typeof strictMaker>[] = [];
  readonly #shapeNumbers = new Map<string, number>();
  readonly #noKeys = new KeyPath();
  #reading = 0;

  /** About the memory that it holds. */
  get bytes(): number {
    return this.#bytes + this.decks.bytes + 4 * this.tokens.length;
  }

  /** @throws {InputError} If it is not plain data. */
  write(value: unknown, depth: number = 0): void {
    if (typeof value === "number" && value << 2 >> 2 === value) {
      this.tokens.push(value << 2 | SMALL);
    } else if (typeof value !== "object" || value === null) this.#writeKnown(value);
    else if (depth > MAX_DEPTH) {
      throw new InputError(`a state is nested more than ${MAX_DEPTH} deep, or contains itself`);
    } else if (Array.isArray(value)) this.#writeList(value, depth + 1);
    else this.#writeObject(unstrict(value as Record<string, unknown>), depth + 1);
  }

  #writeKnown(value: unknown): void {
    let number = this.#knownNumbers.get(value);
    if (number === undefined) {
      if (typeof value === "number" && !Object.is(denoised(value), value)) {
        return this.write(denoised(value));
      }
      const isPlain = value === null || ["string", "boolean", "number"].includes(typeof value);
      if (!isPlain && !(value instanceof Deck) || Number.isNaN(value)) throw notPlainData(value);
      number = this.#known.push(value) - 1;
      this.#knownNumbers.set(value, number);
      this.#bytes += ENTRY_BYTES + (typeof value === "string" ? 2 * value.length : 0);
    }
    this.tokens.push(number << 2 | KNOWN);
  }

  #writeList(list: readonly unknown[], depth: number): void {
    this.tokens.push(list.length << 2 | LIST);
    for (let i = 0; i < list.length; i++) this.write(list[i], depth);
  }

  #writeObject(record: Record<string, unknown>, depth: number): void {
    if (record.constructor !== Object) {
      if (record instanceof Deck) return this.#writeKnown(this.decks.kept(record));
      checkPlain(record);
    }
    const { tokens } = this;
    const start = tokens.reserve(1);
    let path = this.#noKeys;
    for (const key in record) {
      path = path.extend(key);
      const value = record[key];
      if (value === undefined || Number.isNaN(value)) {
        throw new InputError(
          `the field ${describe(key)} of a state is ${describe(value)}; is a name misspelt, ` +
            "or a field missing?",
        );
      }
      this.write(value, depth);
    }
    if (path.shape < 0) this.#findShape(path, Object.keys(record));
    tokens.items[start] = path.shape << 2 | OBJECT;
    if (path.isUsual) return;
    tokens.length = start + 1;
    for (const key of this.#shapes[path.shape]!) this.write(record[key], depth);
  }

  #findShape(path: KeyPath, keys: string[]): void {
    const sorted = JSON.stringify(keys.toSorted());
    path.isUsual = !this.#shapeNumbers.has(sorted);
    if (path.isUsual) this.#shapeNumbers.set(sorted, this.#shapes.push(keys) - 1);
    path.shape = this.#shapeNumbers.get(sorted)!;
    this.#bytes += 4 * ENTRY_BYTES * (keys.length + 1);
  }

  /** A new copy of the state whose tokens start there. A strict one is for a game's functions. */
  read(start: number, isStrict: boolean): unknown {
    this.#reading = start;
    return this.#readNext(isStrict);
  }

  #readNext(isStrict: boolean): unknown {
    const token = this.tokens.items[this.#reading++]!;
    const number = token >> 2;
    const kind = token & 3;
    if (kind === SMALL) return number;
    if (kind === KNOWN) return this.#known[number];
    if (kind === LIST) {
      const list: unknown[] = [];
      while (list.length < number) list.push(this.#readNext(isStrict));
      return list;
    }
    const keys = this.#shapes[number]!;
    const record = isStrict ? new (this.#makers[number] ??= strictMaker(keys))() : {};
    for (const key of keys) record[key] = this.#readNext(isStrict);
    return record;
  }
}

function checkPlain(record: object): void {
  if (record instanceof GameEvent) {
    throw new InputError("a step such as roll() or end() cannot be part of a state, or the start");
  }
  if (!isPlainObject(record)) throw notPlainData(record);
}

function notPlainData(found: unknown): InputError {
  return refusal(
    "a state is a number, text, true, null or a deck, or a list or plain object of those and " +
      "false",
    found,
  );
}
