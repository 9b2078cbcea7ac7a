import { MISUSE } from "../answers/errors.ts";
import type { Table } from "../answers/table.ts";
import { describe } from "../common/phrases.ts";
import { isRecord } from "../exact/values.ts";

/**
 * The same calls, refusing options past their `count` arguments, which they would otherwise ignore.
 * The index and the list that `Array.map` adds are let through.
 */
export function taking<Calls extends Record<string, (...args: never[]) => Table>>(
  count: number,
  calls: Calls,
): Calls {
  const strict = Object.entries(calls).map(([call, make]) => {
    const apply = (_make: unknown, _this: unknown, args: never[]): Table => {
      const extra: unknown[] = args.slice(count);
      const mapped = typeof extra.at(-2) === "number" && Array.isArray(extra.at(-1));
      const given = extra.find((value) => value !== undefined);
      const found = isRecord(given) ? Object.keys(given).join(", ") : describe(given);
      if (given !== undefined && found && !mapped) throw MISUSE.extraOptions({ call, found });
      return make(...args);
    };
    return [call, new Proxy(make, { apply })];
  });
  return Object.fromEntries(strict);
}
