/** A moment in a game: who holds what, and whose turn it is. */
import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { ERRORS, TERMS } from "../../common/errors.ts";
import type { ProgressOptions } from "../../common/progress.ts";
import { range } from "../../exact/integers.ts";
import type { GameRules, Score } from "./game.ts";
import { isInTurn, MAX_PLAYERS, rerollsBySeat, seatName, usualPlayers } from "./game.ts";
import type { Hand } from "./hand.ts";

/** The point of the game to advise at. */
export interface GameOptions extends ProgressOptions {
  /** 1 to 8. Default: two, or as many as there are hands or entries in `rerolls`. */
  players?: number;
  /** Whose turn it is in an `open` or `simultaneous` game. Earlier hands are final. Default `A`. */
  player?: string;
  /** Rerolls that player still has. Default: all that the rules give. */
  rerollsLeft?: number;
  /** Under `leader-caps`, how many rerolls the first player used. Default: all. */
  cap?: number;
  /** For one player alone, a score to reach in place of the highest mean. */
  target?: Score;
}

export interface Position {
  /** The advised seat, from 0. */
  seat: number;
  /** Each seat's rerolls in a whole turn, under any cap. */
  rerolls: number[];
  rerollsLeft: number;
  cap?: number;
}

/** In the in-turn orders, later seats have not rolled, so the last hand is the one to play. */
export function readPosition(
  rules: GameRules,
  hands: readonly Hand[],
  options: GameOptions,
): Position {
  checkOptions(options, ["players", "player", "rerollsLeft", "cap", "target", "onProgress"]);
  checkHandCount(hands, 1);
  const { players = Math.max(hands.length, usualPlayers(rules)) } = options;
  const uncapped = rerollsBySeat(rules, players);
  const inTurn = isInTurn(rules.order);
  const counts = { players, order: rules.order, count: hands.length };
  if (inTurn && hands.length > players) throw ERRORS.extraHands(counts);
  if (!inTurn && hands.length !== players) {
    throw hands.length === 1 ? ERRORS.loneHand(counts) : ERRORS.handCount(counts);
  }
  if (options.target !== undefined && players > 1) throw ERRORS.targetNotAlone();
  const seats = inTurn ? [hands.length - 1] : range(0, players - 1);
  const names = seats.map(seatName);
  const player = checkChoice(TERMS.player(), options.player ?? names[0], names);
  const seat = seats[names.indexOf(player)]!;

  const capped = rules.order === "leader-caps" && seat > 0;
  if (options.cap !== undefined && !capped) throw ERRORS.strayCap();
  const cap = capped
    ? checkInteger(TERMS.cap(), options.cap ?? uncapped[0], 0, uncapped[0]!)
    : undefined;
  const rerolls = uncapped.map((count) => Math.min(count, cap ?? Infinity));
  const least = rules.order === "simultaneous" && players > 1 ? 1 : 0;
  const { rerollsLeft = rerolls[seat] } = options;
  return {
    seat,
    rerolls,
    cap,
    rerollsLeft: checkInteger(TERMS.rerollsLeft(), rerollsLeft, least, rerolls[seat]!),
  };
}

export function checkHandCount(hands: unknown, min: number): void {
  if (Array.isArray(hands) && hands.length >= min && hands.length <= MAX_PLAYERS) return;
  const found = Array.isArray(hands) ? hands.length : hands;
  throw ERRORS.notADeal({ min, max: MAX_PLAYERS, found });
}
