/** What each player gets from each node of a game, with best play from there. */
import { type OnProgress, rising } from "../../common/progress.ts";
import { asChances, type Bounds, outward } from "../../exact/bounds.ts";
import { asChance, Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { type Graph, isFree, narrowed } from "../../graph/graph.ts";
import { FoundPlay } from "./found_play.ts";
import { OutOfBudget } from "./ratios.ts";
import { type Account, constantSum, hasGains, payoffOf } from "./stakes.ts";
import {
  needsDepth,
  type Solvable,
  solvable,
  Valuation,
  type ValueRange,
  valueRange,
} from "./valuation.ts";

/** What a result says of the payoffs from one state. Its own bounds and `value` are the first player's. */
export interface GameWorth extends Bounds {
  /** Each player's payoff, if they are known exactly. */
  seats?: Fraction[];
  /** Bounds on each player's payoff. */
  bounds: Bounds[];
  /** Whether no player who chooses freely could gain more than 1e-8 by playing otherwise. */
  converged: boolean;
  /** Whether the play was found by a search, in a game where other stable play may pay otherwise. */
  isOneOfMany?: true;
}

/** Far above the gaps of the bounds that a regret is made from. */
const STABLE = new Fraction(1, 1e8);

export class PayoffTable {
  readonly valuation: Valuation;
  readonly areChances: boolean;
  /** Only where best play could not be worked out backwards. */
  readonly #found?: FoundPlay;

  /** With `shared`, the second player gets what the first does not. */
  constructor(
    readonly graph: Graph,
    onProgress: OnProgress,
    readonly shared: ((node: number) => Fraction) | undefined = constantSum(graph),
  ) {
    const { game, accounts } = stakesOf(graph, shared !== undefined);
    const report = rising(onProgress);
    const best = bestPlay(game, accounts, report);
    this.#found = best ? undefined : new FoundPlay(game, accounts, report);
    this.valuation = best ?? this.#found!.valuation;
    this.areChances = paysChances(graph);
  }

  /** The move that is played, and then any that are or may be as good. */
  bestEdges(node: number): number[] {
    return (this.#found ?? this.valuation).bestEdges(node);
  }

  /** The game with only the moves that are played. */
  played(): Solvable {
    const { graph } = this;
    return solvable(
      narrowed(graph, (node) => this.bestEdges(node)[0]! - graph.firsts[node]!),
      true,
    );
  }

  /** The most that each player could gain from any state on, by playing otherwise. */
  get regrets(): Fraction[] {
    const regrets = this.#found?.regrets ??
      Array.from({ length: this.graph.catalogue.players }, () => new Fraction(0));
    return this.areChances ? regrets.map(asChance) : [...regrets];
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
    const bounds = all.map(({ lower, upper }) => ({ lower, upper }));
    const converged = this.regrets.every((regret) => regret.compare(STABLE) <= 0);
    return { ...all[0]!, ...seats, bounds, converged, ...this.#found && { isOneOfMany: true } };
  }
}

/** Nothing, if payoffs are not opposed and there is a choice in a loop, or too much for fractions. */
function bestPlay(
  game: Solvable,
  accounts: Account[],
  onProgress: OnProgress,
): Valuation | undefined {
  const hasChoice = (nodes: Int32Array): boolean => nodes.some((node) => isFree(game.graph, node));
  if (game.isGeneral && [...game.parts.loops.values()].some(hasChoice)) return undefined;
  try {
    return new Valuation(game, accounts, { onProgress });
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

function stakesOf(graph: Graph, isShared: boolean): { game: Solvable; accounts: Account[] } {
  const players = isShared ? 1 : graph.catalogue.players;
  const accounts = range(0, players - 1).map((player) => payoffOf(graph, player));
  return { game: solvable(graph, players === 1), accounts };
}

/** @throws {InputError} If the game would need exact values, which dice with no end never give. */
export function valueRanges(graph: Graph): ValueRange[] {
  const { game, accounts } = stakesOf(graph, constantSum(graph) !== undefined);
  const ranges = accounts.map((account) => game.isGeneral ? undefined : valueRange(game, account));
  if (ranges.every((range) => range !== undefined)) return ranges;
  throw needsDepth();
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
