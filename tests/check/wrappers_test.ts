/** The manual's wrappers, around Programmers solutions that print as they go. */
import { join, sep } from "node:path";
import { runLearner } from "../../lib/check/learner.ts";
import { TEAMS_PROBLEM } from "../../lib/check/team_dice.ts";
import { inProject } from "../../lib/files/project.ts";
import { assertEquals } from "../assert.ts";
import { outputOf, systemTest } from "../system/support.ts";
import { findPython, IS_WINDOWS, succeeds } from "../system/tools.ts";

const PYTHON = findPython();

interface Language {
  isInstalled: boolean;
  file: string;
  build?: [string, ...string[]];
  command: string;
  /** Returns the number of dice and two faces. Its last trial print has no line end. */
  solution: string;
}

const LANGUAGES: Record<string, Language> = {
  python: {
    isInstalled: PYTHON !== undefined,
    file: "solution.py",
    command: `${PYTHON} solution.py`,
    solution: `def solution(dice):
    print("more than a megabyte\\n" * 99999, [1, 3], end="")
    return [len(dice), dice[1][0], dice[1][5]]`,
  },
  js: {
    isInstalled: true,
    file: "solution.js",
    command: "node solution.js",
    solution: `function solution(dice) {
      process.stdout.write("trial\\n[1,3]");
      return [dice.length, dice[1][0], dice[1][5]];
    }`,
  },
  cpp: {
    isInstalled: succeeds("g++", "--version"),
    file: "solution.cpp",
    build: ["g++", "solution.cpp", "-o", "solution"],
    command: `.${sep}solution`,
    solution: `#include <iostream>
    #include <vector>
    using namespace std;
    vector<int> solution(vector<vector<int>> dice) {
      ios::sync_with_stdio(false);
      cout << "trial\\n[1,3]";
      return {(int) dice.size(), dice[1][0], dice[1][5]};
    }`,
  },
  java: {
    isInstalled: succeeds("javac", "-version"),
    file: "Solution.java",
    build: ["javac", "Solution.java"],
    command: "java Main",
    solution: `class Solution {
      public int[] solution(int[][] dice) {
        System.out.print("trial\\n[1,3]");
        return new int[] {dice.length, dice[1][0], dice[1][5]};
      }
    }`,
  },
};

async function assertJudgedByReturn(folder: string, name: string) {
  const { file, build, command, solution } = LANGUAGES[name]!;
  const manual = Deno.readTextFileSync(inProject("docs", "judge.md"));
  const wrapper = manual.split(`\`\`\`${name}`)[1]!.split("```")[0]!.replace(/^.*\n/, "");
  Deno.writeTextFileSync(join(folder, file), `${solution}\n${wrapper}`);
  if (build) await outputOf(build[0], build.slice(1), { cwd: folder });
  const { input, judged, tidy } = TEAMS_PROBLEM;
  const dice = [[1, 2, 3, 4, 5, 6], [17, 2, 4, 4, 6, 100]];
  const run = await runLearner(
    `${IS_WINDOWS ? "cd /d" : "cd"} "${folder}" && ${command}`,
    input(dice),
    judged,
    60,
  );
  assertEquals([tidy(run.output), run.fault], ["[2,17,100]", undefined], run.errors);
}

systemTest("a Programmers solution is judged by what it returns", async (folder, t) => {
  for (const [name, { isInstalled }] of Object.entries(LANGUAGES)) {
    await t.step({ name, ignore: !isInstalled, fn: () => assertJudgedByReturn(folder, name) });
  }
});
