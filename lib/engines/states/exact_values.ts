/** The exact value of every node, and its best move, if that can be had within a budget. */
import type { OnProgress } from "../../common/progress.ts";
import { bitsIn } from "../../dice/work.ts";
import { OutOfBudget } from "../../exact/budget.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { solveWholeMatrix } from "../../exact/matrix_game.ts";
import {
  CHOICE,
  edgesOf,
  type Graph,
  isFree,
  menuAt,
  menusAt,
  ROLL,
  targetsOf,
  TOGETHER,
} from "../../graph/graph.ts";
import { type Equation, solveEquations } from "./linear.ts";
import { type GraphParts, stretchesOf } from "../../graph/parts.ts";
import { Arithmetic, NO_RATIO, type Ratio } from "./ratios.ts";
import { type Account, exactlyAddedBy } from "./stakes.ts";

/** For all the values together: 250 MB. */
const MAX_BITS = 2e9;

export interface ExactOptions {
  /** In operations on small numbers. */
  budget: number;
  /** The edges of a node that may be best, in order. */
  candidates(node: number): number[];
  onProgress: OnProgress;
}

/** Each player wants their own account high. With only one account, any but its owner wants it low. */
export class ExactValues {
  /** For each account, the value of each node. */
  readonly values: Ratio[][];
  /** An edge that is best, from each node that is no roll. */
  readonly taken: Int32Array;
  /** At each `together`, each player's weight for each move. */
  readonly mixes: Map<number, bigint[][]> = new Map();
  readonly #added: ((node: number) => Fraction)[];
  readonly #exactly: Arithmetic;
  readonly #candidates: (node: number) => number[];

  /** @throws {OutOfBudget} */
  constructor(
    readonly graph: Graph,
    parts: GraphParts,
    readonly accounts: readonly Account[],
    options: ExactOptions,
  ) {
    this.values = accounts.map(() => Array(graph.kinds.length).fill(NO_RATIO));
    this.taken = graph.firsts.slice();
    this.#added = accounts.map((account) => exactlyAddedBy(graph, account));
    let solved = 0;
    let bits = 0;
    this.#exactly = new Arithmetic(
      options.budget,
      () => options.onProgress(solved / parts.order.length),
    );
    this.#candidates = options.candidates;
    for (const { nodes, isLoop } of stretchesOf(parts)) {
      if (isLoop) this.#solveLoop(nodes);
      for (const node of nodes) {
        if (!isLoop) this.#solveNode(node);
        solved++;
        if (graph.kinds[node] === CHOICE) continue;
        for (const values of this.values) bits += 2 * bitsIn(values[node]!.denominator);
        if (bits > MAX_BITS) throw new OutOfBudget();
      }
    }
    // Questions about the answer are no part of the job.
    Object.assign(this.#exactly, { budget: Infinity, report: () => {} });
  }

  /** Positive if the player at `node` prefers the first edge, and 0 if they are worth the same. */
  prefers(node: number, edge: number, other: number): number {
    const { player } = menuAt(this.graph, node);
    const { targets } = this.graph;
    const values = this.values[player] ?? this.values[0]!;
    const order = this.#exactly.compare(values[targets[edge]!]!, values[targets[other]!]!);
    return this.#wantsHigh(node) ? order : -order;
  }

