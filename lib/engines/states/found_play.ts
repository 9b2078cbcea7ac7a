/**
 * The play that a search found, in a game with no single value. With its moves fixed, each seat's
 * payoff has bounds. So has what it could get with its own moves set free, which is a game for one.
 */
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { boundsAround } from "../../exact/bounds.ts";
import { Fraction, greatestBy } from "../../exact/fraction.ts";
import { edgesOf, isFree, menuAt } from "../../graph/graph.ts";
import { searchPlay } from "./search.ts";
import type { Account } from "./stakes.ts";
import { type Solvable, Valuation, type ValuationOptions } from "./valuation.ts";

/** Far above the gaps of the bounds that a regret is made from. Smaller payoffs get less. */
const STABLE = 1e-8;

export class FoundPlay {
  readonly valuation: Valuation;
  /** For each seat, the most that it could gain from any state on, by playing otherwise. */
  readonly regrets: Fraction[];
  readonly isStable: boolean;
  readonly #taken: Int32Array;

  constructor(
    readonly game: Solvable,
    accounts: readonly Account[],
    { onProgress, share }: ValuationOptions,
  ) {
    const step = (index: number): OnProgress => stepOf(onProgress, index, accounts.length + 2);
    this.#taken = searchPlay(game.graph, game.parts, step(0));
    this.valuation = new Valuation(this.#fixed(), accounts, { share, onProgress: step(1) });
    this.regrets = accounts.map((account, seat) => {
      const reply = new Valuation(this.#fixed(seat), [account], {
        share: Number(this.valuation.isExact),
        onProgress: step(seat + 2),
      });
      return this.#regretOf(seat, reply);
    });
    const largest = game.graph.catalogue.rewards.flat().reduce(
      (most, payoff) => Math.max(most, Math.abs(Number(payoff))),
      0,
    );
    this.isStable = this.regrets.every((regret) => Number(regret) <= STABLE * Math.min(1, largest));
  }

  /** It keeps the whole game's parts, so that states which this play avoids are valued too. */
  #fixed(freeSeat?: number): Solvable {
    const { graph, parts } = this.game;
    const firsts = graph.firsts.slice();
    const ends = graph.ends.slice();
    parts.order.forEach((node) => {
      if (!isFree(graph, node) || menuAt(graph, node).player === freeSeat) return;
      firsts[node] = this.#taken[node]!;
      ends[node] = this.#taken[node]! + 1;
    });
    return { ...this.game, graph: { ...graph, firsts, ends }, isGeneral: false };
  }

  /** A player gains most from one of their own choices on, since other nodes only average those. */
  #regretOf(seat: number, reply: Valuation): Fraction {
    const { graph, parts } = this.game;
    const choices = parts.order.filter((node) =>
      isFree(graph, node) && menuAt(graph, node).player === seat
    );
    if (reply.isExact && this.valuation.isExact) {
      const gainAt = (node: number): Fraction =>
        reply.worth(node).lower.minus(this.valuation.worth(node, seat).lower);
      return greatestBy([new Fraction(0), ...Array.from(choices, gainAt)], (gain) => gain);
    }
    const gainAt = (node: number): number =>
      reply.doubleAt(node, 0, 1) - this.valuation.doubleAt(node, seat, 0);
    const most = choices.reduce((most, node) => Math.max(most, gainAt(node)), 0);
    return boundsAround(most, most).upper;
  }

  /** The move that was found, and then any that the mover may value the same. */
  bestEdges(node: number): number[] {
    const { graph } = this.game;
    const { player } = menuAt(graph, node);
    const taken = this.#taken[node]!;
    const isLevel = (edge: number): boolean =>
      edge !== taken &&
      this.valuation.mayBeLevel(graph.targets[edge]!, graph.targets[taken]!, player);
    return [taken, ...edgesOf(graph, node).filter(isLevel)];
  }
}
