import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { labStartAt } from "../../lib/cli/lab.ts";
import { ownFolder } from "../../lib/files/home.ts";
import { makeOwnFolder } from "../../lib/files/new_folder.ts";
import { nameOf, notebooksIn } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { SAMPLE_DICE } from "../../lib/files/sample_dice.ts";
import { assertEquals, assertStringIncludes } from "../assert.ts";
import { assertRefused } from "../support.ts";
import { filesIn, ODDSBOOK, outputOf, run, systemTest, writeNotebook } from "../system/support.ts";

systemTest("a new folder's dice are those in data/", () => {
  const names = filesIn(inProject("data")).filter((file) => /^\w+\.csv$/.test(file));
  const files = names.map((name) => [name, Deno.readTextFileSync(inProject("data", name))]);
  assertEquals(SAMPLE_DICE, Object.fromEntries(files));
});

systemTest("new overwrites nothing", (folder) => {
  const mine = join(folder, "data", "my_dice.csv");
  Deno.mkdirSync(join(folder, "data"));
  for (const name of ["deno.json", "deno.jsonc", "start.ipynb"]) {
    Deno.writeTextFileSync(join(folder, name), "mine");
    assertRefused(() => makeOwnFolder(folder), `${name} is already there`);
    assertEquals(filesIn(folder), [name]);
    Deno.removeSync(join(folder, name));
  }
  Deno.writeTextFileSync(mine, "mine");
  makeOwnFolder(folder);
  assertEquals(Deno.readTextFileSync(mine), "mine");
});

systemTest("a folder is one's own only if it imports Oddsbook", (folder) => {
  const made = join(folder, "made");
  Deno.writeTextFileSync(join(folder, "deno.json"), '{ "links": ["./other"] }');
  Deno.mkdirSync(join(folder, "package.json"));
  makeOwnFolder(made);
  const starts = [join(made, "data"), folder, inProject("notebooks")];
  assertEquals(starts.map((start) => ownFolder(start)), [made, undefined, undefined]);
});

systemTest("lab and export say what is wrong with a folder", async (folder) => {
  const assertLabSays = async (path: string, message: string) => {
    const { code, errors } = await run(Deno.execPath(), [...ODDSBOOK, "lab", path]);
    assertEquals(code, 2);
    assertStringIncludes(errors, message);
  };
  await assertLabSays(folder, "make it with the command new");
  await assertLabSays(join(folder, "nope"), "nope is not there");
  const moved = join(folder, "moved");
  Deno.mkdirSync(moved);
  Deno.writeTextFileSync(join(moved, "deno.json"), '{ "links": ["../oddsbook"] }');
  await assertLabSays(moved, "correct its paths under links");
  Deno.mkdirSync(join(moved, "notebooks"));
  const deeper = writeNotebook(join(moved, "notebooks"), "a", []);
  await assertLabSays(deeper, "correct its paths under links");
  await assertLabSays(join(deeper, "x"), "x is not there");
  Deno.writeTextFileSync(join(moved, "deno.json"), '{ "tasks": {} }');
  await assertLabSays(moved, "make it with the command new");
  makeOwnFolder(folder);
  Deno.removeSync(join(folder, "start.ipynb"));
  const { errors } = await run(Deno.execPath(), [...ODDSBOOK, "export"], { cwd: folder });
  assertStringIncludes(errors, "there is no notebook in");
});

systemTest("lab serves the folder that holds the notebook, by any link to it", (folder) => {
  const link = join(folder, "link");
  Deno.symlinkSync(inProject(), link, { type: "junction" });
  const opened = (path: string) => {
    const { root, notebook } = labStartAt(path);
    return relative(root, notebook);
  };
  const yacht = join("notebooks", "11_yacht.ipynb");
  assertEquals(opened(join(link, yacht)), yacht);
  makeOwnFolder(join(folder, "mine"));
  assertEquals(opened(join(folder, "mine")), "start.ipynb");
});

function put(folder: string, path: string, text: string = "") {
  Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
  Deno.writeTextFileSync(join(folder, path), text);
}

/** The name of the first die that `loadDice` reads when started in `cwd`, or its error. */
async function firstLoaded(path: string, cwd: string) {
  const script = `import { loadDice } from "${pathToFileURL(inProject("lib/notebook/mod.ts"))}";
    console.log(await loadDice("${path}").then(({ dice }) => dice[0].name, String));`;
  const args = ["eval", "--config", inProject("deno.json"), script];
  return (await outputOf(Deno.execPath(), args, { cwd })).trim();
}

systemTest(
  "loadDice reads the one file that a path can mean, and never the clone's",
  async (folder) => {
    const own = join(folder, "own");
    const week = join(own, "week1");
    const path = "data/my_dice.csv";
    const assertRefusedIn = async (cwd: string, cause: string) => {
      const said = await firstLoaded(path, cwd);
      for (const part of ["InputError: ", cause]) assertStringIncludes(said, part);
    };
    makeOwnFolder(own);
    put(own, path, "Mine,1,2,3\nYours,2,3,4\n");
    Deno.mkdirSync(week);
    await assertRefusedIn(folder, `no such file: ${join(folder, path)}`);
    assertEquals(await firstLoaded(path, week), "Mine");
    put(week, path, "Near,1,2,3\nFar,2,3,4\n");
    await assertRefusedIn(week, "either of two files");
    Deno.renameSync(join(own, path), join(own, "data", "other.csv"));
    assertEquals(await firstLoaded(path, week), "Near");
    Deno.renameSync(join(week, path), join(own, "data", "My_dice.csv"));
    // On a disk that ignores case, it is the same file.
    if (existsSync(join(own, path))) return;
    await assertRefusedIn(week, "My_dice.csv differs only in case");
  },
);

systemTest("a folder's notebooks are found at any depth, and no one else's", (folder) => {
  makeOwnFolder(folder);
  makeOwnFolder(join(folder, "nested"));
  put(folder, "venv/pyvenv.cfg");
  put(folder, "report/explorer.html");
  const others = ["data/exports", "node_modules/x", ".ipynb_checkpoints", "venv/lib", "report"];
  for (const name of ["a/b", "notebooks", ...others]) put(folder, `${name}/x.ipynb`);
  Deno.symlinkSync(folder, join(folder, "a", "loop"), { type: "junction" });
  assertEquals(notebooksIn(folder).map(nameOf), ["start", "a/b/x", "x"]);
});

systemTest("notebooks of one name in two folders are exported apart", async (folder) => {
  makeOwnFolder(folder);
  Deno.removeSync(join(folder, "start.ipynb"));
  for (const week of [1, 2]) {
    Deno.mkdirSync(join(folder, `week${week}`));
    const cell = `import "@oddsbook/oddsbook/notebook"; [{ week: ${week} }]`;
    writeNotebook(join(folder, `week${week}`), "homework", [cell]);
  }
  const { code, errors } = await run(Deno.execPath(), [...ODDSBOOK, "export"], { cwd: folder });
  assertEquals(code, 0, errors);
  assertStringIncludes(errors, "Running week2/homework.ipynb");
  const tables = filesIn(join(folder, "data", "exports")).filter((file) =>
    file.endsWith("rows.csv")
  );
  assertEquals(tables, ["week1-homework/rows.csv", "week2-homework/rows.csv"]);
});
