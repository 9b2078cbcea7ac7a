/** Checks that the calls for charts and tables share. */
import { checkInteger } from "../common/checks.ts";
import { InputError, refusal, type Words } from "../common/input_error.ts";

/** Refuses an option that the chart runs through by itself. */
export function refuseVaried(call: string, options: object, key: string): void {
  if ((options as Record<string, unknown>)?.[key] !== undefined) {
    throw new InputError(`${call} shows every value of ${key}, so it takes no ${key}`);
  }
}

/** Returns `list` if it has something in it. */
export function checkList<T>(name: Words, list: readonly T[]): readonly T[] {
  if (Array.isArray(list) && list.length > 0) return list;
  throw refusal(`${name} must be a list of at least one`, list);
}

export function checkShown(shown: number, least: number = 0): number {
  return checkInteger("the rows shown", shown, least, Infinity);
}

/** Refuses `found` unless it `hasShape` of what `solvers` return. */
export function checkResult(solvers: string, found: unknown, hasShape: boolean): void {
  if (!hasShape) throw refusal(`expected the result of ${solvers}`, found);
}
