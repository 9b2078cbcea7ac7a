/** What every node of a game is worth: exactly if the game is small, and else within bounds. */
import { InputError } from "../../common/input_error.ts";
import { type OnProgress, rising, stepOf } from "../../common/progress.ts";
import { type Bounds, boundsAround, MAX_GAP } from "../../exact/bounds.ts";
import { OutOfBudget, withinBudget } from "../../exact/budget.ts";
import { inWholeParts } from "../../exact/equilibrium.ts";
import { Fraction } from "../../exact/fraction.ts";
import { stateText } from "../../graph/routes.ts";
import { Bracket } from "./bracket.ts";
import { ERRORS } from "./errors.ts";
import { ExactValues } from "./exact_values.ts";
import { edgesOf, type Graph, isFree, menuAt, TOGETHER } from "../../graph/graph.ts";
import { LoopCheck } from "./loops.ts";
import { type GraphParts, partsOf } from "../../graph/parts.ts";
import { mixesInDoubles, tableAt } from "./matrix.ts";
import type { Ratio } from "./ratios.ts";
import type { Account } from "./stakes.ts";

/** Exact values that are not needed are tried up to this many edges, and for about a second. */
const MAX_EXACT_EDGES = 600_000;
const BUDGET = 6e6;
/**
 * For when they are needed. A slow loop may suit either method, so both get a short try before a long
 * one. Patience is the edges that the sweeps of one loop may visit, besides a few for each
 * node, and effort the same for solving the equations of all the loops.
 */
const TRIES = [
  { patience: 3e7, effort: 2e9, budget: 2e7 },
  { patience: 2e9, effort: 1e10, budget: 1.5e8 },
];
const MIX_PARTS = 1e12;
const VISITS_A_NODE = 500;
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
  const meeting = areOpposed
    ? undefined
    : parts.order.find((node) => graph.kinds[node] === TOGETHER);
  if (meeting !== undefined) {
    const state = stateText(graph.store.get(graph.owners[meeting]!));
    throw new InputError(
      `in the state ${state} two players move together, ` +
        "which is solved only if their payoffs always add up to the same",
    );
  }
  const isGeneral = !areOpposed && parts.order.some((node) => isFree(graph, node));
  for (const nodes of parts.loops.values()) {
    const suspicion = check.checkEnds(nodes);
    if (suspicion) suspects.set(nodes, suspicion);
  }
  return { graph, parts, suspects, isGeneral };
}

export interface ValuationOptions {
  onProgress: OnProgress;
  /** The share of the usual budget to spend on exact values that are not needed. Default 1. */
  share?: number;
}

export interface ValueRange {
  least: number;
  most: number;
}

/** What any node is worth, as the dice were cut off. Nothing, if a loop is too slow. */
export function valueRange(
  { graph, parts }: Solvable,
  account: Account,
): ValueRange | undefined {
  const patienceFor = (nodes: Int32Array): number =>
    TRIES[0]!.patience + VISITS_A_NODE * nodes.length;
  const { bounds, stuck } = new Bracket(graph, parts, account, {
    patienceFor,
    effort: TRIES[0]!.effort,
    onProgress: () => {},
    stake: 0,
  });
  if (stuck.length > 0) return undefined;
  let [least, most] = [Infinity, -Infinity];
  for (const node of parts.order) {
    least = Math.min(least, bounds[2 * node]!);
    most = Math.max(most, bounds[2 * node + 1]!);
  }
  return { least, most };
}

/** There is an account for each player, or one that its owner wants high and any other wants low. */
export class Valuation {
  readonly graph: Graph;
  #brackets: Bracket[] = [];
  #exact?: ExactValues;
  readonly #reduced = new WeakMap<Ratio, Fraction>();

