import { checkInteger, describe, InputError } from "../../common/checks.ts";
import { range } from "../../exact/integers.ts";
import { HAND_SIZE } from "./rules.ts";

/** Five faces, or text such as `33124`, `3 3 1 2 4`, `3,3,1,2,4` or `9TJQK`. */
export type DicePokerHand = string | readonly number[];

/** The faces of poker dice, standing for 1 to 6. */
export const POKER_FACES: readonly string[] = ["9", "10", "J", "Q", "K", "A"];

const DIE_NAMES = Array.from({ length: HAND_SIZE }, (_, i) => `die ${i + 1}`);

/** Checks a hand and returns its faces in ascending order. */
export function readHand(hand: unknown, sides: number): number[] {
  const faces: unknown = typeof hand === "string" ? parseFaces(hand, sides) : hand;
  if (!Array.isArray(faces)) {
    throw new InputError(`a hand is five faces, such as "33124", found ${describe(hand)}`);
  }
  if (faces.length !== HAND_SIZE) {
    const text = typeof hand === "string" ? ` in ${describe(hand)}` : "";
    const hint = sides > 10 ? "; separate the dice with commas if one shows 11 or 12" : "";
    throw new InputError(`a hand has ${HAND_SIZE} dice, found ${faces.length}${text}${hint}`);
  }
  // A chart looks up every deal, so this sorts by insertion, which is far quicker for five.
  const sorted: number[] = [];
  for (let i = 0; i < HAND_SIZE; i++) {
    const face = checkInteger(DIE_NAMES[i]!, faces[i], 1, sides);
    let place = i;
    for (; place > 0 && sorted[place - 1]! > face; place--) sorted[place] = sorted[place - 1]!;
    sorted[place] = face;
  }
  return sorted;
}

/** Whether `text` is written in poker-dice faces. On larger dice 9 and 10 are plain numbers. */
function usesPokerFaces(text: string, sides: number): boolean {
  const tokens = tokenize(text);
  return tokens.some((token) => /^[TJQKA]$/.test(token)) ||
    (sides === POKER_FACES.length && tokens.every((token) => POKER_FACES.includes(token)));
}

function tokenize(text: string): string[] {
  const words = text.normalize("NFKC").toUpperCase().split(/[\s,]+/).filter(Boolean);
  // No face is 0, so "10" is one die even without separators.
  return words.length === 1 ? words[0]!.match(/10|./gu) ?? [] : words;
}

function parseFaces(text: string, sides: number): (number | string)[] {
  const tokens = tokenize(text);
  if (!usesPokerFaces(text, sides)) {
    return tokens.map((token) => /^\d+$/.test(token) ? Number(token) : token);
  }
  if (sides !== POKER_FACES.length) {
    throw new InputError(
      `poker-dice faces need 6 sides, found ${describe(text)} with ${sides}; use 1 to ${sides}`,
    );
  }
  return tokens.map((token, i) => {
    const face = POKER_FACES.indexOf(token === "T" ? "10" : token) + 1;
    if (face > 0) return face;
    throw new InputError(
      `die ${i + 1} must be a poker-dice face (9, 10 or T, J, Q, K, A) like the others, ` +
        `found ${describe(token)}`,
    );
  });
}

/** What to call each face, from the lowest up: poker-dice faces if any hand was typed in them. */
export function faceNames(hands: readonly DicePokerHand[], sides: number): string[] {
  const poker = hands.some((hand) => typeof hand === "string" && usesPokerFaces(hand, sides));
  return poker ? [...POKER_FACES] : range(1, sides).map(String);
}

/** Dice under their faces' `names`. */
export function named(dice: readonly number[], names: readonly string[]): string[] {
  return dice.map((face) => names[face - 1]!);
}
