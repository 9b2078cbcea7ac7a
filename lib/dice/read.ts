/** Dice as a program gives them. */
import { at, InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { withCommas } from "../common/text.ts";
import { checkFace, checkFaceCount, type Listing, type NamedDie } from "./listing.ts";
import { loaded, type Share } from "./loading.ts";
import { readNotation } from "./notation.ts";

type FacesInput = readonly (number | "+" | "-")[] | string;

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
  throw new InputError(`a pool holds 1 to ${MAX_DICE} dice, found ${withCommas(count)}`);
}

/** Checks every die and names those that have no name. */
export function readDice(dice: readonly DieInput[]): NamedDie[] {
  if (!Array.isArray(dice)) throw new InputError(`dice must be a list, found ${describe(dice)}`);
  checkDiceCount(dice.length);
  return Array.from(dice, (die, i) => at(`die ${i + 1}`, () => readDie(die, i + 1)));
}

function readDie(die: unknown, number: number): NamedDie {
  const isObject = typeof die === "object" && die !== null && "faces" in die;
  const given: Record<string, unknown> = isObject ? die : { faces: die };
  const { faces, name = typeof faces === "string" ? faces : `#${number}` } = given;
  if (typeof name !== "string") throw new InputError(`a name is text, found ${describe(name)}`);
  const stray = Object.keys(given).find((key) =>
    LIKE_WEIGHTS.test(key) && Array.isArray(given[key])
  );
  if (stray) throw new InputError(`a loaded die has weights or chances, found ${describe(stray)}`);
  return { name, ...load(Array.isArray(faces) ? checkFaces(faces) : readNotation(faces), given) };
}

function checkFaces(faces: readonly unknown[]): Listing {
  checkFaceCount(faces.length);
  return { faces: Array.from(faces, (face, i) => at(`face ${i + 1}`, () => checkFace(face))) };
}

/** The die with the weights or the chances that were given for it, if any. */
export function load(die: Listing, { weights, chances }: Record<string, unknown>): Listing {
  const given = [die.weights, weights, chances].filter((shares) => shares !== undefined);
  if (given.length > 1) {
    throw new InputError("a die is loaded by just one of its notation, weights and chances");
  }
  if (weights !== undefined) return loaded(die.faces, weights, "weights");
  return chances === undefined ? die : loaded(die.faces, chances, "chances");
}
