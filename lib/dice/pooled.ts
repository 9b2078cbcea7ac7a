/** Rolls made together, of which some are kept, and the questions that can be asked of them. */
import { addExactly, multiplyExactly, negative } from "./arithmetic.ts";
import { foldDown, type FoldStep } from "./folding.ts";
import { sumOfHighest } from "./keeps.ts";
import { type Repeated, type Roll, together } from "./roll.ts";
import { sumOfLike, sumOfTwo } from "./sums.ts";
import type { KeptDice } from "./unrolled.ts";
import { Weighted } from "./weighted.ts";
import { asOneJob } from "./work.ts";

/** `take` dice count, after the `skip` highest. */
export interface Pooled<T = number> {
  readonly rolls: readonly Repeated<T>[];
  readonly skip: number;
  readonly take: number;
}

function sizeOf(kinds: readonly { count: number }[]): number {
  return kinds.reduce((size, { count }) => size + count, 0);
}

export function pooled<T>(rolls: readonly Repeated<T>[]): Pooled<T> {
  return { rolls, skip: 0, take: sizeOf(rolls) };
}

/** All of them, if there are fewer. */
export function keeping<T>(pool: Pooled<T>, end: "highest" | "lowest", count: number): Pooled<T> {
  const take = Math.min(count, pool.take);
  return { ...pool, take, skip: end === "highest" ? pool.skip : pool.skip + pool.take - take };
}

function overPools<T, U>(
  pools: readonly Pooled<T>[],
  work: (pools: KeptDice<T>[]) => Weighted<U>,
): Roll<U> {
  return together(pools.flatMap(({ rolls }) => rolls), (dice) => {
    const kept = pools.map(({ rolls, skip, take }) => (
      { kinds: rolls.map(({ count }) => ({ die: dice.shift()!, count })), skip, take }
    ));
    return asOneJob(() => work(kept));
  });
}

export function foldPools<State, T>(
  pools: readonly Pooled<T>[],
  start: State,
  step: FoldStep<State, T>,
): Roll<State> {
  return overPools(pools, (kept) => foldDown(kept, start, step));
}

/** The total `score` of the dice that are kept. */
export function totalScore<T>(pool: Pooled<T>, score: (face: T) => number): Roll {
  return overPools([pool], ([kept]) => scoreOf(kept!, score));
}

export function totalOfFaces(pool: Pooled): Roll {
  return overPools([pool], ([kept]) => sumOfAnEnd(kept!) ?? scoreOf(kept!, (face) => face));
}

function scoreOf<T>(pool: KeptDice<T>, score: (face: T) => number): Weighted {
  if (pool.take < sizeOf(pool.kinds)) {
    const add: FoldStep<number, T> = (sum, face, count) =>
      addExactly(sum, multiplyExactly(score(face), count!));
    return foldDown([pool], 0, add);
  }
  const sums = pool.kinds.map(({ die, count }) => sumOfLike(die.map(score), count));
  return sums.length > 0 ? sums.reduce(sumOfTwo) : new Weighted([0], [1n]);
}

/** The quick way for the highest or the lowest dice, if it applies. */
function sumOfAnEnd({ kinds, skip, take }: KeptDice<number>): Weighted | undefined {
  const size = sizeOf(kinds);
  if (take === 0 || take === size) return undefined;
  if (skip === 0) return sumOfHighest(kinds, take);
  if (skip + take < size) return undefined;
  const turned = kinds.map(({ die, count }) => ({ die: negative(die), count }));
  const sum = sumOfHighest(turned, take);
  return sum && negative(sum);
}
