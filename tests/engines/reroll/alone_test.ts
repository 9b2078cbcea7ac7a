import { gameAlone } from "../../../lib/engines/reroll/alone.ts";
import { gameOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { assertRefused } from "../../support.ts";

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

Deno.test("ratios with a huge common denominator are refused, but not for a target", () => {
  const score = (faces: number[]) => 1 / faces.reduce((number, face) => number * 20 + face, 0);
  const game = { dice: 4, faces: 20, rerolls: 1, score };
  assertRefused(() => gameAlone(game), "common denominator");
  assertEquals(`${gameAlone({ ...game, rerolls: 0 }, { target: 1 / 8421 }).chance}`, "1/160000");
});
