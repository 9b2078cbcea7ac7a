/** The named reroll games. */
import { nameInKorean, wordBook } from "../common/phrases.ts";
import type { Game } from "../engines/reroll/game.ts";
import { range, sum } from "../exact/integers.ts";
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

/** A field gives a game and its type at once, since `deno pack` infers no types. */
class NamedGames {
  readonly "dice-poker": Game<number> = pokerGame(CONTEST_RULES);
  readonly "poker-dice": Game<string> = {
    name: "Poker dice",
    ...pokerHands({ faces: POKER_FACES }),
    rerolls: 2,
    order: "in-turn",
  };
  readonly "chicago": Game<number> = {
    name: "Chicago",
    dice: 3,
    score: (faces) => sum(faces.map((face) => CHICAGO_POINTS[face] ?? face)),
    rerolls: 2,
    order: "leader-caps",
    ties: "first",
  };
  readonly "ship-captain-crew": Game<number> = {
    name: "Ship, captain and crew",
    score: cargoOf,
    mayKeep: (kept) => countAboard(kept) === Math.min(kept.length, ABOARD.length),
    category: (faces) => cargoOf(faces) > 0 ? `cargo ${cargoOf(faces)}` : "no crew",
    rerolls: 2,
    order: "in-turn",
  };
}

/** Games to solve, or to change: `{ ...GAMES.chicago, rerolls: 1 }`. */
export const GAMES: NamedGames = { ...new NamedGames() };

/** How the explorer explains the scoring of those that are no poker. */
// deno-fmt-ignore
export const GAME_SCORING = wordBook({
  chicago: ["The higher total wins. A 1 scores 100, a 6 scores 60, and any other face its pips.",
    "합계가 높은 쪽이 이깁니다. 1은 100점, 6은 60점, 나머지는 눈의 수만큼입니다."],
  "ship-captain-crew": ["With a 6, a 5 and a 4 you score your other two dice, and otherwise 0. The higher score wins. You must keep the 6 before the 5, and both before the 4.",
    "6, 5, 4가 모두 있으면 나머지 두 주사위의 합이 점수이고, 아니면 0점입니다. 점수가 높은 쪽이 이깁니다. 주사위는 6, 5, 4 순서로만 남길 수 있습니다."],
});

nameInKorean({
  "Dice poker": "주사위 포커",
  "Poker dice": "포커 다이스",
  "Chicago": "시카고",
  "Ship, captain and crew": "배, 선장, 선원",
  "no crew": "선원 없음",
  ...Object.fromEntries(range(2, 12).map((points) => [`cargo ${points}`, `화물 ${points}`])),
});
