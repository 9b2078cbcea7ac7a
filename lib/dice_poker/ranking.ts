import { HAND_SIZE, type Rules } from "./rules.ts";

/** The kinds of hand. */
export type DicePokerCategory =
  | "nothing"
  | "one pair"
  | "two pair"
  | "three of a kind"
  | "straight"
  | "full house"
  | "four of a kind"
  | "five of a kind";

const LOW: DicePokerCategory[] = ["nothing", "one pair", "two pair", "three of a kind"];
const HIGH: DicePokerCategory[] = ["four of a kind", "five of a kind"];
const LADDERS: Record<Rules["straight"], DicePokerCategory[]> = {
  "below-full-house": [...LOW, "straight", "full house", ...HIGH],
  "above-full-house": [...LOW, "full house", "straight", ...HIGH],
  "none": [...LOW, "full house", ...HIGH],
};

/** How many of `faces` show `face`. */
export function countOf(faces: readonly number[], face: number): number {
  let count = 0;
  for (const other of faces) if (other === face) count++;
  return count;
}

/** The category of a hand whose faces are in ascending order. */
export function categoryOf(hand: readonly number[], rules: Rules): DicePokerCategory {
  let equalPairs = 0;
  for (const face of hand) equalPairs += (countOf(hand, face) - 1) / 2;
  const consecutive = equalPairs === 0 && hand[HAND_SIZE - 1]! - hand[0]! === HAND_SIZE - 1;
  if (consecutive && rules.straight !== "none") return "straight";
  // Each shape has its own number of pairs of equal dice: 0, 1, 2, 3, 4, 6 or 10.
  return LOW[equalPairs] ?? (equalPairs === 4 ? "full house" : HIGH[equalPairs === 6 ? 0 : 1]!);
}

/** A number that is larger for a better hand and equal for hands that tie. Faces ascend. */
export function strengthOf(hand: readonly number[], rules: Rules): number {
  let faces = 0;
  let scored = 0;
  for (let size = HAND_SIZE; size >= 1; size--) {
    for (let i = HAND_SIZE - 1; i >= 0; i--) {
      if (countOf(hand, hand[i]!) !== size) continue;
      const scores = rules.kickers || size > 1 || scored === 0;
      faces = faces * 16 + (scores ? hand[i]! : 0);
      scored++;
    }
  }
  return LADDERS[rules.straight].indexOf(categoryOf(hand, rules)) * 16 ** HAND_SIZE + faces;
}
