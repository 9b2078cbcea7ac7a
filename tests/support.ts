import { InputError } from "../lib/mod.ts";
import { assertThrows } from "./assert.ts";

export const SEED = 20080;

export const CONTEST_DICE = [
  [1, 2, 3, 4, 5, 6],
  [3, 3, 3, 3, 4, 4],
  [1, 3, 3, 4, 4, 4],
  [1, 1, 4, 4, 5, 5],
];

/** Asserts that `action` is refused with a message that includes `cause`. */
export function assertRefused(action: () => unknown, cause: string) {
  assertThrows(action, InputError, cause);
}
