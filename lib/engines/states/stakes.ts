/** What is being added up along a game, and how each player feels about it. */
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { edgesOf, END, GAIN, type Graph } from "../../graph/graph.ts";

/** An amount for each reward in the catalogue, which a gain or an end adds. */
export interface Account {
  readonly amounts: readonly Fraction[];
  /** Whether only ends add theirs. */
  readonly endsOnly?: boolean;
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

export function hasGains({ catalogue, kinds, entries }: Graph): boolean {
  const isGain = catalogue.rewards.map((payoffs) =>
    payoffs.some(({ numerator }) => numerator !== 0n)
  );
  return kinds.some((kind, node) => kind === GAIN && isGain[entries[node]!]);
}

export function payoffOf({ catalogue }: Graph, player: number): Account {
  return { amounts: catalogue.rewards.map((payoffs) => payoffs[player]!), owner: player };
}

/** Counts the nodes that a game passes through. */
export function counting({ catalogue }: Graph, counts: (node: number) => boolean): Account {
  return { amounts: catalogue.rewards.map(() => ZERO), counts };
}

/**
 * For two players whose payoffs add up to the same in every game: what is still to be shared out
 * from each node. Otherwise nothing.
 */
export function constantSum(graph: Graph): ((node: number) => Fraction) | undefined {
  const { catalogue, kinds, entries, targets } = graph;
  if (catalogue.players !== 2) return undefined;
  const sums = catalogue.rewards.map(sumFractions);
  const used = { [END]: new Set<number>(), [GAIN]: new Set<number>() };
  for (let node = 0; node < kinds.length; node++) {
    const kind = kinds[node];
    if (kind === END || kind === GAIN) used[kind].add(entries[node]!);
  }
  const [atEnd = ZERO, ...others] = [...used[END]].map((entry) => sums[entry]!);
  if ([...used[GAIN]].every((entry) => sums[entry]!.numerator === 0n)) {
    return others.every((sum) => sum.compare(atEnd) === 0) ? () => atEnd : undefined;
  }

  // Gains that do not cancel may still come to the same by every way to a node.
  const gained = new Array<Fraction | undefined>(kinds.length).fill(ZERO, 0, 1);
  const waiting = [0];
  let total: Fraction | undefined;
  for (const node of waiting) {
    const adds = kinds[node] === END || kinds[node] === GAIN;
    const after = adds ? gained[node]!.plus(sums[entries[node]!]!) : gained[node]!;
    if (kinds[node] === END && (total ??= after).compare(after) !== 0) return undefined;
    for (const target of edgesOf(graph, node).map((edge) => targets[edge]!)) {
      if (!gained[target]) waiting.push(target);
      if ((gained[target] ??= after).compare(after) !== 0) return undefined;
    }
  }
  return (node) => (total ?? ZERO).minus(gained[node]!);
}
