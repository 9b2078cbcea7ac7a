/** Any question about pools or hands, in a user's own function. */
import { checkChoice, checkOptions } from "../common/checks.ts";
import { refusal } from "../common/input_error.ts";
import { watchingRandom } from "../common/users_functions.ts";
import { range, sum } from "../exact/integers.ts";
import { accepting, asking } from "./callbacks.ts";
import { Die } from "./die.ts";
import { dealtIn, type Hands } from "./hands.ts";
import { checkOutcome } from "./outcome.ts";
import { type Pool, rolledIn } from "./pool.ts";
import { foldPools, type Pooled } from "./pooled.ts";
import type { End } from "./source.ts";

interface FoldOptions {
  /** The face to start with. Default `highest`. */
  from?: End;
}

type Counts<Each extends readonly unknown[]> = { -readonly [I in keyof Each]: number };

/**
 * Any question about pools, or about hands that are dealt together. `step` meets every face from the
 * highest down, with how many dice of each pool or cards of each hand show it, and returns the next
 * state. The result is a die of the last states.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { pool } from "@oddsbook/oddsbook";
 *
 * const pairs = fold([pool(6, 5)], 0, (pairs, _face, count) => pairs + Number(count === 2));
 * deepEqual(`${pairs.chance(2)}`, "25/108");
 * ```
 *
 * @throws {InputError} If `step` fails, or the states run away.
 */
export function fold<State, T, const Pools extends readonly Pool<T>[]>(
  pools: Pools & readonly Pool<T>[],
  start: State,
  step: (state: State, face: T, ...counts: Counts<Pools>) => State,
  options?: FoldOptions,
): Die<State>;
export function fold<State, T, Sizes extends readonly number[] = [number]>(
  hands: Hands<T, Sizes> | Pool<T>,
  start: State,
  step: (state: State, card: T, ...counts: Counts<Sizes>) => State,
  options?: FoldOptions,
): Die<State>;
export function fold(
  given: unknown,
  start: unknown,
  step: (state: unknown, face: unknown, ...counts: number[]) => unknown,
  options: FoldOptions = {},
): Die<unknown> {
  const sources = (Array.isArray(given) && given.length > 0 ? given : [given]).map(sourceOf);
  const counts = range(1, sum(sources.map(({ counts }) => counts))).map((i) => `count${i}`);
  checkOptions(options, ["from"]);
  const folding = {
    step: asking("fold", ["state", "face", ...counts], step),
    accept: accepting("fold", checkOutcome),
    start: checkOutcome(start),
    from: checkChoice<End>("from", options.from ?? "highest", ["highest", "lowest"]),
  };
  return new Die(() =>
    watchingRandom(() => {
      const roll = foldPools(sources.map(({ rolled }) => rolled()), folding);
      // Now, because `step` may read variables that change later.
      roll.uncut();
      return roll;
    })
  );
}

function sourceOf(given: unknown): { rolled(): Pooled<unknown>; counts: number } {
  const rolled = rolledIn(given);
  if (rolled) return { rolled, counts: 1 };
  const dealt = dealtIn(given);
  if (dealt) return { rolled: () => dealt, counts: dealt.rolls.length };
  throw refusal(
    "fold takes a list of pools as its first argument, such as [pool(6, 5)], or the hands of " +
      "a deal",
    given,
  );
}
