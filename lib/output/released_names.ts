import type { Table } from "../answers/table.ts";

/** Files that were released under a shorter name than today's rule gives, and so must keep it. */
const SHORT_NAMES = new Map([
  ["dice-poker/keeps-12334-v-11344", "dice-poker/keeps"],
  ["dice-poker/keeps-for-a-22225-v-33333", "dice-poker/keeps-for-a"],
  ["dice-poker/keeps-for-b-11344-v-12555", "dice-poker/keeps-for-b"],
  ["dice-poker/seating-11344-12334-23666", "dice-poker/seating"],
  ["sutda/one-hand-simple-4-5-4-opponents", "sutda/one-hand-simple"],
  ["sutda/one-hand-full-3b-7a", "sutda/one-hand-full"],
  ["sutda/opponent-hands-1-2", "sutda/opponent-hands"],
]);

export function withReleasedName<T extends Table>(table: T): T {
  return SHORT_NAMES.has(table.name) ? { ...table, name: SHORT_NAMES.get(table.name)! } : table;
}
