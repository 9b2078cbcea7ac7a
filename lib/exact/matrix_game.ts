/** Two-player zero-sum games in a table, solved exactly. The row player wants the entry high. */
import { Fraction } from "./fraction.ts";
import { maximise } from "./simplex.ts";

/** Rows or columns, each with a whole weight above 0. */
export type Mix = [index: number, weight: bigint][];

export interface Solution {
  value: Fraction;
  rows: Mix;
  columns: Mix;
}

/** What a player gets from a choice against one of the other's. */
type Gain = (own: number, other: number) => number;

export function weightOf(mix: Mix): bigint {
  return mix.reduce((total, [, weight]) => total + weight, 0n);
}

/**
 * Entries are safe integers from 0 up. A saddle point is taken from the first row and column that
 * have one. Otherwise a small game grows by each side's best reply, until neither has a better.
 */
export function solveMatrixGame(
  rowCount: number,
  columnCount: number,
  entry: (row: number, column: number) => number,
): Solution {
  const columnGain: Gain = (column, row) => -entry(row, column);
  const safeRow = safestChoice(rowCount, columnCount, entry);
  const safeColumn = safestChoice(columnCount, rowCount, columnGain);
  if (safeRow.least === -safeColumn.least) {
    const value = new Fraction(safeRow.least);
    return { value, rows: [[safeRow.choice, 1n]], columns: [[safeColumn.choice, 1n]] };
  }
  const rows = [safeRow.choice];
  const columns = [safeColumn.choice];
  for (;;) {
    const small = solveWholeMatrix(
      rows.map((row) => columns.map((column) => BigInt(entry(row, column)))),
    );
    const rowMix = mixOf(rows, small.rows);
    const columnMix = mixOf(columns, small.columns);
    const row = bestReply(rowCount, columnMix, small.payoff, entry);
    const column = bestReply(columnCount, rowMix, -small.payoff, columnGain);
    if (row === undefined && column === undefined) {
      return { value: new Fraction(small.payoff, small.total), rows: rowMix, columns: columnMix };
    }
    if (row !== undefined) rows.push(row);
    if (column !== undefined) columns.push(column);
  }
}

/** The first choice whose least gain is the highest. */
function safestChoice(
  count: number,
  replyCount: number,
  gain: Gain,
): { choice: number; least: number } {
  const safest = { choice: 0, least: -Infinity };
  for (let own = 0; own < count; own++) {
    let least = Infinity;
    // One reply that holds it to the best so far rules a choice out.
    for (let other = 0; other < replyCount && least > safest.least; other++) {
      least = Math.min(least, gain(own, other));
    }
    if (least <= safest.least) continue;
    safest.choice = own;
    safest.least = least;
  }
  return safest;
}

function mixOf(indexes: readonly number[], weights: readonly bigint[]): Mix {
  return indexes.flatMap((index, i): Mix => weights[i]! > 0n ? [[index, weights[i]!]] : []);
}

/** The choice that gains most against a mix, if that is more than `toBeat`. */
function bestReply(count: number, mix: Mix, toBeat: bigint, gain: Gain): number | undefined {
  let best: number | undefined;
  for (let own = 0; own < count; own++) {
    let total = 0n;
    for (const [other, weight] of mix) total += weight * BigInt(gain(own, other));
    if (total > toBeat) [best, toBeat] = [own, total];
  }
  return best;
}

/** Each side's weights add up to `total`, and the value is `payoff` over that. */
interface Weights {
  rows: bigint[];
  columns: bigint[];
  payoff: bigint;
  total: bigint;
}

/** Any integers. They are first raised to 1 or more, which makes the value positive. */
export function solveWholeMatrix(
  matrix: readonly bigint[][],
  onPivot?: Parameters<typeof maximise>[1],
): Weights {
  const raise = 1n - matrix.flat().reduce((least, entry) => entry < least ? entry : least, 0n);
  const { value, x, prices, divisor } = maximise({
    gains: matrix[0]!.map(() => 1n),
    lines: matrix.map((row) => row.map((entry) => entry + raise)),
    limits: matrix.map(() => 1n),
  }, onPivot);
  return { rows: prices, columns: x, payoff: divisor - raise * value, total: value };
}
