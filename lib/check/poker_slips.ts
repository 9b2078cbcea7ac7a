/** Dice poker as it is solved by those who get one rule wrong. */
import { onceEach } from "../common/lists.ts";
import { gameTable } from "../engines/reroll/table.ts";
import { Fraction } from "../exact/fraction.ts";
import { range, sum } from "../exact/integers.ts";
import { pokerHands } from "../games/dice_poker/ranking.ts";
import { CONTEST_RULES, type DicePokerRules, HAND_SIZE } from "../games/dice_poker/rules.ts";
import { dicePokerTable } from "../games/dice_poker/solvers.ts";

type Dice = readonly number[];

/** A's chance in a deal. */
export type DealSolver = (a: Dice, b: Dice) => Fraction;

/** For each hand from the weakest up, how many of the 6^5 rolls end in it. */
type Endings = number[];

const FACES = range(1, CONTEST_RULES.sides);
const ROLLS = FACES.length ** HAND_SIZE;

const { score, category } = pokerHands();

function underRules(rules: DicePokerRules): DealSolver {
  return dicePokerTable(rules).at;
}

function ranking(wrongScore: (hand: number[]) => number[]): DealSolver {
  return gameTable({ dice: HAND_SIZE, score: wrongScore }).at;
}

function isHighStraight(hand: Dice): boolean {
  return category(hand) === "straight" && hand.includes(6);
}

/** Gives the endings of each keep from a hand, keeping them all first. */
function keepCounter(): (hand: Dice) => Endings[] {
  const { hands } = dicePokerTable();
  const places = new Map(hands.map((hand, place) => [`${hand}`, place]));
  const endingsOf: (kept: Dice) => Endings = onceEach(String, (kept) => {
    if (kept.length === HAND_SIZE) {
      return hands.map((_, i) => i === places.get(`${kept}`) ? ROLLS : 0);
    }
    const next = FACES.map((face) => endingsOf([...kept, face].sort()));
    return hands.map((_, i) => sum(next.map((endings) => endings[i]!)) / FACES.length);
  });
  return (hand) =>
    range(0, 2 ** HAND_SIZE - 1).map((rerolled) =>
      endingsOf(hand.filter((_, die) => !(rerolled >> die & 1)).sort())
    );
}

/** The pairs of rolls in which A ends above B. */
function winsOf(ofA: Endings, ofB: Endings): number {
  let below = 0;
  let wins = 0;
  for (const [place, rolls] of ofA.entries()) {
    wins += rolls * below;
    below += ofB[place]!;
  }
  return wins;
}

/** B does not see A's final hand, and takes the best of the keeps that `considered` leaves. */
function blindReply(considered: (keeps: Endings[]) => Endings[]): DealSolver {
  const keepsOf = keepCounter();
  return (a, b) => {
    const replies = considered(keepsOf(b));
    const worths = keepsOf(a).map((ofA) => Math.min(...replies.map((ofB) => winsOf(ofA, ofB))));
    return new Fraction(Math.max(...worths), ROLLS ** 2);
  };
}

function withHighestMean(keeps: Endings[]): Endings[] {
  const totals = keeps.map((endings) => sum(endings.map((rolls, place) => rolls * place)));
  return [keeps[totals.indexOf(Math.max(...totals))]!];
}

/** Each is solved only when it is called. */
export const WRONG_SOLUTIONS = {
  tiesToA: (): DealSolver => underRules({ ties: "first" }),
  tiesHalf: (): DealSolver => underRules({ ties: "split" }),
  noKickers: (): DealSolver => underRules({ kickers: false }),
  noStraights: (): DealSolver => underRules({ straight: "none" }),
  straightAbove: (): DealSolver => underRules({ straight: "above-full-house" }),
  straightsTie: (): DealSolver =>
    ranking((hand) => score(isHighStraight(hand) ? [1, 2, 3, 4, 5] : hand)),
  noHighStraight: (): DealSolver =>
    ranking((hand) => isHighStraight(hand) ? [0, ...score(hand).slice(1)] : score(hand)),
  highFaceFirst: (): DealSolver =>
    ranking((hand) => [score(hand)[0]!, ...hand.toSorted((x, y) => y - x)]),
  blindB: (): DealSolver => blindReply((keeps) => keeps),
  selfishB: (): DealSolver => blindReply(withHighestMean),
  idleB: (): DealSolver => blindReply((keeps) => keeps.slice(0, 1)),
};
