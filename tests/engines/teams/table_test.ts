import * as fc from "fast-check";
import { cycleChart } from "../../../lib/answers/teams/rings.ts";
import { sumsChart } from "../../../lib/answers/teams/team_charts.ts";
import { readDice } from "../../../lib/dice/read.ts";
import { readPool } from "../../../lib/engines/teams/pool.ts";
import { rankedTeams } from "../../../lib/engines/teams/table.ts";
import { countTeam } from "../../../lib/engines/teams/team.ts";
import { draftTeam, teamTable } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { plainTeamTable } from "../../baselines.ts";
import { randomDice } from "../../random_dice.ts";
import { assertRefused, CONTEST_DICE, seededRuns, sweep } from "../../support.ts";
import { bestFirst, bruteTable, bruteTeam } from "./brute_force.ts";
import { POOLS } from "./pools.ts";

const asPlain = (dice: number[][]) =>
  new Map(
    [...teamTable(dice)].map((
      row,
    ) => [`${row.dice}`, [row.wins, row.draws, row.losses].map(Number)]),
  );

Deno.test("the contest's example", () => {
  assertEquals([...asPlain(CONTEST_DICE)], [
    ["1,2", [596, 196, 504]],
    ["1,3", [560, 176, 560]],
    ["1,4", [616, 184, 496]],
    ["2,3", [496, 184, 616]],
    ["2,4", [560, 176, 560]],
    ["3,4", [504, 196, 596]],
  ]);
});

sweep("random pools agree with the plain table", () => {
  for (const count of [2, 4, 6, 8, 10]) {
    for (const seed of [1, 2, 3]) {
      assertEquals<unknown>(
        asPlain(randomDice(seed, count)),
        plainTeamTable(randomDice(seed, count)),
      );
    }
  }
});

Deno.test("odd pools agree with brute force, in order and ranked", async () => {
  await fc.assert(
    fc.property(POOLS, (pool) => {
      const expected = bruteTable(pool);
      assertEquals([...teamTable(pool)], expected);
      assertEquals([...rankedTeams(pool)], bestFirst(expected));
    }),
    seededRuns(250),
  );
});

sweep("large counts are exact: rows of 24 dice, and single teams of 100", () => {
  for (const pool of [randomDice(1, 24), randomDice(2, 22, { sides: 20, high: 30 })]) {
    for (const row of Iterator.from(teamTable(pool)).take(3000).filter((_, i) => i % 1000 === 0)) {
      assertEquals(row, bruteTeam(pool, row.dice));
    }
  }
  const pool = randomDice(3, 100, { high: 30 });
  const team = Array.from({ length: 50 }, (_, i) => 2 * i + 1);
  assertEquals(countTeam(readPool(pool, "a test", 100), team), bruteTeam(pool, team));
});

Deno.test("names and shorthand change nothing, and a table can be read twice", () => {
  const table = teamTable(["d6", { name: "x", faces: "D4" }, { faces: [0, 9] }, [5]]);
  const expected = bruteTable([[1, 2, 3, 4, 5, 6], [1, 2, 3, 4], [0, 9], [5]]);
  assertEquals([[...table], [...table]], [expected, expected]);
});

Deno.test("the famous sets have their known results", () => {
  const set = (faces: string) => readDice(faces.split(" ").map((die) => [...die].map(Number)));
  const ring = (dice: ReturnType<typeof set>, copies = 1) =>
    cycleChart([{ title: "Ring", dice, copies }]).rows;
  assertEquals(
    ring(set("004444 333333 222266 111555")).map(({ win }) => `${win}`),
    Array(4).fill("2/3"),
  );
  assertEquals(
    ring(set("125679 134589 234678")).map(({ win, loss }) => `${win} ${loss}`),
    Array(3).fill("17/36 4/9"),
  );
  const grime = set("444449 222777 055555 333388 116666");
  assertEquals([`${ring(grime)[0]!.win}`, `${ring(grime, 2)[0]!.loss}`], ["7/12", "85/144"]);
});

Deno.test("sums are counted for both teams", () => {
  const rows = sumsChart([[1, 2], [0, 10], [1, 2], [-1]], [1, 3]).rows;
  assertEquals(rows.map(({ player, sum, chance }) => `${player} ${sum} ${chance}`), [
    "A 2 1/4",
    "A 3 1/2",
    "A 4 1/4",
    "B -1 1/2",
    "B 9 1/2",
  ]);
});

Deno.test("a draft agrees with plain minimax at every pick", () => {
  assertEquals(draftTeam(CONTEST_DICE).team.wins, 596n);
  for (const seed of [1, 2, 3, 4, 5]) {
    const pool = randomDice(seed, 6, { high: 9 });
    const teamOf = (picks: number[]) =>
      bruteTeam(pool, picks.filter((_, turn) => turn % 2 === 0).sort());
    const value = (picks: number[]): number => {
      const values = [1, 2, 3, 4, 5, 6].filter((die) => !picks.includes(die)).map((die) =>
        value([...picks, die])
      );
      return values.length === 0
        ? Number(teamOf(picks).wins)
        : (picks.length % 2 ? Math.min : Math.max)(...values);
    };
    const { picks, team } = draftTeam(pool);
    assertEquals(team, teamOf(picks));
    for (let turn = 0; turn <= 6; turn++) {
      assertEquals(value(picks.slice(0, turn)), Number(team.wins));
    }
  }
});

Deno.test("bad dice and work past the limits are refused by the call itself", () => {
  assertRefused(() => teamTable(CONTEST_DICE.slice(1)), "an even number of dice, found 3");
  assertRefused(() => teamTable([]), "1 to 200 dice, found 0");
  assertRefused(() => teamTable([[1], [2, 2.5]]), "die 2: face 2: a face must be a whole number");
  assertRefused(() => teamTable([[1], [1_000_001]]), "to 1,000,000, found 1000001");
  assertRefused(() => teamTable([[1], []]), "from 1 to 100,000, found 0");
  assertRefused(() => teamTable(["d6", "d999999999999"]), "from 1 to 100,000");
  assertRefused(() => teamTable([true, 2] as never), "a die is a number of sides");
  assertRefused(() => teamTable(randomDice(1, 26)), "at most 24 dice, found 26");
  assertRefused(() => teamTable(randomDice(1, 24, { high: 1e6 })), "the limits are");
  assertRefused(() => draftTeam(randomDice(1, 14)), "at most 12 dice, found 14");
});
