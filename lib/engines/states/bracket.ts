/**
 * A lower and an upper double around the value of every node.
 *
 * A node's bounds come from those that it leads to, widened by all that rounding could have cost.
 * In a loop they are swept until they settle, and pushed apart by a nudge at each sweep. Once a
 * sweep moves none by more than half a nudge, a true step could only bring them closer. Such steps
 * lead from anywhere to the values, since no play goes on for ever, so the values lie between.
 */
import type { OnProgress } from "../../common/progress.ts";
import { CHOICE, type Graph, ROLL } from "./graph.ts";
import { eachPart, type GraphParts } from "./parts.ts";
import { addedBy, type Tally } from "./stakes.ts";

/** One rounding, as a share of the result, with a little to spare. */
const ROUNDING = 1.01 * 2 ** -53;
/** Making a double of a fraction takes three, and a product and the widening one each. */
const ROUNDINGS_A_TERM = 5;
/** More than is lost where a chance or a product is too small for a double. */
const UNDERFLOW = 1e-250;
/** As a share of the largest value in the loop. */
const NUDGE = 2 ** -50;
const LEAST_SIZE = 1e-3;
/** A longer sum is compensated, and is then as good as if it had been rounded three times. */
const SHORT_SUM = 12;
const EDGES_A_REPORT = 5e6;

/** `patienceFor` gives the most edges that the sweeps of one loop may visit. */
export interface BracketOptions {
  patienceFor(nodes: Int32Array): number;
  onProgress: OnProgress;
}

/** Player 0 wants the tally high, and any other wants it low. */
export class Bracket {
  /** The lower bound of a node is at twice its number, and the upper one next. */
  readonly bounds: Float64Array;
  /** The first loop that did not settle. Nothing after it has bounds. */
  stuckIn?: Int32Array;
  readonly #graph: Graph;
  readonly #added: (node: number) => number;
  readonly #chances: Float64Array[];
  readonly #wantsHigh: boolean[];
  /** What the last `#step` found. */
  readonly #found = new Float64Array(2);
  #sinceReport = 0;

  constructor(graph: Graph, parts: GraphParts, tally: Tally, options: BracketOptions) {
    const { catalogue, kinds } = this.#graph = graph;
    const bounds = this.bounds = new Float64Array(2 * kinds.length);
    this.#added = addedBy(graph, tally, tally.amounts.map(Number), [0, 1]);
    this.#chances = catalogue.dice.map(({ chances }) => chances);
    this.#wantsHigh = catalogue.menus.map(({ player }) => player === 0);
    const onNode = (node: number): void => {
      this.#step(node, this.#added(node));
      bounds[2 * node] = this.#found[0]!;
      bounds[2 * node + 1] = this.#found[1]!;
    };
    eachPart(parts, onNode, (nodes, done) => {
      const report = (): void => options.onProgress(done);
      if (!this.stuckIn && !this.#settle(nodes, options.patienceFor(nodes), report)) {
        this.stuckIn = nodes;
      }
    });
  }

  /** The furthest apart that the bounds of any of these nodes are. */
  widestGap(nodes: Int32Array): number {
    const { bounds } = this;
    let gap = 0;
    for (const node of nodes) gap = Math.max(gap, bounds[2 * node + 1]! - bounds[2 * node]!);
    return this.stuckIn ? Infinity : gap;
  }

  #settle(nodes: Int32Array, patience: number, report: () => void): boolean {
    const { firsts, ends } = this.#graph;
    const added = new Float64Array(nodes.length);
    let edges = 0;
    nodes.forEach((node, i) => {
      added[i] = this.#added(node);
      edges += ends[node]! - firsts[node]!;
    });
    let size = LEAST_SIZE;
    for (let visited = 0; visited < patience; visited += edges) {
      const nudge = NUDGE * size;
      const { moved, largest } = this.#sweep(nodes, added, nudge);
      // The nudge must also outweigh the rounding of adding it.
      if (moved <= nudge / 2 && largest <= 2 * size) return true;
      // It changes seldom, since a change moves every bound.
      if (largest > size || 4 * largest < size) size = Math.max(LEAST_SIZE, 1.2 * largest);
      this.#sinceReport += edges;
      if (this.#sinceReport < EDGES_A_REPORT) continue;
      this.#sinceReport = 0;
      report();
    }
    return false;
  }

