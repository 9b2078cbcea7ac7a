/** The dice, the lists of moves and the payoffs of one game, each checked and kept once. */
import { at, InputError, refusal } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { counted } from "../common/text.ts";
import { checkTaken, Deck } from "../dice/deck.ts";
import { type AnyDie, Die, die, isEndless, rollOf } from "../dice/die.ts";
import { outcomeKey } from "../dice/outcome.ts";
import { isCut } from "../dice/roll.ts";
import { Weighted } from "../dice/weighted.ts";
import { asChance, Fraction, fromUser } from "../exact/fraction.ts";
import type { DeckShelf } from "./decks.ts";

/** Who chooses, and the names of the open moves. */
export interface Menu {
  player: number;
  moves: string[];
}

export interface KnownDie {
  all: Weighted<unknown>;
  chances: Float64Array;
  /** Only if it stands for a die with no end. With a given depth, it is exactly that die. */
  cut?: Fraction;
  /** If its faces are hands of cards, the deck that each leaves. */
  rests?: Deck<unknown>[];
  /** If its faces are the moves of a habit, the place of each in its menu. */
  movePlaces?: number[];
}

/** About the bytes that an entry takes, and each of its faces, moves or payoffs. */
const ENTRY_BYTES = 120;
const PART_BYTES = 120;
const FIRST_MENUS = 8;

export class Catalogue {
  readonly dice: KnownDie[] = [];
  readonly menus: Menu[] = [];
  /** The numbers of two menus that are chosen from at once. */
  readonly meetings: (readonly [number, number])[] = [];
  /** A payoff for each player. */
  readonly rewards: Fraction[][] = [];
  /** The number of the reward that is nothing for all. */
  readonly nothing: number;
  /** The greatest cut of its dice, if there is one. */
  cut?: Fraction;
  /** About the memory that it holds. */
  bytes = 0;
  readonly #numbers = new Map<string, number>();
  readonly #plainDice = new Map<unknown, number>();
  readonly #madeDice = new WeakMap<object, number>();
  readonly #draws = new Map<Deck<unknown>, Map<unknown, number>>();

  constructor(readonly players: number) {
    this.nothing = this.rewardOf("end", Array(players).fill(0));
  }

