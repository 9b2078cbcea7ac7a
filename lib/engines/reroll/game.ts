/** A reroll game: what each seat plays with, its rerolls, and the order of play. */
import { checkChoice, checkInteger, checkKeys, checkName } from "../../common/checks.ts";
import { mapAt, refusal } from "../../common/input_error.ts";
import { DEFAULT_CUP } from "../../dice/cup/cup.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { cutKey } from "../../dice/roll.ts";
import { chanceOf, Fraction } from "../../exact/fraction.ts";
import { ERRORS, TERMS } from "./errors.ts";
import type { AnyScore, Equipment, Kit, KitRules, Score } from "./kit.ts";
import { checkKit, EQUIPMENT_KEYS, rulesOf } from "./kit.ts";

export const ORDERS = ["open", "in-turn", "leader-caps", "simultaneous"] as const;
export const TIE_RULES = ["later", "split", "first"] as const;

/** The rules that all the seats share. */
interface TableRules {
  /** For titles and file names. */
  name: string;
  /** 0 to 5, for all the seats or for each. Default 1. */
  rerolls: number | readonly number[];
  /** Who sees what, and when. Default `open`. */
  order: typeof ORDERS[number];
  /** Who gets a tie. Default `later`. */
  ties: typeof TIE_RULES[number];
}

/** The rules of a game that are plain data. With `seats`, the dice here are the first seat's. */
export interface GameRules<F = Face> extends TableRules, KitRules<F> {
  /** Each player's own, if the game gives them. */
  seats?: readonly (KitRules<F> & { name?: string })[];
}

/** What one player has in place of the game's own. */
interface GameSeat<F = Face, S = AnyScore> extends Partial<Equipment<F, S>> {
  name?: string;
  rerolls?: number;
}

/** Any reroll game, as its designer writes it. It needs a `score` unless each seat has one. */
export interface RerollGame<F = Face, S = AnyScore>
  extends Partial<TableRules>, Partial<Equipment<F, S>> {
  /** Each player's own rules, in order of play. */
  seats?: readonly GameSeat<F, S>[];
}

/** A reroll game of like players, whose scores are plain numbers. */
export type Game<F = Face> = Partial<TableRules> & Equipment<F, Score>;

export interface CheckedGame {
  rules: GameRules;
  /** One for each seat, or one for them all. */
  kits: Kit[];
}

export const DEFAULTS = { ...DEFAULT_CUP, rerolls: 1, order: "open", ties: "later" } as const;
export const MAX_PLAYERS = 8;
const MAX_REROLLS = 5;

const SEAT_KEYS = ["name", ...EQUIPMENT_KEYS, "rerolls", "description"];
const KEYS = [...SEAT_KEYS, "order", "ties", "seats"];

/** @throws {InputError} Naming the rule that is wrong. */
export function checkGame(given: RerollGame<unknown>): CheckedGame {
  const game = given as RerollGame;
  if (typeof game === "string") throw refusal("a game is an object, such as GAMES.chicago", game);
  checkKeys(TERMS.game(), game, KEYS);
  const name = checkName(game.name ?? "Your game");
  const seats = game.seats === undefined ? undefined : checkSeats(game);
  const kits = seats?.map(({ kit }) => kit) ?? [checkKit(game)];
  const rules: GameRules = {
    name,
    ...rulesOf(kits[0]!),
    rerolls: seats?.map(({ rerolls }) => rerolls) ?? checkRerolls(game.rerolls ?? DEFAULTS.rerolls),
    order: checkChoice("order", game.order ?? DEFAULTS.order, ORDERS),
    ties: checkChoice("ties", game.ties ?? DEFAULTS.ties, TIE_RULES),
    ...seats && { seats: seats.map(({ name, kit }) => ({ ...name && { name }, ...rulesOf(kit) })) },
  };
  return { rules, kits };
}

function checkSeats(game: RerollGame): { name: string; kit: Kit; rerolls: number }[] {
  const { seats } = game;
  if (!Array.isArray(seats)) throw refusal("seats is a list with each player's own rules", seats);
  checkInteger("the number of seats", seats.length, 1, MAX_PLAYERS);
  const shared = checkRerolls(game.rerolls ?? DEFAULTS.rerolls);
  const rerolls = Array.isArray(shared) ? shared : seats.map(() => shared);
  if (rerolls.length !== seats.length) {
    throw ERRORS.seatsAndRerolls({ count: rerolls.length, seats: seats.length });
  }
  return mapSeats(seats, (seat: GameSeat, i) => {
    checkKeys("a seat", seat, SEAT_KEYS);
    const own = Object.fromEntries(Object.entries(seat).filter(([, rule]) => rule !== undefined));
    const listsDice = Array.isArray(seat.dice);
    return {
      name: checkName(seat.name ?? ""),
      kit: checkKit({ ...game, ...listsDice && { faces: undefined }, ...own }),
      rerolls: checkInteger("rerolls", seat.rerolls ?? rerolls[i], 0, MAX_REROLLS),
    };
  });
}

/** Reads each seat's item, naming the seat in any fault. */
export function mapSeats<Item, T>(
  items: readonly Item[],
  read: (item: Item, seat: number) => T,
): T[] {
  return mapAt(({ number }) => TERMS.seatOf({ player: seatName(number - 1) }), items, read);
}

export function kitOf({ kits }: CheckedGame, seat: number): Kit {
  return kits[seat] ?? kits[0]!;
}

function checkRerolls(rerolls: unknown): number | number[] {
  const check = (count: unknown): number => checkInteger("rerolls", count, 0, MAX_REROLLS);
  if (!Array.isArray(rerolls)) return check(rerolls);
  checkInteger(TERMS.seats(), rerolls.length, 1, MAX_PLAYERS);
  return Array.from(rerolls, check);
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
  if (bySeat.length !== players) throw ERRORS.seatsAndPlayers({ seats: bySeat.length, players });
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
  const win = payoff.minus(tie.times(chanceOf(stake.tie, stake.win)));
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
export function cutOver(game: CheckedGame, rerolls: readonly number[]): { cut?: Fraction } {
  return cutKey(rerolls.flatMap((count, seat) => kitOf(game, seat).cup.cuts(count + 1)));
}
