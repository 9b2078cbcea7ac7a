import { readPool } from "../../../lib/engines/teams/pool.ts";
import { kindsOf } from "../../../lib/engines/teams/ties.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("dice with the same faces are of one kind only if their weights allow it", () => {
  const dice = [[1, 3], [1, 1, 3], [1, 3, 3], [1, 2, 3], [3, 1, 1], [2]];
  // The first, fourth and last are symmetric about 2, and the fifth is the second again.
  assertEquals(kindsOf(readPool(dice, "a search", dice.length)), [0, 1, 2, 0, 1, 0]);
});
