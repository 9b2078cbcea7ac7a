/**
 * A subject's `mod.ts` lists its charts and tables once. The notebook's namespaces are those
 * modules, and the report's headings and the tests' examples come from what they list here.
 */
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { isRecord } from "../exact/values.ts";
import type { Table } from "./table.ts";

/** What the report says above a folder of files. */
export interface Heading {
  heading: string;
  line?: string;
  /** The end of an address at which the explorer answers questions about this game. */
  explore?: string;
  /** Other folders that its page lists, so that the contents stay short. */
  alsoLists?: string[];
}

/** By folder. */
export const HEADINGS: Map<string, Heading> = new Map();

/** Each makes a small case of one chart or table. */
export const LISTED_EXAMPLES: (() => Table)[] = [];

/**
 * Lists a chart or table, with the arguments of a small case. The call that it returns refuses any
 * past the `most` that it takes, which it would otherwise ignore.
 */
export function listed<Make extends (...args: never[]) => Table>(
  make: Make,
  most: number,
  example: () => Parameters<Make>,
): Make {
  LISTED_EXAMPLES.push(() => make(...example()));
  const strict = (...args: Parameters<Make>): Table => {
    refuseExtra(make.name, args.slice(most));
    return make(...args);
  };
  return strict as Make;
}

/** The index and the list that `Array.map` adds are let through. */
function refuseExtra(call: string, extra: readonly unknown[]): void {
  const isMapped = typeof extra.at(-2) === "number" && Array.isArray(extra.at(-1));
  const given = extra.find((value) => value !== undefined);
  const found = isRecord(given) ? Object.keys(given).join(", ") : describe(given);
  if (given === undefined || found === "" || isMapped) return;
  throw new InputError(`${call} takes no further options, found ${found}`);
}
