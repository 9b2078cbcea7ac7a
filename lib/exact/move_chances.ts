/** Reads what a habit chose. */
import { InputError, refusal } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { asChance, type Fraction, fromUser, sumFractions } from "./fraction.ts";
import { isPlainObject } from "./values.ts";

/** The name of a move, or the chance of each. */
export type MoveChoice<Move extends string = string> =
  | Move
  | Partial<Record<Move, number | Fraction>>;

/** More than rounding can take from chances such as `p` and `1 - p`. */
const NOISE = 1e-12;

/** @throws {InputError} Unless it gives only open moves, with chances that add up to 1. */
export function moveChances(choice: unknown, moves: readonly string[]): Fraction[] {
  const isName = typeof choice === "string" || typeof choice === "number";
  if (!isName && !isPlainObject(choice)) {
    throw refusal("it must return a move, or the chance of each", choice);
  }
  const given = new Map(isName ? [[`${choice}`, 1]] : Object.entries(choice));
  const stray = [...given.keys()].find((move) => !moves.includes(move) && given.get(move) !== 0);
  if (stray !== undefined) {
    throw new InputError(
      `it chose ${describe(stray)}, but the open moves are ${moves.map(describe).join(", ")}`,
    );
  }
  const chances = moves.map((move) => fromUser((given.get(move) ?? 0) as number));
  const total = sumFractions(chances);
  if (Math.abs(Number(total) - 1) > NOISE || chances.some(({ numerator }) => numerator < 0n)) {
    throw new InputError(
      `its chances must be from 0 up and add up to 1, found ${chances.join(", ")}`,
    );
  }
  return chances.map((chance) => asChance(chance.dividedBy(total)));
}
