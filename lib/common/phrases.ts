/**
 * Keeps what is said apart from the words for it. Each table of phrases maps a code to an English
 * template, and a language maps the same codes to templates of its own. In a template:
 *
 * - `{name}` is a value, with commas between the items of a list.
 * - `{count#}` is a number with thousands separators.
 * - `{count|die|dice}` is English for `no dice`, `1 die` or `2 dice`; a plural in s may be left out.
 * - `{found?}` is a short form of anything that a user gave.
 */
import { printable, withCommas } from "./text.ts";

export type Values = Readonly<Record<string, unknown>>;

/** A template for each code. Where it lacks one, the English stands in. */
export type Language = Readonly<Partial<Record<string, string>>>;

/** Another language's template for every key of one table, under the codes of `table`. */
export function translation<Templates>(
  table: string,
  templates: Readonly<Record<keyof Templates, string>>,
): Language {
  const entries = Object.entries<string>(templates);
  return Object.fromEntries(entries.map(([key, template]) => [`${table}.${key}`, template]));
}

let language: Language = {};

/** Sets the language of all that is worded from now on. */
export function useLanguage(next: Language): void {
  language = next;
}

/** Does some wording in English, as for a file's name, which no language may change. */
export function inEnglish<T>(word: () => T): T {
  const chosen = language;
  language = {};
  try {
    return word();
  } finally {
    language = chosen;
  }
}

/** Something to say. As text, it is in the language that is in use. */
export class Phrase {
  constructor(readonly code: string, readonly english: string, readonly values: Values) {}

  toString(): string {
    return (language[this.code] ?? this.english).replace(
      /\{([a-zA-Z]+)([#?]|\|[^{}]+)?\}/g,
      (slot, name: string, form: string = "") =>
        name in this.values ? valueText(this.values[name], form) : slot,
    );
  }
}

/** One of our own names, such as `two pair`, `fold` or `3b`. Any other text stays as it is. */
export function nameInWords(name: string): string {
  return language[`name.${name}`] ?? name;
}

function valueText(value: unknown, form: string): string {
  if (form === "?") return describe(value);
  if (form === "#") return withCommas(value as number);
  if (form === "") return Array.isArray(value) ? value.join(", ") : String(value);
  const [, one, several = `${one}s`] = form.split("|");
  return value === 1
    ? `1 ${one}`
    : `${value === 0 ? "no" : withCommas(value as number)} ${several}`;
}

/** The names of a template's values. Braces that start with a space or a digit are plain text. */
type NamesIn<Template> = Template extends `${string}{${infer Slot}}${infer Rest}`
  ? NameOf<Slot> | NamesIn<Rest>
  : never;

type NameOf<Slot> = Slot extends `${" " | number}${string}` ? never
  : Slot extends `${infer Name}|${string}` ? Name
  : Slot extends `${infer Name}${"#" | "?"}` ? Name
  : Slot;

/** A function for each code, which takes the values that its template names. */
export type Phrasebook<Templates, Made = Phrase> = {
  readonly [Code in keyof Templates]: [NamesIn<Templates[Code]>] extends [never] ? () => Made
    : (values: Record<NamesIn<Templates[Code]>, unknown>) => Made;
};

/** The codes are `table.key`. `make` turns each phrase into what its caller wants. */
export function phrasebook<const Templates extends Record<string, string>, Made>(
  table: string,
  templates: Templates,
  make: (phrase: Phrase) => Made,
): Phrasebook<Templates, Made> {
  const makers = Object.entries(templates).map(([key, english]) => [
    key,
    (values: Values = {}) => make(new Phrase(`${table}.${key}`, english, values)),
  ]);
  return Object.fromEntries(makers);
}

/** Phrases that are worded only when they are read, as the parts of an error are. */
export function termBook<const T extends Record<string, string>>(
  table: string,
  templates: T,
): Phrasebook<T> {
  return phrasebook(table, templates, (phrase) => phrase);
}

export const VALUE_TEMPLATES = {
  list: "a list of {length}",
  bigint: "the bigint {value}n",
  function: "a function",
  object: "an object",
} as const;

const VALUES = phrasebook("value", VALUE_TEMPLATES, String);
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
