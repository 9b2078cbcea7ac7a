import { Fraction } from "../exact/fraction.ts";
import { choose } from "../exact/integers.ts";
import type { WideArray } from "../exact/wide_array.ts";
import { at, checkKeys, InputError } from "../input.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../progress.ts";
import { showable } from "../tables/showable.ts";
import { everyDealTable } from "./every_deal.ts";
import { type DicePokerHand, readHand } from "./hand.ts";
import { Lattice } from "./lattice.ts";
import {
  describeRules,
  type DicePokerRules,
  HAND_SIZE,
  outcomes,
  resolveRules,
  type Rules,
  stakes,
} from "./rules.ts";
import { type Choice, countsUpTo, limbsFor, Turn } from "./turn.ts";

const MAX_MEGABYTES = 256;

/** A's payoff for every pair of opening hands. */
export interface DicePokerTable {
  /** The rules it was solved under, defaults filled in. */
  readonly rules: Required<DicePokerRules>;
  /** Every distinct hand, weakest first, faces ascending. */
  readonly hands: number[][];
  /** The player who follows the rule of thumb, if one does. */
  readonly ruleOfThumb?: "A" | "B";
  /** A's payoff when A opens with `a` and B with `b`. */
  at(a: DicePokerHand, b: DicePokerHand): Fraction;
  /** A's payoff before the first roll. */
  overall(): Fraction;
}

/** Fixed keeps that replace best play. The other player knows them and plays best. */
export interface Habits {
  a?: Choice;
  b?: Choice;
}

/**
 * Solves every pair of opening hands. Refuses a table of more than 256 MB.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const table = dicePokerTable();
 * deepEqual(`${table.at([3, 3, 1, 2, 4], [4, 4, 1, 1, 3])}`, "5845/15552");
 * deepEqual(table.overall().toFixed(6), "0.482097");
 * ```
 */
export function dicePokerTable(
  rules: DicePokerRules = {},
  options: ProgressOptions = {},
): DicePokerTable {
  checkKeys("the options", options, ["onProgress"]);
  const lattice = new Lattice(checkTableSize(resolveRules(rules)));
  return showableTable(tableOf(lattice, solveCells(lattice, {}, progressOf(options))));
}

/** Lets a table or a strategy show itself. */
export function showableTable<T extends DicePokerTable>(table: T): T {
  return showable(table, (most) => everyDealTable(table, most));
}

/** The denominator of every cell. */
export function cellTotal(rules: Rules): bigint {
  return BigInt(stakes(rules).win) * outcomes(rules, 2 * rules.rerolls);
}

/** Returns `rules` if their table is within the memory limit. */
export function checkTableSize(rules: Rules): Rules {
  const hands = Number(choose(rules.sides + HAND_SIZE - 1, HAND_SIZE));
  const megabytes = Math.ceil(hands ** 2 * 8 * limbsFor(cellTotal(rules)) / 1e6);
  if (megabytes <= MAX_MEGABYTES) return rules;
  throw new InputError(
    `the table for ${describeRules(rules)} needs ${megabytes} MB and the limit is ` +
      `${MAX_MEGABYTES} MB; dicePokerOdds solves any one deal without it`,
  );
}

/** Wraps solved cells, stored as `cells[b * handCount + a]`. */
export function tableOf(lattice: Lattice, cells: WideArray): DicePokerTable {
  const { rules, handCount } = lattice;
  const total = cellTotal(rules);
  return {
    rules: { ...rules },
    hands: lattice.hands(),
    at: (a, b) => new Fraction(cells.get(cellOf(lattice, a, b)), total),
    overall(): Fraction {
      const rolls = lattice.rollCounts();
      const payoff = rolls.reduce(
        (sum, ways, b) => sum + BigInt(ways) * cells.weightedTotal(b * handCount, rolls),
        0n,
      );
      return new Fraction(payoff, total * outcomes(rules, 2));
    },
  };
}

/** Checks two hands and finds their cell. */
export function cellOf(lattice: Lattice, a: DicePokerHand, b: DicePokerHand): number {
  const find = (player: string, hand: DicePokerHand): number =>
    lattice.handOf(at(`${player}'s hand`, () => readHand(hand, lattice.rules.sides)));
  return find("A", a) + find("B", b) * lattice.handCount;
}

/** Solves B's turn against each final hand, then A's against each opening hand, in one array. */
export function solveCells(lattice: Lattice, habits: Habits, onProgress: OnProgress): WideArray {
  const { rules, handCount, firstHand } = lattice;
  const { win, tie } = stakes(rules);
  const cells = countsUpTo(cellTotal(rules), handCount ** 2);
  const turn = new Turn(lattice, cellTotal(rules));
  const hands = turn.values.limbs.map((limb) => limb.subarray(firstHand));
  const play = (habit?: Choice): void => {
    for (let i = 0; i < rules.rerolls; i++) habit ? turn.follow(habit) : turn.playBest();
  };
  for (let a = 0; a < handCount; a++) {
    // B maximises the negative of A's payoff.
    turn.payAgainst(a, -win, -tie, 0);
    play(habits.b);
    for (let i = 0; i < hands.length; i++) storeNegated(hands[i]!, cells.limbs[i]!, a);
    onProgress((a + 1) / handCount / 2);
  }
  for (let b = 0; b < handCount; b++) {
    const start = b * handCount;
    hands.forEach((limb, i) => limb.set(cells.limbs[i]!.subarray(start, start + handCount)));
    play(habits.a);
    hands.forEach((limb, i) => cells.limbs[i]!.set(limb, start));
    onProgress(0.5 + (b + 1) / handCount / 2);
  }
  return cells;
}

function storeNegated(values: Float64Array, cells: Float64Array, a: number): void {
  for (let b = 0; b < values.length; b++) cells[b * values.length + a] = -values[b]!;
}
