/** What is being added up along a game, and how each player feels about it. */
import { Fraction } from "../../exact/fraction.ts";
import { END, GAIN, type Graph } from "../../graph/graph.ts";

/** An amount for each reward in the catalogue, which a gain or an end adds. */
export interface Account {
  readonly amounts: readonly Fraction[];
  /** Whether only ends add theirs. */
  readonly endsOnly?: boolean;
  /** How far the amount of an end may be from the truth. */
  readonly doubt?: number;
  /** The nodes that add 1, in place of any amount. */
  readonly counts?: (node: number) => boolean;
  /** Where it is the only account, the player who wants it high. Any other wants it low. Default 0. */
  readonly owner?: number;
}

const ZERO = new Fraction(0);
const ONE = new Fraction(1);

/** Returns what a node adds, as one of `amounts`, `zero` or `one`. */
export function addedBy<T>(
  graph: Graph,
  { endsOnly, counts }: Account,
  amounts: ArrayLike<T>,
  [zero, one]: readonly [T, T],
): (node: number) => T {
  const { kinds, entries } = graph;
  return (node) => {
    if (counts?.(node)) return one;
    const kind = kinds[node];
    return kind === END || kind === GAIN && !endsOnly ? amounts[entries[node]!]! : zero;
  };
}

export function exactlyAddedBy(graph: Graph, account: Account): (node: number) => Fraction {
  return addedBy(graph, account, account.amounts, [ZERO, ONE]);
}

export function payoffOf({ catalogue }: Graph, player: number): Account {
  return { amounts: catalogue.rewards.map((payoffs) => payoffs[player]!), owner: player };
}

/** Counts the nodes that a game passes through. */
export function counting({ catalogue }: Graph, counts: (node: number) => boolean): Account {
  return { amounts: catalogue.rewards.map(() => ZERO), counts };
}
