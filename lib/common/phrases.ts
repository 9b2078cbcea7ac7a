/**
 * What is said in both languages. A book maps each key to an English and a Korean template, which
 * stand side by side in the folder that says them. The Korean is model-written. In a template:
 *
 * - `{name}` is a value, with commas between the items of a list.
 * - `{count#}` is a number with thousands separators.
 * - `{count|die|dice}` is English for `no dice`, `1 die` or `2 dice`; a plural in s may be left out.
 * - `{found?}` is a short form of anything that a user gave.
 */
import { counted, printable, withCommas } from "./text.ts";

export type Values = Readonly<Record<string, unknown>>;

export const LANGUAGE_CODES = ["en", "ko"] as const;

export type LanguageCode = typeof LANGUAGE_CODES[number];

type Templates = readonly [english: string, korean: string];
export type Book = Readonly<Record<string, Templates>>;

let language: LanguageCode = "en";

/** Sets the language of all that is worded from now on. */
export function speak(code: LanguageCode): void {
  language = code;
}

/** Does some wording in English, as for a file's name, which no language may change. */
export function inEnglish<T>(word: () => T): T {
  const chosen = language;
  language = "en";
  try {
    return word();
  } finally {
    language = chosen;
  }
}

/** One of two texts, by the language that is in use. */
export function inLanguage(english: string, korean: string = english): string {
  return language === "ko" ? korean : english;
}

/** Something to say. As text, it is in the language that is in use. */
export class Phrase {
  constructor(readonly key: string, readonly templates: Templates, readonly values: Values) {}

  toString(): string {
    return inLanguage(...this.templates).replace(
      /\{([a-zA-Z]+)([#?]|\|[^{}]+)?\}/g,
      (slot, name: string, form: string = "") =>
        name in this.values ? valueText(this.values[name], form) : slot,
    );
  }
}

const koreanNames = new Map<string, string>();

/** Gives the Korean for the names that a game has for itself, its hands, boxes or cards. */
export function nameInKorean(names: Readonly<Record<string, string>>): void {
  for (const [name, korean] of Object.entries(names)) koreanNames.set(name, korean);
}

/** One of those names, such as `two pair`, `fold` or `3b`. Any other text stays as it is. */
export function nameInWords(name: string): string {
  return inLanguage(name, koreanNames.get(name));
}

function valueText(value: unknown, form: string): string {
  if (form === "?") return describe(value);
  if (form === "#") return withCommas(value as number);
  if (form === "") return Array.isArray(value) ? value.join(", ") : String(value);
  const [, one, several] = form.split("|");
  return counted(value as number, one!, several);
}

/** The names of a template's values. Braces that start with a space or a digit are plain text. */
type NamesIn<Template> = Template extends `${string}{${infer Slot}}${infer Rest}`
  ? NameOf<Slot> | NamesIn<Rest>
  : never;

type NameOf<Slot> = Slot extends `${" " | number}${string}` ? never
  : Slot extends `${infer Name}|${string}` ? Name
  : Slot extends `${infer Name}${"#" | "?"}` ? Name
  : Slot;

/** A function for each key, which takes the values that its English names. */
export type Phrasebook<B extends Book, Made> = {
  readonly [Key in keyof B]: [NamesIn<B[Key][0]>] extends [never] ? () => Made
    : (values: Record<NamesIn<B[Key][0]>, unknown>) => Made;
};

/** `make` turns each phrase into what its caller wants. */
export function phrasebook<const B extends Book, Made>(
  book: B,
  make: (phrase: Phrase) => Made,
): Phrasebook<B, Made> {
  const makers = Object.entries(book).map(([key, templates]) => [
    key,
    (values: Values = {}) => make(new Phrase(key, templates, values)),
  ]);
  return Object.fromEntries(makers);
}

/** Each gives text in the language that is in use. */
export function wordBook<const B extends Book>(book: B): Phrasebook<B, string> {
  return phrasebook(book, String);
}

/** Phrases that are worded only when they are read, as the parts of an error are. */
export function termBook<const B extends Book>(book: B): Phrasebook<B, Phrase> {
  return phrasebook(book, (phrase) => phrase);
}

export const VALUES = wordBook({
  list: ["a list of {length}", "항목이 {length}개인 목록"],
  bigint: ["the bigint {value}n", "bigint {value}n"],
  function: ["a function", "함수"],
  object: ["an object", "객체"],
});
const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** A short, printable form of any value. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return `"${printable(value.length > 40 ? `${value.slice(0, 40)}...` : value)}"`;
  }
  if (Array.isArray(value)) return VALUES.list({ length: value.length });
  if (typeof value === "bigint") return VALUES.bigint({ value });
  if (typeof value === "function") return VALUES.function();
  if (typeof value !== "object" || value === null) return String(value);
  // A die, a pool and a fraction say what they are.
  const isOurs = Symbol.toPrimitive in value && INSPECT in value;
  return isOurs ? (value[INSPECT] as () => string)() : VALUES.object();
}
