import * as fc from "fast-check";
import { Ceilings } from "../../../lib/engines/teams/phase_search.ts";
import { readPool } from "../../../lib/engines/teams/pool.ts";
import { countTeam } from "../../../lib/engines/teams/team.ts";
import { wavesOf } from "../../../lib/engines/teams/waves.ts";
import { bestTeams, teamChances, teamTable } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { diceThatSumTo21, equalMeanDice, randomDice } from "../../random_dice.ts";
import { SEED, seededRuns, sweep, THOROUGH } from "../../support.ts";
import { bestFirst, bruteTable, bruteTeam } from "./brute_force.ts";
import { byPhases } from "./searches.ts";

const die = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 6 });
const SMALL_POOLS = fc.integer({ min: 1, max: 4 })
  .chain((half) => fc.array(die, { minLength: 2 * half, maxLength: 2 * half }));

/** The ceilings on the way to a team, from no die decided to all of them. */
function ceilingsOver(dice: number[][]) {
  const waves = wavesOf(readPool(dice, "a test", 200), () => {});
  const ceilings = new Ceilings(waves);
  const along = (team: number[]) => {
    let angles = waves.shifts;
    let places = team.length;
    return [
      ceilings.over(angles, 0, places),
      ...ceilings.order.map((index, depth) => {
        const taken = team.includes(index + 1);
        angles = ceilings.turned(angles, depth, taken ? 1 : -1);
        places -= Number(taken);
        return ceilings.over(angles, depth + 1, places);
      }),
    ];
  };
  return { along, slack: waves.slack };
}

Deno.test("no team is above a ceiling on its way, and the last is its own chance", async () => {
  await fc.assert(
    fc.property(SMALL_POOLS, (dice) => {
      const { along } = ceilingsOver(dice);
      for (const team of bruteTable(dice)) {
        const chance = teamChances(team).win.toNumber();
        const ceilings = along(team.dice);
        assert(Math.min(...ceilings) >= chance);
        assert(ceilings.at(-1)! - chance < 1e-10);
      }
    }),
    seededRuns(300),
  );
});

sweep("with 200 dice, the true rounding error is far inside the slack", () => {
  const dice = equalMeanDice(SEED, 200);
  const { along, slack } = ceilingsOver(dice);
  const team = Array.from({ length: 100 }, (_, i) => 2 * i + 1);
  const chance = teamChances(countTeam(readPool(dice, "a test", 200), team)).win.toNumber();
  assert(Math.abs(along(team).at(-1)! - slack - chance) < slack / 100);
});

function assertMatchesTable(dice: number[][]) {
  const ranked = bestFirst(teamTable(dice));
  assertEquals(byPhases(dice, 7), ranked.slice(0, 7));
  assertEquals(byPhases(dice, 1e5, true), ranked.filter(({ wins }) => wins === ranked[0]!.wins));
}

function balancedPools(seed: number, count: number) {
  const equal = equalMeanDice(seed, count);
  const nudges = randomDice(seed, count, { sides: 1, low: -3, high: 3 });
  const picks = randomDice(seed, count, { sides: 1, low: 0, high: 31 });
  const even = equal.map((faces) => faces.map((face) => 2 * face));
  return [
    equal,
    equal.map((faces, i) => faces.with(0, faces[0]! + nudges[i]![0]!)),
    even,
    even.map((faces, i) => faces.map((face) => face + i % 2)),
    even.with(0, [99, 100, 101]),
    picks.map(([pick]) => diceThatSumTo21()[pick!]!),
  ];
}

Deno.test("phases find the best teams and all the ties of balanced pools", () => {
  balancedPools(SEED, 10).forEach(assertMatchesTable);
});

sweep("they agree with whole tables of 14 or more equal, nearly equal and all-even dice", () => {
  for (const count of THOROUGH ? [14, 16, 18, 20] : [14, 16]) {
    balancedPools(count, count).forEach(assertMatchesTable);
  }
});

sweep("large balanced pools are proven, and are the same when reversed", () => {
  for (const dice of [diceThatSumTo21(), ...[40, 100, 200].map((n) => equalMeanDice(2, n))]) {
    const forward = bestTeams(dice, { timeLimit: 600 });
    const backward = bestTeams(dice.toReversed(), { timeLimit: 600 });
    assertEquals([forward.proven, forward.teams[0]!.wins], [true, backward.teams[0]!.wins]);
    if (dice.length <= 40) assertEquals(forward.teams[0], bruteTeam(dice, forward.teams[0]!.dice));
  }
});
