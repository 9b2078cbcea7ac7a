/**
 * Looks for stable play where payoffs are not opposed: moves from which no player wants to differ.
 * It works in doubles. In a loop there may be no such moves, so what it finds is checked elsewhere.
 */
import type { OnProgress } from "../../common/progress.ts";
import { range } from "../../exact/integers.ts";
import { CHOICE, type Graph, isFree, menuAt, ROLL } from "../../graph/graph.ts";
import { type GraphParts, stretchesOf } from "../../graph/parts.ts";
import { Chain, type Effort } from "./chain.ts";

/** As shares of a value, or of 1: moves this close are equal, and a sweep this small has settled. */
const TIE = 1e-13;
const SETTLED = 1e-15;
const MAX_SWEEPS = 300;
const MAX_ROUNDS = 60;
const EFFORT = 5e9;
const NODES_A_REPORT = 50_000;

/** The edge that is taken from each node that is no roll. */
export function searchPlay(graph: Graph, parts: GraphParts, onProgress: OnProgress): Int32Array {
  const search = new Search(graph);
  let reported = 0;
  for (const { nodes, isLoop, done } of stretchesOf(parts)) {
    search.effort.report = () => onProgress(done);
    if ((done - reported) * parts.order.length > NODES_A_REPORT) onProgress(reported = done);
    if (isLoop) search.settle(nodes);
    else search.sweep(nodes);
  }
  return search.taken;
}

class Search {
  readonly taken: Int32Array;
  readonly effort: Effort = { left: EFFORT, report: () => {} };
  readonly #players: number;
  /** For each node, each player's payoff. */
  readonly #values: Float64Array;
  readonly #rewards: number[][];
  readonly #places: Int32Array;

  constructor(readonly graph: Graph) {
    this.taken = graph.firsts.slice();
    this.#players = graph.catalogue.players;
    this.#values = new Float64Array(this.#players * graph.kinds.length);
    this.#rewards = graph.catalogue.rewards.map((payoffs) => payoffs.map(Number));
    this.#places = new Int32Array(graph.kinds.length).fill(-1);
  }

  /** Each mover takes their own best. Returns the most that a value moved, as a share of it. */
  sweep(nodes: Int32Array): number {
    let moved = 0;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]!;
      if (this.graph.kinds[node] === CHOICE) this.taken[node] = this.#bestAt(node);
      for (let player = 0; player < this.#players; player++) {
        const value = this.#stepAt(node, player);
        const at = node * this.#players + player;
        moved = Math.max(moved, Math.abs(value - this.#values[at]!) / Math.max(1, Math.abs(value)));
        this.#values[at] = value;
      }
    }
    return moved;
  }

  /** Where sweeps are slow or go in circles, the players take turns to better their moves. */
  settle(nodes: Int32Array): void {
    for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) if (this.sweep(nodes) <= SETTLED) return;
    const choices = [...nodes].filter((node) => isFree(this.graph, node));
    const movesNow = (): number[] => choices.map((node) => this.taken[node]!);
    let steadiest = { gain: Infinity, moves: movesNow() };
    let mover = 0;
    for (let round = 0; round < MAX_ROUNDS && this.effort.left > 0; round++) {
      this.#evaluate(nodes);
      const gains = choices.map((node) => this.#gainAt(node));
      const gain = gains.reduce((most, gain) => Math.max(most, gain), 0);
      if (gain === 0) return;
      if (gain < steadiest.gain) steadiest = { gain, moves: movesNow() };
      const tempted = choices.filter((_, i) => gains[i]! > 0);
      const playerAt = (node: number): number => menuAt(this.graph, node).player;
      while (!tempted.some((node) => playerAt(node) === mover)) mover = (mover + 1) % this.#players;
      for (const node of tempted) {
        if (playerAt(node) === mover) this.taken[node] = this.#bestAt(node);
      }
    }
    choices.forEach((node, i) => this.taken[node] = steadiest.moves[i]!);
    this.#evaluate(nodes);
  }

  /** Makes the values those of the moves that are taken. */
  #evaluate(nodes: Int32Array): void {
    const chain = new Chain(this.graph, nodes, {
      taken: this.taken,
      places: this.#places,
      of: "values",
    });
    for (const player of range(0, this.#players - 1)) {
      const placeOf = (node: number): number => node * this.#players + player;
      const moves = Float64Array.from(
        nodes,
        (node) => this.#stepAt(node, player) - this.#values[placeOf(node)]!,
      );
      chain.solve(moves, this.effort).forEach((more, i) =>
        this.#values[placeOf(nodes[i]!)]! += more || 0
      );
    }
  }

  #stepAt(node: number, player: number): number {
    const { kinds, entries, firsts, ends, targets, catalogue } = this.graph;
    const values = this.#values;
    const players = this.#players;
    const first = firsts[node]!;
    if (kinds[node] === ROLL) {
      const { chances } = catalogue.dice[entries[node]!]!;
      let mean = 0;
      for (let i = 0; i < chances.length; i++) {
        mean += chances[i]! * values[targets[first + i]! * players + player]!;
      }
      return mean;
    }
    const after = first === ends[node]
      ? 0
      : values[targets[this.taken[node]!]! * players + player]!;
    return kinds[node] === CHOICE ? after : after + this.#rewards[entries[node]!]![player]!;
  }

  /** Of equal moves, the first. */
  #bestAt(node: number): number {
    const { firsts, ends } = this.graph;
    let best = firsts[node]!;
    for (let edge = best + 1; edge < ends[node]!; edge++) {
      if (this.#lead(node, edge, best) > 0) best = edge;
    }
    return best;
  }

  #gainAt(node: number): number {
    return this.#lead(node, this.#bestAt(node), this.taken[node]!);
  }

  /** What the mover gets by one edge more than by another, or 0 if that is no more than noise. */
  #lead(node: number, edge: number, other: number): number {
    const { targets } = this.graph;
    const { player } = menuAt(this.graph, node);
    const worth = this.#values[targets[edge]! * this.#players + player]!;
    const lead = worth - this.#values[targets[other]! * this.#players + player]!;
    return lead > TIE * Math.max(1, Math.abs(worth)) ? lead : 0;
  }
}
