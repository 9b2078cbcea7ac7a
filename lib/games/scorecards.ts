/** The named scorecards: Yacht (요트), Yahtzee and Yatzy. */
import { nameInKorean, wordBook } from "../common/phrases.ts";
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

/** A field gives a card and its type at once, since `deno pack` infers no types. */
class NamedCards {
  readonly yacht: Scorecard = {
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
  };
  readonly yahtzee: Scorecard = {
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
  };
  readonly yatzy: Scorecard = {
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
  };
}

/** Cards to solve, or to change: `{ ...SCORECARDS.yahtzee, joker: "free" }`. */
export const SCORECARDS: NamedCards = { ...new NamedCards() };

/** How the explorer explains the scoring. */
// deno-fmt-ignore
export const CARD_SCORING = wordBook({
  yacht: ["Choice, four of a kind and full house score all the dice, and five alike is a full house too. A small straight (four in a row) scores 15, a large straight 30, and a yacht 50.",
    "초이스, 포카드, 풀 하우스는 모든 눈의 합이 점수이며, 같은 눈 5개도 풀 하우스로 칩니다. 스몰 스트레이트(4개 연속)는 15점, 라지 스트레이트는 30점, 요트는 50점입니다."],
  yahtzee: ["Three or four of a kind and chance score all the dice. A full house scores 25, a small straight 30, a large straight 40, and a yahtzee 50. After that 50, each further yahtzee earns 100. A further yahtzee must go in its own upper box if that is open, and is otherwise a joker.",
    "트리플, 포카드, 찬스는 모든 눈의 합이 점수입니다. 풀 하우스는 25점, 스몰 스트레이트는 30점, 라지 스트레이트는 40점, 야찌는 50점입니다. 50점을 적은 뒤에 또 야찌가 나오면 100점씩 더 받습니다. 다시 나온 야찌는 그 눈의 위쪽 칸이 비어 있으면 거기에 적어야 하고, 아니면 조커로 씁니다."],
  yatzy: ["Pairs and three or four of a kind score just the matching dice, and full house and chance all of them. 1 to 5 scores 15, 2 to 6 scores 20, and a yatzy 50.",
    "원 페어, 투 페어, 트리플, 포카드는 짝이 맞는 눈의 합이, 풀 하우스와 찬스는 모든 눈의 합이 점수입니다. 1~5는 15점, 2~6은 20점, 얏지는 50점입니다."],
});

nameInKorean({
  "Yacht": "요트",
  "Yahtzee": "야찌",
  "Yatzy": "얏지",
  "ones": "에이스",
  "twos": "듀스",
  "threes": "트레이",
  "fours": "포",
  "fives": "파이브",
  "sixes": "식스",
  "choice": "초이스",
  "chance": "찬스",
  "two pairs": "투 페어",
  "small straight": "스몰 스트레이트",
  "large straight": "라지 스트레이트",
  "yacht": "요트",
  "yahtzee": "야찌",
  "yatzy": "얏지",
  "bonus": "보너스",
  "extra": "추가 점수",
});