  #wantsHigh(node: number): boolean {
    const { accounts } = this;
    return accounts.length > 1 || menuAt(this.graph, node).player === (accounts[0]!.owner ?? 0);
  }

  #firstBest(node: number): number {
    return this.#candidates(node).reduce((best, edge) =>
      this.prefers(node, edge, best) > 0 ? edge : best
    );
  }

  #solveNode(node: number): void {
    const { kinds, entries, firsts, ends, targets, catalogue } = this.graph;
    if (kinds[node] === TOGETHER) return this.#solveTable(node);
    if (isFree(this.graph, node)) this.taken[node] = this.#firstBest(node);
    this.values.forEach((values, account) => {
      let after = firsts[node] === ends[node] ? NO_RATIO : values[targets[this.taken[node]!]!]!;
      if (kinds[node] === ROLL) {
        const { weights, total } = catalogue.dice[entries[node]!]!.all;
        const faces = weights.map((_, i) => values[targets[firsts[node]! + i]!]!);
        after = this.#exactly.mix(faces, weights, total);
      }
      const added = this.#added[account]!(node);
      values[node] = added.numerator === 0n ? after : this.#exactly.mix([added, after]);
    });
  }

  /** The players are opposed, so there is one account. */
  #solveTable(node: number): void {
    const { graph } = this;
    const values = this.values[0]!;
    const { counts, scale } = this.#exactly.overOne(
      targetsOf(graph, node).map((next) => values[next]!),
    );
    const { moves } = menusAt(graph, node)[0]!;
    const width = counts.length / moves.length;
    const table = moves.map((_, row) => counts.slice(row * width, (row + 1) * width));
    const { rows, columns, payoff, total } = solveWholeMatrix(
      table,
      (operations, size) => this.#exactly.spend(4 * operations, size),
    );
    values[node] = this.#exactly.reduced({ numerator: payoff, denominator: total * scale });
    this.mixes.set(node, [rows, columns]);
  }

  /** Solves for some moves, and improves them: the second player's as far as they go, then the first's. */
  #solveLoop(nodes: Int32Array): void {
    // The value of a mix that feeds on itself can be irrational.
    if (nodes.some((node) => this.graph.kinds[node] === TOGETHER)) throw new OutOfBudget();
    const choices = [...nodes].filter((node) => isFree(this.graph, node));
    const placeOf = new Map([...nodes].map((node, place) => [node, place]));
    const improve = (wantsHigh: boolean): boolean => {
      let improved = false;
      for (const node of choices.filter((node) => this.#wantsHigh(node) === wantsHigh)) {
        const best = this.#firstBest(node);
        if (this.prefers(node, best, this.taken[node]!) <= 0) continue;
        this.taken[node] = best;
        improved = true;
      }
      return improved;
    };
    if (choices.length > 0) this.#leadOut(nodes);
    do {
      this.values.forEach((values, account) => {
        const equations = [...nodes].map((node) => this.#equation(node, account, placeOf));
        solveEquations(equations, this.#exactly).forEach((value, place) =>
          values[nodes[place]!] = value
        );
      });
    } while (improve(false) || improve(true));
  }

  /** Takes moves under which the loop ends. Improving on those never makes one that does not. */
  #leadOut(nodes: Int32Array): void {
    const { graph } = this;
    const waiting = new Set(nodes);
    const leadsOut = (node: number): boolean => {
      const edges = graph.kinds[node] === CHOICE ? this.#candidates(node) : edgesOf(graph, node);
      const edge = edges.find((edge) => !waiting.has(graph.targets[edge]!));
      this.#exactly.spend(1, 1n);
      if (edge !== undefined) this.taken[node] = edge;
      return edge !== undefined;
    };
    while (waiting.size > 0) for (const node of waiting) if (leadsOut(node)) waiting.delete(node);
  }

  #equation(node: number, account: number, placeOf: ReadonlyMap<number, number>): Equation {
    const { kinds, entries, targets, catalogue } = this.graph;
    const isRoll = kinds[node] === ROLL;
    const { weights, total } = isRoll
      ? catalogue.dice[entries[node]!]!.all
      : { weights: [1n], total: 1n };
    const edges = isRoll ? edgesOf(this.graph, node) : [this.taken[node]!];
    const factors = new Map<number, Ratio>();
    const outside = edges.map((edge, i) => {
      const place = placeOf.get(targets[edge]!);
      if (place === undefined) return this.values[account]![targets[edge]!]!;
      factors.set(place, {
        numerator: (factors.get(place)?.numerator ?? 0n) + weights[i]!,
        denominator: total,
      });
      return NO_RATIO;
    });
    const added = this.#added[account]!(node);
    return {
      constant: this.#exactly.mix([...outside, added], [...weights, total], total),
      factors,
    };
  }
}
