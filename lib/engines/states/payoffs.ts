/** What each player gets from each node of a game, with best play from there. */
import { type OnProgress, rising } from "../../common/progress.ts";
import { asChances, type Bounds, outward } from "../../exact/bounds.ts";
import { withinBudget } from "../../exact/budget.ts";
import { asChance, Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { type Graph, isFree, TOGETHER } from "../../graph/graph.ts";
import { narrowed } from "../../graph/narrow.ts";
import type { GameWorth, Stability } from "../../graph/results.ts";
import { constantSum, paysChances } from "../../graph/rewards.ts";
import { FoundPlay } from "./found_play.ts";
import { type Account, payoffOf } from "./stakes.ts";
import {
  needsDepth,
  type Solvable,
  solvable,
  Valuation,
  type ValueRange,
  valueRange,
} from "./valuation.ts";

export class PayoffTable {
  readonly valuation: Valuation;
  readonly areChances: boolean;
  /** Only where best play could not be worked out backwards. */
  readonly found?: FoundPlay;

  /** With `shared`, the second player gets what the first does not. */
  constructor(
    readonly graph: Graph,
    onProgress: OnProgress,
    readonly shared: ((node: number) => Fraction) | undefined = constantSum(graph),
    { doubt = 0, areChances = paysChances(graph) }: { doubt?: number; areChances?: boolean } = {},
  ) {
    const { game, accounts } = stakesOf(graph, shared !== undefined);
    const report = rising(onProgress);
    const best = bestPlay(game, accounts.map((account) => ({ ...account, doubt })), report);
    this.found = best ? undefined : new FoundPlay(game, accounts, { onProgress: report });
    this.valuation = best ?? this.found!.valuation;
    this.areChances = areChances;
  }

  /** The move that is played, and then any that are or may be as good. */
  bestEdges(node: number): number[] {
    return (this.found ?? this.valuation).bestEdges(node);
  }

  /** What a player does at a choice: the place of a move, or a weight for each. */
  choiceAt(node: number, player: number): number | bigint[] {
    if (this.graph.kinds[node] === TOGETHER) return this.valuation.mixesAt(node)[player]!;
    return this.bestEdges(node)[0]! - this.graph.firsts[node]!;
  }

  /** The game with only the moves that are played. */
  played(): Solvable {
    return solvable(narrowed(this.graph, (node, { player }) => this.choiceAt(node, player)), true);
  }

  /** The most that each player could gain from any state on, by playing otherwise. */
  get regrets(): Fraction[] {
    const regrets = this.found?.regrets ??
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
    return { ...all[0]!, ...seats, bounds, ...stabilityOf([this]) };
  }
}

/** Of play that takes its moves from all of these. */
export function stabilityOf(tables: readonly (PayoffTable | undefined)[]): Stability {
  const found = tables.flatMap((table) => table?.found ?? []);
  return {
    converged: found.every(({ isStable }) => isStable),
    ...found.length > 0 && { isOneOfMany: true },
  };
}

/** Nothing, if payoffs are not opposed and there is a choice in a loop, or too much for fractions. */
function bestPlay(
  game: Solvable,
  accounts: Account[],
  onProgress: OnProgress,
): Valuation | undefined {
  const hasChoice = (nodes: Int32Array): boolean => nodes.some((node) => isFree(game.graph, node));
  if (game.isGeneral && [...game.parts.loops.values()].some(hasChoice)) return undefined;
  return withinBudget(() => new Valuation(game, accounts, { onProgress }));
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
