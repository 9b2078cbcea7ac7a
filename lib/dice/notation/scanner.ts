/** Steps through notation, in any case and with stray spaces, and knows where it stands. */
import { at, InputError, type Words } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { TERMS } from "./errors.ts";

const PLAIN: Readonly<Record<string, string>> = {
  "\u2212": "-",
  "\u2013": "-",
  "×": "*",
  "÷": "/",
  "≥": ">=",
  "≤": "<=",
  "≧": ">=",
  "≦": "<=",
  "≠": "!=",
};

const CHAT_COMMAND =
  /(?<=^\s*|\[\[\s*)[/!](?:(?:gm|blind|self|public)?roll|(?:gm?|[bsp])?r)(?![a-z])/;
const LABEL = /(?<=[\w%)}\]!]\s*)\[(?=[^[\]]*\p{L})[^[\]]*\]/u;
const COMMENT = /#[^[\]]*(?=\]\])|#.*/;
const REMARKS = new RegExp(
  [CHAT_COMMAND, LABEL, COMMENT].map(({ source }) => source).join("|"),
  "giu",
);

/** Blanks what a roller's chat has around a roll, as in `/r [[d20+5[STR]]] # attack`. */
export function withoutRemarks(written: string): string {
  return written.replace(REMARKS, (remark) => remark.replace(/./gu, " "))
    .replaceAll("[[", " (").replaceAll("]]", ") ");
}

/** A place that can be read in several ways, and the whole text as each way would be spelt. */
export interface Ambiguity {
  place?: Words;
  cause: Words;
  spellings: string[];
}

export class Scanner {
  /** In lower case, with only the spaces that matter. */
  readonly text: string;
  position = 0;
  /** The first that was met. Reading goes on past it, since a plain fault matters more. */
  ambiguity?: Ambiguity;
  /** Where each character of `text` was written, from 1. */
  readonly #places: number[] = [];

  constructor(written: string) {
    const letters: string[] = [];
    let inBraces = false;
    let afterSpace = false;
    for (const [i, character] of [...written].entries()) {
      for (const letter of PLAIN[character] ?? character.normalize("NFKC").toLowerCase()) {
        const isSpace = /\s/.test(letter);
        // A space between two digits stays, so that "3d20 13" is not 3d2013.
        const matters = afterSpace && (inBraces || /^\d\d$/.test(letters.at(-1) + letter));
        afterSpace = isSpace;
        if (isSpace) continue;
        for (const kept of `${matters ? " " : ""}${letter}`.split("")) {
          letters.push(kept);
          this.#places.push(i + 1);
        }
        if ("{}".includes(letter)) inBraces = letter === "{" && letters.at(-2) === "d";
      }
    }
    this.#places.push([...written.trimEnd()].length + 1);
    this.text = letters.join("");
  }

  /** A match of the sticky `pattern`, if there is one here. */
  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text) ?? undefined;
  }

  /** The same, and steps over it. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    this.position += match?.[0].length ?? 0;
    return match;
  }

  /** What stands here, for an error. */
  get found(): Words {
    const rest = this.text.slice(this.position).trim();
    return rest === "" ? TERMS.theEnd() : describe(rest);
  }

  /** The whole text, with `text` in place of a part. */
  spelt(from: number, to: number, text: string): string {
    return this.text.slice(0, from) + text + this.text.slice(to);
  }

  /** The whole text, with brackets around a part. */
  bracketed(from: number, to: number): string {
    return this.spelt(from, to, `(${this.text.slice(from, to)})`);
  }

  ask(position: number, cause: Words, ...spellings: string[]): void {
    this.ambiguity ??= { place: this.#placeOf(position), cause, spellings };
  }

  fault(error: InputError, position: number = this.position): InputError {
    return InputError.within(this.#placeOf(position), error);
  }

  /** Runs `read`, and puts any fault at `position`. */
  checking<T>(position: number, read: () => T): T {
    return at(() => this.#placeOf(position), read);
  }

  #placeOf(position: number): Words {
    return TERMS.place({ number: this.#places[position] });
  }
}
