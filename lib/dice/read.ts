/** Dice as a program gives them. */
import { checkName } from "../common/checks.ts";
import { at, mapAt, refusal } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { asNumber, asNumbers } from "./arithmetic.ts";
import { die, type DieLike, rollOf } from "./die.ts";
import { ERRORS, TERMS } from "./errors.ts";
import {
  checkFace,
  type Listing,
  listingOf,
  type NamedDie,
  notesOf,
  withWeights,
} from "./listing.ts";
import { loaded } from "./loading.ts";
import { rollNotation } from "./notation/mod.ts";
import { cutKey, type Roll } from "./roll.ts";
import { asOneJob, bitsIn, checkKept, MAX_OUTCOMES } from "./work.ts";

/** Anything that `die` takes, whose faces can be counted as numbers. */
export type DieInput = DieLike<number | boolean | "+" | "-">;

export const MAX_DICE = 200;
/** Other keys are the user's own business, but ignoring one of these would change the answer. */
const LIKE_WEIGHTS = /^(weight|chance|counts|freq.*|prob.*|odds|p)$/i;

export function checkDiceCount(count: number): void {
  if (count >= 1 && count <= MAX_DICE) return;
  throw ERRORS.diceCount({ limit: MAX_DICE, count });
}

/** Checks every die and names those that have no name. */
export function readDice(dice: readonly DieInput[]): NamedDie[] {
  if (!Array.isArray(dice)) throw refusal("dice must be a list", dice);
  checkDiceCount(dice.length);
  return asOneJob(() => mapAt(TERMS.die, dice, (die, i) => readDie(die, i + 1)));
}

function readDie(given: DieInput, number: number): NamedDie {
  const isObject = typeof given === "object" && given !== null && "faces" in given;
  const parts: Record<string, unknown> = isObject ? given : { faces: given };
  const { faces, weights, chances } = parts;
  const name = parts.name === undefined ? undefined : checkName(parts.name);
  const stray = Object.keys(parts).find((key) =>
    LIKE_WEIGHTS.test(key) && Array.isArray(parts[key])
  );
  if (stray) throw refusal("a loaded die has weights or chances", stray);
  // A list stays as it was written, for the tables that show it.
  if (Array.isArray(faces)) {
    const listed = listingOf(mapAt(TERMS.face, faces.map(asNumber), checkFace), MAX_OUTCOMES);
    return { name: name ?? `#${number}`, ...notesOf(parts), ...load(listed, parts) };
  }
  const made = die({ faces, weights, chances } as DieLike);
  const roll = asNumbers("a comparison or a team", rollOf(made));
  const ownName = made.name ?? die(faces as DieLike).name;
  const list = (): Listing => listingOfRoll(roll, made.reading);
  const listing = typeof faces === "string" ? at(describe(faces), list) : list();
  return { name: name ?? ownName ?? `#${number}`, ...listing };
}

/** @throws {InputError} Naming the text, if it is not notation or is past a limit. */
export function readNotation(text: string): Listing {
  const { roll, reading } = rollNotation(text);
  return at(describe(text), () => listingOfRoll(roll, reading));
}

function listingOfRoll(roll: Roll, reading?: string): Listing {
  const { outcomes, weights, total } = roll.all;
  checkKept(outcomes.length, bitsIn(total));
  const listing = withWeights(outcomes.map(checkFace), weights);
  return { ...listing, ...reading && { reading }, ...cutKey([roll]) };
}

/** The faces with the weights or the chances that were given for them, if any. */
function load({ faces }: Listing, { weights, chances }: Record<string, unknown>): Listing {
  if (weights !== undefined && chances !== undefined) throw ERRORS.loadedTwice();
  if (weights !== undefined) return loaded(faces, weights, "weights");
  return chances === undefined ? { faces } : loaded(faces, chances, "chances");
}
