/** What one player plays with: dice, a score for a finished hand, and what may be kept. */
import { checkChoice, notAFunction } from "../../common/checks.ts";
import { InputError, type Words } from "../../common/input_error.ts";
import { printable, thrownText } from "../../common/text.ts";
import { Asker, asSecond, checkFunction } from "../../common/users_functions.ts";
import { Cup, type CupRules } from "../../dice/cup/cup.ts";
import { CupReader } from "../../dice/cup/cup_reader.ts";
import { faceName } from "../../dice/cup/faces.ts";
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

/** One of a game's functions, checked. Only `mayKeep` is given a hand, made anew for each call. */
type Rule = (faces: Face[], hand?: () => Face[]) => unknown;
type Written = (...lists: Face[][]) => unknown;

const GETS = { score: ["faces"], category: ["faces"], mayKeep: ["kept", "hand"] };

/** Equipment that has been checked. */
export interface Kit {
  score: Rule;
  mayKeep?: Rule;
  category?: Rule;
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

/** @throws {InputError} Naming the rule that is wrong. */
export function checkKit(equipment: Partial<Equipment>): Kit {
  const { locks = false } = equipment;
  const checked = (key: keyof typeof GETS): Rule | undefined => {
    const rule = equipment[key] as Written | undefined;
    if (rule === undefined && key !== "score") return undefined;
    if (typeof rule !== "function") throw notAFunction(key, rule);
    return guardedRule(key, rule.bind(equipment));
  };
  const cup = new Cup(equipment);
  return {
    score: checked("score")!,
    mayKeep: checked("mayKeep"),
    category: checked("category"),
    cup,
    reader: new CupReader(cup, Reflect.get(equipment, TYPING)),
    locks: checkChoice("locks", locks, [true, false]),
  };
}

/** The rule, reporting any fault with the dice that caused it. */
function guardedRule(key: keyof typeof GETS, rule: Written): Rule {
  const asker = new Asker(`the game's ${key}`);
  checkFunction(asker.name, rule, GETS[key]);
  const call: Rule = (faces, hand) => {
    try {
      return hand ? rule([...faces], asSecond(rule, "the hand", hand())) : rule([...faces]);
    } catch (error) {
      throw new InputError(`the game's ${key} of ${handWords(faces)} failed: ${thrownText(error)}`);
    }
  };
  return (faces, hand) => asker.ask(() => call(faces, hand));
}

export function handWords(faces: readonly Face[]): Words {
  return printable(faces.map(faceName).join(" ")) || "no dice";
}

export function rulesOf({ cup, locks }: Kit): KitRules {
  return { ...cup.describe(), ...locks && { locks } };
}
