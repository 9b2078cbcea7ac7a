/**
 * A lower and an upper double around the value of every node.
 *
 * A node's bounds come from those that it leads to, widened by all that rounding could have cost.
 * In a loop they are swept until they settle, and pushed apart by a nudge at each sweep. Once a
 * sweep moves none by more than half a nudge, a true step could only bring them closer. Such steps
 * lead from anywhere to the values, since no play goes on for ever, so the values lie between.
 */
import type { OnProgress } from "../../common/progress.ts";
import { ROUNDING } from "../../exact/bounds.ts";
import { CHOICE, type Graph, ROLL, TOGETHER } from "../../graph/graph.ts";
import { Leaps } from "./leaps.ts";
import { type GraphParts, stretchesOf } from "../../graph/parts.ts";
import { sureOf, tableAt } from "./matrix.ts";
import { type LoopSetting, SlowLoops } from "./slow_loop.ts";
import { type Account, addedBy, exactlyAddedBy } from "./stakes.ts";

/** Making a double of a fraction takes three, and a product and the widening one each. */
const ROUNDINGS_A_TERM = 5;
/** More than is lost where a chance or a product is too small for a double. */
const UNDERFLOW = 1e-250;
/** As a share of the largest value in the loop. */
const NUDGE = 2 ** -50;
/** The same where players mix, since a mix is found less closely. */
const MIXING_NUDGE = 2 ** -45;
/** A wider gap leaves too little room for the loops that lead to this one. */
const LOOSE = 2e-10;
const RUNAWAY = 1e100;
const LEAST_SIZE = 1e-3;
/** A longer sum is compensated, and is then as good as if it had been rounded three times. */
const SHORT_SUM = 12;
const EDGES_A_REPORT = 5e6;

export interface BracketOptions {
  /** The most edges that the sweeps of a loop may visit, given whether an earlier one is stuck. */
  patienceFor(nodes: Int32Array, isLost: boolean): number;
  /** The same for solving the equations of all the loops that sweeps leave loose. */
  effort: number;
  onProgress: OnProgress;
  /** How much a roll that was cut off could change a value, had it gone on. */
  stake: number;
}

/** Its owner wants the account high, and any other wants it low. */
export class Bracket {
  /** The lower bound of a node is at twice its number, and the upper one next. */
  readonly bounds: Float64Array;
  /** The loops that did not settle. If there are any, the bounds do not hold. */
  readonly stuck: Int32Array[] = [];
  /** The furthest apart that the bounds of any node are. */
  widestGap = 0;
  readonly #graph: Graph;
  readonly #added: Float64Array;
  readonly #chances: Float64Array[];
  /** For each die, how far its cut can move a value. */
  readonly #doubts: Float64Array;
  readonly #endDoubt: number;
  readonly #wantsHigh: boolean[];
  /** What `#averageLong` found: the two sums, and the size of the lower terms. */
  readonly #sums = new Float64Array(3);
  #sinceReport = 0;

