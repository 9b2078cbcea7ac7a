/** What each player gets from each node of a game, with best play from there. */
import type { OnProgress } from "../../common/progress.ts";
import { outward } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import type { Graph } from "./graph.ts";
import { constantSum, payoffOf } from "./stakes.ts";
import { solvable, Valuation, type Worth } from "./valuation.ts";

/** What a result says of the payoffs from one state. Its own bounds and `value` are the first player's. */
export interface GameWorth extends Worth {
  /** Each player's payoff, if they are known exactly. */
  seats?: Fraction[];
  /** Bounds on each player's payoff. */
  bounds: Worth[];
}

export class PayoffTable {
  readonly valuation: Valuation;

  /** With `shared`, the second player gets what the first does not. */
  constructor(
    readonly graph: Graph,
    onProgress: OnProgress,
    readonly shared: ((node: number) => Fraction) | undefined = constantSum(graph),
  ) {
    const players = shared ? 1 : graph.catalogue.players;
    const tallies = range(0, players - 1).map((player) => payoffOf(graph, player));
    this.valuation = new Valuation(solvable(graph, players === 1), tallies, { onProgress });
  }

  worthTo(player: number, node: number): Worth {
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
