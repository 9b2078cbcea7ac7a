/** One die of a game in which dice are kept and rolled again, from a list or from any die. */
import { checkInteger } from "../../common/checks.ts";
import { InputError, refusal } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { withCommas } from "../../common/text.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { isRecord } from "../../exact/values.ts";
import { type AnyDie, type Die, die, isEndless, rollOf } from "../die.ts";
import { TERMS } from "../errors.ts";
import { mentionsDice } from "../notation/mod.ts";
import { checkOutcome, outcomeKey } from "../outcome.ts";
import { cutKey, isCut } from "../roll.ts";
import type { Face } from "./hand.ts";

const MAX_FACES = 20;
/** Two dice of this many sides have as many outcomes as a game may have. */
const MAX_SIDES = 1_000_000;

export interface GameDie {
  /** A face is listed once for each of its equally likely sides. Equal faces are one object. */
  listed: Face[];
  /** The name that its maker chose. */
  name?: string;
  notation?: string;
  reading?: string;
  cut?: Fraction;
  /** Whether it explodes with no given depth. */
  isEndless?: boolean;
}

export function sidesOf(given: unknown): GameDie {
  if (typeof given === "number") {
    return { listed: range(1, checkInteger("faces", given, 1, MAX_FACES)), notation: `d${given}` };
  }
  if (Array.isArray(given)) return { listed: checkFaces(given) };
  const rolled: Die<unknown> = die(given as AnyDie);
  const { name, reading } = rolled;
  const order = isRecord(given) && Array.isArray(given.faces) ? given.faces : [];
  const isNotation = reading !== undefined && mentionsDice(name!);
  const names = isNotation ? { notation: name } : { name };
  return {
    listed: listedSides(rolled, order),
    ...names,
    reading,
    ...cutKey([rolled]),
    isEndless: isEndless(rolled),
  };
}

/** Words stay in the `order` that they were listed in, which is the order of a hand. */
function listedSides(rolled: Die<unknown>, order: readonly unknown[]): Face[] {
  const { outcomes, weights, total } = rollOf(rolled).all.reduced();
  if (isCut(rolled) && outcomes.length > MAX_FACES) {
    throw new InputError(
      `a die in a reroll game has at most ${MAX_FACES} different faces, found ` +
        `${outcomes.length}; give a smaller depth, as in die("d6!", { depth: 1 })`,
    );
  }
  const faces = checkFaces(outcomes);
  if (total > MAX_SIDES) {
    throw new InputError(
      `a die in a reroll game has at most ${withCommas(MAX_SIDES)} equally likely sides, ` +
        `found about ${Number(total).toPrecision(2)}`,
    );
  }
  const keys = order.map(outcomeKey);
  const placeOf = (i: number): number => keys.indexOf(outcomeKey(faces[i]));
  return [...faces.keys()].sort((x, y) => placeOf(x) - placeOf(y))
    .flatMap((i) => Array<Face>(Number(weights[i])).fill(order[placeOf(i)] as Face ?? faces[i]!));
}

function checkFaces(faces: readonly unknown[]): Face[] {
  const distinct = new Map<unknown, Face>();
  const listed = Array.from(faces, (given) => {
    const face = checkFace(given);
    const key = outcomeKey(face);
    return distinct.get(key) ?? distinct.set(key, face).get(key)!;
  });
  checkInteger(TERMS.distinctFaces(), distinct.size, 1, MAX_FACES);
  checkSpeltApart([...distinct.values()]);
  return listed;
}

/** A list or an object stays its maker's own, so that a game's functions can know it by `===`. */
function checkFace(face: unknown): Face {
  const isSymbols = Array.isArray(face) || isRecord(face) || typeof face === "boolean";
  if (isSymbols) checkOutcome(face);
  const isWord = (isSymbols || typeof face === "string") &&
    /^[^,]*[^\s,][^,]*$/.test(`${faceName(face)}`);
  if (isWord || Number.isFinite(face)) return face as Face;
  throw refusal("a face is a number, or words with no comma, or a list or object of those", face);
}

/** A hand could not be typed or shown if two different faces had one name. */
export function checkSpeltApart(faces: readonly Face[]): void {
  const keys = new Map<string, unknown>();
  for (const face of faces) {
    const name = `${faceName(face)}`;
    if ((keys.get(name) ?? outcomeKey(face)) !== outcomeKey(face)) {
      throw new InputError(
        `two different faces are both written ${describe(name)}, as when one is listed both ` +
          "as a number and as text",
      );
    }
    keys.set(name, outcomeKey(face));
  }
}

/**
 * How a face is typed and shown. Numbers and words are themselves, `["hit", "luck"]` is `hit+luck`,
 * `{ hits: 2, luck: 0 }` is `hits=2`, and a face with nothing on it is `blank`.
 */
export function faceName(face: unknown): Face {
  if (typeof face === "number" || typeof face === "string") return face;
  if (typeof face !== "object" || face === null) return `${face}`;
  const symbols = Array.isArray(face)
    ? face.map(faceName)
    : Object.entries(face).filter(([, value]) => value)
      .map(([key, value]) => value === true ? key : `${key}=${faceName(value)}`);
  return symbols.join("+") || "blank";
}
