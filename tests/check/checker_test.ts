import { checkProgram, randomCases } from "../../lib/check/checker.ts";
import { POKER_PROBLEM } from "../../lib/check/dice_poker.ts";
import type { Problem } from "../../lib/check/problem.ts";
import { SUTDA_PROBLEM } from "../../lib/check/sutda.ts";
import { TEAMS_PROBLEM } from "../../lib/check/team_dice.ts";
import { sum } from "../../lib/exact/integers.ts";
import { teamTable } from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { sweep } from "../support.ts";
import { miscounting, MISCOUNTS, withoutLargestSum } from "./miscounts.ts";
import { SOLUTIONS } from "./solutions.ts";

function check<Case>(problem: Problem<Case>, answer: (input: string) => string, cases = 0) {
  const program = (input: string) => Promise.resolve({ output: answer(input), errors: "" });
  return checkProgram(problem, program, { cases, seed: 1 });
}

function testProblem<Case>(game: keyof typeof SOLUTIONS, problem: Problem<Case>, count: number) {
  const solve = SOLUTIONS[game];
  sweep(`a right solution to ${game} passes, whatever its line endings`, async () => {
    const padded = (input: string) => `${solve(input, "").replaceAll("\n", " \r\n")}\r\n\r\n`;
    assertEquals(await check(problem, padded, 2), { cases: count });
  });

  sweep(`the chosen cases of ${game} catch each slip, and name it`, async () => {
    for (const slip of Object.keys(problem.slips)) {
      const { failure } = await check(problem, (input) => solve(input, slip));
      assertEquals([failure?.fault, failure?.slip], ["wrong", slip]);
      assertEquals(failure!.expected, problem.tidy(solve(failure!.input, "")), slip);
      assertEquals(failure!.output, solve(failure!.input, slip), slip);
    }
  });
}

testProblem("dice-poker", POKER_PROBLEM, 8);
testProblem("sutda", SUTDA_PROBLEM, 100);
testProblem("team-dice", TEAMS_PROBLEM, 14);

Deno.test("the official samples come first", () => {
  assertEquals(POKER_PROBLEM.answer(POKER_PROBLEM.chosen[0]!), "0.999871\n0.056503");
  assertEquals(TEAMS_PROBLEM.chosen.slice(0, 3).map(TEAMS_PROBLEM.answer), [
    "[1,4]",
    "[2]",
    "[1,3]",
  ]);
});

Deno.test("every pool is within the judge's limits, and has one best team", () => {
  const pools = [...TEAMS_PROBLEM.chosen, ...randomCases(TEAMS_PROBLEM, 30, 5)];
  for (const dice of [...pools, ...TEAMS_PROBLEM.simpler(pools[0]!)]) {
    const wins = [...teamTable(dice)].map(({ wins }) => Number(wins));
    assertEquals(wins.filter((each) => each === Math.max(...wins)).length, 1);
    assert(dice.length <= 10 && dice.every((die) => die.length === 6));
    assert(dice.flat().every((face) => face >= 1 && face <= 100));
  }
  assertEquals(Math.max(...TEAMS_PROBLEM.chosen.map(({ length }) => length)), 10);
});

Deno.test("a seed fixes the random cases, which have one to ten deals", () => {
  const drawn = (seed: number) => randomCases(POKER_PROBLEM, 100, seed);
  assertEquals(drawn(1), drawn(1));
  assert(`${drawn(1)}` !== `${drawn(2)}`);
  const counts = drawn(1).map(({ length }) => length);
  assertEquals([Math.min(...counts), Math.max(...counts)], [1, 10]);
});

sweep("a failure is shrunk, and keeps what causes it", async () => {
  const onlyFirst = (input: string) => SOLUTIONS["dice-poker"](input, "").split("\n")[0]!;
  const { failure } = await check(POKER_PROBLEM, onlyFirst);
  assertEquals([failure!.input, failure!.slip], [`2\n${"1 1 1 1 1\n".repeat(4)}`, undefined]);
});

Deno.test("a small chosen pool catches each miscount, whichever of equal teams it keeps", () => {
  const { chosen, input, answer } = TEAMS_PROBLEM;
  const small = chosen.filter(({ length }) => length <= 4);
  for (const [name, count] of Object.entries(MISCOUNTS)) {
    for (const keeps of ["first", "last"] as const) {
      assert(small.some((dice) => miscounting(count, keeps, input(dice)) !== answer(dice)), name);
    }
  }
});

sweep("a chosen pool catches a count that stops short of a sum of 500", () => {
  const { chosen, input, answer } = TEAMS_PROBLEM;
  const isCaught = (dice: number[][]) =>
    miscounting(withoutLargestSum, "first", input(dice)) !== answer(dice);
  assertEquals(chosen.filter(isCaught).map(answer), ["[2,4,6,7,9]"]);
});

sweep("the simple input for the highest mean has a higher mean that loses", async () => {
  const byMean = (input: string) => SOLUTIONS["team-dice"](input, "highestMean");
  const { failure } = await check(TEAMS_PROBLEM, byMean);
  const dice: number[][] = JSON.parse(failure!.input);
  const pips = (team: string) => sum(JSON.parse(team).flatMap((die: number) => dice[die - 1]));
  assert(pips(failure!.output) > pips(failure!.expected), failure!.input);
});

Deno.test("a slip that fits only some of the answers is not named", async () => {
  const mixed = (input: string) => SOLUTIONS.sutda(input, input === "9 3\n" ? "" : "tiesWin");
  const { failure } = await check(SUTDA_PROBLEM, mixed);
  assertEquals([failure!.fault, failure!.slip], ["wrong", undefined]);
});

Deno.test("spaces between the digits of a team are not forgiven", () => {
  assertEquals(["[ 1, 10 ]\n", "[1,1 0]"].map(TEAMS_PROBLEM.tidy), ["[1,10]", "[1,1 0]"]);
});
