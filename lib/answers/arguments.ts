/** Checks that the calls for charts and tables share. */
import { checkInteger } from "../common/checks.ts";
import type { Words } from "../common/input_error.ts";
import { ARGUMENTS, MISUSE } from "./errors.ts";

/** Refuses an option that the chart runs through by itself. */
export function refuseVaried(call: string, options: object, key: string): void {
  if ((options as Record<string, unknown>)?.[key] !== undefined) throw MISUSE.varied({ call, key });
}

/** Returns `list` if it has something in it. */
export function checkList<T>(name: Words, list: readonly T[]): readonly T[] {
  if (Array.isArray(list) && list.length > 0) return list;
  throw MISUSE.emptyList({ name, found: list });
}

export function checkShown(shown: number, least: number = 0): number {
  return checkInteger(ARGUMENTS.rowsShown(), shown, least, Infinity);
}
