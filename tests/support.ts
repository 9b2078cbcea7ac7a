import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { InputError } from "../lib/mod.ts";
import { assertThrows } from "./assert.ts";

export const SEED = 20080;

/** Whether this is a full run, as `deno task test` starts it, and not a plain `deno test`. */
export const PERMITTED = (["run", "read", "write", "env", "net", "sys"] as const)
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

/** An environment variable, which a plain `deno test` may not read. */
export const setting = (name: string) => PERMITTED ? Deno.env.get(name) : undefined;

/** Whether sweeps have their whole size, as in `deno task test:thorough`. */
export const THOROUGH = Boolean(setting("ODDSBOOK_THOROUGH"));

/** A slow test, such as a long comparison with brute force. A plain `deno test` ignores it. */
export function sweep(name: string, test: () => void | Promise<void>) {
  Deno.test({ name, ignore: !PERMITTED }, test);
}

/** Random cases: all in a thorough run, the first quarter in a full one, and else the first tenth. */
export function seededRuns(numRuns: number) {
  const parts = THOROUGH ? 1 : PERMITTED ? 4 : 10;
  return { seed: SEED, numRuns: Math.ceil(numRuns / parts) };
}

/** A seeded choice of one case in `step`, in order. A thorough run takes them all. */
export function oneIn<Case>(step: number, cases: Case[]): Case[] {
  if (THOROUGH) return cases;
  const random = mersenne(SEED);
  const count = Math.ceil(cases.length / step);
  const chosen = new Set<number>();
  while (chosen.size < count) chosen.add(uniformInt(random, 0, cases.length - 1));
  return cases.filter((_, i) => chosen.has(i));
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
