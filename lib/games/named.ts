/** The named reroll games. */
import type { Game } from "../engines/reroll/game.ts";
import { sum } from "../exact/integers.ts";
import { POKER_FACES, pokerGame } from "./dice_poker/game.ts";
import { pokerHands } from "./dice_poker/ranking.ts";
import { CONTEST_RULES } from "./dice_poker/rules.ts";

const CHICAGO_POINTS: Record<number, number> = { 1: 100, 6: 60 };

/** The ship, the captain and the crew, in the order that they must be found. */
const ABOARD = [6, 5, 4];

function countAboard(faces: readonly number[]): number {
  const missing = ABOARD.findIndex((face) => !faces.includes(face));
  return missing < 0 ? ABOARD.length : missing;
}

function cargoOf(faces: readonly number[]): number {
  return countAboard(faces) === ABOARD.length ? sum(faces) - sum(ABOARD) : 0;
}

/** Games to solve, or to change: `{ ...GAMES.chicago, rerolls: 1 }`. */
export const GAMES: {
  readonly "dice-poker": Game<number>;
  readonly "poker-dice": Game<string>;
  readonly "chicago": Game<number>;
  readonly "ship-captain-crew": Game<number>;
} = {
  "dice-poker": pokerGame(CONTEST_RULES),
  "poker-dice": {
    name: "Poker dice",
    ...pokerHands({ faces: POKER_FACES }),
    rerolls: 2,
    order: "in-turn",
  },
  "chicago": {
    name: "Chicago",
    dice: 3,
    score: (faces) => sum(faces.map((face) => CHICAGO_POINTS[face] ?? face)),
    rerolls: 2,
    order: "leader-caps",
    ties: "first",
  },
  "ship-captain-crew": {
    name: "Ship, captain and crew",
    score: cargoOf,
    mayKeep: (kept) => countAboard(kept) === Math.min(kept.length, ABOARD.length),
    category: (faces) => cargoOf(faces) > 0 ? `cargo ${cargoOf(faces)}` : "no crew",
    rerolls: 2,
    order: "in-turn",
  },
};