  constructor(graph: Graph, parts: GraphParts, account: Account, options: BracketOptions) {
    const { catalogue, kinds } = this.#graph = graph;
    this.bounds = new Float64Array(2 * kinds.length);
    this.#added = new Float64Array(kinds.length);
    const addedAt = addedBy(graph, account, account.amounts.map(Number), [0, 1]);
    for (let node = 0; node < kinds.length; node++) this.#added[node] = addedAt(node);
    this.#chances = catalogue.dice.map(({ chances }) => chances);
    this.#doubts = Float64Array.from(catalogue.dice, ({ cut = 0 }) => Number(cut) * options.stake);
    this.#endDoubt = account.doubt ?? 0;
    this.#wantsHigh = catalogue.menus.map(({ player }) => player === (account.owner ?? 0));
    const effort = { left: options.effort, report: () => {} };
    let slowLoops: SlowLoops | undefined;
    for (const { nodes, isLoop, done } of stretchesOf(parts)) {
      const report = effort.report = (): void => options.onProgress(done);
      let gap = isLoop
        ? this.#settle(nodes, options.patienceFor(nodes, this.stuck.length > 0), report)
        : this.#sweep(nodes, 0).gap;
      if (isLoop && gap > LOOSE && effort.left > 0 && this.stuck.length === 0) {
        slowLoops ??= new SlowLoops(this.#settingFor(account), effort);
        gap = slowLoops.settle(nodes) ?? gap;
      }
      this.widestGap = Math.max(this.widestGap, gap);
      if (gap === Infinity) this.stuck.push(nodes);
    }
  }

  #settingFor(account: Account): LoopSetting {
    const graph = this.#graph;
    const wantsHigh = (node: number): boolean => this.#wantsHigh[graph.entries[node]!]!;
    const addedAt = exactlyAddedBy(graph, account);
    return { graph, bounds: this.bounds, doubts: this.#doubts, addedAt, wantsHigh };
  }

  /** Returns the widest gap, or Infinity if patience runs out. */
  #settle(nodes: Int32Array, patience: number, report: () => void): number {
    const leaps = new Leaps(this.bounds, nodes);
    let size = LEAST_SIZE;
    for (let visited = 0; visited < patience;) {
      const nudge = (this.#graph.catalogue.meetings.length > 0 ? MIXING_NUDGE : NUDGE) * size;
      const { moved, largest, gap, edges } = this.#sweep(nodes, nudge);
      // The nudge must also outweigh the rounding of adding it.
      if (moved <= nudge / 2 && largest <= 2 * size) return gap;
      if (!(largest < RUNAWAY)) break;
      // It changes seldom, since a change moves every bound.
      if (largest > size || 4 * largest < size) size = Math.max(LEAST_SIZE, 1.2 * largest);
      leaps.afterSweep(moved);
      visited += edges;
      this.#sinceReport += edges;
      if (this.#sinceReport < EDGES_A_REPORT) continue;
      this.#sinceReport = 0;
      report();
    }
    return Infinity;
  }

  /** This takes most of the time, and so is one function that keeps its numbers in registers. */
  #sweep(nodes: Int32Array, nudge: number): Record<"moved" | "largest" | "gap" | "edges", number> {
    const { bounds } = this;
    const { kinds, entries, firsts, ends, targets } = this.#graph;
    let moved = 0;
    let largest = 0;
    let gap = 0;
    let edges = 0;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]!;
      const kind = kinds[node]!;
      const first = firsts[node]!;
      const count = ends[node]! - first | 0;
      let lower = 0;
      let upper = 0;
      let slack = nudge;
      if (kind === ROLL) {
        const chances = this.#chances[entries[node]!]!;
        let size = 0;
        if (count > SHORT_SUM) {
          const sums = this.#averageLong(first, chances);
          lower = sums[0]!;
          upper = sums[1]!;
          size = sums[2]!;
        } else {
          for (let face = 0; face < count; face++) {
            const at = targets[first + face | 0]! << 1;
            const low = chances[face]! * bounds[at]!;
            lower += low;
            upper += chances[face]! * bounds[at | 1]!;
            size += Math.abs(low);
          }
        }
        // The upper terms exceed the lower in size by at most the gap.
        const roundings = ROUNDINGS_A_TERM + (count > SHORT_SUM ? 3 : count);
        slack += roundings * ROUNDING * (size + Math.abs(upper - lower)) + UNDERFLOW;
        slack += this.#doubts[entries[node]!]!;
      } else if (kind === TOGETHER) {
        lower = sureOf(...tableAt(this.#graph, node, bounds, 0), 0);
        upper = sureOf(...tableAt(this.#graph, node, bounds, 1), 1);
      } else if (count > 0) {
        const wantsHigh = kind !== CHOICE || this.#wantsHigh[entries[node]!]!;
        lower = bounds[targets[first]! << 1]!;
        upper = bounds[targets[first]! << 1 | 1]!;
        for (let move = 1; move < count; move++) {
          const at = targets[first + move | 0]! << 1;
          if (wantsHigh ? bounds[at]! > lower : bounds[at]! < lower) lower = bounds[at]!;
          if (wantsHigh ? bounds[at | 1]! > upper : bounds[at | 1]! < upper) {
            upper = bounds[at | 1]!;
          }
        }
      } else slack += this.#endDoubt;
      const added = this.#added[node]!;
      if (added !== 0) {
        slack += ROUNDINGS_A_TERM * ROUNDING * (Math.abs(added) + Math.max(-lower, upper));
        lower += added;
        upper += added;
      }
      lower -= slack;
      upper += slack;
      const change = Math.abs(lower - bounds[node << 1]!) +
        Math.abs(upper - bounds[node << 1 | 1]!);
      if (change > moved) moved = change;
      if (upper > largest) largest = upper;
      if (-lower > largest) largest = -lower;
      if (upper - lower > gap) gap = upper - lower;
      edges += count;
      bounds[node << 1] = lower;
      bounds[node << 1 | 1] = upper;
    }
    return { moved, largest, gap, edges };
  }

  #averageLong(first: number, chances: Float64Array): Float64Array {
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
    const sums = this.#sums;
    sums[0] = lower;
    sums[1] = upper;
    sums[2] = size;
    return sums;
  }
}