  #numberOf<T>(list: T[], key: string, parts: number, make: () => T): number {
    let number = this.#numbers.get(key);
    if (number === undefined) {
      this.#numbers.set(key, number = list.push(make()) - 1);
      this.bytes += ENTRY_BYTES + PART_BYTES * parts + 2 * key.length;
    }
    return number;
  }

  dieOf(given: unknown): number {
    const isPlain = Array.isArray(given) ? given.every(isPrimitive) : isPrimitive(given);
    if (isPlain) {
      const dice = this.#plainDice;
      const key = outcomeKey(given);
      return dice.get(key) ?? dice.set(key, this.#newDie(given)).get(key)!;
    }
    if (given instanceof Die) {
      const dice = this.#madeDice;
      return dice.get(given) ?? dice.set(given, this.#newDie(given)).get(given)!;
    }
    return this.#newDie(given);
  }

  #newDie(given: unknown): number {
    const made = at("roll", () => die(given as AnyDie));
    const roll = at("roll", () => rollOf(made));
    const { all } = roll;
    const cut = isEndless(made) && isCut(roll) ? roll.cut : undefined;
    if (cut && cut.compare(this.cut ?? 0) > 0) this.cut = asChance(cut);
    const key = `die ${outcomeKey(all.outcomes)} ${all.weights} ${cut}`;
    const make = (): KnownDie => ({ all, cut, chances: chancesOf(all) });
    return this.#numberOf(this.dice, key, all.outcomes.length, make);
  }

  /** A draw is a roll of the die whose faces are its hands. */
  drawOf(given: unknown, count: unknown, shelf: DeckShelf): number {
    if (!(given instanceof Deck)) {
      throw refusal("draw takes a deck, such as deck([1, 2, 3])", given);
    }
    const deck = shelf.kept(given);
    const byCount = this.#draws.get(deck) ?? this.#draws.set(deck, new Map()).get(deck)!;
    if (!byCount.has(count)) {
      checkTaken("draw", deck, [count]);
      const { hands, rests } = shelf.draws(deck, Number(count));
      byCount.set(count, this.dice.push({ all: hands, chances: chancesOf(hands), rests }) - 1);
      this.bytes += 4 * ENTRY_BYTES + (PART_BYTES + 8 * Number(count)) * rests.length;
    }
    return byCount.get(count)!;
  }

  /** The die of a habit that takes one move of a menu, or has a weight for each. */
  habitOf(menu: number, choice: number | bigint[]): number {
    const { moves } = this.menus[menu]!;
    const make = (): KnownDie => {
      const weights = typeof choice === "number"
        ? moves.map((_, i) => BigInt(i === choice))
        : choice;
      const movePlaces = [...weights.keys()].filter((place) => weights[place]! > 0n);
      const all = new Weighted(movePlaces.map((i) => moves[i]), movePlaces.map((i) => weights[i]!));
      return { all, chances: chancesOf(all), movePlaces };
    };
    return this.#numberOf(this.dice, `habit ${menu} ${choice}`, moves.length, make);
  }

  menuOf(player: unknown, moves: string[]): number {
    const { menus, players } = this;
    // Most games have only a few, which are quicker to compare than to look up.
    for (let number = 0; number < menus.length && number < FIRST_MENUS; number++) {
      const menu = menus[number]!;
      if (menu.player === player && areSame(menu.moves, moves)) return number;
    }
    if (!Number.isInteger(player) || Number(player) < 0 || Number(player) >= players) {
      throw new InputError(
        `the game has ${counted(players, "player")}, counted from 0, so there is no player ` +
          `${describe(player)}`,
      );
    }
    if (moves.length === 0) throw new InputError("choose offers no open move");
    const key = `menu ${player} ${JSON.stringify(moves)}`;
    return this.#numberOf(menus, key, moves.length, () => ({ player: Number(player), moves }));
  }

  meetingOf(moves: readonly string[][]): number {
    const menus = [this.menuOf(0, moves[0]!), this.menuOf(1, moves[1]!)] as const;
    return this.#numberOf(this.meetings, `meeting ${menus}`, 0, () => menus);
  }

  rewardOf(step: string, given: unknown): number {
    const { players } = this;
    const payoffs: unknown[] = Array.isArray(given) ? Array.from(given) : [given];
    if (payoffs.length !== players) {
      const wanted = players > 1
        ? `a list of ${players} numbers, one for each player`
        : "a number, as players is 1";
      throw refusal(`${step} takes ${wanted}`, given);
    }
    let key = "reward";
    for (const payoff of payoffs) {
      const isNumber = typeof payoff === "number" || payoff instanceof Fraction;
      if (!isNumber || !(Math.abs(Number(payoff)) <= Number.MAX_SAFE_INTEGER)) {
        throw new InputError(
          `${step} takes finite numbers or Fractions within 2^53 of 0, found ` +
            `${describe(payoff)}; does the game lack a limit?`,
        );
      }
      key += ` ${payoff}`;
    }
    const make = (): Fraction[] => payoffs.map((payoff) => fromUser(payoff as number));
    return this.#numberOf(this.rewards, key, players, make);
  }
}

function chancesOf({ weights, total }: Weighted<unknown>): Float64Array {
  return Float64Array.from(weights, (weight) => new Fraction(weight, total).toNumber());
}

function isPrimitive(value: unknown): boolean {
  return typeof value === "number" || typeof value === "string";
}

function areSame(some: readonly string[], others: readonly string[]): boolean {
  if (some.length !== others.length) return false;
  for (let i = 0; i < some.length; i++) if (some[i] !== others[i]) return false;
  return true;
}
