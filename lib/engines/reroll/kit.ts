/** What one player plays with: dice, a score for a finished hand, and what may be kept. */
import { checkChoice } from "../../common/checks.ts";
import { ERRORS } from "../../common/errors.ts";
import { Cup, type CupRules } from "../../dice/cup/cup.ts";
import { CupReader } from "../../dice/cup/cup_reader.ts";
import type { Face } from "../../dice/cup/hand.ts";
import type { DieLike } from "../../dice/die.ts";
import type { Fraction } from "../../exact/fraction.ts";

/** Higher wins. Lists compare from the left, and a list is above its own beginning. */
export type Score = number | readonly number[];

/** The same, with fractions allowed. */
export type AnyScore = number | Fraction | readonly (number | Fraction)[];

/** The functions get faces in the order of the list of dice, and like dice in that of their faces. */
export interface Equipment<F = Face, S = AnyScore> {
  /** 1 to 8 like dice, or a list of dice. Default 5. */
  dice?: number | readonly DieLike<F>[];
  /** For like dice: a list, a number of sides, or any die. Default 6. */
  faces?: DieLike<F>;
  /** What a finished hand is worth. */
  score(faces: F[]): S;
  /** Whether these dice of `hand` may be kept for a reroll. Standing is always allowed. */
  mayKeep?(kept: F[], hand: F[]): boolean;
  /** Whether a die that is kept once stays kept. */
  locks?: boolean;
  /** Names and bands the hands in charts. */
  category?(faces: F[]): string;
}

export const EQUIPMENT_KEYS = ["dice", "faces", "score", "mayKeep", "locks", "category"];

/** Equipment that has been checked. */
export interface Kit extends Pick<Equipment, "score" | "mayKeep" | "category"> {
  cup: Cup;
  reader: CupReader;
  locks: boolean;
}

/** The part of a kit that is plain data. */
export interface KitRules<F = Face> extends CupRules<F> {
  /** Whether a die that is kept once stays kept. */
  locks?: boolean;
}

/**
 * The key of a game's `Typing`. As a symbol it follows a game that is spread into another,
 * and is no part of the format of game files.
 */
export const TYPING: symbol = Symbol("typing");

/** A second parameter of such a name would be undefined, and give every player the same score. */
const SEAT_PARAMETER = /^[\w\s]*\((\w+|\[[^\]]*\]),\s*(seat\w*|player\w*|who|side|role|i|index)\b/i;
/** A second parameter with a default is the function's own business, unless it is meant for a hand. */
const OWN_DEFAULT = /^[\w\s]*\((\w+|\[[^\]]*\]),\s*(?!hand)\w+\s*=(?!\s*\[)/;

/** @throws {InputError} Naming the rule that is wrong. */
export function checkKit(equipment: Partial<Equipment>): Kit {
  const { score, mayKeep, category, locks = false } = equipment;
  for (const [key, value] of Object.entries({ score, mayKeep, category })) {
    if (typeof value === "function" || (value === undefined && key !== "score")) continue;
    throw ERRORS.ruleNotAFunction({ rule: key, found: value });
  }
  if (SEAT_PARAMETER.test(`${score}`)) throw ERRORS.scoreTakesSeat();
  const cup = new Cup(equipment);
  const keepRule = mayKeep?.bind(equipment);
  const keptAlone = (kept: Face[]): boolean => keepRule!(kept, undefined as never);
  return {
    cup,
    reader: new CupReader(cup, Reflect.get(equipment, TYPING)),
    locks: checkChoice("locks", locks, [true, false]),
    score: score!.bind(equipment),
    mayKeep: OWN_DEFAULT.test(`${mayKeep}`) ? keptAlone : keepRule,
    category: category?.bind(equipment),
  };
}

export function rulesOf({ cup, locks }: Kit): KitRules {
  return { ...cup.describe(), ...locks && { locks } };
}
