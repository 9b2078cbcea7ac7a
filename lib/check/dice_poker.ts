/** Baekjoon 30135. */
import { positionAnswer } from "../answers/reroll/position.ts";
import type { Fraction } from "../exact/fraction.ts";
import { range } from "../exact/integers.ts";
import { pokerHands } from "../games/dice_poker/ranking.ts";
import { CONTEST_RULES, HAND_SIZE } from "../games/dice_poker/rules.ts";
import { dicePokerOdds, dicePokerTable } from "../games/dice_poker/solvers.ts";
import { decimalLines, printingSlips, tidyLines } from "./decimals.ts";
import { type DealSolver, WRONG_SOLUTIONS } from "./poker_slips.ts";
import type { Problem, Slip } from "./problem.ts";

/** A's dice, then B's. */
type Deal = readonly number[];

const DIGITS = 6;
const MAX_DEALS = 10;

const CHOSEN = [
  // The official samples
  "66666 12345, 12345 23456",
  // Ties, and chances of 0 and 1
  "66666 66666, 11111 11111, 11111 66666, 44422 44422",
  // Kickers, and the larger group before the higher face
  "55556 55551, 44441 33336, 33322 22266, 66125 66134",
  // Straights
  "23456 12345, 62453 35426, 12345 11122, 13456 12346",
  // What B does depends on what A has
  "33124 44113, 44466 22225, 22225 33333, 11234 22345",
  // The most deals, with the most keeps
  "12346 12356, 12456 13456, 64321 65321, 65421 65431, 21436 31256, " +
  "41256 53146, 12356 12346, 13456 12456, 63241 56123, 25146 61534",
];

const { at } = dicePokerTable();

function chancesOf(deals: readonly Deal[], solution: DealSolver = at): Fraction[] {
  return deals.map((deal) => solution(...handsOf(deal)));
}

function slipOf(solve: () => DealSolver): Slip<Deal[]> {
  let solution: DealSolver | undefined;
  return (deals, output) => output === decimalLines(chancesOf(deals, solution ??= solve()), DIGITS);
}

function handsOf(deal: Deal): [number[], number[]] {
  return [deal.slice(0, HAND_SIZE), deal.slice(HAND_SIZE)];
}

/** Fewer deals, then sorted dice, then lower ones. */
function* simpler(deals: Deal[]): Generator<Deal[]> {
  if (deals.length > 1) yield* deals.map((deal) => [deal]);
  if (deals.length > 2) yield* deals.map((_, i) => deals.toSpliced(i, 1));
  for (const [i, deal] of deals.entries()) {
    const sorted = handsOf(deal).flatMap((hand) => hand.sort());
    if (`${sorted}` !== `${deal}`) yield deals.with(i, sorted);
    for (const [die, face] of deal.entries()) {
      if (face > 1) yield deals.with(i, deal.with(die, 1));
    }
  }
}

export const POKER_PROBLEM: Problem<Deal[]> = {
  judged: "printed",
  chosen: CHOSEN.map((text) => text.split(",").map((deal) => deal.match(/\d/g)!.map(Number))),
  random: (draw) =>
    range(1, draw(1, MAX_DEALS)).map(() =>
      range(1, 2 * HAND_SIZE).map(() => draw(1, CONTEST_RULES.sides))
    ),
  simpler,
  input(deals) {
    const hands = deals.flatMap(handsOf).map((hand) => hand.join(" "));
    return `${[deals.length, ...hands].join("\n")}\n`;
  },
  answer: (deals) => decimalLines(chancesOf(deals), DIGITS),
  tidy: tidyLines,
  slips: {
    ...Object.fromEntries(
      Object.entries(WRONG_SOLUTIONS).map(([name, solve]) => [name, slipOf(solve)]),
    ),
    ...printingSlips(chancesOf, DIGITS),
  },
  explain(deals, output) {
    const lines = output.split("\n");
    const wrong = chancesOf(deals).findIndex((chance, i) => chance.toFixed(DIGITS) !== lines[i]);
    const odds = dicePokerOdds(handsOf(deals[Math.max(0, wrong)]!));
    return [...positionAnswer(odds, (hand) => pokerHands().category(hand as number[])).report()];
  },
};
