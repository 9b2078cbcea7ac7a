/** Dice poker as one game of the reroll engine. */
import { gameSubject, type Subject } from "../../answers/reroll/subject.ts";
import { checkGame, type Face, type Game, type GameRules } from "../../engines/reroll/game.ts";
import { named, readHand } from "./hand.ts";
import { LADDER, type PokerCategory, pokerHands } from "./ranking.ts";
import { describeRules, HAND_SIZE, type HouseRules, ruleChanges } from "./rules.ts";

const STRAIGHT = LADDER.indexOf("straight");

const LADDERS: Record<HouseRules["straight"], PokerCategory[]> = {
  "below-full-house": LADDER,
  "above-full-house": LADDER.toSpliced(STRAIGHT, 2, "full house", "straight"),
  "none": LADDER.toSpliced(STRAIGHT, 1),
};

export function pokerGame({ sides, rerolls, ties, straight, kickers }: HouseRules): Game<number> {
  const hands = pokerHands({ faces: sides, ladder: LADDERS[straight], kickers });
  return { name: "Dice poker", dice: HAND_SIZE, rerolls, ties, ...hands };
}

/** The game ready for the solvers, taking hands in poker-dice faces too. */
export function checkedPoker(rules: HouseRules): ReturnType<typeof checkGame> {
  const read = (hand: unknown): number[] => readHand(hand, rules.sides).map((face) => face - 1);
  return { ...checkGame(pokerGame(rules)), read };
}

/** What any result says of its game. */
interface Solved {
  rules: object;
  /** What the faces are called. */
  faces?: readonly string[];
  ruleOfThumb?: string;
}

/** How to speak of a result's game. Dice poker goes by its house rules. */
export function subjectOf({ rules: given, faces, ruleOfThumb }: Solved): Subject {
  if (!("straight" in given)) return gameSubject(given as GameRules);
  const rules = given as HouseRules;
  const changes = [
    ...ruleChanges(rules),
    ...ruleOfThumb ? [`${ruleOfThumb} by rule of thumb`] : [],
  ];
  return {
    ...gameSubject(checkedPoker(rules).rules),
    changes,
    mentions: changes,
    description: describeRules(rules),
    spell: (dice: readonly Face[]) => faces ? named(dice as number[], faces) : dice.map(String),
  };
}
