/** Dice that are rolled together, and looked at as a whole. */
import { checkInteger } from "../common/checks.ts";
import { InputError, mapAt } from "../common/input_error.ts";
import { groupBy } from "../common/lists.ts";
import { counted } from "../common/text.ts";
import { binomial } from "../exact/integers.ts";
import { asNumbers, isCountable } from "./arithmetic.ts";
import { guarded, type OutcomeTest, testOver } from "./callbacks.ts";
import { type AnyDie, Die, die, type OutcomeOf, rollOf, textOnly } from "./die.ts";
import { TERMS } from "./errors.ts";
import { checkOutcome, outcomeKey, quoted } from "./outcome.ts";
import { foldPools, keeping, type Pooled, pooled, totalOfFaces, totalScore } from "./pooled.ts";
import { changed, isCut, type Roll } from "./roll.ts";
import { checkOutcomes, checkRolled } from "./work.ts";

/** Notation for several plain dice, which in a pool's list is one die: their total. */
const SEVERAL_DICE = /^\s*([2-9]|\d\d+)\s*d\s*(\d+)\s*$/i;

interface Plan<T> {
  rolled(): Pooled<T>;
  /** Such notation, if the pool was listed with any. */
  total?: string;
}

const plans = new WeakMap<object, Plan<unknown>>();

/** An immutable pool of dice, made by `pool`. Nothing is counted until it is asked for a die. */
export class Pool<T = number> {
  readonly #plan: Plan<T>;

  constructor(plan: Plan<T>) {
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
    return new Die(() => totalOfFaces(inNumbers("sum", plans.get(this)!.rolled())));
  }

  /** How many show an outcome, or pass a test. */
  count(test: OutcomeTest<T>): Die {
    return this.#ofFaces((rolled) => {
      const passes = testOver("count", test, facesIn(rolled));
      return totalScore(rolled, (face) => Number(passes(face)));
    });
  }

  /** The faces as a list, from the lowest up. */
  sorted(): Die<readonly T[]> {
    const prepend = (list: readonly T[], face: T, count: number): readonly T[] =>
      Object.freeze([...Array<T>(count).fill(face), ...list]);
    return this.#ofFaces((rolled) => {
      const faces = rolled.rolls.length === 1 ? facesIn(rolled).length : 1;
      checkOutcomes(Number(binomial(rolled.take + faces - 1, rolled.take)));
      return foldPools([rolled], Object.freeze([]), prepend);
    });
  }

  /** The most dice that show one face. */
  largestSet(): Die {
    return this.#ofFaces((rolled) =>
      foldPools([rolled], 0, (most, _, count) => Math.max(most, count!))
    );
  }

  /** The most consecutive numbers that all show. */
  longestRun(this: Pool): Die {
    return this.#ofFaces(longestRunIn);
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }

  /** A pool has no chances of its own, so a cell that ends in one is told what to ask. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `A pool of ${counted(this.#plan.rolled().take, "die", "dice")}: ask for its sum(), ` +
      "count(test), sorted(), largestSet() or longestRun()";
  }

  #ofFaces<U>(question: (rolled: Pooled<T>) => Roll<U>): Die<U> {
    refuseTotal(this.#plan);
    return new Die(() => question(this.#plan.rolled()));
  }

  #keeping(end: "highest" | "lowest", count: number): Pool<T> {
    // The order of the alphabet would put "miss" above "hit".
    const isOrdered = (face: unknown): boolean =>
      Array.isArray(face) ? face.every(isOrdered) : isCountable(face);
    const { rolled } = this.#plan;
    const odd = facesIn(rolled()).find((face) => !isOrdered(face));
    if (odd !== undefined) {
      throw new InputError(
        `highest and lowest need outcomes that are numbers or lists, found ${quoted(odd)}; map ` +
          "them to numbers first",
      );
    }
    checkInteger(TERMS.diceKept(), count, 0, Infinity);
    // The higher of two totals is a fair question, but to keep them all is none.
    if (count >= rolled().take) refuseTotal(this.#plan);
    return new Pool({ rolled: () => keeping(rolled(), end, count) });
  }
}

function totalAmong(dice: readonly unknown[]): string | undefined {
  return dice.filter((each) => typeof each === "string").find((each) => SEVERAL_DICE.test(each));
}

function refuseTotal({ total }: Plan<unknown>): void {
  if (total === undefined) return;
  const [, count, sides] = SEVERAL_DICE.exec(total)!;
  throw new InputError(
    `${quoted(total)} in a pool could be ${count} dice or one total: write ` +
      `pool(${sides}, ${count}) or list each die, or write die(${quoted(total)}) for the total`,
  );
}

function facesIn<T>({ rolls }: Pooled<T>): T[] {
  return rolls.flatMap(({ roll }) => roll.all.outcomes);
}

function inNumbers(task: string, rolled: Pooled<unknown>): Pooled {
  const rolls = rolled.rolls.map(({ roll, count }) => ({ roll: asNumbers(task, roll), count }));
  return { ...rolled, rolls };
}

function longestRunIn(rolled: Pooled): Roll {
  const odd = facesIn(rolled).find((face) => !Number.isInteger(face));
  if (odd !== undefined) {
    throw new InputError(`longestRun needs outcomes that are whole numbers, found ${quoted(odd)}`);
  }
  const start = { longest: 0, run: 0, wanted: 0 };
  const runs = foldPools([rolled], start, (state, face, count) => {
    if (count === 0) return { ...start, longest: state.longest };
    const run = face === state.wanted ? state.run + 1 : 1;
    return { longest: Math.max(state.longest, run), run, wanted: face - 1 };
  });
  return changed(runs, (ends) => ends.map(({ longest }) => longest));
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
    const each = die(given);
    return new Pool({
      rolled: () => pooled([{ roll: rollOf(each), count }]),
      total: totalAmong(count === 1 ? [given] : []),
    });
  }
  if (!Array.isArray(given)) {
    throw new InputError(
      "pool takes a die and a count, or a list of dice; for five d6 write pool(6, 5)",
    );
  }
  checkRolled(given.length);
  const made = new Map<unknown, Die<unknown>>();
  const dieOf = (each: AnyDie): Die<unknown> =>
    made.get(each) ?? made.set(each, die(each)).get(each)!;
  const kinds = byKind(mapAt(TERMS.die, given, dieOf));
  return new Pool({
    rolled: () => pooled(kinds.map((like) => ({ roll: rollOf(like[0]!), count: like.length }))),
    total: totalAmong(given),
  });
}

/** Like dice are counted together, which is far quicker. */
function byKind(dice: readonly Die<unknown>[]): Die<unknown>[][] {
  const keyOf = (each: Die<unknown>): unknown =>
    isCut(each) ? each : `${outcomeKey(each.outcomes)} ${each.weights}`;
  return [...groupBy(dice, keyOf).values()];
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
    throw new InputError("fold takes a list of pools as its first argument, such as [pool(6, 5)]");
  }
  const planned = pools.map((each) => plans.get(each)!);
  planned.forEach(refuseTotal);
  const gets = ["state", "face", ...pools.map((_, i) => `count${i + 1}`)];
  const checked = guarded("fold", gets, step as (...args: unknown[]) => State, checkOutcome);
  const first = checkOutcome(start);
  return new Die(() => {
    const roll = foldPools(planned.map(({ rolled }) => rolled()), first, checked);
    // Now, because `step` may read variables that change later.
    roll.uncut();
    return roll;
  });
}
