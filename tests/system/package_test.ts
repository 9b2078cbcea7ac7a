import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { copyProject, filesIn, outputOf, systemTest } from "./support.ts";

/** A clone of the working tree, through a git URL. */
async function clone(folder: string) {
  const cwd = copyProject(join(folder, "origin"));
  const target = join(folder, "clone");
  const git = (...args: string[]) =>
    outputOf("git", [
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "commit.gpgsign=false",
      ...args,
    ], { cwd });
  await git("init");
  await git("add", ".");
  await git("commit", "-m", "Test");
  await git("clone", pathToFileURL(cwd).href, target);
  return target;
}

systemTest("the packed solvers run under Deno and Node.js", async (folder) => {
  const tarball = join(folder, "oddsbook.tgz");
  const cwd = join(folder, "empty");
  await outputOf(Deno.execPath(), ["pack", "--output", tarball], { cwd: await clone(folder) });
  await Deno.mkdir(cwd);
  await Deno.writeTextFile(join(cwd, "package.json"), "{}");
  await outputOf("npm", ["install", tarball], { cwd });
  await Deno.writeTextFile(
    join(cwd, "main.mjs"),
    `import * as o from "@oddsbook/oddsbook";
    const dice = Array.from({ length: 30 }, (_, i) => "d" + (i + 1));
    console.log([
      o.dicePokerTable().at("33124", "44113"),
      o.dicePokerOdds(["33124", "44113", "66623"]).value,
      o.dicePokerStrategy().tie.toFixed(6),
      o.sutdaTable({ opponents: 9 })[0].win,
      o.sutdaOdds("3b 7a", { rules: "full" }).win,
      [...o.teamTable(["d6", "d4"])][0].wins,
      o.draftTeam(["d6", "d4"]).picks,
      o.bestTeams(dice).teams[0].dice[0],
      o.pool([6, 6, 8]).highest(2).sum().outcomes.at(-1),
      o.gameAlone({ dice: [2, 4], locks: true, score: ([x, y]) => x + y }).score,
      o.solveScorecard({ ...o.SCORECARDS.yahtzee, rerolls: 0 }).advise("66666").options[0].box,
      o.solveGame(o.WHOLE_GAMES.pig({ goal: 10 })).endings().endings[1].value,
    ].join(" "));`,
  );
  for (const [command, ...args] of [["node"], [Deno.execPath(), "run"]]) {
    assertEquals(
      await outputOf(command!, [...args, "main.mjs"], { cwd }),
      "5845/15552 155863/1679616 0.007415 4062976/6891885 7/153 14 1,2 16 14 19/4 yahtzee 7776/10961\n",
    );
  }
  const packed = filesIn(join(cwd, "node_modules", "@oddsbook", "oddsbook"));
  assert(["LICENSE", "lib/mod.d.ts"].every((file) => packed.includes(file)), `${packed}`);
  const types = packed.filter((file) => file.endsWith(".d.ts")).map((file) =>
    Deno.readTextFileSync(join(cwd, "node_modules", "@oddsbook", "oddsbook", file))
  );
  const inExamples = [...types.join("").matchAll(/\* import .* from "(.*)"/g)].map(([, from]) =>
    from
  );
  assertEquals(new Set(inExamples), new Set(["node:assert/strict"]));
});

systemTest("the installed command answers and exports from any folder", async (folder) => {
  const root = join(folder, "root");
  const cwd = join(folder, "elsewhere");
  const command = join(root, "bin", "oddsbook");
  const install = "install -g -A -n oddsbook --config deno.json lib/cli/main.ts".split(" ");
  await outputOf(Deno.execPath(), install, {
    cwd: await clone(folder),
    env: { DENO_INSTALL_ROOT: root },
  });
  await Deno.mkdir(cwd);
  await Deno.writeTextFile(join(cwd, "dice.txt"), "d6\nd8\n");
  assertStringIncludes(await outputOf(command, ["team-dice", "dice.txt"], { cwd }), "d8");
  await outputOf(command, ["export", "--out", "report"], { cwd });
  assert(
    ["sutda/odds-chart.png", "team-dice/cycles.svg"].every((file) =>
      filesIn(join(cwd, "report")).includes(file)
    ),
  );
  const picture = (...path: string[]) => Deno.readFileSync(join(...path)).join();
  assert(
    picture(cwd, "report", "dice-poker", "win-probability.png") ===
      picture(folder, "clone", "docs", "heatmap.png"),
  );
});
