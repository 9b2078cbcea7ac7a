import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { type Card, CARD_NAMES, hasKind, readCards, type TypedCards } from "./cards.ts";
import { ERRORS, TERMS } from "./errors.ts";

/** The table and its rules. */
export interface SutdaOptions {
  /** Other players, 1 to 9, or to 4 with three cards. Default 1, or one for each shown card. */
  opponents?: number;
  /**
   * `simple` knows only pairs and sums; `full` is the game as played. The default is `full` if a
   * card has its kind, the hand has a name from that game, or a house rule is given.
   */
  rules?: "simple" | "full";
  /** Cards known to be out of play. */
  seen?: TypedCards;
  /** A card in the hand of each of the first opponents. */
  shown?: TypedCards;
  /** Full rules: whether the two hunters and two redeals are in play. Default true. */
  specialHands?: boolean;
  /** Full rules: whether 4a 9a also redeals against a pair of 10. Default false. */
  redealTenPair?: boolean;
  /** Full rules: whether any 3 7 hunts pairs, not only 3b 7a. Default false. */
  anyThreeSeven?: boolean;
  /** Full rules: whether a 4a 7a that catches nothing counts as 0, not 1. Default false. */
  brightHunterZero?: boolean;
}

/** House rules that are off unless they are asked for. */
export const EXTRA_RULES = ["redealTenPair", "anyThreeSeven", "brightHunterZero"] as const;
export const SWITCHES = ["specialHands", ...EXTRA_RULES] as const;

/** What decides a showdown. */
export type ShowdownRules = Record<"full" | typeof SWITCHES[number], boolean>;

/** Options that are checked and filled in. Each seen card lists the cards it can stand for. */
export interface Setting {
  rules: ShowdownRules;
  opponents: number;
  seen: Card[][];
  shown: Card[][];
  /** The cards that each player holds, 2 or 3. */
  size: number;
}

/** By the cards that each player holds. */
const MAX_OPPONENTS: Record<number, number> = { 2: 9, 3: 4 };

export const SIMPLE_RULES: ShowdownRules = {
  full: false,
  specialHands: false,
  redealTenPair: false,
  anyThreeSeven: false,
  brightHunterZero: false,
};
export const FULL_RULES: ShowdownRules = { ...SIMPLE_RULES, full: true, specialHands: true };

export const SUTDA_KEYS = ["opponents", "rules", "seen", "shown", ...SWITCHES];

/** Checks `options` and fills in the defaults. `asksForFull` is for what they cannot tell. */
export function resolveSetting(
  options: SutdaOptions,
  size: number = 2,
  asksForFull: boolean = false,
): Setting {
  checkOptions(options, SUTDA_KEYS);
  const { seen: out = [], shown: faceUp = [] } = options;
  const seen = readCards("seen", out);
  const shown = readCards("shown", faceUp);
  const rules = resolveRules(options, asksForFull || [...seen, ...shown].some(hasKind));
  const { opponents = Math.max(1, shown.length) } = options;
  const counting = size === 2 ? "opponents" : TERMS.threeCardOpponents();
  checkInteger(counting, opponents, 1, MAX_OPPONENTS[size]!);
  if (shown.length > opponents) throw ERRORS.shownCount({ count: shown.length, opponents });
  const setting = { rules, opponents, seen, shown, size };
  const most = mostOpponents(setting);
  if (opponents <= most) return setting;
  const left = cardsLeft(seen, size);
  throw ERRORS.deckTooSmall({ left, size, seen: seen.length, most, opponents });
}

/** Only the full game has house rules, so to give one is to ask for it. */
function resolveRules(options: SutdaOptions, asksForFull: boolean): ShowdownRules {
  const given = SWITCHES.filter((name) => options[name] !== undefined);
  const { rules: chosen = asksForFull || given.length > 0 ? "full" : "simple" } = options;
  const full = checkChoice("rules", chosen, ["simple", "full"]) === "full";
  const rules = { ...full ? FULL_RULES : SIMPLE_RULES };
  for (const name of given) {
    rules[name] = checkChoice(name, options[name], [true, false]);
    if (rules[name] && !full) throw ERRORS.needsFullRules({ name });
    if (rules[name] && !rules.specialHands) throw ERRORS.needsSpecialHands({ name });
  }
  return rules;
}

export function rulesName({ rules }: Setting): "simple" | "full" {
  return rules.full ? "full" : "simple";
}

/** The most opponents that the deck can serve. */
export function mostOpponents({ seen, size }: Setting): number {
  return Math.min(MAX_OPPONENTS[size]!, Math.floor(cardsLeft(seen, size) / size));
}

/** How many hands one opponent can hold: 153 when no card is seen. */
export function rivalHands({ seen }: Setting): number {
  return cardsLeft(seen) * (cardsLeft(seen) - 1) / 2;
}

function cardsLeft(seen: readonly Card[][], size: number = 2): number {
  return Math.max(0, CARD_NAMES.length - size - seen.length);
}
