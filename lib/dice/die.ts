/** A die as a value: any roll, with exact chances. */
import { checkInteger, checkKeys, checkName, checkOptions, refuseMore } from "../common/checks.ts";
import { InputError, mapAt, refusal } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { asChance, Fraction } from "../exact/fraction.ts";
import { atLeastDepth, checkDepth, exploded, explosionChance, rerolled } from "./again.ts";
import { asNumbers, isCountable, multiplyExactly, negative, pairwise } from "./arithmetic.ts";
import { guarded, ONE_TEST, type OutcomeTest, testOver } from "./callbacks.ts";
import { Deepening, withSmallCut } from "./depth.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { asLists, listIn, type Numbers, sumOfLists } from "./list_sums.ts";
import { notesOf } from "./listing.ts";
import { type Share, weightsFrom } from "./loading.ts";
import { rollNotation } from "./notation/mod.ts";
import { checkOutcome, quoted } from "./outcome.ts";
import { pooled, totalOfAny } from "./pooled.ts";
import { certain, followed, isCut, knowing, paired, type Roll, rollWith } from "./roll.ts";
import { type DieRow, rowsOf } from "./rows.ts";
import { sumOfTwo } from "./sums.ts";
import { Weighted } from "./weighted.ts";
import { asOneJob, checkRolled, countSteps, MAX_OUTCOMES } from "./work.ts";

/** A die, a number of sides, notation, a list of faces, or faces with weights or chances. */
export type DieLike<T = number> = Die<T> | number | string | readonly T[] | {
  readonly name?: string;
  readonly faces: Die<T> | number | string | readonly T[];
  readonly weights?: readonly Share[];
  readonly chances?: readonly Share[];
};

export type AnyDie = DieLike<unknown>;

/** What a `DieLike` shows. */
export type OutcomeOf<D> = D extends Die<infer T> ? T
  : D extends number | string ? number
  : D extends readonly (infer T)[] ? T
  : D extends { faces: infer Faces } ? OutcomeOf<Faces>
  : never;

/** What a function's result comes to, once any die that it returns is rolled. */
export type Rolled<Result> = Result extends Die<infer T> ? T : Result;

/** The other side of a sum or a product. Here a bare number is that number. */
type Operand = DieLike<number> | Die<boolean>;
type ListOperand = DieLike<Numbers> | Numbers;
type Countable = Die<number> | Die<boolean>;

const MAX_INSPECTED = 12;
/** About what making any die costs, beside the work that is counted as it is done. */
const STEPS_AN_OUTCOME = 80;

const rolls = new WeakMap<object, Deepening<Roll<unknown>>>();
/** The cut of the die that each chance came from, so that a chart of chances can state it. */
const cuts = new WeakMap<Fraction, Fraction>();

/** An immutable die, made by `die`, `combine`, `fold` or a pool. */
export class Die<T = number> {
  /** What it can show, each once. Numbers ascend. */
  readonly outcomes: readonly T[];
  /** The number of equally likely ways to roll each outcome. */
  readonly weights: readonly bigint[];
  /** The chance that some die wanted to explode further than its depth. No chance is out by more. */
  readonly cut: Fraction;
  /** Its notation, or the name that it was given. */
  readonly name?: string;
  /** How its notation was read, in words. */
  readonly reading?: string;
  #rows?: readonly DieRow<T>[];

  constructor(make: () => Roll<T>, { name, reading }: { name?: string; reading?: string } = {}) {
    const deepening = new Deepening(make);
    const { all, cut } = deepening.first;
    countSteps(STEPS_AN_OUTCOME * all.outcomes.length);
    this.outcomes = Object.freeze(all.outcomes);
    this.weights = Object.freeze(all.weights);
    this.cut = asChance(cut);
    this.name = name;
    this.reading = reading;
    rolls.set(Object.freeze(this), deepening);
  }

  /** Changes each outcome. A die that `change` returns is then rolled. */
  map<Result>(change: (outcome: T) => Result): Die<Rolled<Result>> {
    return new Die(() => followed(rollOf(this), guarded("map", ["outcome"], change, asRoll)));
  }

