import { gameOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

/** What it is worth to reroll one die, whose faces have these scores. */
function worthOfReroll(scores: number[]) {
  const game = { dice: 1, faces: scores.length, score: ([face]: number[]) => scores[face! - 1]! };
  const { options } = gameOdds(game, [[1]], { players: 1 });
  return `${options.find(({ keep }) => keep.length === 0)!.value}`;
}

Deno.test("large negative scores stay exact when their sum passes 2^53", () => {
  const lowest = Number.MIN_SAFE_INTEGER;
  assertEquals(worthOfReroll([lowest, lowest + 1, 1, 1]), `${5n - 2n ** 54n}/4`);
});

Deno.test("scores may be fractions with different denominators", () => {
  assertEquals(worthOfReroll([1 / 3, 1 / 2]), "5/12");
});
