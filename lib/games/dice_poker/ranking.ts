/** Poker hands, for any number of dice and any faces. */
import { checkChoice, checkInteger, withDefaults } from "../../common/checks.ts";
import { InputError, refusal } from "../../common/input_error.ts";
import { describe, nameInKorean } from "../../common/phrases.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { range } from "../../exact/integers.ts";

/** The kinds of hand of five dice. */
export type PokerCategory =
  | "nothing"
  | "one pair"
  | "two pair"
  | "three of a kind"
  | "straight"
  | "full house"
  | "four of a kind"
  | "five of a kind"
  | `${"six" | "seven" | "eight"} of a kind`;

/** How poker hands rank. */
export interface PokerRanking<F extends Face = number> {
  /** From the lowest up, or a number of sides. A straight is all the dice in a row. Default 6. */
  faces?: number | readonly F[];
  /** From the lowest up. A hand counts as the highest of these that it holds. */
  ladder?: readonly PokerCategory[];
  /** Whether dice outside the scoring groups break ties. Default true. */
  kickers?: boolean;
}

/** The least sizes of a hand's two largest groups, in the usual order. A straight has no groups. */
const GROUPS: Record<PokerCategory, [largest: number, second: number]> = {
  "nothing": [0, 0],
  "one pair": [2, 0],
  "two pair": [2, 2],
  "three of a kind": [3, 0],
  "straight": [Infinity, 0],
  "full house": [3, 2],
  "four of a kind": [4, 0],
  "five of a kind": [5, 0],
  "six of a kind": [6, 0],
  "seven of a kind": [7, 0],
  "eight of a kind": [8, 0],
};

export const LADDER = Object.keys(GROUPS) as PokerCategory[];

const SHORTEST_STRAIGHT = 3;

/**
 * The `faces`, `score` and `category` of a game of poker hands, to spread into a game of your own.
 * A score is the category's place on the ladder, then the faces from the largest group down.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const onesHigh = { ...pokerHands({ faces: [2, 3, 4, 5, 6, 1] }), dice: 4 };
 * deepEqual(onesHigh.category([4, 5, 6, 1]), "straight");
 * ```
 *
 * @throws {InputError} For an unknown option or category.
 */
export function pokerHands<F extends Face = number>(options: PokerRanking<F> = {}): {
  faces: F[];
  score(faces: readonly F[]): number[];
  category(faces: readonly F[]): PokerCategory;
} {
  const defaults: Required<PokerRanking<F>> = { faces: 6, ladder: LADDER, kickers: true };
  const settled = withDefaults("the ranking", options, defaults);
  const { faces: given, ladder: listed, kickers } = settled;
  const faces =
    (Array.isArray(given) ? [...given] : range(1, checkInteger("faces", given, 1, 20))) as F[];
  const ladder = checkLadder(listed);
  checkChoice("kickers", kickers, [true, false]);
  const ranks = new Map([...new Set(faces)].map((face, rank) => [face, rank]));

  const score = (hand: readonly F[]): number[] => {
    const counts = new Array<number>(ranks.size).fill(0);
    for (const face of hand) {
      if (!ranks.has(face)) throw new InputError(`${describe(face)} is not among the poker faces`);
      counts[ranks.get(face)!]!++;
    }
    const sorted = hand.map((face) => ranks.get(face)!).sort((x, y) =>
      counts[y]! - counts[x]! || y - x
    );
    const largest = counts[sorted[0]!]!;
    const second = counts[sorted[largest]!] ?? 0;
    const inARow = largest === 1 && sorted[0]! - sorted.at(-1)! === hand.length - 1;
    const rung = ladder.findLastIndex((category) =>
      category === "straight"
        ? inARow && hand.length >= SHORTEST_STRAIGHT
        : largest >= GROUPS[category][0] && second >= GROUPS[category][1]
    );
    return [rung, ...kickers ? sorted : sorted.filter((rank, i) => i === 0 || counts[rank]! > 1)];
  };
  return { faces, score, category: (hand) => ladder[score(hand)[0]!]! };
}

function checkLadder(ladder: readonly PokerCategory[]): PokerCategory[] {
  if (!Array.isArray(ladder)) throw refusal("a ladder is a list", ladder);
  const rungs = ladder.map((category) => checkChoice("a category", category, LADDER));
  if (rungs.indexOf("nothing") <= 0) return [...new Set(["nothing" as const, ...rungs])];
  throw new InputError('a ladder runs from the lowest up, so "nothing" must come first');
}

nameInKorean({
  "nothing": "노 페어",
  "one pair": "원 페어",
  "two pair": "투 페어",
  "three of a kind": "트리플",
  "straight": "스트레이트",
  "full house": "풀 하우스",
  "four of a kind": "포카드",
  "five of a kind": "파이브 카드",
  "six of a kind": "식스 카드",
  "seven of a kind": "세븐 카드",
  "eight of a kind": "에이트 카드",
});
