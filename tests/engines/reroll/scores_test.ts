import { gameAlone, gameOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("a list beats its own beginning, even if it goes on below zero", () => {
  const scores = [[5, -1], [5], [5, -1, 0]];
  const game = { dice: 1, faces: 3, rerolls: 0, score: ([face]: number[]) => scores[face! - 1]! };
  assertEquals(`${gameOdds(game, [[1], [2]]).win}`, "1");
  assertEquals(`${gameOdds(game, [[1], [3]]).loss}`, "1");
  assertEquals(`${gameAlone(game, { target: [5, -1] }).chance}`, "2/3");
});
