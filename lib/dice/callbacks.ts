/** Calls a user's function, and reports any fault with the input that caused it. */
import { ERRORS } from "../common/errors.ts";
import { at } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { DICE_ERRORS, DICE_TERMS } from "./errors.ts";
import { checkOutcome, outcomeKey, quoted } from "./outcome.ts";

const MAX_CAUSE = 300;

/**
 * An outcome to look for, or a function that says which outcomes pass. The function is typed as a
 * method, so that a die of numbers can stand where a die of numbers or words is wanted.
 */
export type OutcomeTest<T> = T | { passes(outcome: T): unknown }["passes"];

/** `callback`, with each result passed through `accept`. `task` names the method that took it. */
export function guarded<Args extends unknown[], Result, Accepted>(
  task: string,
  callback: (...args: Args) => Result,
  accept: (result: Result) => Accepted,
): (...args: Args) => Accepted {
  if (typeof callback !== "function") {
    throw ERRORS.notAFunction({ name: DICE_TERMS.lastArgument({ task }), found: callback });
  }
  const inputOf = (args: Args): string => args.map(quoted).join(", ");
  return (...args) => {
    let result: Result;
    try {
      result = callback(...args);
    } catch (error) {
      const cause = printable(String(error)).slice(0, MAX_CAUSE);
      throw DICE_ERRORS.threw({ task, input: inputOf(args), cause });
    }
    if (result === undefined) throw DICE_ERRORS.returnedNothing({ task, input: inputOf(args) });
    if (result instanceof Promise) throw DICE_ERRORS.returnedPromise({ task });
    return at(() => DICE_TERMS.call({ task, input: inputOf(args) }), () => accept(result));
  };
}

/** Asks about each of `outcomes` just once, so that later work never calls the user's function. */
export function testOver<T>(
  task: string,
  test: OutcomeTest<T>,
  outcomes: readonly T[],
): (outcome: T) => boolean {
  const passing = typeof test === "function"
    ? outcomes.filter((outcome) => guarded(task, test as (outcome: T) => unknown, Boolean)(outcome))
    : [checkLike(task, checkOutcome(test), outcomes)];
  const keys = new Set(passing.map(outcomeKey));
  return (outcome) => keys.has(outcomeKey(outcome));
}

/** `chance("6")` or `count([5, 6])` on a die of numbers is a slip, and 0 would hide it. */
function checkLike<T>(task: string, wanted: T, outcomes: readonly T[]): T {
  if (outcomes.length === 0 || outcomes.some((each) => typeof each === typeof wanted)) {
    return wanted;
  }
  throw DICE_ERRORS.unlikeOutcome({ task, found: quoted(wanted), example: quoted(outcomes[0]) });
}
