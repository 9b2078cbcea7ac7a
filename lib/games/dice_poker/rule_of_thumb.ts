import type { Lattice } from "../../engines/reroll/lattice.ts";
import type { HouseRules } from "./rules.ts";

/** "Keep every matched die, and straights", for a hand whose faces ascend. */
export function ruleOfThumbKeep(hand: readonly number[], { straight }: HouseRules): number[] {
  const matched = hand.filter((face) => hand.indexOf(face) !== hand.lastIndexOf(face));
  const inARow = matched.length === 0 && hand.at(-1)! - hand[0]! === hand.length - 1;
  return inARow && straight !== "none" ? [...hand] : matched;
}

/** The same as the keep from each node. */
export function ruleOfThumbHabit(lattice: Lattice, rules: HouseRules): Int32Array {
  return Int32Array.from(
    lattice.keeps,
    (places, node) =>
      node < lattice.firstHand ? node : lattice.nodeOf(ruleOfThumbKeep(places, rules)),
  );
}
