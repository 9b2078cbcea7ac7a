import { join, relative } from "node:path";
import { labStartAt } from "../../lib/cli/lab.ts";
import { ownFolder } from "../../lib/files/home.ts";
import { makeOwnFolder } from "../../lib/files/new_folder.ts";
import { inProject } from "../../lib/files/project.ts";
import { SAMPLE_DICE } from "../../lib/files/sample_dice.ts";
import { NOTICES } from "../../lib/output/notices.ts";
import { assertEquals, assertStringIncludes } from "../assert.ts";
import { assertRefused } from "../support.ts";
import { filesIn, ODDSBOOK, run, systemTest, writeNotebook } from "../system/support.ts";

const STAND_IN = "The notebook's folder has no data/my_dice.csv";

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
  Deno.symlinkSync(inProject(), link);
  const opened = (path: string) => {
    const { root, notebook } = labStartAt(path);
    return relative(root, notebook);
  };
  const yacht = join("notebooks", "11_yacht.ipynb");
  assertEquals(opened(join(link, yacht)), yacht);
  makeOwnFolder(join(folder, "mine"));
  assertEquals(opened(join(folder, "mine")), "start.ipynb");
});

systemTest("the clone's dice stand in for a missing file, with a warning", async (folder) => {
  makeOwnFolder(folder);
  const load = (path: string) => {
    const code = `import { loadDice } from "@oddsbook/oddsbook/notebook";
      console.log((await loadDice("${path}")).dice[0].name);`;
    return run(Deno.execPath(), ["eval", "--quiet", code], { cwd: folder });
  };
  const copy = join(folder, "data", "my_dice.csv");
  Deno.writeTextFileSync(copy, "Mine,1,2,3\nYours,2,3,4\n");
  const own = await load("data/my_dice.csv");
  assertEquals([own.output, own.errors], ["Mine\n", ""]);

  Deno.removeSync(copy);
  const standIn = await load("data/my_dice.csv");
  assertEquals(standIn.output, "Plain\n");
  assertStringIncludes(standIn.errors, STAND_IN);

  const nowhere = await load("data/nowhere.csv");
  assertStringIncludes(nowhere.errors, join(folder, "data", "nowhere.csv"));
});

systemTest("the export passes on that warning, and blames no + for it", async (folder) => {
  makeOwnFolder(folder);
  Deno.removeSync(join(folder, "data", "my_dice.csv"));
  writeNotebook(folder, "start", [
    `import { Fraction } from "@oddsbook/oddsbook";
    import { loadDice, save } from "@oddsbook/oddsbook/notebook";
    const { dice } = await loadDice("data/my_dice.csv");`,
    `await save([{ dice: dice.length }], "before");`,
    `const joined = new Fraction(1, 2) + 1;`,
    `await save([{ joined }], "after");`,
  ]);
  const { errors } = await run(Deno.execPath(), [...ODDSBOOK, "export"], { cwd: folder });
  assertStringIncludes(errors, `start.ipynb, cell 1: ${STAND_IN}`);
  const pages = ["before", "after"].map((name) =>
    Deno.readTextFileSync(join(folder, "data", "exports", "saved", `${name}.html`))
  );
  const say = (text: string) => pages.map((page) => page.includes(text));
  assertEquals(say("has no data/my_dice.csv"), [true, true]);
  assertEquals(say(NOTICES.joinedEarlier()), [false, true]);
});

systemTest("a folder made by hand still loads sample dice after a save", async (folder) => {
  const links = [relative(folder, inProject())];
  Deno.writeTextFileSync(join(folder, "deno.json"), JSON.stringify({ links }));
  const code = `import { loadDice, save } from "@oddsbook/oddsbook/notebook";
    await save([{ n: 1 }], "mine");
    console.log((await loadDice("data/my_dice.csv")).dice[0].name);`;
  const { output, errors } = await run(Deno.execPath(), ["eval", code], { cwd: folder });
  assertEquals(output, "Plain\n", errors);
  assertEquals(filesIn(join(folder, "data")), ["exports/saved/mine.csv"]);
});