  /** The sum with a number, or with another die. Lists of numbers add up place by place. */
  plus(this: Countable, other: Operand): Die;
  plus(this: Die<Numbers>, other: ListOperand): Die<Numbers>;
  plus(this: Die<unknown>, other: unknown): Die<unknown> {
    return listArithmetic("plus", this, other, 1) ?? arithmetic("plus", this, other, sumOfTwo);
  }

  /** The difference. */
  minus(this: Countable, other: Operand): Die;
  minus(this: Die<Numbers>, other: ListOperand): Die<Numbers>;
  minus(this: Die<unknown>, other: unknown): Die<unknown> {
    return listArithmetic("minus", this, other, -1) ??
      arithmetic("minus", this, other, (x, y) => sumOfTwo(x, negative(y)));
  }

  /** The product. `d.times(2)` doubles one roll, where `d.repeat(2)` adds two. */
  times(this: Countable, other: Operand): Die {
    return arithmetic("times", this, other, (x, y) => pairwise(x, y, multiplyExactly));
  }

  /** The sum of `count` such dice, up to 1,000. */
  repeat(this: Countable, count: number): Die;
  repeat(this: Die<Numbers>, count: number): Die<Numbers>;
  repeat(this: Die<unknown>, count: number): Die<unknown> {
    checkRolled(checkInteger(TERMS.diceRolled(), count, 0, Infinity));
    return new Die(() => totalOfAny("repeat", pooled([{ roll: rollOf(this), count }])));
  }

  /** The die, knowing that it passed the test. */
  given(test: OutcomeTest<T>): Die<T> {
    const make = (): Roll<T> => {
      const roll = rollOf(this);
      return knowing(roll, testOver("given", test, roll.all.outcomes));
    };
    return new Die(() => withSmallCut(make));
  }

  /** Rolls again while it passes the test, up to `times`: once by default, or `Infinity`. */
  reroll(test: OutcomeTest<T>, options: { times?: number } = {}): Die<T> {
    checkOptions(options, ["times"]);
    const { times = 1 } = options;
    const make = (): Roll<T> => {
      const roll = rollOf(this);
      const { outcomes } = roll.all;
      const again = testOver("reroll", test, outcomes);
      if (typeof test === "function" || outcomes.some(again)) return rerolled(roll, again, times);
      throw new InputError(
        `reroll was given ${quoted(test)}, which this roll as a whole never shows; to reroll ` +
          'each of its dice, write die("2d6ro1") or die(6).reroll(1).repeat(2)',
      );
    };
    return new Die(times === Infinity ? () => withSmallCut(make) : make);
  }

  /**
   * Adds another die `on` the highest face, or on those that pass a test, up to `depth` more. By
   * default that is the least which leaves `cut` under 1e-9.
   */
  explode(this: Die, options: { on?: OutcomeTest<number>; depth?: number } = {}): Die {
    checkOptions(options, ["on", "depth"]);
    const { on = this.outcomes.at(-1)!, depth } = options;
    return new Die(() => explosionOf(numbersOf("explode", this), on, depth));
  }

  /** The chance of an outcome, or of any that passes a test. */
  chance(test: OutcomeTest<T>, ...more: never[]): Fraction {
    refuseMore("chance", more, ONE_TEST);
    return chanceIn(rollOf(this), testOver("chance", test, this.outcomes));
  }

  /** The chance of `least` or more. */
  atLeast(this: Countable, least: number): Fraction {
    const bound = Fraction.from(least).toNumber();
    return chanceIn(numbersOf("atLeast", this), (outcome) => outcome >= bound);
  }

  /** The chance of `most` or less. */
  atMost(this: Countable, most: number): Fraction {
    const bound = Fraction.from(most).toNumber();
    return chanceIn(numbersOf("atMost", this), (outcome) => outcome <= bound);
  }

