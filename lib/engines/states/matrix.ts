/** A matrix game in doubles. Its mixes prove nothing, but what each is sure of is a bound. */
import { type Graph, menusAt } from "../../graph/graph.ts";

/** As shares of the range of the entries. */
const TOLERANCE = 1e-14;
const LEAST_PIVOT = 1e-12;
const PIVOTS_A_MOVE = 20;

/** One side of the bounds of what a `together` leads to, row by row, and the number of rows. */
export function tableAt(
  graph: Graph,
  node: number,
  bounds: Float64Array,
  side: 0 | 1,
): [entries: readonly number[], height: number] {
  const { firsts, ends, targets } = graph;
  const entries: number[] = [];
  for (let edge = firsts[node]!; edge < ends[node]!; edge++) {
    entries.push(bounds[2 * targets[edge]! + side]!);
  }
  return [entries, menusAt(graph, node)[0]!.moves.length];
}

/** The chances of the rows, who want the entry high, and those of the columns. */
export function mixesInDoubles(
  entries: readonly number[],
  height: number,
): [rows: number[], columns: number[]] {
  const width = entries.length / height;
  let [least, most] = [Infinity, -Infinity];
  for (const entry of entries) [least, most] = [Math.min(least, entry), Math.max(most, entry)];
  // The simplex method, on a table with the limits at its right and the costs at its foot.
  const table: number[][] = [];
  for (let row = 0; row <= height; row++) {
    const line: number[] = table[row] = [];
    for (let column = 0; column < width; column++) {
      line.push(
        row === height ? -1 : 1 + (entries[row * width + column]! - least) / (most - least || 1),
      );
    }
    line.push(row === height ? 0 : 1);
  }
  // Columns are numbered from 0 up, and rows from -1 down.
  const above = table[0]!.map((_, column) => column);
  const beside = table.map((_, row) => ~row);
  const costs = table[height]!;
  for (let pivots = 0; pivots < PIVOTS_A_MOVE * (width + height); pivots++) {
    let column = 0;
    for (let other = 1; other < width; other++) if (costs[other]! < costs[column]!) column = other;
    const row = costs[column]! < -TOLERANCE ? tightestRow(table, column) : -1;
    if (row < 0) break;
    pivotOn(table, row, column);
    [above[column], beside[row]] = [beside[row]!, above[column]!];
  }
  const rows = Array<number>(height).fill(0);
  const columns = Array<number>(width).fill(0);
  for (let i = 0; i < width; i++) if (above[i]! < 0) rows[~above[i]!] = costs[i]!;
  for (let i = 0; i < height; i++) if (beside[i]! >= 0) columns[beside[i]!] = table[i]![width]!;
  return [asShares(rows), asShares(columns)];
}

function tightestRow(table: readonly number[][], column: number): number {
  let [tightest, least] = [-1, Infinity];
  for (let row = 0; row < table.length - 1; row++) {
    const line = table[row]!;
    const ratio = Math.max(0, line[line.length - 1]!) / line[column]!;
    if (line[column]! > LEAST_PIVOT && ratio < least) [tightest, least] = [row, ratio];
  }
  return tightest;
}

function pivotOn(table: readonly number[][], row: number, column: number): void {
  const pivotLine = table[row]!;
  const pivot = pivotLine[column]!;
  pivotLine[column] = 1;
  for (let i = 0; i < pivotLine.length; i++) pivotLine[i]! /= pivot;
  for (const line of table) {
    if (line === pivotLine) continue;
    const factor = line[column]!;
    line[column] = 0;
    for (let i = 0; i < line.length; i++) line[i]! -= factor * pivotLine[i]!;
  }
}

function asShares(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + Math.max(0, weight), 0);
  return weights.map((weight) => total > 0 ? Math.max(0, weight) / total : 1 / weights.length);
}

/** A lower bound on the value for side 0, and an upper one for side 1. */
export function sureOf(entries: readonly number[], height: number, side: 0 | 1): number {
  const width = entries.length / height;
  const mix = mixesInDoubles(entries, height)[side];
  const outward = 2 * side - 1;
  let worst = -Infinity;
  let size = 0;
  for (let reply = 0; reply < entries.length / mix.length; reply++) {
    let mean = 0;
    for (let own = 0; own < mix.length; own++) {
      const entry = entries[side === 0 ? own * width + reply : reply * width + own]!;
      mean += mix[own]! * entry;
      size = Math.max(size, Math.abs(entry));
    }
    worst = Math.max(worst, outward * mean);
  }
  // For the sum, and for shares that do not quite add up to 1.
  return outward * (worst + (mix.length + 2) * Number.EPSILON * size);
}
