/** Reads a hand of any faces. */
import { checkInteger } from "../../common/checks.ts";
import { ERRORS, TERMS } from "../../common/errors.ts";
import { printable } from "../../common/text.ts";

/** What a side of a die shows. */
export type Face = number | string;

/** A list of faces, or text such as `33124` or `ship, crew, crew`. */
export type Hand = string | readonly Face[];

export class HandReader {
  readonly #own: Spelling;
  readonly #other?: Spelling;

  /** `otherNames` is a second way to type the `faces`. It counts only if it has a name for each. */
  constructor(faces: readonly Face[], readonly dice: number, otherNames: readonly string[] = []) {
    this.#own = spellingOf(faces);
    if (otherNames.length === faces.length) this.#other = spellingOf(otherNames);
  }

  /** The places of a hand's faces, ascending. */
  read(hand: Hand): number[] {
    const spelling = this.#spellingOf(hand);
    const shown: unknown = typeof hand === "string"
      ? split(hand, spelling.places, this.dice)
      : hand;
    if (!Array.isArray(shown)) throw ERRORS.notAHand({ found: hand });
    const places = Array.from(shown, (face, i) => placeOf(face, i + 1, spelling));
    if (places.length === this.dice) return places.sort((x, y) => x - y);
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
    const known = ({ places }: Spelling): number =>
      split(hand, places, this.dice).filter((word) => places.has(folded(word))).length;
    return known(this.#other) > known(this.#own) ? this.#other : this.#own;
  }
}

/** Some names for the faces, and the place that each way of typing one stands for. */
interface Spelling {
  faces: readonly Face[];
  places: ReadonlyMap<unknown, number>;
}

function placeOf(face: unknown, die: number, { faces, places }: Spelling): number {
  const place = places.get(face) ?? places.get(folded(face));
  if (place !== undefined) return place;
  const name = TERMS.die({ number: die });
  if (faces.every((own, i) => own === i + 1)) {
    const number = /^\d+$/.test(folded(face)) ? Number(folded(face)) : face;
    return checkInteger(name, number, 1, faces.length) - 1;
  }
  throw ERRORS.choice({ name, choices: faces.map((own) => printable(`${own}`)), found: face });
}

function folded(face: unknown): string {
  return String(face).normalize("NFKC").trim().toLowerCase();
}

/** A face as it is listed comes before one in another case, and `T` stands for 10. */
function spellingOf(faces: readonly Face[]): Spelling {
  const ten = faces.findIndex((face) => `${face}` === "10");
  const places = new Map<unknown, number>([
    ...ten >= 0 ? [["t", ten] as const] : [],
    ...faces.map((face, place) => [folded(face), place] as const),
    ...faces.map((face, place) => [face, place] as const),
  ]);
  return { faces, places };
}

/** At commas, else at spaces, else wherever the faces end, if there is only one way to do that. */
function split(text: string, places: ReadonlyMap<unknown, number>, dice: number): string[] {
  const isFace = (word: string): boolean => places.has(word) || places.has(folded(word));
  const words = text.replaceAll("\uff0c", ",").split(",").map((part) => part.trim()).filter(Boolean)
    .flatMap((part) => isFace(part) ? [part] : part.split(/\s+/));
  if (words.length !== 1 || isFace(words[0]!) && dice === 1) return words;
  const longest = Math.max(...[...places.keys()].map((name) => `${name}`.length));
  const cuts = (rest: string, count: number): string[][] => {
    if (count === 0 || rest === "") return count === 0 && rest === "" ? [[]] : [];
    const heads = Array.from(
      { length: Math.min(longest, rest.length) },
      (_, i) => rest.slice(0, i + 1),
    );
    return heads.filter(isFace)
      .flatMap((head) => cuts(rest.slice(head.length), count - 1).map((tail) => [head, ...tail]));
  };
  const ways = cuts(words[0]!, dice);
  if (new Set(ways.map((way) => `${way.toSorted()}`)).size > 1) {
    throw ERRORS.ambiguousHand({ found: text });
  }
  return ways[0] ?? (isFace(words[0]!) || longest > 2 ? words : words[0]!.match(/10|./gu)!);
}

/** The dice of `hand` that are not in `keep`. */
export function rerolled<T>(hand: readonly T[], keep: readonly T[]): T[] {
  const rest = [...hand];
  for (const face of keep) rest.splice(rest.indexOf(face), 1);
  return rest;
}
