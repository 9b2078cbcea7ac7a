/** Any objects as flat rows. */
import { InputError, refusal } from "../common/input_error.ts";
import { Die } from "../dice/die.ts";
import { Fraction } from "../exact/fraction.ts";
import { isRecord } from "../exact/values.ts";
import type { Cell, Row } from "./table.ts";
import { WORDS } from "./words.ts";

/** Deeper than any data, so the object most likely holds itself. */
const MAX_DEPTH = 8;

/** `{ name: { korean } }` becomes a column `name korean`. A list of values gets numbered columns. */
export function flatten(row: unknown): Row {
  if (!isRecord(row) && !Array.isArray(row)) {
    throw refusal("a row is an object of column to value", row);
  }
  if (isRecord(row) && Object.values(row).every(isCell)) return row as Row;
  return Object.fromEntries(entriesOf(row, "", 0));
}

function isCell(value: unknown): value is Cell {
  if (Array.isArray(value)) return value.every(isWord);
  return isWord(value) || typeof value === "boolean" || value instanceof Fraction;
}

function isWord(value: unknown): boolean {
  return typeof value === "number" || typeof value === "string" || typeof value === "bigint";
}

function entriesOf(row: object, prefix: string, depth: number): [string, Cell][] {
  return Object.entries(row).flatMap(([key, value]): [string, Cell][] => {
    if (value instanceof Die) return [[prefix + key, value.name ?? WORDS.aRoll()]];
    if (isRecord(value)) return entriesOf(value, `${prefix}${key} `, deeper(depth));
    if (typeof value === "function") return [];
    return [[prefix + key, isCell(value) ? value : textOf(value, depth)]];
  });
}

/** Whatever else a cell holds, as text: lists of lists, dates, sets, or nothing. */
function textOf(value: unknown, depth: number): string {
  if (value instanceof Date) return value.toJSON() ?? "";
  if (typeof value !== "object" || value === null || value instanceof Fraction) {
    return String(value ?? "");
  }
  const items = isRecord(value) ? Object.values(value) : [...value as Iterable<unknown>];
  const nested = items.some((item) => Array.isArray(item) || isRecord(item));
  return items.map((item) => textOf(item, deeper(depth))).join(nested ? "; " : " ");
}

function deeper(depth: number): number {
  if (depth < MAX_DEPTH) return depth + 1;
  throw new InputError(`a row is nested more than ${MAX_DEPTH} deep; does it hold itself?`);
}
