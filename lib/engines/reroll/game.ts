/** A reroll game: like dice, a score for a finished hand, and rerolls for each seat. */
import { checkChoice, checkInteger, checkKeys } from "../../common/checks.ts";
import { ERRORS, TERMS } from "../../common/errors.ts";
import type { DieLike } from "../../dice/die.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import { Fraction } from "../../exact/fraction.ts";
import { facesOf } from "./faces.ts";
import { type Face, HandReader } from "./hand.ts";

/** Higher wins. Lists compare from the left, and a list is above its own beginning. */
export type Score = number | readonly number[];

export const ORDERS = ["open", "in-turn", "leader-caps", "simultaneous"] as const;
export const TIE_RULES = ["later", "split", "first"] as const;

/** The rules of a game that are plain data. */
export interface GameRules<F extends Face = Face> {
  /** For titles and file names. */
  name: string;
  /** 1 to 8. Default 5. */
  dice: number;
  /** Up to 20 distinct faces; one that is listed twice is twice as likely. Default 1 to 6. */
  faces: readonly F[];
  /** 0 to 5, for all the seats or for each. Default 1. */
  rerolls: number | readonly number[];
  /** Who sees what, and when. Default `open`. */
  order: typeof ORDERS[number];
  /** Who gets a tie. Default `later`. */
  ties: typeof TIE_RULES[number];
  /** How the faces were read, if they were given as notation. */
  reading?: string;
  /** The chance that an explosion is cut off in one roll of one die, if there is one. */
  cut?: Fraction;
}

/** A game as its designer writes it. The functions get faces in the order of the `faces` list. */
export interface Game<F extends Face = Face>
  extends Partial<Omit<GameRules<F>, "faces" | "reading" | "cut">> {
  /** A list, a number of sides, or any die of numbers or words. */
  faces?: DieLike<F>;
  /** What a finished hand is worth. */
  score(faces: F[]): Score;
  /** Whether these may be kept for a reroll. Standing on a hand is always allowed. */
  mayKeep?(kept: F[]): boolean;
  /** Names and bands the hands in charts. */
  category?(faces: F[]): string;
}

/** A game that has been checked. The solvers know a face by its place in `faces`. */
export interface CheckedGame extends Pick<Game, "score" | "mayKeep" | "category"> {
  rules: GameRules;
  /** Each once. */
  faces: Face[];
  /** It rolls a place in `faces`. */
  die: Weighted;
  /** The ways that all the dice can fall. A kept die counts as a roll that changes nothing. */
  outcomes: bigint;
  reader: HandReader;
}

/**
 * The key of a game's `Typing`. As a symbol it follows a game that is spread into another,
 * and is no part of the format of game files.
 */
export const TYPING: symbol = Symbol("typing");

export const DEFAULTS = { dice: 5, faces: 6, rerolls: 1, order: "open", ties: "later" } as const;
export const MAX_PLAYERS = 8;
const MAX_DICE = 8;
const MAX_REROLLS = 5;
/** Counts are multiplied by this in doubles, which needs bits to spare. */
const MAX_OUTCOMES = 10n ** 12n;

const KEYS = ["name", ...Object.keys(DEFAULTS), "score", "mayKeep", "category", "description"];

