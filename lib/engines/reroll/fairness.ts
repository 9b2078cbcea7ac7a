import { checkInteger, checkOptions } from "../../common/checks.ts";
import { progressOf, type ProgressOptions } from "../../common/progress.ts";
import { Fraction } from "../../exact/fraction.ts";
import { ERRORS } from "./errors.ts";
import type { GameRules, RerollGame } from "./game.ts";
import { checkGame, cutOver, isInTurn, MAX_PLAYERS, rerollsBySeat, usualPlayers } from "./game.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { Match } from "./match.ts";
import { chancesFrom } from "./odds.ts";
import { seatsAt } from "./seats.ts";
import { solveAnyDeals } from "./table.ts";

/** Each seat's payoff before any die is rolled. */
export interface GameFairness {
  /** The first seat's. */
  value: Fraction;
  /** In order of play. They add up to 1. */
  seats: Fraction[];
  /** The rules that were assumed, defaults filled in. */
  rules: GameRules;
  /** At least the chance that an explosion is cut off in the game, if there is one. */
  cut?: Fraction;
}

/**
 * Is it fair? Up to eight may play in turn, and two in an `open` or `simultaneous` game.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const highDie = { dice: 1, rerolls: 0, order: "in-turn", score: ([face]: number[]) => face! } as const;
 * deepEqual(gameFairness(highDie).seats.map(String), ["5/12", "7/12"]);
 * ```
 *
 * @throws {InputError} For a bad game, or work past a limit.
 */
export function gameFairness<F = Face>(
  game: RerollGame<F>,
  options: { players?: number } & ProgressOptions = {},
): GameFairness {
  checkOptions(options, ["players", "onProgress"]);
  const checked = checkGame(game);
  const { rules } = checked;
  const { players = usualPlayers(rules) } = options;
  const rerolls = rerollsBySeat(rules, checkInteger("players", players, 2, MAX_PLAYERS));
  const inTurn = isInTurn(rules.order);
  if (!inTurn && players > 2) throw ERRORS.playersBeforeRoll({ order: rules.order, players });
  const onProgress = progressOf(options);
  const match = new Match(checked);
  let seats: Fraction[];
  if (inTurn) {
    seats = chancesFrom(seatsAt(match, { rerolls }, onProgress)).seats;
    onProgress(1);
  } else {
    const value = solveAnyDeals(match, {}, onProgress).overall();
    seats = [value, new Fraction(1).minus(value)];
  }
  return { value: seats[0]!, seats, rules, ...cutOver(checked, rerolls) };
}
