import { combinations, groupBy } from "../../common/lists.ts";
import { chanceOf, Fraction } from "../../exact/fraction.ts";
import { sum } from "../../exact/integers.ts";
import type { Card, TypedCards } from "./cards.ts";
import { cardText, checkDistinct, DECK, monthOf, readings } from "./cards.ts";
import { DealCounter, type DealCounts, dealsIn, noDeals, PARTS, shareOf } from "./deals.ts";
import { handOf, type SutdaName } from "./hands.ts";
import type { Setting, ShowdownRules, SutdaOptions } from "./rules.ts";
import { resolveSetting, rulesName } from "./rules.ts";
import { type Outcome, OUTCOMES } from "./showdown.ts";
import { type SeatedHand, seatHand, tableReadings } from "./typed_hand.ts";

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

/** What a hand is worth. */
export interface SutdaWorth {
  /** The part of the pot that it can expect. Those who tie or redeal expect equal parts. */
  share: Fraction;
  /** The largest call that pays against unknown hands, in pots before the call. Null: any call. */
  largestCall: Fraction | null;
}

/** One way to play three cards. */
export interface SutdaPlay extends SutdaChances, SutdaWorth {
  /** The two cards to play. */
  play: string[];
  /** The hand's name; several, best first, if a bare month leaves it open. */
  names: SutdaName[];
  /** Whether these chances are an average over the cards that bare months can stand for. */
  averaged: boolean;
}

/** The chances of one hand. With three cards, they are those of the best two. */
export interface SutdaOdds extends Omit<SutdaPlay, "play"> {
  /** The rules that were assumed. */
  rules: "simple" | "full";
  /** With three cards, the two with the largest share. */
  play?: string[];
  /** With three cards, all three choices, best first. */
  options?: SutdaPlay[];
}

/** One hand of the table. */
export interface SutdaRow extends SutdaChances, SutdaWorth {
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
 * The exact chances of two cards, or of the best two of three, against opponents who hold as many.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual(`${sutdaOdds([4, 5], { opponents: 4 }).win}`, "29048/58905");
 * deepEqual(`${sutdaOdds("4a 9a").redeal}`, "149/153");
 * deepEqual(`${sutdaOdds("38광땡").win}`, "1");
 * deepEqual(sutdaOdds("4r 9r 8a", { shown: "3b" }).play, ["4r", "9r"]);
 * ```
 *
 * @throws {InputError} For impossible cards, or more players than the deck can serve.
 */
export function sutdaOdds(
  typed: TypedCards,
  options: SutdaOptions = {},
): SutdaOdds {
  const hand = seatHand(typed, options);
  const { cards, setting } = hand;
  const plays = playsOf(new DealCounter(setting.rules, setting.size), hand);
  const { play, ...best } = plays[0]!;
  const odds = { ...best, rules: rulesName(setting) };
  return cards.length === 3 ? { ...odds, play, options: plays } : odds;
}

/** Each two of the cards, the largest share first, and among equals the higher hand. */
export function playsOf(counter: DealCounter, hand: SeatedHand): SutdaPlay[] {
  return choicesOf(hand).map(({ play, possible }) => ({
    rank: Math.max(...possible.map(([x, y]) => counter.hand(x!, y!).rank)),
    option: {
      play,
      names: namesAmong(possible, counter.rules),
      ...average(possible.map((known) => tallyOf(counter, known, hand.setting))),
    },
  })).sort((x, y) => y.option.share.compare(x.option.share) || y.rank - x.rank)
    .map(({ option }) => option);
}

/** Each two cards that can be played, and the readings of the table that start with them. */
export function choicesOf(hand: SeatedHand): { play: string[]; possible: Card[][] }[] {
  const inOrder = hand.cards.map((choices) => [...choices]).sort(([x], [y]) => x! - y!);
  return combinations(inOrder, 2).map((pair) => {
    const cards = [...pair, ...inOrder.filter((card) => !pair.includes(card))];
    return { play: pair.map(cardText), possible: tableReadings({ ...hand, cards }) };
  });
}

/** What the first two cards of some readings are called, best first. */
export function namesAmong(possible: readonly Card[][], rules: ShowdownRules): SutdaName[] {
  const hands = possible.map(([x, y]) => handOf(x!, y!, rules)).sort((x, y) => y.rank - x.rank);
  return [...new Map(hands.map(({ name }) => [name.korean, name])).values()];
}

/** `known` starts with the two cards played, and ends with those shown. */
function tallyOf(counter: DealCounter, known: readonly Card[], setting: Setting): DealCounts {
  const out = known.length - setting.shown.length;
  return counter.tally(known.slice(0, out), setting.opponents, known.slice(out));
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
  return sutdaTables(options, [options?.opponents])[0]!;
}

/** That table for each number of opponents. They share most of their counting. */
export function sutdaTables(
  options: SutdaOptions,
  sizes: readonly (number | undefined)[],
): SutdaRow[][] {
  const counter = new DealCounter(resolveSetting(options).rules);
  return sizes.map((opponents) => handRowsOf(counter, resolveSetting({ ...options, opponents })));
}

function handRowsOf(counter: DealCounter, setting: Setting): SutdaRow[] {
  checkDistinct([...setting.seen, ...setting.shown]);
  const hands = possibleHands(setting);
  const total = sum(hands.map(({ possible }) => possible.length));
  return hands.map(({ cards, possible }) => {
    const { name, rank } = counter.hand(possible[0]![0]!, possible[0]![1]!);
    const chances = average(possible.map((cards) => tallyOf(counter, cards, setting)));
    return { cards, name, rank, dealt: chanceOf(possible.length, total), ...chances };
  });
}

/** Each hand, with every reading of it and of the seen cards. */
function possibleHands(setting: Setting): { cards: [string, string]; possible: Card[][] }[] {
  const { rules, seen, shown } = setting;
  const nameOf = (card: Card): string => rules.full ? cardText([card]) : String(monthOf(card));
  const gone = readings([...seen, ...shown]);
  const pairs = combinations(DECK, 2) as [Card, Card][];
  return [...groupBy(pairs, (pair) => pair.map(nameOf).join()).values()].map((alike) => ({
    cards: alike[0]!.map(nameOf) as [string, string],
    possible: alike.flatMap(([x, y]) =>
      gone.filter((out) => !out.includes(x) && !out.includes(y)).map((out) => [x, y, ...out])
    ),
  })).filter(({ possible }) => possible.length > 0);
}

/** Every reading has the same number of deals, so adding the tallies weights them properly. */
function average(tallies: readonly DealCounts[]): Omit<SutdaPlay, "play" | "names"> {
  const keys = [...OUTCOMES, "parts" as const];
  const added = noDeals();
  for (const key of keys) added[key] = sum(tallies.map((tally) => tally[key]));
  const total = dealsIn(added);
  const chance = (outcome: Outcome): Fraction => chanceOf(added[outcome], total);
  const differs = (tally: DealCounts): boolean =>
    keys.some((key) => tally[key] !== tallies[0]![key]);
  const lost = PARTS * total - added.parts;
  return {
    win: chance("win"),
    tie: chance("tie"),
    redeal: chance("redeal"),
    loss: chance("loss"),
    share: shareOf(added),
    largestCall: lost > 0 ? new Fraction(added.parts, lost) : null,
    averaged: tallies.some(differs),
  };
}
