import { type Fraction, fractionsOver } from "../exact/fraction.ts";
import { isCountable } from "./arithmetic.ts";
import type { Weighted } from "./weighted.ts";

/** One outcome of a die. Only numbers, and true and false, have `atLeast`. */
export type DieRow<T = number> = { result: T; chance: Fraction; atLeast?: Fraction };

/** They are made as they are read, since those of a large roll have hundreds of megabytes. */
export function* rowsOf<T>({ outcomes, weights, total }: Weighted<T>): Generator<DieRow<T>> {
  const share = fractionsOver(total);
  const isOrdered = outcomes.every(isCountable);
  let left = total;
  for (const [i, result] of outcomes.entries()) {
    const chance = share(weights[i]!);
    yield Object.freeze({ result, chance, ...isOrdered && { atLeast: share(left) } });
    left -= weights[i]!;
  }
}
