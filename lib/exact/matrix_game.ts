/** Two-player zero-sum games in a table, solved exactly. The row player wants the entry high. */
import { Fraction } from "./fraction.ts";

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
    const small = simplex(rows.map((row) => columns.map((column) => BigInt(entry(row, column)))));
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

/** The simplex method in integers, with Bland's rule. Adding 1 to the entries makes the value positive. */
function simplex(matrix: readonly bigint[][]): Weights {
  const width = matrix[0]!.length;
  const slacks = (own: number): bigint[] => matrix.map((_, i) => i === own ? 1n : 0n);
  const objective = [...Array<bigint>(width).fill(-1n), ...slacks(-1), 0n];
  const lines = matrix.map((row, i) => [...row.map((entry) => entry + 1n), ...slacks(i), 1n]);
  const basis = matrix.map((_, i) => width + i);
  let divisor = 1n;
  while (objective.some((cost) => cost < 0n)) {
    const enters = objective.findIndex((cost) => cost < 0n);
    const leaves = tightest(lines, basis, enters);
    const pivotLine = lines[leaves]!;
    const pivot = pivotLine[enters]!;
    for (const line of [objective, ...lines]) {
      if (line === pivotLine) continue;
      const factor = line[enters]!;
      line.forEach((entry, i) => line[i] = (entry * pivot - factor * pivotLine[i]!) / divisor);
    }
    divisor = pivot;
    basis[leaves] = enters;
  }
  const total = objective.at(-1)!;
  return {
    rows: objective.slice(width, -1),
    columns: matrix[0]!.map((_, column) => lines[basis.indexOf(column)]?.at(-1) ?? 0n),
    payoff: divisor - total,
    total,
  };
}

/** The line that first limits the entering variable. */
function tightest(lines: readonly bigint[][], basis: readonly number[], enters: number): number {
  return [...lines.keys()].filter((i) => lines[i]![enters]! > 0n).reduce((best, i) => {
    const gap = lines[i]!.at(-1)! * lines[best]![enters]! -
      lines[best]!.at(-1)! * lines[i]![enters]!;
    return gap < 0n || (gap === 0n && basis[i]! < basis[best]!) ? i : best;
  });
}