  /** True counts as 1, and false as 0. Words, lists and objects have no mean. */
  get mean(): Fraction {
    return numbersOf("mean", this).all.mean;
  }

  /** The square of the standard deviation. */
  get variance(): Fraction {
    return numbersOf("variance", this).all.variance;
  }

  /** Each outcome with its chance, and its chance of at least that. */
  get rows(): readonly DieRow<T>[] {
    return this.#rows ??= Object.freeze([...rowsOf(rolls.get(this)!.first.all as Weighted<T>)]);
  }

  /** JSON has no bigints, so a die is written as its rows. */
  toJSON(): object {
    const { name, reading, cut, rows } = this;
    return { name, reading, cut, rows };
  }

  /** `a > b` and `a + 1` would compare or join text, and look like an answer. */
  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }

  /** A line for `console.log`, where thousands of weights would be of no use. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const { name, outcomes } = this;
    const shown = outcomes.length > MAX_INSPECTED
      ? [...outcomes.slice(0, 3).map(quoted), "...", quoted(outcomes.at(-1))]
      : outcomes.map(quoted);
    return `Die${name === undefined ? "" : ` ${quoted(name)}`} [${shown.join(", ")}]`;
  }
}

/** What a die or a pool is to JavaScript's operators: text in a template, and otherwise a slip. */
export function textOnly(dice: object, hint: string): string {
  if (hint === "string") return describe(dice);
  throw new InputError(
    "JavaScript's + - * < and > do not work on dice; use plus, minus, times, atLeast or combine",
  );
}

function chanceIn<T>(roll: Roll<T>, test: (outcome: T) => boolean): Fraction {
  const chance = roll.all.chance(test);
  if (isCut(roll)) cuts.set(chance, roll.cut);
  return chance;
}

/** The cut of the die whose `chance`, `atLeast` or `atMost` gave this, if it had one. */
export function cutBehind(chance: Fraction): Fraction | undefined {
  return cuts.get(chance);
}

export function rollOf<T>(die: Die<T>): Roll<T> {
  return rolls.get(die)!.get() as Roll<T>;
}

/** Whether it has an explosion with no given depth, and so stands for a die with no end. */
export function isEndless(die: Die<unknown>): boolean {
  return rolls.get(die)!.isEndless;
}

function explosionOf(roll: Roll, test: OutcomeTest<number>, depth?: number): Roll {
  const on = testOver("explode", test, roll.all.outcomes);
  const chance = explosionChance(roll, on).toNumber();
  if (depth !== undefined) return exploded(roll, on, checkDepth(depth));
  // What was cut before is no fault of this depth.
  const alone = (depth: number): Roll => exploded(rollWith(roll.all), on, depth);
  const least = atLeastDepth((depth) => chance ** (depth + 1), alone);
  return isCut(roll) ? exploded(roll, on, least.depth) : least.roll;
}

function numbersOf(task: string, die: object): Roll {
  return asNumbers(task, rolls.get(die)!.get());
}

export function asRoll<Result>(result: Result): Roll<Rolled<Result>> {
  return result instanceof Die ? rollOf(result) : certain(checkOutcome(result as Rolled<Result>));
}

function arithmetic(
  task: string,
  left: object,
  right: unknown,
  operate: (left: Weighted, right: Weighted) => Weighted,
): Die {
  const number = typeof right === "string" && /^\s*-?\d+\s*$/.test(right) ? Number(right) : right;
  const isNumber = typeof number === "number" || number instanceof Fraction;
  const other = die(isNumber ? [Number(number)] : number as DieLike);
  return new Die(() => paired(numbersOf(task, left), numbersOf(task, other), operate));
}

/** Nothing, unless `left` is a die of lists. A list of numbers on the right is then just that list. */
function listArithmetic(
  task: string,
  left: Die<unknown>,
  right: unknown,
  sign: 1 | -1,
): Die<Numbers> | undefined {
  const like = listIn(rollOf(left));
  if (!like) return undefined;
  const isOneOutcome = typeof right === "number" ||
    Array.isArray(right) && right.every(isCountable);
  const other = die(isOneOutcome ? [right] : right as AnyDie);
  const listsOf = (each: Die<unknown>): Roll<Numbers> => asLists(task, rollOf(each), like);
  return new Die(() => paired(listsOf(left), listsOf(other), (x, y) => sumOfLists(x, y, sign)));
}

