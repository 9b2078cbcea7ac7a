/** Reads a hand of any faces. */
import { checkInteger } from "../../common/checks.ts";
import { ERRORS as COMMON_ERRORS } from "../../common/errors.ts";
import { refusal } from "../../common/input_error.ts";
import { printable } from "../../common/text.ts";
import { range } from "../../exact/integers.ts";
import { ERRORS, TERMS } from "../errors.ts";

/** What a side of a die shows. */
export type Face = number | string;

/** A list of faces, or text such as `33124`, `ship, crew, crew` or `d12:3 d6:5`. */
export type Hand<F = Face> = string | readonly (F | Face)[];

/** How a game's hands may be typed, beyond the faces' own names. */
export interface Typing {
  /** A second name for each face. It counts only while the faces are 1, 2, 3 and so on. */
  otherNames?: readonly string[];
  /** Whether a face above 10 needs a separator, so that one digit too many is a slip. */
  apart?: boolean;
  /** Whether the order of the faces says which die shows what. */
  ordered?: boolean;
}

export class HandReader {
  readonly #own: Spelling;
  readonly #other?: Spelling;

  constructor(faces: readonly Face[], readonly dice: number, typing: Typing = {}) {
    const { otherNames = [] } = typing;
    this.#own = spellingOf(faces, typing);
    if (this.#own.numbered && otherNames.length === faces.length) {
      this.#other = spellingOf(otherNames);
    }
  }

  /** The places of a hand's faces, ascending unless their order matters. */
  read(hand: Hand): number[] {
    const spelling = this.#spellingOf(hand);
    const shown: unknown = typeof hand === "string" ? split(hand, spelling, this.dice) : hand;
    if (!Array.isArray(shown)) throw refusal("a hand is a list of faces, or text", hand);
    const places = Array.from(shown, (face, i) => placeOf(face, i + 1, spelling));
    if (!spelling.ordered) places.sort((x, y) => x - y);
    if (places.length === this.dice) return places;
    const fault = typeof hand === "string" ? ERRORS.typedHandSize : ERRORS.handSize;
    throw fault({ dice: this.dice, count: places.length, hand });
  }

  /** What to call each face: by its other name, if any of the hands was typed that way. */
  namesIn(hands: readonly Hand[]): string[] {
    const typedOtherwise = hands.some((hand) => this.#spellingOf(hand) !== this.#own);
    return (typedOtherwise ? this.#other! : this.#own).faces.map(String);
  }

  /** The one that knows more of the dice, so that a slip is reported where it is. */
  #spellingOf(hand: Hand): Spelling {
    if (!this.#other || typeof hand !== "string") return this.#own;
    const known = (spelling: Spelling): number =>
      split(hand, spelling, this.dice).filter((word) => isFace(word, spelling)).length;
    const own = known(this.#own);
    return own < this.dice && known(this.#other) > own ? this.#other : this.#own;
  }
}

/** Some names for the faces, and the place that each way of typing one stands for. */
interface Spelling {
  faces: readonly Face[];
  places: ReadonlyMap<unknown, number>;
  /** Whether they are 1, 2, 3 and so on. */
  numbered: boolean;
  /** The most letters in a face that may run together with the next. */
  longest: number;
  ordered: boolean;
}

function isFace(word: string, { places }: Spelling): boolean {
  return places.has(word) || places.has(folded(word));
}

function placeOf(face: unknown, die: number, { faces, places, numbered }: Spelling): number {
  const place = places.get(face) ?? places.get(folded(face));
  if (place !== undefined) return place;
  const name = TERMS.die({ number: die });
  if (numbered) {
    const number = /^\d+$/.test(folded(face)) ? Number(folded(face)) : face;
    return checkInteger(name, number, 1, faces.length) - 1;
  }
  throw COMMON_ERRORS.choice({
    name,
    choices: faces.map((own) => printable(`${own}`)),
    found: face,
  });
}

export function folded(face: unknown): string {
  return String(face).normalize("NFKC").trim().toLowerCase();
}

/** A face as it is listed comes before one in another case, and `T` stands for 10. */
function spellingOf(faces: readonly Face[], { apart, ordered = false }: Typing = {}): Spelling {
  const ten = faces.findIndex((face) => `${face}` === "10");
  const places = new Map<unknown, number>([
    ...ten >= 0 ? [["t", ten] as const] : [],
    ...faces.map((face, place) => [folded(face), place] as const),
    ...faces.map((face, place) => [face, place] as const),
  ]);
  const longest = apart ? 1 : Math.max(...[...places.keys()].map((name) => `${name}`.length));
  return { faces, places, longest, ordered, numbered: faces.every((face, i) => face === i + 1) };
}

/** At commas, else at spaces, else wherever the faces end, if there is only one way to do that. */
function split(text: string, spelling: Spelling, dice: number): string[] {
  const words = text.split(/[,\ufe50\uff0c]/).map((part) => part.trim()).filter(Boolean)
    .flatMap((part) => isFace(part, spelling) ? [part] : part.split(/\s+/));
  const [word = ""] = words;
  if (words.length !== 1 || isFace(word, spelling) && dice === 1) return words;
  // "10" is one die, unless a 0 could be a die of its own.
  const letters = word.match(isFace("0", spelling) ? /./gu : /10|./gu)!;
  if (spelling.longest === 1) return letters;
  const cuts = (rest: string, count: number): string[][] => {
    if (count === 0 || rest === "") return count === 0 && rest === "" ? [[]] : [];
    return range(1, Math.min(spelling.longest, rest.length)).map((end) => rest.slice(0, end))
      .filter((head) => isFace(head, spelling))
      .flatMap((head) => cuts(rest.slice(head.length), count - 1).map((tail) => [head, ...tail]));
  };
  const ways = cuts(word, dice);
  if (new Set(ways.map((way) => `${spelling.ordered ? way : way.toSorted()}`)).size > 1) {
    throw ERRORS.ambiguousHand({ found: text });
  }
  return ways[0] ?? (isFace(word, spelling) || spelling.longest > 2 ? words : letters);
}
