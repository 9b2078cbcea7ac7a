/** Dice that are rolled together, and looked at as a whole. */
import { checkInteger, refuseMore } from "../common/checks.ts";
import { InputError, mapAt } from "../common/input_error.ts";
import { groupBy, onceEach } from "../common/lists.ts";
import { counted } from "../common/text.ts";
import { isCountable } from "./arithmetic.ts";
import { ONE_TEST, type OutcomeTest, testOver } from "./callbacks.ts";
import { type AnyDie, Die, die, type OutcomeOf, rollOf, textOnly } from "./die.ts";
import { TERMS } from "./errors.ts";
import type { StepArgs } from "./fold_steps.ts";
import type { Numbers } from "./list_sums.ts";
import { outcomeKey, quoted } from "./outcome.ts";
import { foldPools, keeping, type Pooled, pooled, totalOfAny, totalScore } from "./pooled.ts";
import { changed, isCut, type Roll } from "./roll.ts";
import { checkSortable, NO_FACES, withLower } from "./sorting.ts";
import type { End } from "./source.ts";
import { checkRolled } from "./work.ts";

/** Notation for several plain dice, which in a pool's list is one die: their total. */
const SEVERAL_DICE = /^\s*([2-9]|\d\d+)\s*d\s*(\d+)\s*$/i;

interface Plan<T> {
  rolled(): Pooled<T>;
  /** Such notation, if the pool was listed with any. */
  total?: string;
}

const plans = new WeakMap<object, Plan<unknown>>();

/** Immutable dice or cards, made by `pool` or `deal`. Nothing is counted until it is asked for a die. */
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

  /** Their total. Lists of numbers add up place by place. */
  sum(this: Pool<number> | Pool<boolean>): Die;
  sum(this: Pool<Numbers>): Die<Numbers>;
  sum(): Die<unknown> {
    return new Die(() => totalOfAny("sum", this.#plan.rolled()));
  }

  /** How many show an outcome, or pass a test. */
  count(test: OutcomeTest<T>, ...more: never[]): Die {
    refuseMore("count", more, ONE_TEST);
    return this.#ofFaces((rolled) => {
      const passes = testOver("count", test, facesIn(rolled));
      return totalScore(rolled, (face) => Number(passes(face)));
    });
  }

  /** The faces as a list, from the lowest up. */
  sorted(): Die<readonly T[]> {
    return this.#ofFaces((rolled) => {
      checkSortable(rolled);
      return foldPools([rolled], {
        start: NO_FACES as readonly T[],
        step: ([list, face, count]) => withLower(list, face, count!),
      });
    });
  }

  /** The most dice that show one face. */
  largestSet(): Die {
    return this.#ofFaces((rolled) =>
      foldPools([rolled], { start: 0, step: ([most, _, count]) => Math.max(most, count!) })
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
    const { take, isDealt } = this.#plan.rolled();
    const what = isDealt
      ? `deal of ${counted(take, "card")}`
      : `pool of ${counted(take, "die", "dice")}`;
    return `A ${what}: ask for its sum(), count(test), sorted(), largestSet() or longestRun()`;
  }

  #ofFaces<U>(question: (rolled: Pooled<T>) => Roll<U>): Die<U> {
    refuseTotal(this.#plan);
    return new Die(() => question(this.#plan.rolled()));
  }

  #keeping(end: End, count: number): Pool<T> {
    // The order of the alphabet would put "miss" above "hit".
    const isOrdered = (face: unknown): boolean =>
      Array.isArray(face) ? face.every(isOrdered) : isCountable(face);
    const { rolled } = this.#plan;
    const odd = facesIn(rolled()).find((face) => !isOrdered(face));
    if (odd !== undefined) {
      throw new InputError(
        "highest and lowest need outcomes that are numbers or lists of numbers, found " +
          `${quoted(odd)}; map them to numbers first`,
      );
    }
    checkInteger(TERMS.diceKept(), count, 0, Infinity);
    // The higher of two totals is a fair question, but to keep them all is none.
    if (count >= rolled().take) refuseTotal(this.#plan);
    return new Pool({ rolled: () => keeping(rolled(), end, count) });
  }
}

/** For a question about a pool's faces. Nothing, if it is no pool. */
export function rolledIn(pool: unknown): (() => Pooled<unknown>) | undefined {
  const plan = plans.get(pool as object);
  if (plan) refuseTotal(plan);
  return plan?.rolled;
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

function longestRunIn(rolled: Pooled): Roll {
  const odd = facesIn(rolled).find((face) => !Number.isInteger(face));
  if (odd !== undefined) {
    throw new InputError(`longestRun needs outcomes that are whole numbers, found ${quoted(odd)}`);
  }
  const start = { longest: 0, run: 0, wanted: 0 };
  const step = ([state, face, count]: StepArgs<typeof start, number>): typeof start => {
    if (count === 0) return { ...start, longest: state.longest };
    const run = face === state.wanted ? state.run + 1 : 1;
    return { longest: Math.max(state.longest, run), run, wanted: face - 1 };
  };
  const runs = foldPools([rolled], { start, step });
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
  const dieOf = onceEach((each: AnyDie) => each, (each): Die<unknown> => die(each));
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