/**
 * A die from a number of sides, notation, a list of faces, or faces with `weights` or `chances`.
 * `depth` is how many dice each exploding die of the notation may add.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual(`${die("4d6kh3").mean}`, "15869/1296");
 * deepEqual(`${die({ faces: ["hit", "miss"], weights: [1, 3] }).chance("hit")}`, "1/4");
 * ```
 *
 * @throws {InputError} For anything else, and for a roll past the limits.
 */
export function die<D extends AnyDie>(
  given: D,
  options: { depth?: number } = {},
): Die<OutcomeOf<D>> {
  checkOptions(options, ["depth"]);
  const depth = options.depth === undefined ? undefined : checkDepth(options.depth);
  return asOneJob(() => dieFrom(given, depth)) as Die<OutcomeOf<D>>;
}

function dieFrom(given: unknown, depth?: number): Die<unknown> {
  if (given instanceof Die) {
    if (depth === undefined || !isCut(given)) return given;
    throw new InputError("this die has been made already; give the depth where it explodes");
  }
  if (typeof given === "number") {
    return dieFrom(`d${checkInteger(TERMS.sides(), given, 1, MAX_OUTCOMES)}`);
  }
  if (typeof given === "string") {
    if (/^\s*\d+\s*$/.test(given)) return dieFrom(Number(given));
    const rolled = new Deepening(() => rollNotation(given, depth));
    return new Die(() => rolled.get().roll, { name: given.trim(), reading: rolled.first.reading });
  }
  if (Array.isArray(given)) return loadedDie({ faces: given });
  if (typeof given === "object" && given !== null && "faces" in given) {
    return loadedDie({ ...given }, depth);
  }
  if (given instanceof Object && "deal" in given) {
    throw new InputError(
      "a deck is not a die, since a card that is dealt does not come again; write deal(5), or draw " +
        "in a whole game. To put each card back, write die([...deck])",
    );
  }
  throw refusal(
    "a die is a number of sides, notation such as 2d6, a list of faces, or { faces, weights }",
    given,
  );
}

function loadedDie(given: Record<string, unknown>, depth?: number): Die<unknown> {
  checkKeys("a die", given, ["name", "faces", "weights", "chances", "reading", "cut"]);
  const { faces, weights, chances } = given;
  const { reading, cut } = notesOf(given);
  // Its faces do not say which of them were cut off, and later steps need that.
  if (cut) {
    throw new InputError(
      "this die was read with its explosions cut off; give its notation to die() instead",
    );
  }
  const name = given.name === undefined ? undefined : checkName(given.name);
  if (weights !== undefined && chances !== undefined) throw ERRORS.loadedTwice();
  const shares = weights ?? chances;
  const inner = Array.isArray(faces) ? undefined : dieFrom(faces, depth);
  if (inner && shares === undefined) {
    return new Die(() => rollOf(inner), { name: name ?? inner.name, reading: inner.reading });
  }
  if (inner && isCut(inner)) {
    throw new InputError("a die whose explosions were cut off cannot be given weights");
  }
  if (inner?.weights.some((weight) => weight !== 1n)) throw ERRORS.loadedTwice();
  const outcomes = inner?.outcomes ?? mapAt(TERMS.face, faces as unknown[], (x) => checkOutcome(x));
  if (outcomes.length === 0) throw new InputError("a die needs at least one face");
  const measure = weights === undefined ? "chances" : "weights";
  const ways = shares === undefined ? [] : weightsFrom(shares, outcomes.length, measure);
  const all = Weighted.of(outcomes.map((outcome, i) => [outcome, ways[i] ?? 1n]));
  return new Die(() => rollWith(all), { name, reading });
}
