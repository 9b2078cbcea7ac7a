import * as fc from "fast-check";
import { cyclesIn } from "../../../lib/engines/teams/cycles.ts";
import { compareDice, teamChances } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { equalMeanDice, randomDice } from "../../random_dice.ts";
import { assertRefused, SEED, seededRuns } from "../../support.ts";
import { bruteTeam } from "./brute_force.ts";

Deno.test("a die's mean and spread", () => {
  const { dice } = compareDice(["3d6", { name: "Loaded", faces: [6, 1], weights: [9, 1] }]);
  assertEquals(dice.map((die) => Object.values(die).join(" ")), [
    `3d6 21/2 35/4 ${Math.sqrt(8.75)} 3 18 roll three d6 and add them up`,
    "Loaded 11/2 9/4 1.5 1 6",
  ]);
  assertRefused(() => compareDice(["d6"]), "two or more dice");
});

Deno.test("every head-to-head agrees with brute force", () => {
  const dice = randomDice(SEED, 9, { low: -4, high: 4 });
  const { matchups } = compareDice(dice);
  assertEquals(matchups.length, 36);
  for (const { a, b, ...chances } of matchups) {
    assertEquals(chances, teamChances(bruteTeam([dice[a - 1]!, dice[b - 1]!], [1])));
  }
});

Deno.test("Grime's dice have both their circles, and a long list is cut short", () => {
  const grime = "444449 222777 055555 333388 116666".split(" ").map((die) => [...die].map(Number));
  const longest = compareDice(grime).cycles.filter(({ length }) => length === 5);
  assertEquals(longest, [[1, 2, 3, 4, 5], [1, 4, 2, 5, 3]]);
  const { cycles, moreCycles } = compareDice(equalMeanDice(SEED, 30));
  assertEquals([cycles.length, moreCycles], [100, true]);
  assertEquals(compareDice(["d4", "d6", "d6", "d8"]).cycles, []);
});

Deno.test("the cycles are those among all paths", async () => {
  const nodes = [0, 1, 2, 3, 4, 5, 6];
  await fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 49, maxLength: 49 }), (ways) => {
      const points = (x: number, y: number) =>
        x < y ? ways[7 * x + y] === 1 : x > y && ways[7 * y + x] === 2;
      const graph = nodes.map((x) => nodes.filter((y) => points(x, y)));
      const paths = nodes.map((node) => [node]);
      for (const path of paths) {
        const steps = graph[path.at(-1)!]!.filter((next) =>
          next > path[0]! && !path.includes(next)
        );
        paths.push(...steps.map((next) => [...path, next]));
      }
      assertEquals([...cyclesIn(graph)], paths.filter((path) => points(path.at(-1)!, path[0]!)));
    }),
    seededRuns(300),
  );
});

Deno.test("dice that differ by a bonus meet as they do two at a time", () => {
  const dice = ["2d4", "2d4+1", "d7+1", "2d4+2", "d7+2", "d{2,4,6,8,10,12,14}", "2d4-1"];
  for (const { a, b, win, draw } of compareDice(dice).matchups) {
    const [alone] = compareDice([dice[a - 1]!, dice[b - 1]!]).matchups;
    assertEquals([win, draw], [alone!.win, alone!.draw]);
  }
});
