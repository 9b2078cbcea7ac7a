import { inEnglish, Phrase, type Phrasebook, phrasebook, type Values } from "./phrases.ts";

/** Input that Oddsbook cannot use. The message says what was found and what is allowed. */
export class InputError extends Error {
  override name = "InputError";
  /** Which fault it is. Codes are for wording it, and may change from release to release. */
  declare code: string;
  /** What the message was made from. */
  declare values: Values;
  readonly #phrase: Phrase;
  readonly #places: readonly Words[];

  /** The `message` is always English. `places` say where the fault lies, the outermost first. */
  constructor(said: Words = "", options: ErrorOptions & { places?: readonly Words[] } = {}) {
    const { places = [] } = options;
    super(inEnglish(() => [...places, said].join(": ")), options);
    this.#phrase = said instanceof Phrase ? said : new Phrase("error.own", "{said}", { said });
    this.#places = places;
    // Not enumerable, so that a printed error is its message and no more.
    for (const key of ["code", "values"] as const) {
      Object.defineProperty(this, key, { value: this.#phrase[key], writable: true });
    }
  }

  /** The message in the language that is in use. */
  static worded(error: InputError): string {
    return [...error.#places, error.#phrase].join(": ");
  }

  /** The same fault, within `place`. */
  static within(place: Words, error: InputError): InputError {
    return new InputError(error.#phrase, { places: [place, ...error.#places] });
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

/** Reads each item, at a place that is numbered from 1 and made only for a fault. */
export function mapAt<Item, T>(
  place: (values: { number: number }) => Words,
  items: readonly Item[],
  read: (item: Item, index: number) => T,
): T[] {
  return Array.from(items, (item, i) => at(() => place({ number: i + 1 }), () => read(item, i)));
}

export type ErrorBook<Templates> = Phrasebook<Templates, InputError>;

/** Each phrase makes an error, to be thrown. */
export function errorBook<const T extends Record<string, string>>(
  table: string,
  templates: T,
): ErrorBook<T> {
  return phrasebook(table, templates, (phrase) => new InputError(phrase));
}
