import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inProject } from "../../lib/files/project.ts";
import { findJupyterLab } from "../../lib/jupyter/install.ts";
import { installKernel, JUPYTER_HOME } from "../../lib/jupyter/kernel.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { browserStep, withPage } from "./browser.ts";
import { copyProject, filesIn, outputOf, run, systemTest, writeNotebook } from "./support.ts";
import { IS_WINDOWS, LACKS_JUPYTER, NPM } from "./tools.ts";

const clone = (folder: string) => copyProject(join(folder, "오즈 북"));

/** A folder with the packed clone in its node_modules. */
async function installPacked(folder: string) {
  const cwd = join(folder, "설치 폴더");
  await Deno.mkdir(cwd);
  const tarball = join(cwd, "oddsbook.tgz");
  await outputOf(Deno.execPath(), ["pack", "--output", tarball], { cwd: clone(folder) });
  const flags = ["--prefer-offline", "--no-audit", "--prefix", "."];
  await outputOf(NPM, ["install", ...flags, "./oddsbook.tgz"], { cwd });
  return cwd;
}

const exportsOf = (folder: string) => filesIn(join(folder, "data", "exports"));

async function assertStarterRuns(cwd: string) {
  // JupyterLab depends on nbconvert.
  const [name, ...start] = (await findJupyterLab(JUPYTER_HOME)).with(-1, "nbconvert");
  const env = await installKernel();
  const flags = ["--to=notebook", "--execute", "--stdout", "start.ipynb"];
  assertStringIncludes(await outputOf(name!, [...start, ...flags], { cwd, env }), '"image/png"');
  assertEquals(exportsOf(cwd), ["csv", "png", "svg"].map((kind) => `saved/my-roll.${kind}`));
}

async function assertOwnDiceAreExported(cwd: string) {
  await Deno.mkdir(join(cwd, "notebooks"));
  const copied = ["notebooks", "06_your_own_dice.ipynb"];
  await Deno.copyFile(inProject(...copied), join(cwd, ...copied));
  const { code, errors } = await run(Deno.execPath(), ["task", "export"], { cwd });
  assertEquals(code, 0, errors);
  assertStringIncludes(errors, "[2/2] Running");
  const wanted = ["explorer.html", "index.html", "team-dice/cycles.png"];
  assertEquals(wanted.filter((file) => !exportsOf(cwd).includes(file)), []);
  const duels = Deno.readTextFileSync(
    join(cwd, "data", "exports", "team-dice", "head-to-head.csv"),
  );
  assertStringIncludes(duels, "내것");
}

function assertExplorerAnswers(cwd: string) {
  return withPage(async (page) => {
    await page.goto(pathToFileURL(join(cwd, "data", "exports", "explorer.html")).href);
    await page.getByText("Keep 3 3: you win 38%").waitFor();
  }, { locale: "en" });
}

async function assertTypesCheck(cwd: string) {
  await Deno.writeTextFile(
    join(cwd, "typed.ts"),
    `import { sutda } from "@oddsbook/oddsbook/notebook";
    export const title: string = sutda.rankChart().title;
    // @ts-expect-error: a title is no number
    export const count: number = sutda.rankChart().title;`,
  );
  await outputOf(Deno.execPath(), ["check", "typed.ts"], { cwd });
}

/** The main job, in a folder that `new` made. `oddsbook` is where Oddsbook itself is. */
async function checkOwnFolder(cwd: string, oddsbook: string, t: Deno.TestContext) {
  const untouched = filesIn(oddsbook);
  await Deno.writeTextFile(join(cwd, "data", "my_dice.csv"), "name,faces\n내것,d4\nOther,d6\n");
  await t.step({
    name: "Jupyter runs it",
    ignore: LACKS_JUPYTER,
    fn: () => assertStarterRuns(cwd),
  });
  await t.step("its own dice are exported", () => assertOwnDiceAreExported(cwd));
  await browserStep(t, "its explorer answers", () => assertExplorerAnswers(cwd));
  assertEquals(filesIn(oddsbook), untouched);
  await t.step("its types check", () => assertTypesCheck(cwd));
}

systemTest("a folder of one's own works from a clone", async (folder, t) => {
  const cwd = clone(folder);
  await outputOf(Deno.execPath(), ["task", "oddsbook", "new", "../우리 반"], { cwd });
  await checkOwnFolder(join(folder, "우리 반"), cwd, t);
});

async function assertPackedSolversRun(cwd: string) {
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
  assertEquals(new Set(inExamples), new Set(["node:assert/strict", "@oddsbook/oddsbook"]));
}

systemTest("the solvers and a folder of one's own work from the tarball", async (folder, t) => {
  const cwd = await installPacked(folder);
  await t.step("the solvers run under Deno and Node.js", () => assertPackedSolversRun(cwd));
  const command = ["run", "-A", "npm:@oddsbook/oddsbook/cli", "new", "../우리 반"];
  await outputOf(Deno.execPath(), command, { cwd });
  await checkOwnFolder(join(folder, "우리 반"), join(cwd, "node_modules", "@oddsbook"), t);
});

systemTest("the installed command answers and exports from any folder", async (folder) => {
  const root = join(folder, "root");
  const cwd = join(folder, "elsewhere");
  const command = join(root, "bin", IS_WINDOWS ? "oddsbook.cmd" : "oddsbook");
  const project = clone(folder);
  // A small notebook stands for those that the command exports when none is named.
  rmSync(join(project, "notebooks"), { recursive: true });
  await Deno.mkdir(join(project, "notebooks"));
  writeNotebook(join(project, "notebooks"), "01_dice_poker", [
    `import { dicePokerStrategy } from "@oddsbook/oddsbook";
    import { loadDice, poker, show, teams } from "@oddsbook/oddsbook/notebook";
    await show(poker.winHeatmap(dicePokerStrategy()));
    await show(teams.facesChart((await loadDice("data/efron.csv")).dice));`,
  ]);
  const install = "install -g -A -n oddsbook --config deno.json lib/cli/main.ts".split(" ");
  await outputOf(Deno.execPath(), install, {
    cwd: project,
    env: { DENO_INSTALL_ROOT: root },
  });
  await Deno.mkdir(cwd);
  await Deno.writeTextFile(join(cwd, "dice.txt"), "d6\nd8\n");
  assertStringIncludes(await outputOf(command, ["team-dice", "dice.txt"], { cwd }), "d8");
  await outputOf(command, ["export", "--out", "report"], { cwd });
  assert(filesIn(join(cwd, "report")).includes("team-dice/faces.svg"));
  const picture = (...path: string[]) => Deno.readFileSync(join(...path)).join();
  assert(
    picture(cwd, "report", "dice-poker", "win-probability.png") ===
      picture(project, "docs", "heatmap.png"),
  );
});
