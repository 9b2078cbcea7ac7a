/** What a die can show: plain data, equal by content. */
import { InputError, refusal } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { Fraction } from "../exact/fraction.ts";
import { denoised } from "../exact/noise.ts";
import { isPlainObject } from "../exact/values.ts";

const MAX_DEPTH = 20;
const MAX_QUOTED = 80;

/** The faces of a Fudge die, and what they count as. */
export const SIGNS: ReadonlyMap<unknown, number> = new Map([["-", -1], ["+", 1]]);

export function signAsNumber(outcome: unknown): unknown {
  return SIGNS.get(outcome) ?? outcome;
}

/** A frozen copy, so that neither the die nor its maker can change the other's. */
export function checkOutcome<T>(value: T, depth: number = 0): T {
  if (typeof value === "number" && !Number.isNaN(value)) return denoised(value) as T;
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (depth > MAX_DEPTH) {
    throw new InputError(`an outcome is nested more than ${MAX_DEPTH} deep, or contains itself`);
  }
  if (Array.isArray(value)) {
    const list = [];
    for (let i = 0; i < value.length; i++) list.push(checkOutcome(value[i], depth + 1));
    return Object.freeze(list) as T;
  }
  if (value instanceof Fraction) {
    throw new InputError(`an outcome cannot be a Fraction, found ${value}; give Number(it)`);
  }
  if (!isPlainObject(value)) {
    throw refusal(
      "an outcome is a number, text, true, false or null, or a list or plain object of those",
      value,
    );
  }
  const entries = Object.entries(value).map(([key, part]) => [key, checkOutcome(part, depth + 1)]);
  return Object.freeze(Object.fromEntries(entries));
}

/** Equal outcomes have one key in a Map, whatever the order of an object's keys. A deck is a list. */
export function outcomeKey(outcome: unknown): unknown {
  if (typeof outcome === "string") return JSON.stringify(outcome);
  if (typeof outcome !== "object" || outcome === null) return outcome;
  if (Array.isArray(outcome)) return `[${outcome.map((part) => String(outcomeKey(part)))}]`;
  if (Symbol.iterator in outcome) return outcomeKey([...outcome as Iterable<unknown>]);
  return `{${outcomeKey(sortedEntries(outcome))}}`;
}

function sortedEntries(record: object): [string, unknown][] {
  return Object.entries(record).sort(([x], [y]) => x < y ? -1 : 1);
}

/** Numbers ascend, text goes by its letters, lists from the left, and objects by their keys. */
export function compareOutcomes(x: unknown, y: unknown): number {
  if (typeof x === "number" && typeof y === "number") return x < y ? -1 : x > y ? 1 : 0;
  if (Array.isArray(x) && Array.isArray(y)) return compareFromLeft(x, y);
  const gap = kindRank(x) - kindRank(y);
  // A sign stands just above the number that it counts as.
  if (SIGNS.has(x) || SIGNS.has(y)) return compareOutcomes(signAsNumber(x), signAsNumber(y)) || gap;
  if (gap !== 0 || x === y) return gap;
  if (typeof x !== "object") return (x as string) < (y as string) ? -1 : 1;
  return compareFromLeft(sortedEntries(x!), sortedEntries(y!));
}

function compareFromLeft(some: unknown[], others: unknown[]): number {
  for (let i = 0; i < some.length && i < others.length; i++) {
    const order = compareOutcomes(some[i], others[i]);
    if (order !== 0) return order;
  }
  return some.length - others.length;
}

const KINDS = ["null", "boolean", "number", "string", "list", "object"];

function kindRank(outcome: unknown): number {
  return KINDS.indexOf(
    outcome === null ? "null" : Array.isArray(outcome) ? "list" : typeof outcome,
  );
}

/** An outcome as it would be typed. A deck, which a state may hold, says that itself. */
export function outcomeText(outcome: unknown): string {
  if (typeof outcome === "string") return JSON.stringify(outcome);
  if (typeof outcome !== "object" || outcome === null) return String(outcome);
  if (Array.isArray(outcome)) return `[${outcome.map(outcomeText).join(", ")}]`;
  if (Symbol.iterator in outcome) return `${outcome}`;
  const parts = Object.entries(outcome).map(([key, part]) => `${key}: ${outcomeText(part)}`);
  return `{ ${parts.join(", ")} }`;
}

/** The same, cut short for an error. */
export function quoted(outcome: unknown): string {
  const text = printable(outcomeText(outcome));
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text;
}
