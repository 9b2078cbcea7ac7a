/**
 * A subject's `mod.ts` lists its charts and tables once. The notebook's namespaces and the
 * tests' examples come from what they list here.
 */
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { isRecord } from "../exact/values.ts";
import type { Table } from "./table.ts";

/** Each makes a small case of one chart or table. */
export const LISTED_EXAMPLES: (() => Table)[] = [];

type Make = (...args: never[]) => Table;

/** The most arguments that a chart or table takes, and those of a small case. */
type Entry<Call extends Make> = [most: number, example: () => Parameters<Call>];

/**
 * Lists all that a module exports. The calls that it returns refuse extra arguments, which they
 * would otherwise ignore. They have the module's own type, since `deno pack` infers none.
 */
export function listed<Calls extends Record<string, Make>>(
  calls: Calls,
  entries: { [Name in keyof Calls]: Entry<Calls[Name]> },
): Calls {
  const strictCalls: Record<string, Make> = {};
  for (const [name, make] of Object.entries(calls)) {
    const [most, example] = entries[name]!;
    LISTED_EXAMPLES.push(() => make(...example()));
    strictCalls[name] = (...args) => {
      refuseExtra(name, args.slice(most));
      return make(...args);
    };
  }
  return strictCalls as Calls;
}

/** The index and the list that `Array.map` adds are let through. */
function refuseExtra(call: string, extra: readonly unknown[]): void {
  const isMapped = typeof extra.at(-2) === "number" && Array.isArray(extra.at(-1));
  const given = extra.find((value) => value !== undefined);
  const found = isRecord(given) ? Object.keys(given).join(", ") : describe(given);
  if (given === undefined || found === "" || isMapped) return;
  throw new InputError(`${call} takes no further options, found ${found}`);
}
