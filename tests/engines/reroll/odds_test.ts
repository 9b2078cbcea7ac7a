import { gameOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

const HIGH_DIE = { dice: 1, score: ([face]: number[]) => face! };

Deno.test("the last seat plays against the best hand so far, and each keep has its cost", () => {
  const { options } = gameOdds({ ...HIGH_DIE, order: "in-turn" }, [[5], [2], [3]]);
  // The 3 loses to A's 5. A new 5 or 6 wins, as ties go to the later seat.
  assertEquals(options.map(({ keep, value, cost }) => [keep, `${value}`, `${cost}`]), [
    [[], "1/3", "0"],
    [[3], "0", "1/3"],
  ]);
});

Deno.test("the leader is taken to have used all of the leader's own rerolls", () => {
  const game = { ...HIGH_DIE, order: "leader-caps", rerolls: [2, 1] } as const;
  const { cap, rerollsLeft } = gameOdds(game, [[5], [2]]);
  assertEquals([cap, rerollsLeft], [2, 1]);
});
