import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { InputError } from "../../lib/common/input_error.ts";
import { readNotebooks } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { KERNEL_VERSION } from "../../lib/output/kernel.ts";
import { render } from "../../lib/output/picture.ts";
import { harvest, runEach } from "../../lib/report/harvest.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "../assert.ts";

import {
  assertHolderEnds,
  copyProject,
  eventually,
  filesIn,
  ODDSBOOK,
  outputOf,
  run,
  systemTest,
  systemTestUnless,
  writeNotebook,
} from "../system/support.ts";
import { IS_WINDOWS, NPX } from "../system/tools.ts";

const IMPORTS = `import { Plot, save, show, teams } from "${
  pathToFileURL(inProject("lib", "notebook", "mod.ts"))
}";`;

const exportTo = (out: string, ...notebooks: string[]) =>
  run(Deno.execPath(), [...ODDSBOOK, "export", "--out", out, ...notebooks]);

const withoutProgress = (errors: string) =>
  errors.replace(/^(\[1\/1\] Running .*|Writing the report)\n/gm, "");

systemTest("a reader's notebook is exported as its cells stand", async (folder) => {
  await Deno.writeTextFile(join(folder, "mine.ts"), "export const factor: number = 10;");
  const notebook = writeNotebook(folder, "My dice", [
    `${IMPORTS} import { factor } from "./mine.ts"; const rows: object[] = [{ n: 1 }];`,
    'const first = () => rows[0].n; await show({ title: "Before", rows })',
    "const rows = [{ n: 2 * factor }];",
    'Plot.dot([{ n: first() }], { x: "n" }).plot({ title: "After" });',
    'await show(teams.diceTable(["d2"])); await show(teams.diceTable(["d3"]));',
    'await save([{ n: 0 }], "kept"); await save(rows, "kept"); 1 + 1',
  ]);
  const out = join(folder, "out");
  const { errors } = await exportTo(out, notebook);
  assertEquals(errors, "[1/1] Running My dice.ipynb\nWriting the report\n");
  assertEquals(filesIn(out).filter((file) => !file.endsWith(".html")), [
    "columns.csv",
    ...["after.csv", "after.png", "after.svg", "before.csv"].map((file) => `my-dice/${file}`),
    "saved/kept.csv",
    "team-dice/dice-2.csv",
    "team-dice/dice.csv",
  ]);
  const read = (file: string) => Deno.readTextFileSync(join(out, file));
  assertEquals([read("my-dice/before.csv"), read("my-dice/after.csv")], [
    "\ufeffn\n1\n",
    "\ufeffn\n20\n",
  ]);
  assertEquals(read("saved/kept.csv"), "\ufeffn\n20\n");
  assertStringIncludes(read("columns.csv"), "file,column,label,holds,decides,exact_in\n");
  assertStringIncludes(read("columns.csv"), "\nteam-dice/dice-2.csv,mean,mean,amount,true,\n");
});

systemTest("the export has the kernel's values, and what is saved late", async (folder) => {
  const notebook = writeNotebook(folder, "odd", [
    `${IMPORTS} import { compareDice } from "@oddsbook/oddsbook"; var n = 1;`,
    "if (true) { var n = 2 }",
    "namespace Space { export const size = 3 } for (var i = 0; i < 4; i++);",
    `await save([{ n, size: Space.size, i }], "values"); // ${"long ".repeat(99)}`,
    "compareDice(['d4', 'd6'])",
    'setTimeout(() => new Deno.Command(Deno.execPath(), { args: ["eval", "setTimeout(() => {}, 200)"] }).output().then(() => save([{ n }], "late")), 200)',
  ]);
  const out = join(folder, "out");
  await Deno.mkdir(join(out, "saved"), { recursive: true });
  await Deno.writeTextFile(join(out, "saved", "values.png"), "an earlier chart");
  const { errors } = await exportTo(out, notebook);
  assertEquals(withoutProgress(errors), "");
  assertEquals(Deno.readTextFileSync(join(out, "saved", "values.csv")), "\ufeffn,size,i\n2,3,4\n");
  assertEquals(filesIn(out).filter((file) => !file.endsWith(".html")), [
    "columns.csv",
    "saved/late.csv",
    "saved/values.csv",
    "team-dice/comparison.csv",
  ]);
});

systemTest("both tasks honour tags, and leave the lockfile alone", async (folder) => {
  const project = copyProject(join(folder, "project"));

  const lock = () => Deno.readTextFileSync(join(project, "deno.lock"));
  const notebook = writeNotebook(join(project, "notebooks"), "[과제] 1", [
    'import { show } from "../lib/notebook/mod.ts"; import { range } from "npm:d3-array@3";',
    "// #raises-exception\nmissing()",
    "// #skip-execution\nawait show([{ skipped: 1 }])",
    "await show(range(2).map((n) => ({ n })))",
  ]);
  const before = lock();
  for (const task of ["export", "notebooks"]) {
    const out = join(folder, task);
    await outputOf(Deno.execPath(), ["task", task, "--out", out, notebook], { cwd: project });
    assertEquals(filesIn(join(out, "과제-1")), ["rows.csv", "rows.html"]);
    assert(lock() === before, `task ${task} changed the lockfile`);
  }
});

/** Runs a notebook as the export does, which saves building the pages. */
const harvestOf = async (path: string) =>
  (await runEach(readNotebooks([path]), `${path}.${crypto.randomUUID()}`, () => {}, harvest))[0];

