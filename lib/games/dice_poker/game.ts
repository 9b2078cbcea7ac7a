/** Dice poker as one game of the reroll engine. */
import type { CupReader } from "../../dice/cup/cup_reader.ts";
import { checkGame, type Game } from "../../engines/reroll/game.ts";
import { checkKit, TYPING } from "../../engines/reroll/kit.ts";
import { Match } from "../../engines/reroll/match.ts";
import { LADDER, type PokerCategory, pokerHands } from "./ranking.ts";
import { HAND_SIZE, type HouseRules } from "./rules.ts";

/** Five faces, or text such as `33124`, `3 3 1 2 4`, `3,3,1,2,4` or `9TJQK`. */
export type DicePokerHand = string | readonly number[];

/** The faces of poker dice, standing for 1 to 6. */
export const POKER_FACES: readonly string[] = ["9", "10", "J", "Q", "K", "A"];

const STRAIGHT = LADDER.indexOf("straight");

export const LADDERS: Record<HouseRules["straight"], PokerCategory[]> = {
  "below-full-house": LADDER,
  "above-full-house": LADDER.toSpliced(STRAIGHT, 2, "full house", "straight"),
  "none": LADDER.toSpliced(STRAIGHT, 1),
};

export function pokerGame(
  { sides, rerolls, ties, straight, kickers }: HouseRules,
): Game<number> {
  const hands = pokerHands({ faces: sides, ladder: LADDERS[straight], kickers });
  const play = { dice: HAND_SIZE, rerolls, ties };
  const typing = { otherNames: POKER_FACES, apart: sides > POKER_FACES.length };
  return { name: "Dice poker", ...play, ...hands, [TYPING]: typing };
}

export function pokerMatch(rules: HouseRules): Match {
  return new Match(checkGame(pokerGame(rules)));
}

export function pokerReader(rules: HouseRules): CupReader {
  return checkKit(pokerGame(rules) as Game).reader;
}
