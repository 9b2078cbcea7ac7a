/** Rolling a die again: in its place, or to add to it. */
import { checkInteger } from "../common/checks.ts";
import { Fraction } from "../exact/fraction.ts";
import { addExactly } from "./arithmetic.ts";
import { negligibleCut, noteEndless } from "./depth.ts";
import { ERRORS } from "./errors.ts";
import { certain, changed, followed, isCut, knowing, type Roll } from "./roll.ts";
import { bitsIn, checkWork } from "./work.ts";

export const MAX_DEPTH = 1000;
const MAX_REROLLS = 1000;

export function checkDepth(depth: unknown): number {
  return checkInteger("depth", depth, 0, MAX_DEPTH);
}

/** The last roll stands. With `times` Infinity, it is rolled until it fails the test. */
export function rerolled<T>(roll: Roll<T>, test: (outcome: T) => boolean, times: number): Roll<T> {
  const { outcomes, total } = roll.all;
  if (times === Infinity) {
    if (outcomes.every(test)) throw ERRORS.endlessReroll();
    return knowing(roll, (outcome) => !test(outcome));
  }
  checkInteger("times", times, 0, MAX_REROLLS);
  const again = outcomes.filter(test).length;
  checkWork(
    outcomes.length,
    (times + 1) * bitsIn(total),
    8 * times * (again + 1) * outcomes.length,
  );
  let result = roll;
  for (let i = 0; i < times; i++) {
    const later = result;
    result = followed(roll, (outcome) => test(outcome) ? later : certain(outcome));
  }
  return result;
}

/** @throws {InputError} If it is 0 or 1. */
export function explosionChance({ all }: Roll, on: (face: number) => boolean): Fraction {
  const chance = all.chance(on);
  if (chance.numerator === 0n) throw ERRORS.noExplosion();
  if (chance.denominator === 1n) throw ERRORS.endlessExplosion();
  return chance;
}

/**
 * The roll at the least depth whose cut is negligible. `estimate` gives a depth's cut to within a
 * thousandth, so that few depths need rolling.
 */
export function atLeastDepth(
  estimate: (depth: number) => number,
  rollAt: (depth: number) => Roll,
): { roll: Roll; depth: number } {
  const negligible = negligibleCut();
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    if (estimate(depth) > 1.001 * negligible.toNumber()) continue;
    const roll = rollAt(depth);
    if (isCut(roll)) noteEndless();
    if (roll.cut.compare(negligible) < 0) return { roll, depth };
  }
  throw ERRORS.slowExplosion({ limit: MAX_DEPTH });
}

/** The total `score` of a die and the up to `depth` that it adds, of which the last stands. */
export function exploded(
  roll: Roll,
  on: (face: number) => boolean,
  depth: number,
  score: (face: number) => number = (face) => face,
): Roll {
  checkExplosion(roll, on, depth, score);
  let result = certain(0, new Fraction(1));
  for (let left = 0; left <= depth; left++) {
    const added = result;
    const adding = (points: number): Roll =>
      changed(added, (die) => die.map((total) => addExactly(total, points)));
    result = followed(roll, (face) => on(face) ? adding(score(face)) : certain(score(face)));
  }
  return result;
}

function checkExplosion(
  { all }: Roll,
  on: (face: number) => boolean,
  depth: number,
  score: (face: number) => number,
): void {
  const scores = all.map(score).outcomes;
  const exploding = all.outcomes.filter(on).length;
  const spread = (depth + 1) * (scores.at(-1)! - scores[0]!) + 1;
  const outcomes = Math.ceil(Math.min(spread, scores.length * (depth + 1) ** exploding));
  checkWork(outcomes, (depth + 1) * bitsIn(all.total), 8 * depth * exploding * outcomes);
}