  /**
   * @throws {InputError} If neither exact values nor tight bounds can be had.
   * @throws {OutOfBudget} For a general game, which only exact values can solve here.
   */
  constructor(
    readonly game: Solvable,
    readonly accounts: readonly Account[],
    options: ValuationOptions,
  ) {
    const { share = 1 } = options;
    const onProgress = rising(options.onProgress);
    this.graph = game.graph;
    if (game.graph.catalogue.cut || accounts[0]!.doubt) {
      // Exact values would be those of other dice or payoffs, so only bounds will do.
      if (!game.isGeneral) this.#sweep(TRIES[0]!, onProgress);
      if (this.#areTight) return;
      throw needsDepth();
    }
    for (const limits of game.isGeneral ? TRIES.slice(-1) : TRIES) {
      if (!game.isGeneral) {
        this.#sweep(limits, stepOf(onProgress, 0, 2));
      }
      const areTight = this.#areTight;
      const spare = edgesIn(game) <= MAX_EXACT_EDGES ? share * BUDGET : 0;
      this.#tryExact(areTight ? spare : limits.budget, stepOf(onProgress, 1, 2));
      if (areTight || this.#exact) return;
    }
    throw game.isGeneral ? new OutOfBudget() : ERRORS.looseBounds();
  }

  get isExact(): boolean {
    return this.#exact !== undefined;
  }

  get #areTight(): boolean {
    const brackets = this.#brackets;
    return brackets.length > 0 && brackets.every(({ widestGap }) => widestGap <= WIDEST_GAP);
  }

  /** Keeps the brackets, if every loop settles. */
  #sweep({ patience, effort }: typeof TRIES[number], onProgress: OnProgress): void {
    const { game: { graph, parts, suspects }, accounts } = this;
    // A suspect loop is always swept, since fractions would not find out whether it ends.
    const patienceFor = (nodes: Int32Array, isLost: boolean): number =>
      isLost && !suspects.has(nodes) ? 0 : patience + VISITS_A_NODE * nodes.length;
    const brackets = accounts.map((account, i) =>
      new Bracket(graph, parts, account, {
        patienceFor,
        effort,
        onProgress: stepOf(onProgress, i, accounts.length),
        stake: graph.catalogue.cut ? stakeIn(valueRange(this.game, account)) : 0,
      })
    );
    const stuck = brackets.flatMap((bracket) => bracket.stuck);
    const endless = stuck.find((nodes) => suspects.has(nodes));
    if (endless) throw suspects.get(endless);
    if (stuck.length === 0) this.#brackets = brackets;
  }

  #tryExact(budget: number, onProgress: OnProgress): void {
    if (budget === 0) return;
    const { graph, parts } = this.game;
    const candidates = (node: number): number[] => this.#mayBeBest(node);
    const options = { budget, candidates, onProgress };
    this.#exact = withinBudget(() => new ExactValues(graph, parts, this.accounts, options));
  }

  worth(node: number, account: number = 0): Bounds {
    if (!this.#exact) {
      const { bounds } = this.#brackets[account]!;
      return boundsAround(bounds[2 * node]!, bounds[2 * node + 1]!);
    }
    const ratio = this.#exact.values[account]![node]!;
    if (!this.#reduced.has(ratio)) {
      this.#reduced.set(ratio, new Fraction(ratio.numerator, ratio.denominator));
    }
    const value = this.#reduced.get(ratio)!;
    return { lower: value, upper: value, value };
  }

  /** Whether two nodes are worth the same or, without exact values, cannot be told apart. */
  mayBeLevel(node: number, other: number, account: number): boolean {
    if (this.#exact) {
      return this.worth(node, account).lower.compare(this.worth(other, account).lower) === 0;
    }
    const isUnder = (low: number, high: number): boolean =>
      this.doubleAt(low, account, 1) < this.doubleAt(high, account, 0);
    return !isUnder(node, other) && !isUnder(other, node);
  }

  /** A double at or below a node's worth for side 0, and at or above it for side 1. */
  doubleAt(node: number, account: number, side: 0 | 1): number {
    if (!this.#exact) return this.#brackets[account]!.bounds[2 * node + side]!;
    const value = Number(this.worth(node, account).value);
    return value + (2 * side - 1) * Math.abs(value) * 2 ** -50;
  }

  /** At a `together`, each player's weight for each move. Without exact values they are rounded. */
  mixesAt(node: number): bigint[][] {
    if (this.#exact) return this.#exact.mixes.get(node)!;
    const { bounds } = this.#brackets[0]!;
    return ([0, 1] as const).map((side) =>
      inWholeParts(mixesInDoubles(...tableAt(this.graph, node, bounds, side))[side], MIX_PARTS)
    );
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
    const wantsHigh = menuAt(this.graph, node).player === (this.accounts[0]!.owner ?? 0);
    const least = (edge: number): number =>
      wantsHigh ? bounds[2 * targets[edge]!]! : -bounds[2 * targets[edge]! + 1]!;
    const most = (edge: number): number =>
      wantsHigh ? bounds[2 * targets[edge]! + 1]! : -bounds[2 * targets[edge]!]!;
    const sure = edges.reduce((best, edge) => Math.max(best, least(edge)), -Infinity);
    return edges.filter((edge) => most(edge) >= sure);
  }
}

/** With room to spare, since the range was found with the dice cut off. A chance can move by 1. */
function stakeIn(range?: ValueRange): number {
  if (!range) throw needsDepth();
  return 2 * Math.max(1, range.most - range.least);
}

export function edgesIn({ graph: { firsts, ends }, parts }: Solvable): number {
  let edges = 0;
  parts.order.forEach((node) => edges += ends[node]! - firsts[node]!);
  return edges;
}

export function needsDepth(
  why: string = "this game cannot be bounded while its explosions have no end",
): InputError {
  return new InputError(`${why}; give each exploding die a depth, as in die("d6!", { depth: 10 })`);
}
