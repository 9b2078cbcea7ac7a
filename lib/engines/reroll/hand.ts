/** Reads a hand of any faces. */
import { counted, describe, InputError, printable } from "../../common/checks.ts";
import type { Face, Hand } from "./game.ts";

/** A function from a hand to the places of its faces in `faces`, ascending. */
export function handReader(faces: readonly Face[], dice: number): (hand: Hand) => number[] {
  const places = placesByName(faces);
  const placeOf = (face: unknown, index: number): number => {
    const place = places.get(face) ?? places.get(folded(face));
    if (place !== undefined) return place;
    const choices = printable(faces.join(", "));
    throw new InputError(`die ${index + 1} must be one of ${choices}, found ${describe(face)}`);
  };
  return (hand) => {
    const shown: unknown = typeof hand === "string" ? split(hand, places, dice) : hand;
    if (!Array.isArray(shown)) {
      throw new InputError(`a hand is a list of faces, or text, found ${describe(hand)}`);
    }
    const read = Array.from(shown, placeOf);
    if (read.length === dice) return read.sort((x, y) => x - y);
    const text = typeof hand === "string" ? ` in ${describe(hand)}` : "";
    throw new InputError(`a hand has ${counted(dice, "die", "dice")}, found ${read.length}${text}`);
  };
}

function folded(face: unknown): string {
  return String(face).normalize("NFKC").trim().toLowerCase();
}

/** A face as it is listed comes before one in another case, and `T` stands for 10. */
function placesByName(faces: readonly Face[]): Map<unknown, number> {
  const ten = faces.findIndex((face) => `${face}` === "10");
  return new Map<unknown, number>([
    ...ten >= 0 ? [["t", ten] as const] : [],
    ...faces.map((face, place) => [folded(face), place] as const),
    ...faces.map((face, place) => [face, place] as const),
  ]);
}

/** At commas, else at spaces, else wherever the faces end, if there is only one way to do that. */
function split(text: string, places: ReadonlyMap<unknown, number>, dice: number): string[] {
  const isFace = (word: string): boolean => places.has(word) || places.has(folded(word));
  const words = text.split(",").map((part) => part.trim()).filter(Boolean)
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
    throw new InputError(`${describe(text)} could be several hands; put commas between the dice`);
  }
  return ways[0] ?? (isFace(words[0]!) || longest > 2 ? words : [...words[0]!]);
}

/** The dice of `hand` that are not in `keep`. */
export function rerolled<T>(hand: readonly T[], keep: readonly T[]): T[] {
  const rest = [...hand];
  for (const face of keep) rest.splice(rest.indexOf(face), 1);
  return rest;
}
