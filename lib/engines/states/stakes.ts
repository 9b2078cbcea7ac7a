/** What is being added up along a game, and how each player feels about it. */
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { CHOICE, edgesOf, END, GAIN, type Graph, menuAt } from "../../graph/graph.ts";

/** An amount for each reward in the catalogue, which a gain or an end adds. */
export interface Tally {
  readonly amounts: readonly Fraction[];
  /** Whether only ends add theirs. */
  readonly endsOnly?: boolean;
  /** Whether each choice of two or more moves adds 1. */
  readonly countsChoices?: boolean;
}

const ZERO = new Fraction(0);
const ONE = new Fraction(1);

/** Returns what a node adds, as one of `amounts`, `zero` or `one`. */
export function addedBy<T>(
  graph: Graph,
  { endsOnly, countsChoices }: Tally,
  amounts: ArrayLike<T>,
  [zero, one]: readonly [T, T],
): (node: number) => T {
  const { kinds, entries } = graph;
  return (node) => {
    const kind = kinds[node];
    if (kind === END || kind === GAIN && !endsOnly) return amounts[entries[node]!]!;
    return countsChoices && kind === CHOICE && menuAt(graph, node).moves.length > 1 ? one : zero;
  };
}

export function exactlyAddedBy(graph: Graph, tally: Tally): (node: number) => Fraction {
  return addedBy(graph, tally, tally.amounts, [ZERO, ONE]);
}

export function hasGains({ catalogue, kinds, entries }: Graph): boolean {
  const isGain = catalogue.rewards.map((payoffs) =>
    payoffs.some(({ numerator }) => numerator !== 0n)
  );
  return kinds.some((kind, node) => kind === GAIN && isGain[entries[node]!]);
}

export function payoffOf({ catalogue }: Graph, player: number): Tally {
  return { amounts: catalogue.rewards.map((payoffs) => payoffs[player]!) };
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
