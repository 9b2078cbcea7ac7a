/** Dice that are rolled together, and looked at as a whole. */
import { checkInteger } from "../common/checks.ts";
import { TERMS } from "../common/errors.ts";
import { mapAt } from "../common/input_error.ts";
import { groupBy } from "../common/lists.ts";
import { binomial } from "../exact/integers.ts";
import { asNumbers, isCountable } from "./arithmetic.ts";
import { guarded, type OutcomeTest, testOver } from "./callbacks.ts";
import { type AnyDie, Die, die, type OutcomeOf, rollOf, textOnly } from "./die.ts";
import { DICE_ERRORS, DICE_TERMS } from "./errors.ts";
import { checkOutcome, outcomeKey, quoted } from "./outcome.ts";
import { foldPools, keeping, type Pooled, pooled, totalOfFaces, totalScore } from "./pooled.ts";
import { changed, isCut, type Repeated } from "./roll.ts";
import { checkOutcomes, checkRolled } from "./work.ts";

const plans = new WeakMap<object, Pooled<unknown>>();

/** An immutable pool of dice, made by `pool`. Nothing is counted until it is asked for a die. */
export class Pool<T = number> {
  readonly #plan: Pooled<T>;

  constructor(plan: Pooled<T>) {
    this.#plan = plan;
    plans.set(Object.freeze(this), plan);
  }

  /** The `count` highest dice, or all if there are fewer. */
  highest(count: number = 1): Pool<T> {
    return this.#keeping("highest", count);
  }

  /** The `count` lowest dice, or all if there are fewer. */
  lowest(count: number = 1): Pool<T> {
    return this.#keeping("lowest", count);
  }

  /** Their total. */
  sum(this: Pool<number> | Pool<boolean>): Die {
    return new Die(totalOfFaces(inNumbers("sum", this)));
  }

  /** How many show an outcome, or pass a test. */
  count(test: OutcomeTest<T>): Die {
    const passes = testOver("count", test, this.#faces());
    return new Die(totalScore(this.#plan, (face) => Number(passes(face))));
  }

  /** The faces as a list, from the lowest up. */
  sorted(): Die<readonly T[]> {
    const { rolls, take } = this.#plan;
    const faces = rolls.length === 1 ? this.#faces().length : 1;
    checkOutcomes(Number(binomial(take + faces - 1, take)));
    const prepend = (list: readonly T[], face: T, count: number): readonly T[] =>
      Object.freeze([...Array<T>(count).fill(face), ...list]);
    return new Die(foldPools([this.#plan], Object.freeze([]), prepend));
  }

  /** The most dice that show one face. */
  largestSet(): Die {
    return new Die(foldPools([this.#plan], 0, (most, _, count) => Math.max(most, count!)));
  }

  /** The most consecutive numbers that all show. */
  longestRun(this: Pool): Die {
    const odd = this.#faces().find((face) => !Number.isInteger(face));
    if (odd !== undefined) throw DICE_ERRORS.notWhole({ found: quoted(odd) });
    const start = { longest: 0, run: 0, wanted: 0 };
    const runs = foldPools([this.#plan], start, (state, face, count) => {
      if (count === 0) return { ...start, longest: state.longest };
      const run = face === state.wanted ? state.run + 1 : 1;
      return { longest: Math.max(state.longest, run), run, wanted: face - 1 };
    });
    return new Die(changed(runs, (ends) => ends.map(({ longest }) => longest)));
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }

  /** A pool has no chances of its own, so a cell that ends in one is told what to ask. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return String(DICE_TERMS.pool({ count: this.#plan.take }));
  }

  #faces(): T[] {
    return this.#plan.rolls.flatMap(({ roll }) => roll.all.outcomes);
  }

  #keeping(end: "highest" | "lowest", count: number): Pool<T> {
    // The order of the alphabet would put "miss" above "hit".
    const isOrdered = (face: unknown): boolean =>
      Array.isArray(face) ? face.every(isOrdered) : isCountable(face);
    const odd = this.#faces().find((face) => !isOrdered(face));
    if (odd !== undefined) throw DICE_ERRORS.notOrdered({ found: quoted(odd) });
    return new Pool(keeping(this.#plan, end, checkInteger(TERMS.diceKept(), count, 0, Infinity)));
  }
}

function inNumbers(task: string, pool: object): Pooled {
  const plan = plans.get(pool)!;
  const rolls = plan.rolls.map(({ roll, count }) => ({ roll: asNumbers(task, roll), count }));
  return { ...plan, rolls };
}

/**
 * A pool of `count` like dice, or of a list of dice: up to 1,000.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual(`${pool(6, 5).largestSet().chance(5)}`, "1/1296");
 * deepEqual(pool([6, 6, 8]).highest(2).sum().outcomes.at(-1), 14);
 * ```
 */
export function pool<D extends AnyDie>(die: D, count: number): Pool<OutcomeOf<D>>;
export function pool<D extends AnyDie>(dice: readonly D[]): Pool<OutcomeOf<D>>;
export function pool(given: AnyDie, count?: number): Pool<unknown> {
  if (count !== undefined) {
    checkRolled(checkInteger(TERMS.diceRolled(), count, 0, Infinity));
    return new Pool(pooled([{ roll: rollOf(die(given)), count }]));
  }
  if (!Array.isArray(given)) throw DICE_ERRORS.poolCount();
  checkRolled(given.length);
  const made = new Map<unknown, Die<unknown>>();
  const dieOf = (each: AnyDie): Die<unknown> =>
    made.get(each) ?? made.set(each, die(each)).get(each)!;
  return new Pool(pooled(byKind(mapAt(TERMS.die, given, dieOf))));
}

/** Like dice are counted together, which is far quicker. */
function byKind(dice: readonly Die<unknown>[]): Repeated<unknown>[] {
  const keyOf = (each: Die<unknown>): unknown =>
    isCut(each) ? each : `${outcomeKey(each.outcomes)} ${each.weights}`;
  const kinds = [...groupBy(dice, keyOf).values()];
  return kinds.map((like) => ({ roll: rollOf(like[0]!), count: like.length }));
}

/**
 * Any question about pools. `step` meets every face from the highest down, with how many dice of
 * each pool show it, and returns the next state. The result is a die of the last states.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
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
  step: (state: State, face: T, ...counts: { -readonly [I in keyof Pools]: number }) => State,
): Die<State> {
  if (!Array.isArray(pools) || pools.length === 0 || !pools.every((each) => plans.has(each))) {
    throw DICE_ERRORS.notPools();
  }
  const checked = guarded("fold", step as (...args: unknown[]) => State, checkOutcome);
  const roll = foldPools(pools.map((each) => plans.get(each)!), checkOutcome(start), checked);
  // Now, because `step` may read variables that change later.
  roll.uncut();
  return new Die(roll);
}
