/** What each player gets from each node of a game, with best play from there. */
import type { OnProgress } from "../../common/progress.ts";
import { asChances, type Bounds, outward } from "../../exact/bounds.ts";
import { type Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import type { Graph } from "../../graph/graph.ts";
import { constantSum, hasGains, payoffOf, type Tally } from "./stakes.ts";
import { needsDepth, type Solvable, solvable, Valuation, valueRange } from "./valuation.ts";

/** What a result says of the payoffs from one state. Its own bounds and `value` are the first player's. */
export interface GameWorth extends Bounds {
  /** Each player's payoff, if they are known exactly. */
  seats?: Fraction[];
  /** Bounds on each player's payoff. */
  bounds: Bounds[];
}

export class PayoffTable {
  readonly valuation: Valuation;
  readonly areChances: boolean;

  /** With `shared`, the second player gets what the first does not. */
  constructor(
    readonly graph: Graph,
    onProgress: OnProgress,
    readonly shared: ((node: number) => Fraction) | undefined = constantSum(graph),
  ) {
    const { game, tallies } = stakesOf(graph, shared !== undefined);
    this.valuation = new Valuation(game, tallies, { onProgress });
    this.areChances = paysChances(graph);
  }

  worthTo(player: number, node: number): Bounds {
    const worth = this.#plainWorth(player, node);
    return this.areChances ? asChances(worth) : worth;
  }

  #plainWorth(player: number, node: number): Bounds {
    if (player === 0 || !this.shared) return this.valuation.worth(node, player);
    const { lower, upper, value } = this.valuation.worth(node);
    const total = this.shared(node);
    if (!value) return outward({ lower: total.minus(upper), upper: total.minus(lower) });
    const rest = total.minus(value);
    return { lower: rest, upper: rest, value: rest };
  }

  worthAt(node: number): GameWorth {
    const all = range(0, this.graph.catalogue.players - 1).map((player) =>
      this.worthTo(player, node)
    );
    const seats = all[0]!.value && { seats: all.map(({ value }) => value!) };
    return { ...all[0]!, ...seats, bounds: all.map(({ lower, upper }) => ({ lower, upper })) };
  }
}

function stakesOf(graph: Graph, isShared: boolean): { game: Solvable; tallies: Tally[] } {
  const players = isShared ? 1 : graph.catalogue.players;
  const tallies = range(0, players - 1).map((player) => payoffOf(graph, player));
  return { game: solvable(graph, players === 1), tallies };
}

/** @throws {InputError} If the game would need exact values, which dice with no end never give. */
export function valueRanges(graph: Graph): ReturnType<typeof valueRange>[] {
  const { game, tallies } = stakesOf(graph, constantSum(graph) !== undefined);
  if (game.isGeneral) throw needsDepth();
  return tallies.map((tally) => valueRange(game, tally));
}

/** Whether there are no gains, and each end pays 1 or 0 to each player, or shares 1 among them. */
function paysChances(graph: Graph): boolean {
  const isWinOrLoss = (payoffs: Fraction[]): boolean =>
    payoffs.every((payoff) => payoff.numerator === 0n || payoff.compare(1) === 0);
  const isShared = (payoffs: Fraction[]): boolean =>
    payoffs.every(({ numerator }) => numerator >= 0n) && sumFractions(payoffs).compare(1) === 0;
  return !hasGains(graph) &&
    graph.catalogue.rewards.every((each) => isWinOrLoss(each) || isShared(each));
}
