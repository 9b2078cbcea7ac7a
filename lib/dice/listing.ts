/** A die as its user lists it: plain data, with the faces in their order and with their repeats. */
import { checkInteger } from "../common/checks.ts";
import type { Words } from "../common/input_error.ts";
import { Fraction } from "../exact/fraction.ts";
import { TERMS } from "./errors.ts";
import { signAsNumber } from "./outcome.ts";

/** A whole number of equal chances. It is a bigint only where a number could not hold it. */
export type Weight = number | bigint;

export interface Listing {
  /** Whole numbers; repeats are allowed. */
  faces: number[];
  /** One for each face. Without them, the faces are equally likely. */
  weights?: Weight[];
  /** How its notation was read, in words. */
  reading?: string;
  /** The chance that an explosion was cut off, if there is one. */
  cut?: Fraction;
}

/** A die and what to call it. */
export interface NamedDie extends Listing {
  /** Any text. */
  name: string;
}

/** Repeats are not counted, so a log of rolls is a die like any other. */
export const MAX_FACES = 1000;
const MAX_FACE = 1_000_000;
/** Made once, since a file may have a million faces. */
const A_FACE = TERMS.aFace();

/** A die of equally likely faces, if it has neither too few nor too many that differ. */
export function listingOf(faces: number[], most: number = MAX_FACES): Listing {
  checkInteger(TERMS.distinctFaces(), new Set(faces).size, 1, most);
  return { faces };
}

export function checkFace(face: unknown): number {
  // Adding zero turns -0 into 0.
  return checkInteger(A_FACE, signAsNumber(face), -MAX_FACE, MAX_FACE) + 0;
}

/** Drops the faces that cannot come up, and the weights if they say nothing. */
export function withWeights(faces: readonly number[], weights: readonly bigint[]): Listing {
  const possible = faces.filter((_, i) => weights[i]! > 0n);
  const positive = weights.filter((weight) => weight > 0n);
  if (positive.every((weight) => weight === 1n)) return { faces: possible };
  const small = positive.every((weight) => weight <= Number.MAX_SAFE_INTEGER);
  return { faces: possible, weights: small ? positive.map(Number) : positive };
}

/** `4 4 9`, or with weights `1:1 6:9`. Beyond `most` faces, the middle ones are left out. */
export function facesInBrief({ faces, weights }: Listing, most: number): Words {
  const items = faces.map((face, i) => weights ? `${face}:${weights[i]}` : `${face}`);
  if (items.length <= most) return items.join(" ");
  const first = items.slice(0, 3).join(" ");
  return TERMS.manyFaces({ first, last: items.at(-1), count: items.length });
}

export function facesText(die: Listing, most: number = Infinity): string {
  return String(facesInBrief(die, most));
}

/** A die that was read before keeps its reading and its cut. */
export function notesOf(given: Record<string, unknown>): Pick<Listing, "reading" | "cut"> {
  const { reading, cut } = given;
  return { ...typeof reading === "string" && { reading }, ...cut instanceof Fraction && { cut } };
}
