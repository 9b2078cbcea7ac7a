/** A pool of dice, checked and made ready for counting. */
import { at, describe, InputError, withCommas } from "../../common/checks.ts";
import {
  checkFace,
  checkFaceCount,
  type Listing,
  type NamedDie,
  tallyOf,
} from "../../dice/faces.ts";
import { loaded, type Share } from "../../dice/loading.ts";
import { readNotation } from "../../dice/notation.ts";
import { choose, gcd, sum } from "../../exact/integers.ts";
import type { Weighted } from "./packed_sum.ts";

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

/** A die ready for counting: its distinct values, ascending, and how many outcomes show each. */
export type PackedDie = Weighted;

export const MAX_DICE = 200;
/** A team's counts are multiplied by a weight in doubles, which needs bits to spare. */
const MAX_OUTCOMES = 1e12;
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
  return { name, ...load(Array.isArray(faces) ? readFaces(faces) : readNotation(faces), given) };
}

function readFaces(faces: readonly unknown[]): Listing {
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

/** Checks that the dice make two equal teams and are within `limit` for the `task`. */
export function readPool(dice: readonly DieInput[], task: string, limit: number): PackedDie[] {
  const named = readDice(dice);
  if (named.length % 2 !== 0) {
    throw new InputError(
      `two equal teams need an even number of dice, found ${named.length}; ` +
        "compare takes any number, as does compareDice in the library",
    );
  }
  if (named.length > limit) {
    throw new InputError(`${task} takes at most ${limit} dice, found ${named.length}`);
  }
  // Teams are the same size, so a shift or a common step in the faces changes no comparison.
  const origin = named[0]!.faces[0]!;
  let step = 0n;
  for (const { faces } of named) for (const face of faces) step = gcd(step, BigInt(face - origin));
  const scaled = (face: number): number => (face - origin) / Number(step || 1n);
  return named.map((die, i) =>
    at(`die ${i + 1}`, () => packed({ ...die, faces: die.faces.map(scaled) }))
  );
}

export function packed(die: Listing): PackedDie {
  const tally = tallyOf(die);
  const weights = [...tally.values()].map(Number);
  const sides = sum(weights);
  if (sides <= MAX_OUTCOMES) return { values: [...tally.keys()], weights, sides };
  throw new InputError(
    `a die in a team has at most ${withCommas(MAX_OUTCOMES)} equally likely outcomes, ` +
      `found about ${sides.toPrecision(2)}; compare has no such limit`,
  );
}

/** The die as it counts for A when B holds it. */
export function negated({ values, weights, sides }: PackedDie): PackedDie {
  return { values: values.map((value) => -value).reverse(), weights: weights.toReversed(), sides };
}

/** The gap between a die's highest and lowest face. */
export function spreadOf({ values }: PackedDie): number {
  return values.at(-1)! - values[0]!;
}

/** The number of ways the dice can fall. */
export function outcomesOf(dice: readonly PackedDie[]): bigint {
  return dice.reduce((total, { sides }) => total * BigInt(sides), 1n);
}

/** The number of teams that A could take. */
export function teamCount({ length }: readonly unknown[]): number {
  return Number(choose(length, length / 2));
}
