/** Checks for arguments. Notebook cells are not type-checked, so the library trusts nothing. */
import { ERRORS } from "./errors.ts";
import { InputError, refusal, type Words } from "./input_error.ts";

/** Returns `value` if it is a whole number from `min` to `max`. */
export function checkInteger(name: Words, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  const refuse = max === Infinity ? ERRORS.wholeNumberFrom : ERRORS.wholeNumber;
  throw refuse({ name, min, max, found: value });
}

/** Returns `value` if it is one of `choices`. */
export function checkChoice<T>(name: Words, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw ERRORS.choice({ name, choices, found: value });
}

export function checkTimeLimit(seconds: unknown): void {
  if (typeof seconds !== "number" || !(seconds > 0)) throw ERRORS.timeLimit({ found: seconds });
}

/** Refuses a misspelt option, which would otherwise silently give the default's answer. */
export function checkKeys(name: Words, options: unknown, allowed: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw refusal(`${name} must be an object`, options);
  }
  const unknown = Object.keys(options).find((key) => !allowed.includes(key));
  if (unknown !== undefined) throw ERRORS.unknownKey({ name, allowed, found: unknown });
}

/** The same for a function's last argument. */
export function checkOptions(options: unknown, allowed: readonly string[]): void {
  checkKeys("the options", options, allowed);
}

/** `options` with the defaults filled in. Their keys are the only ones allowed. */
export function withDefaults<T extends object>(name: Words, options: Partial<T>, defaults: T): T {
  checkKeys(name, options, Object.keys(defaults));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}

export function notAFunction(name: Words, found: unknown): InputError {
  return refusal(`${name} must be a function`, found);
}

/** Returns `name` if it is text. */
export function checkName(name: unknown): string {
  if (typeof name === "string") return name;
  throw refusal("a name is text", name);
}

/** JavaScript would drop them unsaid, and so answer another question. */
export function refuseMore(call: string, more: readonly unknown[], advice: string): void {
  if (more.length > 0) throw new InputError(`${call} was given too many arguments; ${advice}`);
}
