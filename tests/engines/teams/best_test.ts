import * as fc from "fast-check";
import { Floors, onGrid } from "../../../lib/engines/teams/floors.ts";
import { readPool } from "../../../lib/engines/teams/pool.ts";
import { countTeam, otherTeam } from "../../../lib/engines/teams/team.ts";
import { bestTeams, teamChances, teamTable } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { equalMeanDice, randomDice } from "../../random_dice.ts";
import { assertRefused, oneIn, SEED, seededRuns, sweep } from "../../support.ts";
import { bestFirst, bruteTable, bruteTeam } from "./brute_force.ts";
import { POOLS } from "./pools.ts";
import { byFloors, search } from "./searches.ts";

sweep("the search and bestTeams agree with brute force on odd pools", async () => {
  await fc.assert(
    fc.property(POOLS, fc.integer({ min: 1, max: 8 }), (pool, top) => {
      const ranked = bestFirst(bruteTable(pool));
      const tied = ranked.filter(({ wins }) => wins === ranked[0]!.wins);
      assertEquals(byFloors(pool, top), ranked.slice(0, top));
      assertEquals(search(pool, 1000, true), tied);
      assertEquals(bestTeams(pool), {
        proven: true,
        teams: tied.slice(0, 100),
        moreTies: tied.length > 100,
      });
      assertEquals(bestTeams(pool, { top }).teams, ranked.slice(0, top));
    }),
    seededRuns(150),
  );
});

sweep("the search agrees with the whole table on 16 to 20 dice", () => {
  const pools = oneIn(3, [1, 2, 3]).flatMap((seed) => [
    randomDice(seed, 20),
    randomDice(seed, 18, { high: 6 }),
    randomDice(seed, 16, { sides: 20, low: -30, high: 30 }),
    equalMeanDice(seed, 16),
    [...randomDice(seed, 14), [1, 2, 3, 30_000], [-30_000, 5, 6]],
  ]);
  for (const pool of pools) {
    const expected = bestFirst(teamTable(pool)).slice(0, 5);
    assertEquals(byFloors(pool, 5), expected);
    assertEquals(bestTeams(pool, { top: 5 }).teams, expected);
  }
});

Deno.test("no team does better than the floor, at any price", async () => {
  await fc.assert(
    fc.property(POOLS, fc.double({ min: -30, max: 30, noNaN: true }), (dice, par) => {
      const { sides } = onGrid(readPool(dice, "a test", 200));
      const floor = new Floors(sides, sides.map(() => [0, 1]), par, () => {}).under(
        { low: 0, values: Float64Array.of(1) },
        0,
        0,
      );
      assert(floor <= 1 - teamChances(bestFirst(bruteTable(dice))[0]!).win.toNumber() + 1e-12);
    }),
    seededRuns(100),
  );
});

Deno.test("wide dice are rounded in A's favour, whoever holds them", () => {
  const pool = readPool(randomDice(SEED, 10, { low: -1e6, high: 1e6 }), "a test", 10);
  const { sides, pips } = onGrid(pool);
  assert(pips > 1);
  pool.forEach(({ values }, die) =>
    values.forEach((value, i) => {
      const [forA, forB] = sides[die]!;
      assert(forA.values[i]! * pips >= value && forB.values.at(-1 - i)! * pips >= -value);
    })
  );
});

sweep("the best of 40 dice is exact, and no swap improves it", () => {
  const dice = randomDice(SEED, 40);
  const pool = readPool(dice, "a test", 40);
  const { proven, teams: [best] } = bestTeams(dice, { timeLimit: Infinity });
  assertEquals([proven, best], [true, bruteTeam(dice, best!.dice)]);
  for (const out of best!.dice) {
    for (const added of otherTeam(best!.dice)) {
      assert(
        countTeam(pool, best!.dice.map((die) => die === out ? added : die)).wins <= best!.wins,
      );
    }
  }
});

sweep("the best of 200 dice is proven, and is the same when the pool is reversed", () => {
  const dice = randomDice(SEED, 200);
  const options = { timeLimit: Infinity };
  const forward = bestTeams(dice, options);
  const backward = bestTeams(dice.toReversed(), options);
  assertEquals([forward.proven, forward.teams[0]!.wins], [true, backward.teams[0]!.wins]);
  assertEquals(forward.teams[0]!.dice, backward.teams[0]!.dice.map((die) => 201 - die).reverse());
});

Deno.test("endless ties are cut off at 100, in numeric order", () => {
  const first = Array.from({ length: 30 }, (_, i) => i + 1);
  for (const dice of [Array(60).fill("d6"), Array.from({ length: 60 }, (_, i) => [100 - i])]) {
    const { proven, teams, moreTies } = bestTeams(dice);
    assertEquals([proven, teams.length, moreTies, teams[0]!.dice, teams[1]!.dice], [
      true,
      100,
      true,
      first,
      first.with(29, 31),
    ]);
  }
});

Deno.test("out of time, the answer is exact but not proven", () => {
  for (const dice of [equalMeanDice(1, 24), equalMeanDice(1, 60)]) {
    const { proven, teams: [best] } = bestTeams(dice, { timeLimit: 1e-9 });
    assertEquals([proven, best], [false, bruteTeam(dice, best!.dice)]);
  }
});

Deno.test("searches past the limits are refused", () => {
  assertRefused(() => bestTeams(randomDice(1, 202)), "1 to 200 dice, found 202");
  assertRefused(() => bestTeams(randomDice(1, 100, { high: 1e6 })), "the limits are");
  assertRefused(() => bestTeams(randomDice(1, 40), { top: 1e6 }), "to 100,000");
  assertRefused(() => bestTeams(["d6", "d6"], { top: 0 }), "from 1 up");
  assertRefused(() => bestTeams(["d6", "d6"], { timeLimit: 0 }), "seconds above 0");
});
