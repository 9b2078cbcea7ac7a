/** Cells that a reader writes or changes, on the real kernel. */
import { join } from "node:path";
import { readNotebook } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { type Kernel, pause, textOf, withKernel, withLab } from "./lab.ts";
import { jupyterTest, ownCellOf } from "./support.ts";

/** Left alone it takes over a minute, and a hung kernel takes longer. */
const LONG_CALL = 'dicePokerOdds(Array(8).fill("33124"), { sides: 12, rerolls: 3 })';
const HUNG_MILLISECONDS = 10_000;
/** Short steps stop at once, and a backlog of them would take longer than this. */
const BACKLOG_MILLISECONDS = 3_000;

async function stopLongCalls({ run, stop }: Kernel) {
  await run('import { dicePokerOdds } from "../lib/mod.ts"; const kept = 42;');
  for (const before of ["", "await 0;", "await new Promise((go) => setTimeout(go, 50));"]) {
    const ended = run(before + LONG_CALL).then(() => "ended");
    await pause(1000);
    await stop();
    assertEquals(await Promise.race([ended, pause(HUNG_MILLISECONDS)]), "ended", before);
    assertEquals(textOf(await run("`${kept}`")).match(/42/)?.[0], "42");
  }
}

async function stopShortSteps({ run, stop }: Kernel) {
  await run(`import { say, show, teams } from "../lib/notebook/mod.ts"; let steps = 0;
    const chart = teams.facesChart([{ name: "섯", faces: "d6" }]); await show(chart);`);
  const work = "for (const end = Date.now() + 5; Date.now() < end;);";
  for (const step of ["say`${steps}`", "show([{ steps }])", "show(chart)"]) {
    for (const delay of [300, 410, 520]) {
      const ended = run(`for (;;) { ${work} steps++; await ${step}; }`).then(() => "ended");
      await pause(delay);
      await stop();
      assertEquals(await Promise.race([ended, pause(BACKLOG_MILLISECONDS)]), "ended", step);
      const steps = textOf(await run("steps"));
      await pause(100);
      assertEquals(textOf(await run("steps")), steps);
    }
  }
}

async function showLastValues({ run }: Kernel) {
  await run(`import { sutdaTable } from "../lib/mod.ts";
    import { teams } from "../lib/notebook/mod.ts";
    import * as Plot from "@observablehq/plot";`);
  for (
    const code of [
      'Plot.dot(sutdaTable(), { x: "rank", y: "win" }).plot()',
      'teams.facesChart(["d6"])',
      '({ ...teams.facesChart(["d6"]), title: "Mine" })',
    ]
  ) assertMatch(`${(await run(code))[0]!.data!["image/png"]}`, /^iVBOR/, code);
  const mark = await run('Plot.dot(sutdaTable(), { x: "rank", y: "win" })');
  assertMatch(`${mark[0]!.data!["image/png"]}`, /^iVBOR/);
  const rows = await run("sutdaTable().filter((row) => row.win > 0.5)");
  assertStringIncludes(textOf(rows), "first 20 of 28");
}

async function sayMuch({ run }: Kernel) {
  const outputs = await run(`import { say } from "../lib/notebook/mod.ts";
    for (let i = 0; i < 1000; i++) await say\`\${i}\`;`);
  assertEquals(outputs.filter(({ data }) => data?.["text/markdown"]).length, 1000);
}

jupyterTest(
  "a reader's cells on the real kernel",
  (folder, t) =>
    withLab(folder, async (address) => {
      await t.step("task lab NOTEBOOK opens that one", async () => {
        const { body, url } = await fetch(`${address.origin}/${address.search}`);
        await body?.cancel();
        assertEquals(new URL(url).pathname, "/lab/tree/notebooks/11_yacht.ipynb");
      });
      await t.step(
        "Stop ends a cell and keeps the variables",
        () => withKernel(address, stopLongCalls),
      );
      await t.step("Stop ends a loop of short steps", () => withKernel(address, stopShortSteps));
      await t.step("a long run of sentences arrives whole", () => withKernel(address, sayMuch));
      await t.step("charts and rows show themselves", () => withKernel(address, showLastValues));

      await t.step("after a slip in the dice file, no chart shows the dice before", async () => {
        const code = ownCellOf(
          readNotebook(inProject("notebooks", "06_your_own_dice.ipynb")),
        );
        await withKernel(address, async ({ run }) => {
          await run(code);
          Deno.writeTextFileSync(join(folder, "project", "data", "my_dice.csv"), "A,1,2\nB,3,x");
          assertMatch(textOf(await run(code)), /^ERROR .*row 2[^\n]*$/);
        });
      });
    }, [join("notebooks", "11_yacht.ipynb")]),
);
