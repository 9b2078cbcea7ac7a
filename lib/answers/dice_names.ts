/** How the dice of a hand or a keep are written. */
import { printable } from "../common/text.ts";
import type { CupRules } from "../dice/cup/cup.ts";
import { faceName } from "../dice/cup/faces.ts";
import type { Face } from "../dice/cup/hand.ts";
import { cellText } from "./cells.ts";
import { WORDS } from "./words.ts";

/** Faces as they could be typed. Unlike dice come with their `names`, as in `d12:3`. */
export function diceCell(faces: readonly unknown[], names?: readonly string[]): Face[] {
  return faces.map((face, i) => names ? `${names[i]}:${faceName(face)}` : faceName(face));
}

/** The move that keeps these dice and rerolls the rest. */
export function keepWords(kept: readonly Face[]): string {
  return kept.length === 0 ? WORDS.rerollAll() : WORDS.keepDice({ dice: cellText(kept) });
}

/** Such as `4 dice of 6 sides`, or `d12 + d6`. */
export function cupWords({ dice, faces, dieNames }: CupRules<unknown>): string {
  if (dieNames) return printable(dieNames.join(" + "));
  return WORDS.diceOfSides({ count: dice, sides: faces.length });
}

export function readingWords({ reading, dieNames }: CupRules<unknown>): string[] {
  return reading ? [dieNames ? printable(reading) : WORDS.eachDieIs({ reading })] : [];
}
