/** Calls a user's function, and reports any fault with the input that caused it. */
import { at, InputError, refusal, type Words } from "../common/input_error.ts";
import { thrownText } from "../common/text.ts";
import { Asker, checkFunction } from "../common/users_functions.ts";
import { isRecord } from "../exact/values.ts";
import { checkOutcome, compareOutcomes, outcomeKey, quoted, signAsNumber } from "./outcome.ts";
import { countSteps } from "./work.ts";

/**
 * An outcome to look for, or a function that says which outcomes pass. The function is typed as a
 * method, so that a die of numbers can stand where a die of numbers or words is wanted.
 */
export type OutcomeTest<T> = T | { passes(outcome: T): unknown }["passes"];

const STEPS_A_CALL = 30;

/**
 * `callback`, with each result passed through `accept`. `task` names the method that took it, and
 * `gets` its arguments.
 */
export function guarded<Args extends unknown[], Result, Accepted>(
  task: Words,
  gets: readonly string[],
  callback: (...args: Args) => Result,
  accept: (result: Result) => Accepted,
): (...args: Args) => Accepted {
  const ask = asking(task, gets, callback);
  const accepted = accepting(task, accept);
  return (...args) => accepted(ask(args), args);
}

/** The first half of `guarded`, which makes the call. A hot loop may reuse its list of `args`. */
export function asking<Args extends unknown[], Result>(
  task: Words,
  gets: readonly string[],
  callback: (...args: Args) => Result,
  firstCalls?: number,
): (args: Args) => Result {
  if (typeof callback !== "function") throw refusal(`${task} takes a function`, callback);
  const asker = new Asker(`the function given to ${task}`, firstCalls);
  checkFunction(asker.name, callback, gets);
  const copies: unknown[] = [];
  const call = (args: Args): Result => {
    try {
      for (let i = 0; i < args.length; i++) copies[i] = ownCopy(args[i]);
      return callback(...copies as Args);
    } catch (error) {
      throw new InputError(`${asker.name} threw for ${inputOf(args)}: ${thrownText(error)}`);
    }
  };
  return (args) => {
    countSteps(STEPS_A_CALL);
    return asker.ask(call, args);
  };
}

/** The second half, which checks the result that `args` gave. */
export function accepting<Result, Accepted>(
  task: Words,
  accept: (result: Result) => Accepted,
): (result: Result, args: unknown[]) => Accepted {
  return (result, args) => {
    if (result === undefined) {
      throw new InputError(`the function given to ${task} returned nothing for ${inputOf(args)}`);
    }
    if (result instanceof Promise) {
      throw new InputError(`the function given to ${task} must not be async`);
    }
    return at(() => `the function given to ${task}, for ${inputOf(args)}`, () => accept(result));
  };
}

function inputOf(args: unknown[]): string {
  return args.map(quoted).join(", ");
}

/** A function may sort or shorten a hand that it is given. */
function ownCopy(argument: unknown): unknown {
  return Array.isArray(argument) ? [...argument] : argument;
}

export const ONE_TEST = "for several outcomes, give one function";

/** Asks about each of `outcomes` just once, so that later work never calls the user's function. */
export function testOver<T>(
  task: string,
  test: OutcomeTest<T>,
  outcomes: readonly T[],
): (outcome: T) => boolean {
  const passes = typeof test === "function" &&
    guarded(task, ["outcome"], test as (outcome: T) => unknown, verdict);
  const passing = passes
    ? outcomes.filter((outcome) => passes(outcome))
    : facesMeant(task, checkOutcome(test), outcomes);
  const keys = new Set(passing.map(outcomeKey));
  return (outcome) => keys.has(outcomeKey(outcome));
}

/** `"+"` and 1 mean each other, as do `"-"` and -1. */
function facesMeant<T>(task: string, wanted: T, outcomes: readonly T[]): T[] {
  const key = outcomeKey(signAsNumber(wanted));
  const alike = outcomes.filter((outcome) => outcomeKey(signAsNumber(outcome)) === key);
  return alike.length > 0 ? alike : [checkLike(task, wanted, outcomes)];
}

/** A die or a fraction would always count as true. */
function verdict(result: unknown): boolean {
  if (!(result instanceof Object && Symbol.toPrimitive in result)) return Boolean(result);
  throw refusal("a test must give true or false", result);
}

/** `chance("6")` on a die of numbers, or `count("hits")` for "hit", is a slip that 0 would hide. */
function checkLike<T>(task: string, wanted: T, outcomes: readonly T[]): T {
  if (outcomes.length === 0) return wanted;
  // A test in notation gives 0 or 1.
  if (typeof wanted === "boolean" && outcomes.every((each) => each === 0 || each === 1)) {
    return Number(wanted) as T;
  }
  const found = quoted(wanted);
  if (!outcomes.some((each) => shapeOf(each) === shapeOf(wanted))) {
    throw new InputError(
      `${task} was given ${found}, but the outcomes are like ${quoted(outcomes[0])}; for ` +
        "several, give a function",
    );
  }
  const meant = typeof wanted === "string"
    ? outcomes.find((each) => stem(each) === stem(wanted))
    : Array.isArray(wanted) && sortedFormIn(wanted, outcomes);
  if (meant) {
    throw new InputError(
      `${task} was given ${found}, which never shows, but ${quoted(meant)} does; if that is ` +
        "meant, give a function",
    );
  }
  return wanted;
}

/** Where the outcomes are all sorted lists, the one with the same items as `wanted`, if that is another. */
function sortedFormIn(wanted: unknown[], outcomes: readonly unknown[]): unknown {
  const sortedKey = (list: unknown): unknown =>
    Array.isArray(list) && outcomeKey(list.toSorted(compareOutcomes));
  const meant = sortedKey(wanted);
  if (
    meant === outcomeKey(wanted) || !outcomes.every((each) => outcomeKey(each) === sortedKey(each))
  ) return undefined;
  return outcomes.find((each) => outcomeKey(each) === meant);
}

function shapeOf(outcome: unknown): string {
  if (Array.isArray(outcome)) return Array.isArray(outcome[0]) ? "lists" : "list";
  return isRecord(outcome) ? `{${Object.keys(outcome).sort()}}` : typeof outcome;
}

function stem(word: unknown): string {
  return String(word).trim().toLowerCase().replace(/s$/, "");
}
