/** Holds a user's function to what exact answers need: that its arguments alone decide its result. */
import { InputError, refusal, type Words } from "./input_error.ts";
import { thrownText } from "./text.ts";

/** Each of the first calls is made twice, and after those one in so many. */
const FIRST_CALLS = 2000;
const CALLS_A_CHECK = 499;
/** Deeper than this, an answer may be holding itself. */
const DEPTH_COMPARED = 6;

/** Refuses all but a function that gets a value for each parameter. `gets` names its arguments. */
export function checkFunction(
  name: Words,
  found: unknown,
  gets: readonly string[],
): asserts found is (...args: unknown[]) => unknown {
  if (typeof found !== "function") throw refusal(`${name} must be a function`, found);
  const { length } = found;
  if (length <= gets.length) return;
  throw new InputError(`${name} gets only (${gets.join(", ")}), but it has ${length} parameters`);
}

/**
 * The list for a second parameter. If that has a default, it may have been meant for a number, as in
 * `(kept, most = 2)`, and JavaScript would compare with the list and say nothing.
 */
export function asSecond<T>({ length }: { length: number }, what: string, list: T[]): T[] {
  if (length > 1) return list;
  const value = (hint: string): string => {
    if (hint !== "number") return list.join();
    throw new InputError(`its second parameter gets ${what}, but is used as a number`);
  };
  return Object.defineProperty(list, Symbol.toPrimitive, { value });
}

const { random } = Math;
let draws = 0;
/** Within a second call no other is made twice, or nested functions would double at each level. */
let secondCalls = 0;

/** It still draws, because a stopped cell can leave it in place. */
function countedRandom(): number {
  draws++;
  return random();
}

/** Around millions of questions, this saves each from setting its own watch. */
export function watchingRandom<T>(work: () => T): T {
  const usual = Math.random;
  Math.random = countedRandom;
  try {
    return work();
  } finally {
    Math.random = usual;
  }
}

/** Calls one function, which goes by `name` in errors. */
export class Asker {
  #calls = 0;

  constructor(readonly name: Words, readonly firstCalls: number = FIRST_CALLS) {}

  /**
   * Returns the result of `call`, which may be made twice and so must copy any list that it passes.
   * A hot loop saves making a closure by giving the `argument` here.
   *
   * @throws {InputError} If it uses `Math.random`, or gives two answers.
   */
  ask<T, Argument>(call: (argument: Argument) => T, argument?: Argument): T {
    if (Math.random !== countedRandom) return this.#askWatching(call, argument!);
    const before = draws;
    const answer = call(argument!);
    if (draws !== before) {
      throw new InputError(
        `${this.name} uses Math.random; leave all chance to dice, which are counted`,
      );
    }
    const isDue = ++this.#calls <= this.firstCalls || this.#calls % CALLS_A_CHECK === 0;
    if (!isDue || secondCalls > 0) return answer;
    if (areAlike(snapshotOf(answer), callAgain(call, argument!))) return answer;
    throw unsteady(this.name);
  }

  /** Apart from `ask`, where a closure would slow every call. */
  #askWatching<T, Argument>(call: (argument: Argument) => T, argument: Argument): T {
    return watchingRandom(() => this.ask(call, argument));
  }
}

export function unsteady(name: Words): InputError {
  return new InputError(
    `${name} answered differently when asked again; it must depend only on its arguments, and ` +
      "change no variable outside itself",
  );
}

function callAgain<T, Argument>(call: (argument: Argument) => T, argument: Argument): T {
  secondCalls++;
  try {
    return call(argument);
  } finally {
    secondCalls--;
  }
}

/** The second call may change the very object that the first returned. */
function snapshotOf(value: unknown, depth: number = 0): unknown {
  if (!isObject(value) || Object.isFrozen(value) || depth > DEPTH_COMPARED) return value;
  const parts = Object.entries(value).map(([key, part]) => [key, snapshotOf(part, depth + 1)]);
  return Object.fromEntries(parts);
}

/** Equal by content. Functions are taken to be alike, since each is checked when it is called. */
export function areAlike(first: unknown, second: unknown, depth: number = 0): boolean {
  if (Object.is(first, second) || typeof first === "function" || depth > DEPTH_COMPARED) {
    return true;
  }
  if (!isObject(first) || !isObject(second)) return false;
  const keys = Object.keys(first);
  return keys.length === Object.keys(second).length &&
    keys.every((key) => key in second && areAlike(first[key], second[key], depth + 1));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** What a user's function threw. One of our own errors, as from `die`, needs no wrapping. */
export function thrownBy(rule: Words, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`${rule} threw ${thrownText(error)}`, { cause: error });
}
