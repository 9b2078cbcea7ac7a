import { compareDice } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

/** Each beats the next, and the last the first, in 5 rolls of 9. */
const CIRCLE = [[1, 5, 9], [3, 4, 8], [2, 6, 7]];

Deno.test("a die that mostly draws still beats one to which it loses less often", () => {
  const { matchups, cycles } = compareDice(CIRCLE.map((faces) => [...faces, 0, 0, 0, 0, 0, 0]));
  assertEquals([`${matchups[0]!.win}`, `${matchups[0]!.loss}`], ["23/81", "22/81"]);
  assertEquals(cycles, [[1, 2, 3]]);
});

Deno.test("a list of exactly 100 cycles is not said to be cut short", () => {
  // Every cycle has the lone first die, one copy of the second and one copy of the third.
  const copies = [1, 10, 10];
  const dice = CIRCLE.flatMap((faces, i) => Array<number[]>(copies[i]!).fill(faces));
  const { cycles, moreCycles } = compareDice(dice);
  assertEquals([cycles.length, moreCycles], [100, false]);
});
