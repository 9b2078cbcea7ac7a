/** Exact arithmetic on outcomes, and on dice of them. */
import { InputError, type Words } from "../common/input_error.ts";
import { Fraction } from "../exact/fraction.ts";
import { ERRORS } from "./errors.ts";
import { quoted, SIGNS } from "./outcome.ts";
import { changed, type Roll } from "./roll.ts";
import { type Weighing, Weighted } from "./weighted.ts";
import { bitsIn, checkWork } from "./work.ts";

/** What one pair of outcomes costs, in plain operations. */
const PAIR_COST = 6;
/** The same for one outcome, when two dice are merged. */
const MERGE_COST = 40;

export function isCountable(outcome: unknown): boolean {
  return Number.isFinite(asNumber(outcome));
}

const COUNTS_AS = new Map<unknown, number>([[true, 1], [false, 0], ...SIGNS]);

/** True and false, and the signs of Fudge dice, count as numbers. Anything else stays as it is. */
export function asNumber(outcome: unknown): unknown {
  return COUNTS_AS.get(outcome) ?? outcome;
}

/** The roll as such numbers. `task` names what needs them. */
export function asNumbers(task: Words, roll: Roll<unknown>): Roll {
  const { outcomes } = roll.all;
  if (outcomes.every(Number.isFinite)) return roll as Roll;
  const odd = outcomes.find((outcome) => !isCountable(outcome));
  if (odd !== undefined) {
    throw new InputError(
      `${task} needs outcomes that are numbers, found ${quoted(odd)}; map them to numbers first`,
    );
  }
  return changed(roll, (die) => die.map(asNumber) as Weighted);
}

export function checkExact(result: number): number {
  // Adding zero turns -0 into 0.
  if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) return result + 0;
  throw ERRORS.hugeNumber();
}

/** Through fractions if need be, so that 0.1 + 0.2 is the outcome 0.3. */
export function addExactly(x: number, y: number): number {
  const areWhole = Number.isInteger(x) && Number.isInteger(y);
  return checkExact(areWhole ? x + y : Fraction.from(x).plus(y).toNumber());
}

export function multiplyExactly(x: number, y: number): number {
  const areWhole = Number.isInteger(x) && Number.isInteger(y);
  return checkExact(areWhole ? x * y : Fraction.from(x).times(y).toNumber());
}

/** Of whole numbers, rounding down. */
export function divideDown(x: number, y: number): number {
  if (y === 0) throw ERRORS.zeroDivisor();
  const rest = x % y;
  const roundedUp = rest !== 0 && rest < 0 !== y < 0;
  return checkExact((x - rest) / y - Number(roundedUp));
}

export function negative(die: Weighted): Weighted {
  return new Weighted(die.outcomes.map((x) => 0 - x).reverse(), die.weights.toReversed());
}

/** Goes through every pair of outcomes. */
export function pairwise<T>(
  left: Weighted<T>,
  right: Weighted<T>,
  operate: (x: T, y: T) => T,
  pairCost: number = PAIR_COST,
): Weighted<T> {
  const pairs = left.outcomes.length * right.outcomes.length;
  checkWork(1, bitsIn(left.total * right.total), pairCost * pairs);
  function* results(): Generator<Weighing<T>> {
    const others = right.entries();
    for (const [x, weight] of left.entries()) {
      for (const [y, ways] of others) yield [operate(x, y), weight * ways];
    }
  }
  return Weighted.of(results());
}

/** The greater of two dice: both are at most a value as often as it is. */
export function greater(left: Weighted, right: Weighted): Weighted {
  const both = left.outcomes.length + right.outcomes.length;
  checkWork(1, bitsIn(left.total * right.total), MERGE_COST * both);
  const byValue = [left, right].map((die) => new Map(die.entries()));
  const values = [...new Set([...left.outcomes, ...right.outcomes])].sort((x, y) => x - y);
  let leftSoFar = 0n;
  let rightSoFar = 0n;
  return Weighted.of(values.map((value) => {
    const below = leftSoFar * rightSoFar;
    leftSoFar += byValue[0]!.get(value) ?? 0n;
    rightSoFar += byValue[1]!.get(value) ?? 0n;
    return [value, leftSoFar * rightSoFar - below];
  }));
}
