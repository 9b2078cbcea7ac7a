// @ts-nocheck: written as in a notebook, with no types.
import { compareDice, die, gameAlone, pool } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";

Deno.test("whatever stands for a die is the same die everywhere", () => {
  const loaded = { name: "Loaded", faces: 3, weights: [1, 1, 2] };
  const means = [[8, "9/2"], ["8", "9/2"], ["2d4", "5"], [loaded, "9/4"], [die([1, 1, 4]), "2"]];
  for (const [given, mean] of [...means, [["+", "+", "-", 0], "1/4"], [[true, false], "1/2"]]) {
    const found = [
      die(given).mean,
      pool(given, 1).sum().mean,
      compareDice([given, 6]).dice[0].mean,
    ];
    assertEquals(found.map(String), [mean, mean, mean]);
  }
  for (const [faces, mean] of means) {
    assertEquals(`${gameAlone({ dice: 1, rerolls: 0, faces, score: ([x]) => x }).score}`, mean);
  }
  assertEquals(`${die(["+", "-", 0]).chance("+")}`, "1/3");
});

Deno.test("a die that is given weights keeps its name", () => {
  const dice = ["d2", die("d2")].map((faces) => ({ faces, weights: [1, 3] }));
  for (const loaded of dice) assertEquals(compareDice([loaded, 6]).dice[0].name, "d2");
});

Deno.test("signs are tested, sorted, kept and exploded as the numbers that they count as", () => {
  const answers = (faces, plus) =>
    [
      die(faces).chance(plus),
      pool(faces, 3).count(plus).mean,
      pool(faces, 3).highest(2).sum().mean,
      pool(faces, 3).lowest(1).sum().mean,
      die(faces).reroll(-1).mean,
      die(faces).explode({ depth: 1 }).mean,
      ...die(faces).rows.map(({ atLeast }) => atLeast),
    ].map(String);
  const expected = answers([1, 1, -1, 0, 2], 1);
  for (const plus of [1, "+"]) {
    assertEquals(answers(["+", "+", "-", 0, 2], plus), expected);
    assertEquals(answers([1, 1, -1, 0, 2], plus), expected);
  }
  assertEquals(die(["+", "x", 1, "-", 0]).outcomes, ["-", 0, 1, "+", "x"]);
});
