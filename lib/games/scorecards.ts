/** The named scorecards: Yacht (요트), Yahtzee and Yatzy. */
import type { Scorecard } from "../engines/scorecard/card.ts";
import { sum } from "../exact/integers.ts";

type Scoring = (faces: number[]) => number;
type Test = (faces: number[]) => boolean;

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];

const upperBoxes = Object.fromEntries(
  UPPER.map((name, i): [string, Scoring] => [
    name,
    (faces) => sum(faces.filter((face) => face === i + 1)),
  ]),
);

/** The faces that show at least `count` times, the highest first. */
function alike(faces: number[], count: number): number[] {
  const showsEnough = (face: number): boolean =>
    faces.filter((other) => other === face).length >= count;
  return [...new Set(faces)].filter(showsEnough).sort((x, y) => y - x);
}

function hasAlike(count: number): Test {
  return (faces) => alike(faces, count).length > 0;
}

function runsFrom(faces: number[], first: number, length: number): boolean {
  return length === 0 || faces.includes(first) && runsFrom(faces, first + 1, length - 1);
}

function hasRun(length: number): Test {
  return (faces) => faces.some((first) => runsFrom(faces, first, length));
}

function isFullHouse(faces: number[]): boolean {
  return hasAlike(3)(faces) && alike(faces, 2).length >= 2;
}

/** So many points if the hand passes, or by default its sum. */
function when(passes: Test, points?: number): Scoring {
  return (faces) => passes(faces) ? points ?? sum(faces) : 0;
}

/** The sum of just the dice that make the highest `sets` of `size` alike. */
function setsOf(size: number, sets: number = 1): Scoring {
  return (faces) => {
    const highest = alike(faces, size).slice(0, sets);
    return highest.length === sets ? size * sum(highest) : 0;
  };
}

/** Cards to solve, or to change: `{ ...SCORECARDS.yahtzee, joker: "free" }`. */
export const SCORECARDS: Readonly<Record<"yacht" | "yahtzee" | "yatzy", Scorecard>> = {
  yacht: {
    name: "Yacht",
    boxes: {
      ...upperBoxes,
      "choice": sum,
      "four of a kind": when(hasAlike(4)),
      "full house": when((faces) => isFullHouse(faces) || hasAlike(5)(faces)),
      "small straight": when(hasRun(4), 15),
      "large straight": when(hasRun(5), 30),
      "yacht": when(hasAlike(5), 50),
    },
    bonus: { boxes: UPPER, at: 63, points: 35 },
  },
  yahtzee: {
    name: "Yahtzee",
    boxes: {
      ...upperBoxes,
      "three of a kind": when(hasAlike(3)),
      "four of a kind": when(hasAlike(4)),
      "full house": when(isFullHouse, 25),
      "small straight": when(hasRun(4), 30),
      "large straight": when(hasRun(5), 40),
      "yahtzee": when(hasAlike(5), 50),
      "chance": sum,
    },
    bonus: { boxes: UPPER, at: 63, points: 35 },
    wild: {
      box: "yahtzee",
      extra: 100,
      home: (faces) => UPPER[alike(faces, 5)[0]! - 1]!,
      points: { "full house": 25, "small straight": 30, "large straight": 40 },
    },
    joker: "forced",
  },
  yatzy: {
    name: "Yatzy",
    boxes: {
      ...upperBoxes,
      "one pair": setsOf(2),
      "two pairs": setsOf(2, 2),
      "three of a kind": setsOf(3),
      "four of a kind": setsOf(4),
      "small straight": when((faces) => runsFrom(faces, 1, 5), 15),
      "large straight": when((faces) => runsFrom(faces, 2, 5), 20),
      "full house": when(isFullHouse),
      "chance": sum,
      "yatzy": when(hasAlike(5), 50),
    },
    bonus: { boxes: UPPER, at: 63, points: 50 },
  },
};
