/** Checks for arguments. Notebook cells are not type-checked, so the library trusts nothing. */

/** Input that Oddsbook cannot use. The message says what was found and what is allowed. */
export class InputError extends Error {
  override name = "InputError";
}

/** Replaces characters that would steer a terminal, reorder a line or break an XML file. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}

/** A short, printable form of any value, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return `"${printable(value.length > 40 ? `${value.slice(0, 40)}...` : value)}"`;
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Formats a count with thousands separators, whatever the locale. */
export function withCommas(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `no rerolls`, `1 reroll` or `2 rerolls`. */
export function counted(count: number, one: string, several: string = `${one}s`): string {
  return count === 1 ? `1 ${one}` : `${count === 0 ? "no" : withCommas(count)} ${several}`;
}

/** Returns `value` if it is a whole number from `min` to `max`. */
export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  const range = max === Infinity
    ? `from ${min} up`
    : `from ${withCommas(min)} to ${withCommas(max)}`;
  throw new InputError(`${name} must be a whole number ${range}, found ${describe(value)}`);
}

/** Returns `value` if it is one of `choices`. */
export function checkChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new InputError(`${name} must be one of ${choices.join(", ")}, found ${describe(value)}`);
}

/** Refuses a misspelt option, which would otherwise silently give the default's answer. */
export function checkKeys(name: string, options: unknown, allowed: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError(`${name} must be an object, found ${describe(options)}`);
  }
  const unknown = Object.keys(options).find((key) => !allowed.includes(key));
  if (unknown !== undefined) {
    throw new InputError(`${name} may hold ${allowed.join(", ")}, found ${describe(unknown)}`);
  }
}

/** `options` with the defaults filled in. Their keys are the only ones allowed. */
export function withDefaults<T extends object>(name: string, options: Partial<T>, defaults: T): T {
  checkKeys(name, options, Object.keys(defaults));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}

/**
 * Runs `read`, putting `place` before the message of any InputError. A costly place may be lazy.
 */
export function at<T>(place: string | (() => string), read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${typeof place === "string" ? place : place()}: ${error.message}`);
  }
}
