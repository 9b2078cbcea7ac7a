/** Checks that the solve-and-chart calls share. */
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { isRecord } from "../exact/values.ts";

/**
 * Refuses options that a call would otherwise ignore. It lets through the index and the list that
 * `Array.map` adds.
 */
export function takesNoOptions(call: string, extra: readonly unknown[]): void {
  const mapped = typeof extra.at(-2) === "number" && Array.isArray(extra.at(-1));
  const given = extra.find((value) => value !== undefined);
  if (given === undefined || mapped) return;
  const found = isRecord(given) ? Object.keys(given).join(", ") : describe(given);
  if (found) throw new InputError(`${call} takes no further options, found ${found}`);
}

/** Refuses an option that the chart runs through by itself. */
export function refuseVaried(call: string, options: object, key: string): void {
  if ((options as Record<string, unknown>)?.[key] === undefined) return;
  throw new InputError(`${call} shows every value of ${key}, so it takes no ${key}`);
}

/** Returns `list` if it has something in it. */
export function checkList<T>(name: string, list: readonly T[]): readonly T[] {
  if (Array.isArray(list) && list.length > 0) return list;
  throw new InputError(`${name} must be a list of at least one, found ${describe(list)}`);
}
