/**
 * How much chance passes through each node, once every move is settled. It flows in doubles. A step
 * neither makes nor loses chance, so no error grows on its way, and their sum bounds them all.
 */
import { ROUNDING } from "../../exact/bounds.ts";
import { type Graph, ROLL } from "../../graph/graph.ts";
import { type GraphParts, stretchesOf } from "../../graph/parts.ts";
import { Chain, type Effort } from "./chain.ts";

/** Three to make a double of a chance, and one for the product. */
const ROUNDINGS_A_SHARE = 4;
/** Less than this is let go, to save time. */
const NEGLIGIBLE = 1e-40;

export class Traffic {
  /** By node. Chance is put here, and `flow` adds all that it leads to. */
  readonly passing: Float64Array;
  /** At least all the chance that has been made or lost so far. */
  error = 0;
  readonly #stretches: { nodes: Int32Array; chain?: Chain }[];
  /** By die: its chances, and how much of them its cut leaves in doubt. */
  readonly #dice: { chances: Float64Array; doubt: number }[];

  constructor(readonly graph: Graph, parts: GraphParts, readonly effort: Effort) {
    this.passing = new Float64Array(graph.kinds.length);
    const places = new Int32Array(graph.kinds.length).fill(-1);
    const options = { taken: graph.firsts, places, of: "visits" } as const;
    this.#stretches = [...stretchesOf(parts)].reverse().map(({ nodes, isLoop }) => (
      { nodes, chain: isLoop ? new Chain(graph, nodes, options) : undefined }
    ));
    this.#dice = graph.catalogue.dice.map(({ chances, cut = 0 }) => (
      { chances, doubt: 2 * Number(cut) + ROUNDINGS_A_SHARE * ROUNDING }
    ));
  }

  flow(): void {
    const { passing, graph: { firsts, ends } } = this;
    for (const { nodes, chain } of this.#stretches) {
      this.effort.left -= nodes.length;
      if (chain) this.#flowRound(nodes, chain);
      else {
        for (let i = nodes.length - 1; i >= 0; i--) {
          const node = nodes[i]!;
          if (firsts[node] !== ends[node]) this.passOn(node, passing[node]!);
        }
      }
    }
  }

  /** If the visits are right, passing them on brings each node just that many. */
  #flowRound(nodes: Int32Array, chain: Chain): void {
    const { passing } = this;
    if (nodes.every((node) => passing[node] === 0)) return;
    const visits = chain.solve(Float64Array.from(nodes, (node) => passing[node]!), this.effort);
    nodes.forEach((node, i) => this.passOn(node, visits[i]!));
    nodes.forEach((node, i) => this.error += 2 * Math.abs(passing[node]! - visits[i]!));
  }

  /** Shares out some chance among the nodes that one leads to. */
  passOn(node: number, chance: number): void {
    const { passing, graph: { kinds, entries, firsts, targets } } = this;
    const first = firsts[node]!;
    if (!(chance > NEGLIGIBLE)) {
      this.error += Math.abs(chance);
      return;
    }
    if (kinds[node] !== ROLL) {
      passing[targets[first]!]! += chance;
      this.error += ROUNDING * passing[targets[first]!]!;
      return;
    }
    const { chances, doubt } = this.#dice[entries[node]!]!;
    let sums = 0;
    for (let i = 0; i < chances.length; i++) {
      sums += passing[targets[first + i]!]! += chance * chances[i]!;
    }
    this.error += chance * doubt + ROUNDING * sums;
    this.effort.left -= chances.length;
  }
}