systemTest(
  "a notebook that fails is named with its cell, and nothing is written",
  async (folder) => {
    const out = join(folder, "out");
    const cells = [`${IMPORTS} await show([{ n: 1 }])`, 'teams.diceTable(["six"])'];
    const { code, errors } = await exportTo(out, writeNotebook(folder, "slip", cells));
    assertMatch(withoutProgress(errors), /^error: slip.ipynb, cell 2: .*\n$/);
    assertEquals([code, filesIn(out)], [2, []]);
    assertStringIncludes((await exportTo(out, inProject("LICENSE"))).errors, "not the JSON");
  },
);

systemTest("a cell that fails unseen, cannot be run or never rests is named", async (folder) => {
  const slips = {
    "missing()": ": ReferenceError",
    '({ title: "t", rows: [], panels: 1 })': ": a chart's panels",
    "void show(1)": ": a call that was not awaited failed",
    "Deno.exit(3)": ": the kernel ended early",
    'await new Promise(() => setTimeout(() => { throw new Error("late") }))': ": Error: late",
    "1;\nconst x = (1 + ;": " could not be run; look for a typing slip on line 2",
    'import "npm:d3-array@999"': " could not be run; look for a typing slip, or a package",
    "setInterval(() => {}, 100)": ": a timer, a server or a call that was not awaited is still",
  };
  await Promise.all(
    Object.entries(slips).map(([cell, message], i) =>
      assertRejects(
        () => harvestOf(writeNotebook(folder, `slip${i}`, [IMPORTS, cell])),
        InputError,
        `slip${i}.ipynb, cell 2${message}`,
      )
    ),
  );
});

systemTest("a later Deno, whose own kernel hides errors, exports on ours", async (folder) => {
  const notebook = writeNotebook(folder, "slip", ["throw new Error(Deno.version.deno)"]);
  const args = ["-y", "deno@2.8.3", ...ODDSBOOK, "export", "--out", folder, notebook];
  const { code, errors } = await run(NPX, args);
  assertStringIncludes(errors, `cell 1: Error: ${KERNEL_VERSION}`);
  assertEquals(code, 2);
});

systemTestUnless(IS_WINDOWS)(
  "an export that is told to end leaves no kernel and no scratch folder",
  async (folder) => {
    const scratch = join(folder, "scratch");
    await Deno.mkdir(scratch);
    const cell = `const lock = Deno.createSync("lock"); lock.lockSync(true);
      Deno.writeTextFileSync("started", ""); for (;;);`;
    const args = [...ODDSBOOK, "export", "--out", folder, writeNotebook(folder, "endless", [cell])];
    const child = new Deno.Command(Deno.execPath(), { args, env: { TMPDIR: scratch } }).spawn();
    await eventually(() => existsSync(join(folder, "started")), "the cell never ran");
    child.kill("SIGTERM");
    assertEquals([(await child.status).code, [...Deno.readDirSync(scratch)]], [143, []]);
    await assertHolderEnds(join(folder, "lock"));
  },
);

systemTest("a folder named index.html gets one line", async (folder) => {
  await Deno.mkdir(join(folder, "index.html"));
  assertMatch((await exportTo(folder)).errors, /^error: .*index.html is not an Oddsbook.*\n$/);
});

systemTestUnless(Deno.build.os !== "linux")("a full device gets one line", async () => {
  const line = "deno task -q oddsbook sutda 1 2 > /dev/full";
  const { code, errors } = await run(Deno.execPath(), ["task", "-q", "--eval", line]);
  assertEquals([code, errors], [2, "error: cannot write the output: no space left on device\n"]);
});

systemTest("one call saves a chart or any rows", async (folder) => {
  const script = `import { save, teams } from "./lib/notebook/mod.ts";
    await save(teams.facesChart(["d6"]));
    await save([{ x: 1 }], "내 표");`;
  await outputOf(Deno.execPath(), ["eval", script], { cwd: copyProject(folder) });
  assertEquals(filesIn(join(folder, "data", "exports")), [
    ...["csv", "png", "svg"].map((kind) => `saved/team-dice-faces.${kind}`),
    "saved/내 표.csv",
  ]);
});

const pictureOf = (title: string) => render({ name: "x", title, rows: [], panels: [] });

systemTest("Hangul and accents are drawn in a PNG", async () => {
  // Two letters that have no glyph would give the same picture.
  const pictures = await Promise.all([..."섯땡éü "].map((letter) => pictureOf(`x ${letter}`)));
  assertEquals(new Set(pictures.map(({ png }) => decode(png).data.join())).size, 5);
  assertEquals(pictures.flatMap(({ notices }) => notices), []);
});

systemTest("a script that the fonts lack gets a stand-in and a notice", async () => {
  const { png, drawing, notices } = await pictureOf("نرد");
  assertEquals(png, (await pictureOf("nrd")).png);
  assertStringIncludes(notices[0]!, "ن as n");
  assert(drawing.svg.includes("نرد"));
});

systemTest("a saved picture is kept only while its chart is the same", async (folder) => {
  const cell = (title: string) =>
    `import { Plot } from "@oddsbook/oddsbook/notebook";
    Plot.plot({ title: "Same", caption: "${title}", marks: [Plot.dotX([1, 2])] })`;
  const exported = async (caption: string, saved?: Uint8Array) => {
    const path = writeNotebook(folder, "mine", [cell(caption)]);
    const notebook = JSON.parse(Deno.readTextFileSync(path));
    notebook.cells[0].outputs = [{ data: { "image/png": saved?.toBase64() } }];
    Deno.writeTextFileSync(path, JSON.stringify(notebook));
    return Deno.readFileSync(`${(await harvestOf(path)).drafts.get(0).stem}.png`);
  };
  // A byte after its end marks the saved one.
  const marked = Uint8Array.of(...await exported("before"), 0);
  assertEquals(await exported("before", marked), marked);
  assertEquals(await exported("after", marked), await exported("after"));
});
