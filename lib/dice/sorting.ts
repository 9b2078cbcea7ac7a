/** Rolls and hands as sorted lists. */
import { InputError } from "../common/input_error.ts";
import { counted, withCommas } from "../common/text.ts";
import { binomial } from "../exact/integers.ts";
import type { Pooled } from "./pooled.ts";
import { checkOutcomes, MAX_OUTCOMES } from "./work.ts";

export const NO_FACES: readonly never[] = Object.freeze([]);

/** The step of a fold that sorts. */
export function withLower<T>(list: readonly T[], face: T, count: number): readonly T[] {
  return count === 0 ? list : Object.freeze([...Array<T>(count).fill(face), ...list]);
}

/** Refuses at once what plainly has too many lists. The fold refuses the rest. */
export function checkSortable({ rolls, take, isDealt }: Pooled<unknown>): void {
  if (!isDealt) {
    const faces = rolls.length === 1 ? rolls[0]!.roll.all.outcomes.length : 1;
    return checkOutcomes(Number(binomial(take + faces - 1, take)));
  }
  for (const { roll, count } of rolls) {
    if (count <= take) checkHands(roll.all.weights.map(Number), count);
  }
}

/** @throws {InputError} If cards with these copies make too many different hands of `size`. */
export function checkHands(
  copies: readonly number[],
  size: number,
  most: number = MAX_OUTCOMES,
): void {
  const hands = Array<number>(size + 1).fill(0).fill(1, 0, 1);
  for (const held of copies) {
    for (let cards = size; cards > 0; cards--) {
      for (let own = 1; own <= Math.min(held, cards); own++) hands[cards]! += hands[cards - own]!;
    }
  }
  if (hands[size]! <= most) return;
  throw new InputError(
    `this deck has more than ${withCommas(most)} different hands of ` +
      `${counted(size, "card")}; map its cards to just what matters, such as their ranks`,
  );
}
