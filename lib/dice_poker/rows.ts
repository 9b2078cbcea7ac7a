/** Dice poker results as plain rows. */
import { Fraction, sumFractions } from "../exact/fraction.ts";
import { sum } from "../exact/integers.ts";
import { groupBy } from "../group_by.ts";
import { Lattice } from "./lattice.ts";
import { categoryOf, type DicePokerCategory } from "./ranking.ts";
import { ruleOfThumbKeep } from "./rule_of_thumb.ts";
import { outcomes, type Rules } from "./rules.ts";
import type { DicePokerStrategy } from "./strategy.ts";
import type { DicePokerTable } from "./table.ts";

export type HandRow = { hand: number[]; category: DicePokerCategory; rolls: number };

/** Every hand, weakest first, with the number of single rolls that give it. */
export function handRows(rules: Rules): HandRow[] {
  const lattice = new Lattice(rules);
  const rolls = lattice.rollCounts();
  return lattice.hands().map((hand, i) => ({
    hand,
    category: categoryOf(hand, rules),
    rolls: rolls[i]!,
  }));
}

export type CategoryRow = {
  category: DicePokerCategory;
  bestHand: number[];
  hands: number;
  rolls: number;
  chance: Fraction;
};

/** The categories from the top down, with how often one roll gives each. */
export function categoryRows(rules: Rules): CategoryRow[] {
  return [...groupBy(handRows(rules).reverse(), (row) => row.category)].map(([category, hands]) => {
    const rolls = sum(hands.map(({ rolls }) => rolls));
    const chance = new Fraction(rolls, outcomes(rules, 1));
    return { category, bestHand: hands[0]!.hand, hands: hands.length, rolls, chance };
  });
}

export type DealRow = { a: number[]; b: number[] };

/** A row for every deal, A's hand changing slowest. */
export function dealRows<T>(
  table: DicePokerTable,
  more: (a: number[], b: number[]) => T,
): (DealRow & T)[] {
  return table.hands.flatMap((a) => table.hands.map((b) => ({ a, b, ...more(a, b) })));
}

/** A square of deals: a row for each, and the hands along either side. */
export interface DealGrid<T> {
  rules: Rules;
  hands: HandRow[];
  deals: (DealRow & T)[];
}

export function dealGrid<T>(
  table: DicePokerTable,
  more: (a: number[], b: number[]) => T,
): DealGrid<T> {
  return { rules: table.rules, hands: handRows(table.rules), deals: dealRows(table, more) };
}

export type MatchupRow = { a: DicePokerCategory; b: DicePokerCategory; win: Fraction };

/** A's payoff by opening category, weighted by how likely each deal is. */
export function matchupRows(table: DicePokerTable): MatchupRow[] {
  const groups = [...groupBy(handRows(table.rules), (row) => row.category)];
  const mean = (hands: HandRow[], valueOf: (hand: number[]) => Fraction): Fraction =>
    sumFractions(hands.map(({ hand, rolls }) => valueOf(hand).times(rolls)))
      .dividedBy(sum(hands.map(({ rolls }) => rolls)));
  return groups.flatMap(([a, mine]) =>
    groups.map(([b, theirs]) => ({
      a,
      b,
      win: mean(mine, (x) => mean(theirs, (y) => table.at(x, y))),
    }))
  );
}

export type MistakeRow = DealRow & {
  ruleKeeps: number[];
  ruleWin: Fraction;
  bestKeep: number[];
  bestWin: Fraction;
  cost: Fraction;
};

/** The deals in which A's rule of thumb gives something away, costliest first. */
export function mistakeRows(best: DicePokerStrategy, thumb: DicePokerTable): MistakeRow[] {
  return dealRows(best, (a, b) => {
    const ruleWin = thumb.at(a, b);
    const bestWin = best.at(a, b);
    const ruleKeeps = ruleOfThumbKeep(a, best.rules);
    return { ruleKeeps, ruleWin, bestKeep: best.keep(a, b), bestWin, cost: bestWin.minus(ruleWin) };
  }).filter(({ cost }) => cost.numerator > 0n).sort((x, y) => y.cost.compare(x.cost));
}