/** @throws {InputError} Naming the rule that is wrong. */
export function checkGame(game: Game): CheckedGame {
  if (typeof game === "string") throw ERRORS.gameIsText({ found: game });
  checkKeys(TERMS.game(), game, KEYS);
  const { name = "Your game", score, mayKeep, category } = game;
  if (typeof name !== "string") throw ERRORS.nameNotText({ found: name });
  for (const [key, value] of Object.entries({ score, mayKeep, category })) {
    if (typeof value === "function" || (value === undefined && key !== "score")) continue;
    throw ERRORS.ruleNotAFunction({ rule: key, found: value });
  }
  const rules: GameRules = {
    name,
    dice: checkInteger("dice", game.dice ?? DEFAULTS.dice, 1, MAX_DICE),
    ...facesOf(game.faces ?? DEFAULTS.faces),
    rerolls: checkRerolls(game.rerolls ?? DEFAULTS.rerolls),
    order: checkChoice("order", game.order ?? DEFAULTS.order, ORDERS),
    ties: checkChoice("ties", game.ties ?? DEFAULTS.ties, TIE_RULES),
  };
  const faces = [...new Set(rules.faces)];
  return {
    rules,
    faces,
    die: Weighted.from({ faces: rules.faces.map((face) => faces.indexOf(face)) }),
    outcomes: checkOutcomes(rules),
    reader: new HandReader(faces, rules.dice, Reflect.get(game, TYPING)),
    score: score.bind(game),
    mayKeep: mayKeep?.bind(game),
    category: category?.bind(game),
  };
}

function checkRerolls(rerolls: unknown): number | number[] {
  const check = (count: unknown): number => checkInteger("rerolls", count, 0, MAX_REROLLS);
  if (!Array.isArray(rerolls)) return check(rerolls);
  checkInteger(TERMS.seats(), rerolls.length, 1, MAX_PLAYERS);
  return Array.from(rerolls, check);
}

function checkOutcomes({ faces, dice }: GameRules): bigint {
  const outcomes = BigInt(faces.length) ** BigInt(dice);
  if (outcomes <= MAX_OUTCOMES) return outcomes;
  throw ERRORS.rollOutcomes({ limit: MAX_OUTCOMES, dice, sides: faces.length });
}

/** How many play, unless the asker says: a seat for each entry of `rerolls`, or else two. */
export function usualPlayers({ rerolls }: GameRules): number {
  return typeof rerolls === "number" ? 2 : rerolls.length;
}

/** Each seat's rerolls, if the rules allow that many players. One alone takes the first seat's. */
export function rerollsBySeat(rules: GameRules, players: number): number[] {
  const { rerolls, order, ties } = rules;
  checkInteger("players", players, 1, MAX_PLAYERS);
  const bySeat = typeof rerolls === "number" ? Array<number>(players).fill(rerolls) : [...rerolls];
  if (players === 1) return bySeat.slice(0, 1);
  if (bySeat.length !== players) throw ERRORS.seatCount({ seats: bySeat.length, players });
  if (players > 2 && ties === "split") throw ERRORS.splitTies({ players });
  if (order === "simultaneous" && `${bySeat}` !== "1,1") {
    throw ERRORS.simultaneousRerolls({ rerolls: bySeat });
  }
  return bySeat;
}

/** What a win and a tie pay the earlier player, in the smallest whole units. */
export function stakes({ ties }: Pick<GameRules, "ties">): { win: number; tie: number } {
  return { win: ties === "split" ? 2 : 1, tie: ties === "later" ? 0 : 1 };
}

/** A's chances of a higher and a lower hand, from A's payoff and the chance of level hands. */
export function winAndLoss(
  rules: GameRules,
  payoff: Fraction,
  tie: Fraction,
): { win: Fraction; tie: Fraction; loss: Fraction } {
  const stake = stakes(rules);
  const win = payoff.minus(tie.times(new Fraction(stake.tie, stake.win)));
  return { win, tie, loss: new Fraction(1).minus(win).minus(tie) };
}

/** A, B, C and so on, for seats counted from 0. */
export function seatName(seat: number): string {
  return String.fromCharCode("A".charCodeAt(0) + seat);
}

/** Whether each seat plays its whole turn before the next one rolls. */
export function isInTurn(order: string | undefined): boolean {
  return order === "in-turn" || order === "leader-caps";
}

/** A `cut` key for a game in which each seat has so many rerolls, were every die rolled each time. */
export function cutOver({ cut, dice }: GameRules, rerolls: readonly number[]): { cut?: Fraction } {
  return cutKey(rerolls.map((count) => ({ cut, count: dice * (count + 1) })));
}
