/** A moment in a game: who holds what, and whose turn it is. */
import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { TERMS as COMMON_TERMS } from "../../common/errors.ts";
import { at } from "../../common/input_error.ts";
import { ERRORS, TERMS } from "./errors.ts";
import type { Lattice } from "./lattice.ts";
import type { ProgressOptions } from "../../common/progress.ts";
import { range } from "../../exact/integers.ts";
import type { GameRules } from "./game.ts";
import type { AnyScore } from "./kit.ts";
import { isInTurn, MAX_PLAYERS, rerollsBySeat, seatName, usualPlayers } from "./game.ts";
import type { Hand } from "../../dice/cup/hand.ts";

/** The point of the game to advise at. */
export interface GameOptions extends ProgressOptions {
  /** 1 to 8. Default: two, or as many as there are hands or entries in `rerolls`. */
  players?: number;
  /** Whose turn it is in an `open` or `simultaneous` game. Earlier hands are final. Default `A`. */
  player?: string;
  /** Rerolls that player still has. Default: all that the rules give. */
  rerollsLeft?: number;
  /** With `locks`, the dice of that player's hand that were kept before. Default: none. */
  locked?: Hand<unknown>;
  /** Under `leader-caps`, how many rerolls the first player used. Default: all. */
  cap?: number;
  /** For one player alone, a score to reach in place of the highest mean. */
  target?: AnyScore;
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
  hands: readonly unknown[],
  options: GameOptions,
): Position {
  checkOptions(options, [
    "players",
    "player",
    "rerollsLeft",
    "locked",
    "cap",
    "target",
    "onProgress",
  ]);
  checkHandCount(hands, 1);
  const { players = Math.max(hands.length, usualPlayers(rules)) } = options;
  const uncapped = rerollsBySeat(rules, players);
  const inTurn = isInTurn(rules.order);
  const counts = { players, order: rules.order, count: hands.length };
  if (inTurn && hands.length > players) throw ERRORS.extraHands(counts);
  if (!inTurn && hands.length !== players) throw ERRORS.handCount(counts);
  if (options.target !== undefined && players > 1) throw ERRORS.targetNotAlone();
  const seats = inTurn ? [hands.length - 1] : range(0, players - 1);
  const names = seats.map(seatName);
  const named = seats.find((seat) => isNamed(rules, seat, options.player));
  const asked = named === undefined ? options.player ?? names[0] : seatName(named);
  const seat = seats[names.indexOf(checkChoice(TERMS.player(), asked, names))]!;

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
    rerollsLeft: checkInteger(COMMON_TERMS.rerollsLeft(), rerollsLeft, least, rerolls[seat]!),
  };
}

/** A seat's letter comes before a name that looks like one. */
function isNamed({ seats }: GameRules, seat: number, player: unknown): boolean {
  const name = seats?.[seat]?.name?.toUpperCase() ?? "";
  return name.length > 1 && name === String(player).toUpperCase();
}

/** The node of the locked dice in the advised player's hand. */
export function readLocked(
  lattice: Lattice,
  hand: number,
  { seat, rerolls, rerollsLeft }: Position,
  { locked }: GameOptions,
): number {
  const { kit, keeps, firstHand } = lattice;
  if (locked === undefined) {
    if (kit.locks && rerollsLeft > 0 && rerollsLeft < rerolls[seat]!) throw ERRORS.whichLocked();
    return 0;
  }
  const places = at(TERMS.locked(), () => kit.reader.readPart(locked, keeps[firstHand + hand]!));
  if (places.length === 0) return 0;
  if (!kit.locks) throw ERRORS.strayLocked();
  if (rerollsLeft === rerolls[seat]) throw ERRORS.lockedTooSoon({ rerolls: rerollsLeft });
  return lattice.nodeOf(places);
}

export function checkHandCount(hands: unknown, min: number): void {
  if (Array.isArray(hands) && hands.length >= min && hands.length <= MAX_PLAYERS) return;
  const found = Array.isArray(hands) ? hands.length : hands;
  throw ERRORS.notADeal({ min, max: MAX_PLAYERS, found });
}
