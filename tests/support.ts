import { InputError } from "../lib/mod.ts";
import { assertThrows } from "./assert.ts";

export const SEED = 20080;

/** Whether this is a full run, as `deno task test` starts it, and not a plain `deno test`. */
export const PERMITTED = (["run", "read", "write", "env", "net", "sys"] as const)
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

/** A slow test, such as a long comparison with brute force. A plain `deno test` ignores it, to stay quick. */
export function sweep(name: string, test: () => void | Promise<void>) {
  Deno.test({ name, ignore: !PERMITTED }, test);
}

/** How many random cases to try: all of them in a full run, and the first tenth otherwise. */
export function seededRuns(numRuns: number) {
  return { seed: SEED, numRuns: PERMITTED ? numRuns : Math.ceil(numRuns / 10) };
}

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
