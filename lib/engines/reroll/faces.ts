/** The faces of a reroll game's dice, from a list or from any die. */
import { checkInteger } from "../../common/checks.ts";
import { ERRORS, TERMS } from "../../common/errors.ts";
import { at } from "../../common/input_error.ts";
import { type AnyDie, Die, die, rollOf } from "../../dice/die.ts";
import { DICE_ERRORS } from "../../dice/errors.ts";
import { cutKey, isCut } from "../../dice/roll.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { isRecord } from "../../exact/values.ts";
import type { Face } from "./hand.ts";

const MAX_FACES = 20;
/** Two dice of this many sides have as many outcomes as a game may have. */
const MAX_SIDES = 1_000_000;

/** A face is listed once for each of its equally likely sides. */
export function facesOf(given: unknown): { faces: Face[]; reading?: string; cut?: Fraction } {
  if (typeof given === "number") {
    return { faces: range(1, checkInteger("faces", given, 1, MAX_FACES)) };
  }
  if (Array.isArray(given)) return { faces: checkFaces(given) };
  const isDie = given instanceof Die || typeof given === "string" ||
    isRecord(given) && "faces" in given;
  if (!isDie) throw ERRORS.gameFaces({ found: given });
  const rolled: Die<unknown> = at("faces", () => die(given as AnyDie));
  const { outcomes, weights, total } = rollOf(rolled).all.reduced();
  if (isCut(rolled) && outcomes.length > MAX_FACES) {
    throw DICE_ERRORS.deepFaces({ limit: MAX_FACES, count: outcomes.length });
  }
  const distinct = checkFaces(outcomes);
  // Words stay in the order that they were listed in, which is the order of a hand.
  const listed = isRecord(given) && Array.isArray(given.faces) ? given.faces : distinct;
  const faces = [...new Set<Face>(listed)].filter((face) => distinct.includes(face));
  if (total > MAX_SIDES) {
    throw DICE_ERRORS.heavyFaces({ limit: MAX_SIDES, about: Number(total).toPrecision(2) });
  }
  const sidesOf = (face: Face): Face[] => Array(Number(weights[outcomes.indexOf(face)])).fill(face);
  const { reading } = rolled;
  return { faces: faces.flatMap(sidesOf), ...reading && { reading }, ...cutKey([rolled]) };
}

function checkFaces(faces: readonly unknown[]): Face[] {
  const distinct = new Set(faces);
  for (const face of distinct) {
    if (Number.isFinite(face) || (typeof face === "string" && /^[^,]*[^\s,][^,]*$/.test(face))) {
      continue;
    }
    throw ERRORS.gameFace({ found: face });
  }
  checkInteger(TERMS.distinctFaces(), distinct.size, 1, MAX_FACES);
  if (new Set(faces.map(String)).size === distinct.size) return [...faces] as Face[];
  throw ERRORS.faceListedTwice();
}
