import {
  type Book,
  describe,
  inEnglish,
  Phrase,
  type Phrasebook,
  phrasebook,
  type Values,
} from "./phrases.ts";

/** Input that Oddsbook cannot use. The message says what was found and what is allowed. */
export class InputError extends Error {
  override name = "InputError";
  /** Which fault it is, if it has a Korean wording. Codes may change from release to release. */
  declare code?: string;
  /** What that wording is made from. */
  declare values?: Values;
  readonly #said: Words;
  readonly #places: readonly Words[];

  /** The `message` is always English. `places` say where the fault lies, the outermost first. */
  constructor(said: Words = "", options: ErrorOptions & { places?: readonly Words[] } = {}) {
    const { places = [] } = options;
    super(inEnglish(() => [...places, said].join(": ")), options);
    this.#said = said;
    this.#places = places;
    if (!(said instanceof Phrase)) return;
    // Not enumerable, so that a printed error is its message and no more.
    Object.defineProperties(this, { code: { value: said.key }, values: { value: said.values } });
  }

  /** The message in the language that is in use. */
  static worded(error: InputError): string {
    return [...error.#places, error.#said].join(": ");
  }

  /** The same fault, within `place`. */
  static within(place: Words, error: InputError): InputError {
    const origin = "cause" in error && { cause: error.cause };
    return new InputError(error.#said, { places: [place, ...error.#places], ...origin });
  }
}

/** A phrase, or text that no language changes, such as a key or a file's name. */
export type Words = Phrase | string;

/** Runs `read`, putting `place` before the message of any InputError. A costly place may be lazy. */
export function at<T>(place: Words | (() => Words), read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw InputError.within(typeof place === "function" ? place() : place, error);
  }
}

/** What `work` gives, or else its refusal. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Refuses a value that breaks a `rule`, such as `a name is text`. */
export function refusal(rule: string, found: unknown): InputError {
  return new InputError(`${rule}, found ${describe(found)}`);
}

/** Reads each item, at a place that is numbered from 1 and made only for a fault. */
export function mapAt<Item, T>(
  place: (values: { number: number }) => Words,
  items: readonly Item[],
  read: (item: Item, index: number) => T,
): T[] {
  return Array.from(items, (item, i) => at(() => place({ number: i + 1 }), () => read(item, i)));
}

/**
 * The errors that a player can meet at the command or in the explorer, each made to be thrown. One
 * that only a programmer can meet is a plain `new InputError` where it is thrown.
 */
export function errorBook<const B extends Book>(book: B): Phrasebook<B, InputError> {
  return phrasebook(book, (phrase) => new InputError(phrase));
}
