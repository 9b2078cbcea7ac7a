import { Fraction } from "../exact/fraction.ts";
import { range } from "../exact/integers.ts";
import type { WideArray } from "../exact/wide_array.ts";
import { checkInteger, checkKeys, describe, InputError } from "../input.ts";
import { type OnProgress, progressOf, type ProgressOptions, stepOf } from "../progress.ts";
import type { DicePokerHand } from "./hand.ts";
import { Lattice } from "./lattice.ts";
import { categoryOf, type DicePokerCategory } from "./ranking.ts";
import {
  type DicePokerRules,
  HAND_SIZE,
  outcomes,
  resolveRules,
  stakes,
  tieShare,
} from "./rules.ts";
import { cellOf, cellTotal, type DicePokerTable, showableTable, tableOf } from "./table.ts";
import { countsUpTo, finalHands, Turn } from "./turn.ts";

/** A strategy holds several numbers for each deal, and feeds charts with a point for each. */
const MAX_SIDES = 8;

/** How often a player's first reroll takes a given number of dice. */
export interface DicePokerRerollRow {
  /** A plays first and B second. */
  player: "A" | "B";
  /** The category of that player's opening hand, or `all`. */
  opening: DicePokerCategory | "all";
  /** Dice rerolled, 0 to 5. */
  dice: number;
  /** The chance of rerolling that many, given the opening. */
  chance: Fraction;
}

/** The whole table, with the play behind it. */
export interface DicePokerStrategy extends DicePokerTable {
  /** A's chance of the higher hand, before the first roll. */
  readonly win: Fraction;
  /** The chance of level hands, before the first roll. */
  readonly tie: Fraction;
  /** B's chance of the higher hand, before the first roll. */
  readonly loss: Fraction;
  /** Reroll frequencies, weighted by how likely each deal is. */
  readonly rerolls: DicePokerRerollRow[];
  /** A's best first keep when A opens with `a` and B with `b`. */
  keep(a: DicePokerHand, b: DicePokerHand): number[];
}

/**
 * Solves every deal and records how both players play it, for dice of up to 8 sides.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const strategy = dicePokerStrategy();
 * deepEqual(strategy.keep("22225", "33333"), [5]);
 * deepEqual(strategy.tie.toFixed(6), "0.007415");
 * ```
 */
export function dicePokerStrategy(
  houseRules: DicePokerRules = {},
  options: ProgressOptions = {},
): DicePokerStrategy {
  const rules = resolveRules(houseRules);
  checkKeys("the options", options, ["onProgress"]);
  checkInteger("sides in a whole strategy", rules.sides, 4, MAX_SIDES);
  const lattice = new Lattice(rules);
  const { handCount, firstHand } = lattice;
  const onProgress = progressOf(options);
  const rolls = lattice.rollCounts();
  const { cells, ties, keeps: replies } = solveReplies(lattice, stepOf(onProgress, 0, 2));
  const keeps = new Int32Array(handCount ** 2);
  const turn = new Turn(lattice, cellTotal(rules));
  const tallies = { A: emptyTally(handCount), B: emptyTally(handCount) };
  const diceOut = (keep: number): number => HAND_SIZE - lattice.keeps[keep]!.length;
  let tied = 0n;
  for (let b = 0; b < handCount; b++) {
    const start = b * handCount;
    const weight = BigInt(rolls[b]!);
    for (let a = 0; a < handCount; a++) turn.values.set(firstHand + a, cells.get(start + a));
    const plan = turn.plan(rules.rerolls);
    const finals = finalHands(lattice, plan, [...rolls.entries()]);
    for (let a = 0; a < handCount; a++) {
      const cell = start + a;
      const node = firstHand + a;
      const reached = weight * finals.get(node);
      cells.set(cell, turn.values.get(node));
      keeps[cell] = plan[0]?.[node] ?? node;
      tallies.A[a]![diceOut(keeps[cell])]! += weight * BigInt(rolls[a]!);
      tallies.B[b]![diceOut(replies[cell]!)]! += reached;
      tied += reached * ties.get(cell);
    }
    onProgress(0.5 + (b + 1) / handCount / 2);
  }
  const table = tableOf(lattice, cells);
  const tie = new Fraction(tied, outcomes(rules, 2 + 2 * rules.rerolls));
  const win = table.overall().minus(tie.times(tieShare(rules)));
  return showableTable<DicePokerStrategy>({
    ...table,
    win,
    tie,
    loss: new Fraction(1).minus(win).minus(tie),
    rerolls: [...rerollRows(lattice, "A", tallies.A), ...rerollRows(lattice, "B", tallies.B)],
    keep: (a, b) => [...lattice.keeps[keeps[cellOf(lattice, a, b)]!]!],
  });
}

/** Refuses anything but a strategy, such as the plain table that is easily mistaken for one. */
export function checkStrategy(strategy: DicePokerStrategy): void {
  if (typeof strategy?.keep === "function") return;
  throw new InputError(`expected the result of dicePokerStrategy, found ${describe(strategy)}`);
}

/** For each final hand of A and opening of B: A's payoff, the ties, and B's first keep. */
function solveReplies(
  lattice: Lattice,
  onProgress: OnProgress,
): { cells: WideArray; ties: WideArray; keeps: Int32Array } {
  const { rules, handCount, firstHand } = lattice;
  const { win, tie } = stakes(rules);
  const total = cellTotal(rules);
  const size = handCount ** 2;
  const cells = countsUpTo(total, size);
  const ties = countsUpTo(total, size);
  const keeps = new Int32Array(size);
  const payoff = new Turn(lattice, total);
  const level = new Turn(lattice, total);
  for (let a = 0; a < handCount; a++) {
    payoff.payAgainst(a, -win, -tie, 0);
    level.payAgainst(a, 0, 1, 0);
    const plan = payoff.plan(rules.rerolls);
    for (const choice of plan.toReversed()) level.follow(choice);
    for (let b = 0; b < handCount; b++) {
      const cell = b * handCount + a;
      const node = firstHand + b;
      cells.set(cell, -payoff.values.get(node));
      ties.set(cell, level.values.get(node));
      keeps[cell] = plan[0]?.[node] ?? node;
    }
    onProgress((a + 1) / handCount);
  }
  return { cells, ties, keeps };
}

/** Weights by opening hand, then by dice rerolled. */
function emptyTally(handCount: number): bigint[][] {
  return Array.from({ length: handCount }, () => range(0, HAND_SIZE).map(() => 0n));
}

function rerollRows(lattice: Lattice, player: "A" | "B", tally: bigint[][]): DicePokerRerollRow[] {
  const categories = lattice.hands().map((hand) => categoryOf(hand, lattice.rules));
  return ["all" as const, ...new Set(categories)].flatMap((opening) => {
    const hands = tally.filter((_, hand) => opening === "all" || categories[hand] === opening);
    const total = hands.flat().reduce((x, y) => x + y);
    return range(0, HAND_SIZE).map((dice) => ({
      player,
      opening,
      dice,
      chance: new Fraction(hands.reduce((weight, hand) => weight + hand[dice]!, 0n), total),
    }));
  });
}
