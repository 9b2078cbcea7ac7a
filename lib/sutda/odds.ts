import { Fraction } from "../exact/fraction.ts";
import { range, sum } from "../exact/integers.ts";
import { groupBy } from "../group_by.ts";
import { InputError } from "../input.ts";
import { showable } from "../tables/showable.ts";
import { everyHandTable, oddsTable } from "./answers.ts";
import {
  type Card,
  CARD_NAMES,
  checkDistinct,
  listCards,
  monthOf,
  readCard,
  readings,
  type SutdaCard,
} from "./cards.ts";
import { DealCounter, type Tally } from "./deals.ts";
import type { SutdaName } from "./hands.ts";
import { resolveSetting, type Setting, type SutdaOptions } from "./rules.ts";
import { type Outcome, OUTCOMES } from "./showdown.ts";

/** The four ways a showdown can end. They sum to exactly one. */
export interface SutdaChances {
  /** You alone have the best hand. */
  win: Fraction;
  /** You share the best hand. */
  tie: Fraction;
  /** A redeal hand calls the deal off. Always 0 under the simple rules. */
  redeal: Fraction;
  /** Someone else has the best hand. */
  loss: Fraction;
}

/** The chances of one hand. */
export interface SutdaOdds extends SutdaChances {
  /** The hand's name; several, best first, if a bare month leaves it open. */
  names: SutdaName[];
  /** Whether these chances are an average over the cards that bare months can stand for. */
  averaged: boolean;
}

/** One hand of the table. */
export interface SutdaRow extends SutdaChances {
  /** Cards such as `3b` under the full rules; months such as `3` under the simple ones. */
  cards: [string, string];
  /** The hand's name. */
  name: SutdaName;
  /** Higher beats lower. A special hand has the rank of its sum. */
  rank: number;
  /** The chance of being dealt this hand. */
  dealt: Fraction;
  /** Whether the chances are an average over the cards that bare seen months can stand for. */
  averaged: boolean;
}

/**
 * The exact chances of one hand against opponents dealt from the rest of the deck.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual(`${sutdaOdds([4, 5], { opponents: 4 }).win}`, "29048/58905");
 * deepEqual(`${sutdaOdds("4a 9a", { rules: "full" }).redeal}`, "149/153");
 * ```
 */
export function sutdaOdds(
  hand: string | readonly SutdaCard[],
  options: SutdaOptions = {},
): SutdaOdds {
  const setting = resolveSetting(options);
  const { rules, opponents, seen } = setting;
  const cards = listCards("a hand", hand).map(readCard);
  if (cards.length !== 2) throw new InputError(`a hand has 2 cards, found ${cards.length}`);
  checkDistinct([...cards, ...seen]);
  const counter = new DealCounter(rules);
  const possible = readings([...cards, ...seen]);
  const hands = possible.map(([x, y]) => counter.hand(x!, y!)).sort((x, y) => y.rank - x.rank);
  const odds = {
    names: [...new Map(hands.map(({ name }) => [name.korean, name])).values()],
    ...average(possible.map((out) => counter.tally(out, opponents))),
  };
  return showable(odds, () => oddsTable(odds, cards, setting));
}

/**
 * A row for every hand that can still be dealt, in card order: 55 under the simple rules and 190
 * under the full ones when nothing is seen.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const [first] = sutdaTable({ opponents: 9 });
 * deepEqual(first?.cards, ["1", "1"]);
 * deepEqual(`${first?.win}`, "4062976/6891885");
 * ```
 */
export function sutdaTable(options: SutdaOptions = {}): SutdaRow[] {
  const setting = resolveSetting(options);
  checkDistinct(setting.seen);
  const counter = new DealCounter(setting.rules);
  const hands = possibleHands(setting);
  const total = sum(hands.map(({ possible }) => possible.length));
  const rows = hands.map(({ cards, possible }) => {
    const { name, rank } = counter.hand(possible[0]![0]!, possible[0]![1]!);
    const chances = average(possible.map((out) => counter.tally(out, setting.opponents)));
    return { cards, name, rank, dealt: new Fraction(possible.length, total), ...chances };
  });
  return showable(rows, () => everyHandTable(rows, setting));
}

/** Each hand, with every reading of it and of the seen cards. */
function possibleHands(
  { rules, seen }: Setting,
): { cards: [string, string]; possible: Card[][] }[] {
  const nameOf = (card: Card): string => rules.full ? CARD_NAMES[card]! : String(monthOf(card));
  const gone = readings(seen);
  const last = CARD_NAMES.length - 1;
  const pairs = range(0, last).flatMap((x) => range(x + 1, last).map((y) => [x, y] as const));
  return [...groupBy(pairs, (pair) => pair.map(nameOf).join()).values()].map((alike) => ({
    cards: alike[0]!.map(nameOf) as [string, string],
    possible: alike.flatMap(([x, y]) =>
      gone.filter((out) => !out.includes(x) && !out.includes(y)).map((out) => [x, y, ...out])
    ),
  })).filter(({ possible }) => possible.length > 0);
}

/** Every reading has the same number of deals, so adding the tallies weights them properly. */
function average(tallies: readonly Tally[]): SutdaChances & { averaged: boolean } {
  const deals = (outcome: Outcome): number => sum(tallies.map((tally) => tally[outcome]));
  const total = sum(OUTCOMES.map(deals));
  const chance = (outcome: Outcome): Fraction => new Fraction(deals(outcome), total);
  return {
    win: chance("win"),
    tie: chance("tie"),
    redeal: chance("redeal"),
    loss: chance("loss"),
    averaged: tallies.some((tally) => OUTCOMES.some((key) => tally[key] !== tallies[0]![key])),
  };
}
