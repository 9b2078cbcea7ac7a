/** Sutda for two as a betting game. */
import { checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { nameInWords } from "../../common/phrases.ts";
import { groupBy } from "../../common/lists.ts";
import type { BettingRow } from "../../engines/betting/advice.ts";
import type { CardGame } from "../../engines/betting/deck.ts";
import type { Betting, BettingOptions } from "../../engines/betting/solve.ts";
import { BETTING_KEYS, bettingOf } from "../../engines/betting/solve.ts";
import { asChance, type Fraction, sumFractions } from "../../exact/fraction.ts";
import type { TypedCards } from "./cards.ts";
import { CARD_NAMES, cardText, checkDistinct, hasKind, readings } from "./cards.ts";
import { ERRORS } from "./errors.ts";
import { fullName, handOf, handsUnder, hasTwin, listingOrder, type RankedHand } from "./hands.ts";
import type { Setting, ShowdownRules, SutdaOptions } from "./rules.ts";
import { resolveSetting, SWITCHES } from "./rules.ts";
import { showdown } from "./showdown.ts";
import { readHand } from "./typed_hand.ts";

/** The rules, which are `full` by default, and the betting. */
export type SutdaBettingOptions =
  & Omit<SutdaOptions, "opponents" | "seen" | "shown">
  & BettingOptions;

const RULE_KEYS = ["rules", ...SWITCHES];

/** A tie or a redeal is worth half the pot to each. */
const RESULTS = { win: 1, tie: 0, redeal: 0, loss: -1 };

const settings = new WeakMap<object, Setting>();

/** Best play for two players with two cards each. `nameGame` gives the result its `name`. */
export function betOnSutda(
  options: SutdaBettingOptions,
  nameGame: (setting: Setting) => string,
): Betting {
  checkOptions(options, [...RULE_KEYS, ...BETTING_KEYS]);
  const only = (keys: readonly string[]): object =>
    Object.fromEntries(Object.entries(options).filter(([key]) => keys.includes(key)));
  const setting = resolveSetting(only(RULE_KEYS), 2, true);
  const betting = bettingOf({ name: nameGame(setting), ...cardGame(setting) }, only(BETTING_KEYS), {
    read: (cards) => namedCards(cards, setting.rules),
    nameOf: (cards) => nameOf(cards, setting.rules),
  });
  // A counter shares its betting rules with the solution that it came from.
  settings.set(betting.betting, setting);
  return betting;
}

export function isSutdaPlan(plan: { betting: object }): boolean {
  return settings.has(plan.betting);
}

/** The rules of a result of `sutdaBetting`, or of a counter from one. */
export function settingOf(plan: { betting: object }): Setting {
  const setting = settings.get(plan?.betting);
  if (setting) return setting;
  throw new InputError("expected the result of sutdaBetting");
}

function handNamed(cards: string, rules: ShowdownRules): RankedHand {
  const [x, y] = cards.split(" ").map((name) => CARD_NAMES.indexOf(name));
  return handOf(x!, y!, rules);
}

function cardGame({ rules }: Setting): CardGame {
  const hands = handsUnder(rules);
  const cardNamed = new Map(CARD_NAMES.map((name, card) => [name, card]));
  const handIn = ([x, y]: string[]): RankedHand => hands[cardNamed.get(x!)!]![cardNamed.get(y!)!]!;
  return {
    cards: CARD_NAMES,
    handSize: 2,
    rank: (cards) => handIn(cards).rank,
    result(first, second): number {
      const [mine, theirs] = [handIn(first), handIn(second)];
      if (!mine.power && !theirs.power) return Math.sign(mine.rank - theirs.rank);
      return RESULTS[showdown(mine, [theirs], -1, rules)];
    },
  };
}

/** Advice is for real cards, so a bare month will do only where its two cards play alike. */
function namedCards(typed: TypedCards, rules: ShowdownRules): string[] {
  const { cards } = readHand(typed, rules);
  if (cards.length < 1 || cards.length > 2) throw ERRORS.bettingCards({ count: cards.length });
  checkDistinct(cards);
  const isPair = cards.length === 2 && cards[0]![0]! >> 1 === cards[1]![0]! >> 1;
  const differs = (choices: number[]): boolean =>
    !hasKind(choices) && !hasTwin(choices[0]!, handsUnder(rules));
  const open = isPair ? undefined : cards.find(differs);
  if (open) {
    const [first, second] = open.map((card) => nameInWords(CARD_NAMES[card]!));
    throw ERRORS.whichCard({ month: cardText(open), first, second });
  }
  return readings(cards)[0]!.map((card) => CARD_NAMES[card]!);
}

/** The name of a hand or, before the second card, the card. */
function nameOf(cards: string, rules: ShowdownRules): string {
  return cards.includes(" ") ? fullName(handNamed(cards, rules).name) : cards;
}

/** The mean chance of each action for each name, strongest first and the special hands last. */
export function actionsByHand(
  rows: readonly BettingRow[],
  { rules }: Setting,
): { hand: string; action: string; chance: Fraction }[] {
  const order = ({ cards }: BettingRow): number =>
    cards.includes(" ") ? listingOrder(handNamed(cards, rules)) : 0;
  const sorted = rows.toSorted((x, y) => order(x) - order(y));
  return [...groupBy(sorted, ({ cards, action }) => `${nameOf(cards, rules)} ${action}`).values()]
    .map((alike) => ({
      hand: nameOf(alike[0]!.cards, rules),
      action: alike[0]!.action,
      chance: asChance(sumFractions(alike.map(({ chance }) => chance)).dividedBy(alike.length)),
    }));
}
