/** Tells apart the kinds of value that users pass, of which a fraction is one. */
import { Fraction } from "./fraction.ts";

/** Whether a value is an object of named values, as against a list, a date or a fraction. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(value instanceof Fraction) &&
    !(value instanceof Date) && !(Symbol.iterator in value);
}

/** Whether a value is an object of no class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return (Object.getPrototypeOf(value)?.constructor ?? Object) === Object;
}
