/**
 * Bounds for a loop that sweeps settle too slowly, or too loosely. The proof is that of `Bracket`,
 * but in whole units far finer than a double's: its equations give each correction, and bigints
 * check how far a true step would still move each node.
 */
import type { Fraction } from "../../exact/fraction.ts";
import { edgesOf, type Graph, isFree, ROLL, TOGETHER } from "../../graph/graph.ts";
import { Chain, type Effort, sizeOf } from "./chain.ts";

const UNITS = 2 ** 84;
/** In units. A step rounds by at most two. */
const NUDGE = 4096;
const MAX_ROUNDS = 200;
/** A step in bigints, as so many edges in doubles. */
const BIGINT_COST = 200;

/** What `Bracket` knows of a game. */
export interface LoopSetting {
  graph: Graph;
  /** Two for each node, the lower first. Those of the loop are a first guess. */
  bounds: Float64Array;
  addedAt(node: number): Fraction;
  wantsHigh(node: number): boolean;
  /** For each die, how far its cut can move a value. */
  doubts: Float64Array;
}

export class SlowLoops {
  readonly #taken: Int32Array;
  readonly #places: Int32Array;
  /** The side of the bounds that is in hand, for the nodes of the loop. */
  readonly #values: (bigint | undefined)[];
  #side: 0 | 1 = 0;

  constructor(readonly setting: LoopSetting, readonly effort: Effort) {
    const { firsts } = setting.graph;
    this.#taken = firsts.slice();
    this.#places = new Int32Array(firsts.length).fill(-1);
    this.#values = Array(firsts.length);
  }

  /** Writes the bounds of a loop and returns their widest gap. If it fails, it writes none. */
  settle(nodes: Int32Array): number | undefined {
    const { bounds, graph } = this.setting;
    if (nodes.some((node) => graph.kinds[node] === TOGETHER)) return undefined;
    if (!nodes.every((node) => Number.isFinite(UNITS * bounds[2 * node]!))) return undefined;
    for (const node of nodes) this.#values[node] = BigInt(Math.round(UNITS * bounds[2 * node]!));
    const lower = this.#solve(nodes, 0);
    const upper = lower && this.#solve(nodes, 1);
    for (const node of nodes) this.#values[node] = undefined;
    if (!upper) return undefined;
    nodes.forEach((node, i) => bounds.set([lower[i]!, upper[i]!], 2 * node));
    return sizeOf(upper.map((end, i) => end - lower[i]!));
  }

  /** Solves for some moves, and improves them: the second player's as far as they go, then the first's. */
  #solve(nodes: Int32Array, side: 0 | 1): Float64Array | undefined {
    this.#side = side;
    const { graph } = this.setting;
    const outward = side === 0 ? -1 : 1;
    const choices = nodes.filter((node) => isFree(graph, node));
    const improve = (wantsHigh: boolean): boolean => {
      let improved = false;
      for (const node of choices) {
        if (this.setting.wantsHigh(node) === wantsHigh && this.#improves(node)) improved = true;
      }
      return improved;
    };
    const options = { taken: this.#taken, places: this.#places, of: "values" } as const;
    if (side === 0) [false, true].forEach(improve);
    let chain: Chain | undefined;
    let before = Infinity;
    for (let round = 0; round < MAX_ROUNDS && this.effort.left > 0; round++) {
      const moves = Float64Array.from(
        nodes,
        (node) => Number(this.#stepAt(node) - this.#values[node]!) + outward * NUDGE,
      );
      const moved = sizeOf(moves);
      this.effort.left -= BIGINT_COST * nodes.length;
      if (moved > NUDGE / 4) {
        if (!(moved < before / 2)) return undefined;
        before = moved;
        const correction = (chain ??= new Chain(graph, nodes, options)).solve(
          moves,
          this.effort,
          1,
        );
        if (!Number.isFinite(sizeOf(correction))) return undefined;
        nodes.forEach((node, i) => this.#values[node]! += BigInt(Math.round(correction[i]!)));
      } else if (improve(false) || improve(true)) [chain, before] = [undefined, Infinity];
      else {
        const doubles = Float64Array.from(nodes, (node) => Number(this.#values[node]) / UNITS);
        return doubles.map((value) => value + outward * Math.abs(value) * 2 ** -51);
      }
    }
    return undefined;
  }

  /** Takes a move that is better by more than a quarter of a nudge, if there is one. */
  #improves(node: number): boolean {
    const { graph, wantsHigh } = this.setting;
    const before = this.#taken[node]!;
    const worthOf = (edge: number): bigint =>
      (wantsHigh(node) ? 1n : -1n) * this.#valueAt(graph.targets[edge]!);
    const best = edgesOf(graph, node).reduce((best, edge) =>
      worthOf(edge) > worthOf(best) ? edge : best
    );
    if (worthOf(best) - worthOf(before) > NUDGE / 4) this.#taken[node] = best;
    return this.#taken[node] !== before;
  }

  /** What one true step would make of a node. */
  #stepAt(node: number): bigint {
    const { graph: { kinds, entries, firsts, targets, catalogue }, addedAt, doubts } = this.setting;
    const { numerator, denominator } = addedAt(node);
    const added = numerator * BigInt(UNITS) / denominator;
    if (kinds[node] !== ROLL) return added + this.#valueAt(targets[this.#taken[node]!]!);
    const { weights, total } = catalogue.dice[entries[node]!]!.all;
    const sum = weights.reduce(
      (sum, weight, i) => sum + weight * this.#valueAt(targets[firsts[node]! + i]!),
      0n,
    );
    const doubt = BigInt(Math.ceil(UNITS * doubts[entries[node]!]!));
    return added + sum / total + (this.#side === 0 ? -doubt : doubt);
  }

  #valueAt(node: number): bigint {
    const round = this.#side === 0 ? Math.floor : Math.ceil;
    return this.#values[node] ?? BigInt(round(UNITS * this.setting.bounds[2 * node + this.#side]!));
  }
}
