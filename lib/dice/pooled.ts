/** Rolls made together, of which some are kept, and the questions that can be asked of them. */
import type { Words } from "../common/input_error.ts";
import { addExactly, asNumbers, multiplyExactly, negative } from "./arithmetic.ts";
import { sumOfDeal } from "./deal_sums.ts";
import type { Folding } from "./fold_steps.ts";
import { foldThrough } from "./folding.ts";
import { sumOfHighest } from "./keeps.ts";
import { asLists, listIn, listPlus, type Numbers, sumOfLists } from "./list_sums.ts";
import { allRolled, type Repeated, type Roll } from "./roll.ts";
import type { End, KeptDice } from "./source.ts";
import { sumOfLike, sumOfTwo } from "./sums.ts";
import { Weighted } from "./weighted.ts";
import { asOneJob } from "./work.ts";

/** As `KeptDice`, but with the cuts of its rolls. */
export interface Pooled<T = number> extends Omit<KeptDice<T>, "kinds"> {
  readonly rolls: readonly Repeated<T>[];
}

function sizeOf(kinds: readonly { count: number }[]): number {
  return kinds.reduce((size, { count }) => size + count, 0);
}

export function pooled<T>(rolls: readonly Repeated<T>[]): Pooled<T> {
  return { rolls, skip: 0, take: sizeOf(rolls) };
}

/** All of them, if there are fewer. */
export function keeping<T>(pool: Pooled<T>, end: End, count: number): Pooled<T> {
  const take = Math.min(count, pool.take);
  return { ...pool, take, skip: end === "highest" ? pool.skip : pool.skip + pool.take - take };
}

function overPools<T, U>(
  pools: readonly Pooled<T>[],
  work: (pools: KeptDice<T>[]) => Weighted<U>,
): Roll<U> {
  return allRolled(pools.flatMap(({ rolls }) => rolls), (dice) => {
    const kept = pools.map(({ rolls, ...rest }) => (
      { kinds: rolls.map(({ count }) => ({ die: dice.shift()!, count })), ...rest }
    ));
    return asOneJob(() => work(kept));
  });
}

export function foldPools<State, T>(
  pools: readonly Pooled<T>[],
  folding: Folding<State, T>,
): Roll<State> {
  return overPools(pools, (kept) => foldThrough(kept, folding));
}

/** The total `score` of the dice that are kept. */
export function totalScore<T>(pool: Pooled<T>, score: (face: T) => number): Roll {
  return overPools([pool], ([kept]) => scoreOf(kept!, score));
}

export function totalOfFaces(pool: Pooled): Roll {
  return overPools([pool], ([kept]) => sumOfAnEnd(kept!) ?? scoreOf(kept!, (face) => face));
}

/** The same for whatever counts as a number, or for lists of those. `task` names what needs it. */
export function totalOfAny(task: Words, pool: Pooled<unknown>): Roll<number | Numbers> {
  const readAs = <T>(read: (roll: Roll<unknown>) => Roll<T>): Pooled<T> => (
    { ...pool, rolls: pool.rolls.map(({ roll, count }) => ({ roll: read(roll), count })) }
  );
  const like = pool.rolls.map(({ roll }) => listIn(roll)).find(Boolean);
  if (!like) return totalOfFaces(readAs((roll) => asNumbers(task, roll)));
  const lists = readAs((roll) => asLists(task, roll, like));
  return overPools([lists], ([kept]) => totalOfLists(kept!, Object.freeze(like.map(() => 0))));
}

function totalOfLists(pool: KeptDice<Numbers>, zeros: Numbers): Weighted<Numbers> {
  if (pool.isDealt || pool.take < sizeOf(pool.kinds)) {
    return foldThrough([pool], {
      start: zeros,
      step: ([sum, face, count]) => listPlus(sum, face, count),
    });
  }
  const dice = pool.kinds.flatMap(({ die, count }) => Array<typeof die>(count).fill(die));
  return dice.reduce((sum, die) => sumOfLists(sum, die), new Weighted([zeros], [1n]));
}

function scoreOf<T>(pool: KeptDice<T>, score: (face: T) => number): Weighted {
  const byFold = (): Weighted =>
    foldThrough([pool], {
      start: 0,
      step: ([sum, face, count]) => addExactly(sum, multiplyExactly(score(face), count!)),
    });
  if (pool.take < sizeOf(pool.kinds)) return byFold();
  const scored = pool.kinds.map(({ die, count }) => ({ die: die.map(score), count }));
  if (pool.isDealt) return sumOfDeal(scored[0]!) ?? byFold();
  const sums = scored.map(({ die, count }) => sumOfLike(die, count));
  return sums.length > 0 ? sums.reduce(sumOfTwo) : new Weighted([0], [1n]);
}

/** The quick way for the highest or the lowest dice, if it applies. */
function sumOfAnEnd({ kinds, skip, take, isDealt }: KeptDice<number>): Weighted | undefined {
  const size = sizeOf(kinds);
  if (isDealt || take === 0 || take === size) return undefined;
  if (skip === 0) return sumOfHighest(kinds, take);
  if (skip + take < size) return undefined;
  const turned = kinds.map(({ die, count }) => ({ die: negative(die), count }));
  const sum = sumOfHighest(turned, take);
  return sum && negative(sum);
}
