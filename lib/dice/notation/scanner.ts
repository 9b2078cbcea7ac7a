/** Steps through notation, in any case and with stray spaces, and knows where it stands. */
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { DICE_TERMS } from "../errors.ts";

const PLAIN: Readonly<Record<string, string>> = {
  "\u2212": "-",
  "\u2013": "-",
  "×": "*",
  "÷": "/",
  "≥": ">=",
  "≤": "<=",
};

export class Scanner {
  /** In lower case, with only the spaces that matter. */
  readonly text: string;
  position = 0;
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
        if ("{}".includes(letter)) inBraces = letter === "{";
      }
    }
    this.#places.push([...written.trimEnd()].length + 1);
    this.text = letters.join("");
  }

  /** Steps over a match of the sticky `pattern`, if there is one here. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text) ?? undefined;
    this.position += match?.[0].length ?? 0;
    return match;
  }

  /** What stands here, for an error. */
  get found(): string {
    const rest = this.text.slice(this.position).trim();
    return rest === "" ? `${DICE_TERMS.theEnd()}` : describe(rest);
  }

  /** The whole text, with `insert` put in at each position. */
  spelt(...inserts: [position: number, insert: string][]): string {
    return inserts.reduceRight(
      (text, [position, insert]) => text.slice(0, position) + insert + text.slice(position),
      this.text,
    );
  }

  fault(error: InputError, position: number = this.position): InputError {
    return InputError.within(DICE_TERMS.place({ number: this.#places[position] }), error);
  }

  /** Runs `read`, and puts any fault at `position`. */
  checking<T>(position: number, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError ? this.fault(error, position) : error;
    }
  }
}
