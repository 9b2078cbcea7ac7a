/** Dice as a program gives them. */
import { ERRORS, TERMS } from "../common/errors.ts";
import { at, mapAt } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { asNumbers } from "./arithmetic.ts";
import { Die, rollOf } from "./die.ts";
import { DICE_ERRORS, DICE_TERMS } from "./errors.ts";
import {
  checkFace,
  type Listing,
  listingOf,
  type NamedDie,
  notesOf,
  withWeights,
} from "./listing.ts";
import { loaded, type Share } from "./loading.ts";
import { rollNotation } from "./notation/mod.ts";
import { cutKey, type Roll } from "./roll.ts";
import { asOneJob, bitsIn, checkKept, MAX_OUTCOMES } from "./work.ts";

type FacesInput = readonly (number | "+" | "-")[] | string | Die<number> | Die<boolean>;

/** A die as its faces or as notation such as `2d6+1`; or those with a name, weights or chances. */
export type DieInput = FacesInput | {
  readonly name?: string;
  readonly faces: FacesInput;
  /** A whole number for each face. */
  readonly weights?: readonly Share[];
  /** A chance for each face, such as `0.25`, `"1/6"` or `"25%"`. They must add up to 1. */
  readonly chances?: readonly Share[];
};

export const MAX_DICE = 200;
/** Other keys are the user's own business, but ignoring one of these would change the answer. */
const LIKE_WEIGHTS = /^(weight|chance|counts|freq.*|prob.*|odds|p)$/i;

export function checkDiceCount(count: number): void {
  if (count >= 1 && count <= MAX_DICE) return;
  throw ERRORS.diceCount({ limit: MAX_DICE, count });
}

/** Checks every die and names those that have no name. */
export function readDice(dice: readonly DieInput[]): NamedDie[] {
  if (!Array.isArray(dice)) throw ERRORS.diceNotAList({ found: dice });
  checkDiceCount(dice.length);
  return asOneJob(() => mapAt(TERMS.die, dice, (die, i) => readDie(die, i + 1)));
}

function readDie(die: unknown, number: number): NamedDie {
  const isObject = typeof die === "object" && die !== null && "faces" in die;
  const given: Record<string, unknown> = isObject ? die : { faces: die };
  const { faces } = given;
  const ownName = faces instanceof Die ? faces.name : faces;
  const { name = typeof ownName === "string" ? ownName : `#${number}` } = given;
  if (typeof name !== "string") throw ERRORS.nameNotText({ found: name });
  const stray = Object.keys(given).find((key) =>
    LIKE_WEIGHTS.test(key) && Array.isArray(given[key])
  );
  if (stray) throw ERRORS.strayWeights({ found: stray });
  return { name, ...notesOf(given), ...load(listed(faces), given) };
}

function listed(faces: unknown): Listing {
  if (Array.isArray(faces)) return checkFaces(faces);
  if (!(faces instanceof Die)) return readNotation(faces);
  return listingOfRoll(asNumbers(DICE_TERMS.comparing(), rollOf(faces)), faces.reading);
}

/** @throws {InputError} Naming the text, if it is not notation or is past a limit. */
export function readNotation(text: unknown): Listing {
  if (typeof text !== "string") throw ERRORS.notADie({ found: text });
  const { roll, reading } = rollNotation(text);
  return at(describe(text), () => listingOfRoll(roll, reading));
}

function listingOfRoll(roll: Roll, reading?: string): Listing {
  const { outcomes, weights, total } = roll.all;
  checkKept(outcomes.length, bitsIn(total));
  const listing = withWeights(outcomes.map(checkFace), weights);
  return { ...listing, ...reading && { reading }, ...cutKey([roll]) };
}

/** As many may differ as in any roll, since a roll that was read comes back as its faces. */
function checkFaces(faces: readonly unknown[]): Listing {
  return listingOf(mapAt(TERMS.face, faces, checkFace), MAX_OUTCOMES);
}

/** The die with the weights or the chances that were given for it, if any. */
export function load(die: Listing, { weights, chances }: Record<string, unknown>): Listing {
  const given = [die.weights, weights, chances].filter((shares) => shares !== undefined);
  if (given.length > 1) throw ERRORS.loadedTwice();
  if (die.cut && (weights ?? chances) !== undefined) throw DICE_ERRORS.loadedAfterCut();
  if (weights !== undefined) return loaded(die.faces, weights, "weights");
  return chances === undefined ? die : loaded(die.faces, chances, "chances");
}
