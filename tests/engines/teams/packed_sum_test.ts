import { Weighted } from "../../../lib/dice/weighted.ts";
import { PackedSum } from "../../../lib/engines/teams/packed_sum.ts";
import { packed } from "../../../lib/engines/teams/pool.ts";
import { assertEquals } from "../../assert.ts";
import { randomDice } from "../../random_dice.ts";

Deno.test("a packed sum is right as it turns from scattered to close and back", () => {
  for (const seed of [1, 2, 3]) {
    const [close] = randomDice(seed, 1, { sides: 1500, high: 1500 });
    const dice = [[1, 1700, 3000], close!, [1, 90_000]];
    const expected = new Map<number, bigint>();
    for (
      const total of dice.reduce((sums, faces) => sums.flatMap((x) => faces.map((y) => x + y)))
    ) {
      expected.set(total, (expected.get(total) ?? 0n) + 1n);
    }
    const sum = PackedSum.of(dice.map((faces) => packed(Weighted.from({ faces }))), 40);
    const counts = Array.from(
      { length: sum.length },
      (_, i) => [sum.sumAt(i), sum.counts.get(i)] as const,
    );
    assertEquals(new Map(counts.filter(([, count]) => count > 0n)), expected);
  }
});