  #sweep(
    nodes: Int32Array,
    added: Float64Array,
    nudge: number,
  ): { moved: number; largest: number } {
    const { bounds } = this;
    const found = this.#found;
    let moved = 0;
    let largest = 0;
    for (let i = 0; i < nodes.length; i++) {
      const at = 2 * nodes[i]!;
      this.#step(nodes[i]!, added[i]!);
      const lower = found[0]! - nudge;
      const upper = found[1]! + nudge;
      const change = Math.abs(lower - bounds[at]!) + Math.abs(upper - bounds[at + 1]!);
      if (change > moved) moved = change;
      if (upper > largest) largest = upper;
      if (-lower > largest) largest = -lower;
      bounds[at] = lower;
      bounds[at + 1] = upper;
    }
    return { moved, largest };
  }

  #step(node: number, added: number): void {
    const { kinds, entries, firsts, ends } = this.#graph;
    const first = firsts[node]!;
    const end = ends[node]!;
    if (kinds[node] === ROLL) {
      const chances = this.#chances[entries[node]!]!;
      if (end - first <= SHORT_SUM) this.#average(first, chances);
      else this.#averageLong(first, chances);
      return;
    }
    this.#best(first, end, kinds[node] !== CHOICE || this.#wantsHigh[entries[node]!]!);
    if (added === 0) return;
    const found = this.#found;
    const size = Math.abs(added) + Math.max(-found[0]!, found[1]!);
    const slack = ROUNDINGS_A_TERM * ROUNDING * size;
    found[0] = found[0]! + added - slack;
    found[1] = found[1]! + added + slack;
  }

  /** With no edges, it finds 0. */
  #best(first: number, end: number, wantsHigh: boolean): void {
    const { bounds } = this;
    const { targets } = this.#graph;
    let lower = 0;
    let upper = 0;
    for (let edge = first; edge < end; edge++) {
      const low = bounds[2 * targets[edge]!]!;
      const high = bounds[2 * targets[edge]! + 1]!;
      if (edge === first || low > lower === wantsHigh) lower = low;
      if (edge === first || high > upper === wantsHigh) upper = high;
    }
    this.#found[0] = lower;
    this.#found[1] = upper;
  }

  #average(first: number, chances: Float64Array): void {
    const { bounds } = this;
    const { targets } = this.#graph;
    let lower = 0;
    let upper = 0;
    let size = 0;
    for (let i = 0; i < chances.length; i++) {
      const at = 2 * targets[first + i]!;
      const low = chances[i]! * bounds[at]!;
      lower += low;
      upper += chances[i]! * bounds[at + 1]!;
      size += Math.abs(low);
    }
    this.#widen(lower, upper, size, chances.length);
  }

  #averageLong(first: number, chances: Float64Array): void {
    const { bounds } = this;
    const { targets } = this.#graph;
    let lower = 0;
    let upper = 0;
    let lostBelow = 0;
    let lostAbove = 0;
    let size = 0;
    for (let i = 0; i < chances.length; i++) {
      const at = 2 * targets[first + i]!;
      const low = chances[i]! * bounds[at]! - lostBelow;
      const high = chances[i]! * bounds[at + 1]! - lostAbove;
      lostBelow = lower + low - lower - low;
      lostAbove = upper + high - upper - high;
      lower += low;
      upper += high;
      size += Math.abs(low);
    }
    this.#widen(lower, upper, size, 3);
  }

  /** `size` is that of the lower terms. The upper ones exceed it by at most the gap. */
  #widen(lower: number, upper: number, size: number, roundings: number): void {
    const slack = (ROUNDINGS_A_TERM + roundings) * ROUNDING * (size + Math.abs(upper - lower)) +
      UNDERFLOW;
    this.#found[0] = lower - slack;
    this.#found[1] = upper + slack;
  }
}
