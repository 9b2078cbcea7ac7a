/** What every node of a game is worth: exactly if the game is small, and else within bounds. */
import type { InputError } from "../../common/input_error.ts";
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { type Bounds, boundsAround, MAX_GAP } from "../../exact/bounds.ts";
import { Fraction } from "../../exact/fraction.ts";
import { Bracket } from "./bracket.ts";
import { STATE_ERRORS } from "./errors.ts";
import { ExactValues } from "./exact_values.ts";
import { edgesOf, type Graph, isFree, menuAt } from "./graph.ts";
import { LoopCheck } from "./loops.ts";
import { type GraphParts, partsOf } from "./parts.ts";
import { Arithmetic, OutOfBudget, type Ratio } from "./ratios.ts";
import type { Tally } from "./stakes.ts";

/** Exact bounds, and the exact `value` too if it is known. The bounds are then that value. */
export interface Worth extends Bounds {
  value?: Fraction;
}

/** Exact values are tried up to this many edges and for about a second, or if they must be had, longer. */
const MAX_EXACT_EDGES = 600_000;
const BUDGET = 6e6;
const LAST_RESORT = 1.5e8;
/** Edges that the sweeps of one loop may visit. Fractions are the better hope for a small one. */
const PATIENCE = { small: 3e7, large: 3e9 };
const SMALL_LOOP = 3000;
/** With room for writing the bounds to twelve places. */
const WIDEST_GAP = 0.99 * MAX_GAP.toNumber();

/** A graph in its parts, whose loops are known to be of a kind that can be solved. */
export interface Solvable {
  graph: Graph;
  parts: GraphParts;
  /** The error for each loop that is endless unless it settles. */
  suspects: ReadonlyMap<Int32Array, InputError>;
  /** Whether the players have choices, and payoffs that are not just opposed. */
  isGeneral: boolean;
}

/** @throws {InputError} For a loop that cannot be solved. */
export function solvable(graph: Graph, areOpposed: boolean): Solvable {
  const parts = partsOf(graph);
  const check = new LoopCheck(graph);
  const suspects = new Map<Int32Array, InputError>();
  const isGeneral = !areOpposed && parts.order.some((node) => isFree(graph, node));
  for (const nodes of parts.loops.values()) {
    const suspicion = check.checkEnds(nodes);
    if (suspicion) suspects.set(nodes, suspicion);
    if (isGeneral) check.checkNoChoice(nodes);
  }
  return { graph, parts, suspects, isGeneral };
}

export interface ValuationOptions {
  onProgress: OnProgress;
  /** The share of the usual budget to spend on exact values that are not needed. Default 1. */
  share?: number;
}

/** There is a tally for each player, or one that player 0 wants high and any other wants low. */
export class Valuation {
  readonly graph: Graph;
  readonly #brackets: Bracket[] = [];
  readonly #exact?: ExactValues;
  readonly #reduced = new WeakMap<Ratio, Fraction>();

  /** @throws {InputError} If neither exact values nor tight bounds can be had. */
  constructor(
    game: Solvable,
    tallies: readonly Tally[],
    { onProgress, share = 1 }: ValuationOptions,
  ) {
    const { graph, parts, suspects, isGeneral } = game;
    this.graph = graph;
    const patienceFor = (nodes: Int32Array): number =>
      nodes.length > SMALL_LOOP && !suspects.has(nodes)
        ? PATIENCE.large
        : PATIENCE.small + 500 * nodes.length;
    const brackets = isGeneral ? [] : tallies.map((tally, i) => {
      const options = { patienceFor, onProgress: stepOf(onProgress, i, tallies.length + 1) };
      return new Bracket(graph, parts, tally, options);
    });
    const isStuck = brackets.some(({ stuckIn }) => stuckIn);
    // Fractions would not find out whether a suspect loop ends.
    const [suspicion] = suspects.values();
    if (isStuck && suspicion) throw suspects.get(brackets[0]!.stuckIn!) ?? suspicion;
    if (!isStuck) this.#brackets = brackets;

    const isNeeded = isGeneral || brackets.some(({ widestGap }) => widestGap > WIDEST_GAP);
    const budget = isNeeded ? LAST_RESORT : edgesIn(game) <= MAX_EXACT_EDGES ? share * BUDGET : 0;
    try {
      this.#exact = budget === 0 ? undefined : new ExactValues(graph, parts, tallies, {
        exactly: new Arithmetic(budget),
        candidates: (node) => this.#mayBeBest(node),
        onProgress: stepOf(onProgress, tallies.length, tallies.length + 1),
      });
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      if (isNeeded) throw isGeneral ? STATE_ERRORS.tooLargeForExact() : STATE_ERRORS.looseBounds();
    }
  }

  worth(node: number, tally: number = 0): Worth {
    if (!this.#exact) {
      const { bounds } = this.#brackets[tally]!;
      return boundsAround(bounds[2 * node]!, bounds[2 * node + 1]!);
    }
    const ratio = this.#exact.values[tally]![node]!;
    if (!this.#reduced.has(ratio)) {
      this.#reduced.set(ratio, new Fraction(ratio.numerator, ratio.denominator));
    }
    const value = this.#reduced.get(ratio)!;
    return { lower: value, upper: value, value };
  }

  /** The best edges in order or, without exact values, those that the bounds cannot rule out. */
  bestEdges(node: number): number[] {
    const edges = this.#mayBeBest(node);
    const exact = this.#exact;
    if (!exact || edges.length === 1) return edges;
    return edges.filter((edge) => exact.prefers(node, edge, exact.taken[node]!) === 0);
  }

  #mayBeBest(node: number): number[] {
    const edges = edgesOf(this.graph, node);
    const bounds = this.#brackets[0]?.bounds;
    if (!bounds || edges.length === 1) return edges;
    const { targets } = this.graph;
    const wantsHigh = menuAt(this.graph, node).player === 0;
    const least = (edge: number): number =>
      wantsHigh ? bounds[2 * targets[edge]!]! : -bounds[2 * targets[edge]! + 1]!;
    const most = (edge: number): number =>
      wantsHigh ? bounds[2 * targets[edge]! + 1]! : -bounds[2 * targets[edge]!]!;
    const sure = edges.reduce((best, edge) => Math.max(best, least(edge)), -Infinity);
    return edges.filter((edge) => most(edge) >= sure);
  }
}

export function edgesIn({ graph: { firsts, ends }, parts }: Solvable): number {
  let edges = 0;
  parts.order.forEach((node) => edges += ends[node]! - firsts[node]!);
  return edges;
}
