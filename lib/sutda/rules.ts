import { checkChoice, checkInteger, checkKeys, InputError } from "../input.ts";
import { type Card, CARD_NAMES, listCards, readCard, type SutdaCard } from "./cards.ts";

/** The table and its rules. */
export interface SutdaOptions {
  /** Other players, 1 to 9. Default 1. */
  opponents?: number;
  /** `simple` (default) knows only pairs and sums; `full` is the game as played. */
  rules?: "simple" | "full";
  /** Cards known to be out of play. */
  seen?: string | readonly SutdaCard[];
  /** Full rules: whether the two hunters and two redeals are in play. Default true. */
  specialHands?: boolean;
  /** Full rules: whether 4a 9a also redeals against a pair of 10. Default false. */
  redealTenPair?: boolean;
  /** Full rules: whether any 3 7 hunts pairs, not only 3b 7a. Default false. */
  anyThreeSeven?: boolean;
}

/** What decides a showdown. */
export interface Rules {
  full: boolean;
  specialHands: boolean;
  redealTenPair: boolean;
  anyThreeSeven: boolean;
}

/** Options that are checked and filled in. Each seen card lists the cards it can stand for. */
export interface Setting {
  rules: Rules;
  opponents: number;
  seen: Card[][];
}

export const MAX_OPPONENTS = 9;

/** Checks `options` and fills in the defaults. */
export function resolveSetting(options: SutdaOptions): Setting {
  const switches = ["specialHands", "redealTenPair", "anyThreeSeven"] as const;
  checkKeys("the options", options, ["opponents", "rules", "seen", ...switches]);
  const { opponents = 1, rules = "simple", seen = [] } = options;
  const full = checkChoice("rules", rules, ["simple", "full"]) === "full";
  const { specialHands = full, redealTenPair = false, anyThreeSeven = false } = options;
  const house = { specialHands, redealTenPair, anyThreeSeven };
  for (const name of switches) {
    if (!checkChoice(name, house[name], [true, false])) continue;
    if (!full) throw new InputError(`${name} needs the full rules, found the simple rules`);
    if (!specialHands) throw new InputError(`${name} needs the special hands, which are off`);
  }
  checkInteger("opponents", opponents, 1, MAX_OPPONENTS);
  const out = listCards("seen", seen).map(readCard);
  const left = Math.max(0, CARD_NAMES.length - 2 - out.length);
  if (2 * opponents > left) {
    throw new InputError(
      `the deck has ${left} cards left after your 2 and ${out.length} seen, enough for ` +
        `${left >> 1} opponents, found ${opponents}`,
    );
  }
  return { rules: { full, ...house }, opponents, seen: out };
}
