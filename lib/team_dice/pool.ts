import type { Weighted } from "../exact/distribution.ts";
import { choose, gcd, range } from "../exact/integers.ts";
import { at, checkInteger, describe, InputError, withCommas } from "../input.ts";

/** A die and what to call it. */
export interface NamedDie {
  /** Any text. */
  name: string;
  /** Each equally likely; repeats are allowed. */
  faces: number[];
}

/** A die as its faces, as shorthand such as `d20`, or either of those with a name. */
export type DieInput =
  | readonly number[]
  | string
  | { readonly name?: string; readonly faces: readonly number[] | string };

/** A die ready for counting: its distinct values, ascending, and how many faces show each. */
export type Die = Weighted;

export const MAX_DICE = 200;
export const MAX_FACES = 1000;
const MAX_FACE = 1_000_000;
export const SHORTHAND = /^1?d(\d+)$/i;

/** The faces that shorthand such as `d6` stands for. */
export function shorthandFaces(text: unknown): number[] {
  const sides = typeof text === "string" ? SHORTHAND.exec(text.trim())?.[1] : undefined;
  if (sides === undefined) {
    throw new InputError(`a die is a list of faces or shorthand like d6, found ${describe(text)}`);
  }
  return range(1, checkFaceCount(Number(sides)));
}

export function checkFaceCount(count: number): number {
  return checkInteger("the number of faces", count, 1, MAX_FACES);
}

export function checkFace(face: unknown): number {
  // Adding zero turns -0 into 0.
  return checkInteger("a face", face, -MAX_FACE, MAX_FACE) + 0;
}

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
  const named = typeof die === "object" && die !== null && "faces" in die;
  const { faces, name = typeof faces === "string" ? faces : `#${number}` } =
    (named ? die : { faces: die }) as { name?: unknown; faces: unknown };
  if (typeof name !== "string") throw new InputError(`a name is text, found ${describe(name)}`);
  if (!Array.isArray(faces)) return { name, faces: shorthandFaces(faces) };
  checkFaceCount(faces.length);
  return {
    name,
    faces: Array.from(faces, (face, i) => at(`face ${i + 1}`, () => checkFace(face))),
  };
}

/** Checks that the dice make two equal teams and are within `limit` for the `task`. */
export function readPool(dice: readonly DieInput[], task: string, limit: number): Die[] {
  const named = readDice(dice);
  if (named.length % 2 !== 0) {
    throw new InputError(`two equal teams need an even number of dice, found ${named.length}`);
  }
  if (named.length > limit) {
    throw new InputError(`${task} takes at most ${limit} dice, found ${named.length}`);
  }
  // Teams are the same size, so a shift or a common step in the faces changes no comparison.
  const origin = named[0]!.faces[0]!;
  let step = 0n;
  for (const { faces } of named) for (const face of faces) step = gcd(step, BigInt(face - origin));
  return named.map(({ faces }) => dieOf(faces.map((face) => (face - origin) / Number(step || 1n))));
}

export function dieOf(faces: readonly number[]): Die {
  const die: Die = { values: [], weights: [], sides: faces.length };
  for (const face of faces.toSorted((x, y) => x - y)) {
    if (face === die.values.at(-1)) die.weights[die.weights.length - 1]!++;
    else {
      die.values.push(face);
      die.weights.push(1);
    }
  }
  return die;
}

/** The die as it counts for A when B holds it. */
export function negated({ values, weights, sides }: Die): Die {
  return { values: values.map((value) => -value).reverse(), weights: weights.toReversed(), sides };
}

/** The gap between a die's highest and lowest face. */
export function spreadOf({ values }: Die): number {
  return values.at(-1)! - values[0]!;
}

/** The number of ways the dice can fall. */
export function outcomesOf(dice: readonly Die[]): bigint {
  return dice.reduce((total, { sides }) => total * BigInt(sides), 1n);
}

/** The number of teams that A could take. */
export function teamCount({ length }: readonly unknown[]): number {
  return Number(choose(length, length / 2));
}
