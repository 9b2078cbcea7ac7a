/** The table of all deals of a game for two, with or without the play behind it. */
import { type OnProgress, progressIn, type ProgressOptions } from "../../common/progress.ts";
import { asChance, type Fraction, sumFractions } from "../../exact/fraction.ts";
import { type DealMethod, type Deals, solveDeals } from "./deals.ts";
import { ERRORS } from "./errors.ts";
import {
  checkGame,
  cutOver,
  type GameRules,
  type RerollGame,
  rerollsBySeat,
  winAndLoss,
} from "./game.ts";
import type { Face, Hand } from "../../dice/cup/hand.ts";
import type { Lattice } from "./lattice.ts";
import { Match } from "./match.ts";
import { solveMixedDeals } from "./mixed_deals.ts";
import { type GameMix, keepOf, mixesOf } from "./odds.ts";

/** A strategy holds several numbers for each deal, and feeds charts with a point for each. */
const MAX_STRATEGY_HANDS = 1000;

/** The hands that a player can open with. */
export interface GameOpenings<F = Face> {
  /** Every distinct hand, weakest first. */
  readonly hands: F[][];
  /** The category of each hand. */
  readonly categories: string[];
  /** How many outcomes of one roll give each hand. */
  readonly rolls: number[];
}

/** A's payoff for every pair of opening hands. */
export interface GameTable<F = Face, R = GameRules> extends GameOpenings<F> {
  /** The rules it was solved under, defaults filled in. */
  readonly rules: R;
  /** At least the chance that an explosion is cut off in the game, if there is one. */
  readonly cut?: Fraction;
  /** B's hands, if the game has `seats`. The table's own are then A's. */
  readonly second?: GameOpenings<F>;
  /** A's payoff when A opens with `a` and B with `b`, whether or not A sees that in time. */
  at(a: Hand<F>, b: Hand<F>): Fraction;
  /** A's payoff before the first roll. */
  overall(): Fraction;
}

/** How often a player's first reroll takes a given number of dice. */
export type GameRerollRow = {
  /** A plays first and B second. */
  player: "A" | "B";
  /** The category of that player's opening hand, or `all`. */
  opening: string;
  /** Dice rerolled. */
  dice: number;
  /** The chance of rerolling that many, given the opening. */
  chance: Fraction;
};

/** The whole table, with the play behind it. */
export interface GameStrategy<F = Face, R = GameRules> extends GameTable<F, R> {
  /** A's chance of the higher hand, before the first roll. */
  readonly win: Fraction;
  /** The chance of level hands, before the first roll. */
  readonly tie: Fraction;
  /** B's chance of the higher hand, before the first roll. */
  readonly loss: Fraction;
  /** Reroll frequencies, weighted by how likely each deal is. */
  readonly rerolls: GameRerollRow[];
  /** A's best first keep when A opens with `a` and B with `b`. Of a mix, the likeliest. */
  keep(a: Hand<F>, b: Hand<F>): F[];
  /** Where A's dice are not all alike, the die that shows each face of that keep. */
  keepDice?(a: Hand<F>, b: Hand<F>): string[];
  /** In a simultaneous game, each player's mix of keeps. */
  mix?(a: Hand<F>, b: Hand<F>): GameMix<F>[];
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
export function gameTable<F = Face>(
  game: RerollGame<F>,
  options: ProgressOptions = {},
): GameTable<F> {
  return tableOf(new Match(checkGame(game)), {}, progressIn(options)) as GameTable<F>;
}

/**
 * Solves every deal and records how both players play it, for a game of up to 1,000 hands.
 *
 * @throws {InputError} For a bad game, or one past a limit.
 */
export function gameStrategy<F = Face>(
  game: RerollGame<F>,
  options: ProgressOptions = {},
): GameStrategy<F> {
  const checked = checkGame(game);
  const hands = Math.max(...checked.kits.map(({ cup }) => cup.handCount));
  if (hands > MAX_STRATEGY_HANDS) {
    throw ERRORS.strategySize({ limit: MAX_STRATEGY_HANDS, count: hands });
  }
  return strategyOf(new Match(checked), progressIn(options)) as GameStrategy<F>;
}

export function solveAnyDeals(match: Match, method: DealMethod, onProgress: OnProgress): Deals {
  return match.rules.order === "simultaneous"
    ? solveMixedDeals(match, onProgress)
    : solveDeals(match, method, onProgress);
}

export function tableOf(match: Match, method: DealMethod, onProgress: OnProgress): GameTable {
  return wrap(match, solveAnyDeals(match, method, onProgress));
}

export function openingsOf(lattice: Lattice): GameOpenings {
  return { hands: lattice.hands(), categories: lattice.categories(), rolls: lattice.rollCounts() };
}

function wrap(match: Match, deals: Deals): GameTable {
  const { rules, game, pair: [ofA, ofB] } = match;
  return {
    rules,
    ...cutOver(game, rerollsBySeat(rules, 2)),
    ...openingsOf(ofA),
    ...rules.seats && { second: openingsOf(ofB) },
    at: (a, b) => deals.payoff(match.handOf(a, 0), match.handOf(b, 1)),
    overall: () => deals.overall(),
  };
}

export function strategyOf(match: Match, onProgress: OnProgress): GameStrategy {
  const deals = solveAnyDeals(match, { record: true }, onProgress);
  const table = wrap(match, deals);
  const play = deals.play!;
  const ofA = match.lattice(0);
  const keepIn = (a: Hand, b: Hand): number => play.keep(match.handOf(a, 0), match.handOf(b, 1));
  const [forA, forB] = play.rerolls();
  return {
    ...table,
    ...winAndLoss(table.rules, deals.overall(), play.tie()),
    rerolls: [...rerollRows(table, "A", forA!), ...rerollRows(table.second ?? table, "B", forB!)],
    keep: (a, b) => ofA.facesOf(keepIn(a, b)),
    ...ofA.cup.isMixed && { keepDice: (a, b) => keepOf(ofA, keepIn(a, b)).keepDice! },
    ...deals.solutions && {
      mix: (a, b) => mixesOf(match, deals.solutions![match.handOf(a, 0)]![match.handOf(b, 1)]!),
    },
  };
}

/** `tally` has a weight for each opening hand and each number of dice. */
function rerollRows(
  { categories }: GameOpenings,
  player: "A" | "B",
  tally: readonly Fraction[][],
): GameRerollRow[] {
  const rowsFor = (opening: string, hands: readonly Fraction[][]): GameRerollRow[] => {
    const total = sumFractions(hands.map(sumFractions));
    return tally[0]!.map((_, dice) => {
      const chance = asChance(sumFractions(hands.map((hand) => hand[dice]!)).dividedBy(total));
      return { player, opening, dice, chance };
    });
  };
  const byCategory = [...new Set(categories)].filter((category) => category !== "all")
    .flatMap((category) => rowsFor(category, tally.filter((_, i) => categories[i] === category)));
  return [...rowsFor("all", tally), ...byCategory];
}
