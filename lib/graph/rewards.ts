/** What the payoffs of a game are like. */
import { InputError } from "../common/input_error.ts";
import { withCommas } from "../common/text.ts";
import { Fraction, sumFractions } from "../exact/fraction.ts";
import { END, GAIN, type Graph, targetsOf } from "./graph.ts";

const ZERO = new Fraction(0);
const MAX_TOTALS = 100_000;

export function hasGains({ catalogue, kinds, entries }: Graph): boolean {
  const isGain = catalogue.rewards.map((payoffs) =>
    payoffs.some(({ numerator }) => numerator !== 0n)
  );
  return kinds.some((kind, node) => kind === GAIN && isGain[entries[node]!]);
}

/**
 * For two players whose payoffs add up to the same in every game: what is still to be shared out
 * from each node. Otherwise nothing.
 */
export function constantSum(graph: Graph): ((node: number) => Fraction) | undefined {
  const { catalogue, kinds, entries } = graph;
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
    for (const target of targetsOf(graph, node)) {
      if (!gained[target]) waiting.push(target);
      if ((gained[target] ??= after).compare(after) !== 0) return undefined;
    }
  }
  return (node) => (total ?? ZERO).minus(gained[node]!);
}

/**
 * Whether there are no gains, and each end pays 1 or 0 to each player, or shares 1 among them.
 * `standIns` are the payoffs, as text, of ends that stand for the rest of such a game.
 */
export function paysChances(graph: Graph, standIns?: ReadonlySet<string>): boolean {
  const isWinOrLoss = (payoffs: Fraction[]): boolean =>
    payoffs.every((payoff) => payoff.numerator === 0n || payoff.compare(1) === 0);
  const isShared = (payoffs: Fraction[]): boolean =>
    payoffs.every(({ numerator }) => numerator >= 0n) && sumFractions(payoffs).compare(1) === 0;
  return !hasGains(graph) &&
    graph.catalogue.rewards.every((each) =>
      isWinOrLoss(each) || isShared(each) || standIns?.has(String(each))
    );
}

/** Numbers the payoffs that gains add up to. Number 0 is nothing. */
export class GainTotals {
  readonly payoffs: Fraction[][];
  readonly #numbers = new Map<string, number>();
  /** By reward and then by total, the total after it. */
  readonly #sums: number[][] = [];

  constructor(readonly graph: Graph) {
    const { rewards, nothing } = graph.catalogue;
    this.payoffs = [rewards[nothing]!];
    this.#numbers.set(`${rewards[nothing]}`, 0);
  }

  after(total: number, reward: number): number {
    return (this.#sums[reward] ??= [])[total] ??= this.#numberOf(
      this.graph.catalogue.rewards[reward]!.map((gain, i) => gain.plus(this.payoffs[total]![i]!)),
    );
  }

  #numberOf(payoffs: Fraction[]): number {
    const key = `${payoffs}`;
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.payoffs.push(payoffs) - 1);
    if (this.payoffs.length > MAX_TOTALS) {
      throw new InputError(
        `the gains of this game add up to more than ${withCommas(MAX_TOTALS)} different payoffs`,
      );
    }
    return this.#numbers.get(key)!;
  }
}
