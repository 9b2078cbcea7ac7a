/** The table of all deals of a game for two, with or without the play behind it. */
import { checkOptions } from "../../common/checks.ts";
import { ERRORS } from "../../common/errors.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../../common/progress.ts";
import { type Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { type DealMethod, type Deals, solveDeals } from "./deals.ts";
import {
  checkGame,
  cutOver,
  type Game,
  type GameRules,
  rerollsBySeat,
  winAndLoss,
} from "./game.ts";
import type { Face, Hand } from "./hand.ts";
import { Lattice, setCount } from "./lattice.ts";
import { type MixedDeals, solveMixedDeals } from "./mixed_deals.ts";
import { type GameMix, mixesOf } from "./odds.ts";

/** A strategy holds several numbers for each deal, and feeds charts with a point for each. */
const MAX_STRATEGY_HANDS = 1000;

/** A's payoff for every pair of opening hands. */
export interface GameTable<F extends Face = Face, R = GameRules> {
  /** The rules it was solved under, defaults filled in. */
  readonly rules: R;
  /** At least the chance that an explosion is cut off in the game, if there is one. */
  readonly cut?: Fraction;
  /** Every distinct hand, weakest first. */
  readonly hands: F[][];
  /** The category of each hand. */
  readonly categories: string[];
  /** How many outcomes of one roll give each hand. */
  readonly rolls: number[];
  /** A's payoff when A opens with `a` and B with `b`, whether or not A sees that in time. */
  at(a: Hand, b: Hand): Fraction;
  /** A's payoff before the first roll. */
  overall(): Fraction;
}

/** How often a player's first reroll takes a given number of dice. */
export type GameRerollRow<Category extends string = string> = {
  /** A plays first and B second. */
  player: "A" | "B";
  /** The category of that player's opening hand, or `all`. */
  opening: Category | "all";
  /** Dice rerolled. */
  dice: number;
  /** The chance of rerolling that many, given the opening. */
  chance: Fraction;
};

/** The whole table, with the play behind it. */
export interface GameStrategy<F extends Face = Face, R = GameRules> extends GameTable<F, R> {
  /** A's chance of the higher hand, before the first roll. */
  readonly win: Fraction;
  /** The chance of level hands, before the first roll. */
  readonly tie: Fraction;
  /** B's chance of the higher hand, before the first roll. */
  readonly loss: Fraction;
  /** Reroll frequencies, weighted by how likely each deal is. */
  readonly rerolls: GameRerollRow[];
  /** A's best first keep when A opens with `a` and B with `b`. Of a mix, the likeliest. */
  keep(a: Hand, b: Hand): F[];
  /** In a simultaneous game, each player's mix of keeps. */
  mix?(a: Hand, b: Hand): GameMix<F>[];
}

/**
 * Solves every pair of opening hands.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const highDie = { dice: 1, score: ([face]: number[]) => face! };
 * deepEqual(`${gameTable(highDie).at([6], [1])}`, "5/6");
 * ```
 *
 * @throws {InputError} For a bad game, or a table of more than 256 MB.
 */
export function gameTable<F extends Face>(
  game: Game<F>,
  options: ProgressOptions = {},
): GameTable<F> {
  checkOptions(options, ["onProgress"]);
  return tableOf(new Lattice(checkGame(game)), {}, progressOf(options)) as GameTable<F>;
}

/**
 * Solves every deal and records how both players play it, for a game of up to 1,000 hands.
 *
 * @throws {InputError} For a bad game, or one past a limit.
 */
export function gameStrategy<F extends Face>(
  game: Game<F>,
  options: ProgressOptions = {},
): GameStrategy<F> {
  checkOptions(options, ["onProgress"]);
  const checked = checkGame(game);
  const hands = setCount(checked, checked.rules.dice);
  if (hands > MAX_STRATEGY_HANDS) {
    throw ERRORS.strategySize({ limit: MAX_STRATEGY_HANDS, count: hands });
  }
  return strategyOf(new Lattice(checked), progressOf(options)) as GameStrategy<F>;
}

export function solveAnyDeals(
  lattice: Lattice,
  method: DealMethod,
  onProgress: OnProgress,
): Deals | MixedDeals {
  return lattice.game.rules.order === "simultaneous"
    ? solveMixedDeals(lattice, onProgress)
    : solveDeals(lattice, method, onProgress);
}

export function tableOf(lattice: Lattice, method: DealMethod, onProgress: OnProgress): GameTable {
  return wrap(lattice, solveAnyDeals(lattice, method, onProgress));
}

function wrap(lattice: Lattice, deals: Deals): GameTable {
  return {
    rules: lattice.game.rules,
    ...cutOver(lattice.game.rules, rerollsBySeat(lattice.game.rules, 2)),
    hands: lattice.hands(),
    categories: lattice.categories(),
    rolls: lattice.rollCounts(),
    at: (a, b) => deals.payoff(lattice.handOf(a, 0), lattice.handOf(b, 1)),
    overall: () => deals.overall(),
  };
}

export function strategyOf(lattice: Lattice, onProgress: OnProgress): GameStrategy {
  const deals = solveAnyDeals(lattice, { record: true }, onProgress);
  const table = wrap(lattice, deals);
  const play = deals.play!;
  return {
    ...table,
    ...winAndLoss(table.rules, deals.overall(), play.tie()),
    rerolls: play.rerolls().flatMap((tally, seat) =>
      rerollRows(table, seat === 0 ? "A" : "B", tally)
    ),
    keep: (a, b) => lattice.facesOf(play.keep(lattice.handOf(a, 0), lattice.handOf(b, 1))),
    ..."solution" in deals && {
      mix: (a, b) => mixesOf(lattice, deals.solution(lattice.handOf(a, 0), lattice.handOf(b, 1))),
    },
  };
}

/** `tally` has a weight for each opening hand and each number of dice. */
function rerollRows(
  { categories, rules }: GameTable,
  player: "A" | "B",
  tally: readonly Fraction[][],
): GameRerollRow[] {
  const rowsFor = (opening: string, hands: readonly Fraction[][]): GameRerollRow[] => {
    const total = sumFractions(hands.map(sumFractions));
    return range(0, rules.dice).map((dice) => {
      const chance = sumFractions(hands.map((hand) => hand[dice]!)).dividedBy(total);
      return { player, opening, dice, chance };
    });
  };
  const byCategory = [...new Set(categories)].filter((category) => category !== "all")
    .flatMap((category) => rowsFor(category, tally.filter((_, i) => categories[i] === category)));
  return [...rowsFor("all", tally), ...byCategory];
}
