import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import type { Page } from "playwright-core";
import { joined } from "../../lib/files/notebook_format.ts";
import { readNotebook } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { dicePokerStrategy } from "../../lib/mod.ts";
import { poker } from "../../lib/notebook/mod.ts";
import { base64 } from "../../lib/output/base64.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { oneIn } from "../support.ts";
import { assertPointing, browserStep, clippedOn, PHONE, withPage } from "../system/browser.ts";
import {
  copyProject,
  filesIn,
  outputOf,
  run,
  systemTest,
  writeNotebook,
} from "../system/support.ts";

import { checkReportPages } from "./report_pages.ts";

const notebookPaths = () =>
  readdirSync(inProject("notebooks")).filter((name) => name.endsWith(".ipynb")).map((name) =>
    inProject("notebooks", name)
  );
const readAll = (paths: string[]) => paths.map((path) => Deno.readTextFileSync(path));

/** The report in `out` has the very pictures that are saved in the notebooks and in the manual. */
function assertSameCharts(out: string) {
  const files = filesIn(out);
  const read = (file: string) => base64(Deno.readFileSync(join(out, file)));
  const notebooks = notebookPaths().map(readNotebook);
  const outputs = notebooks.flatMap(({ cells }) => cells).flatMap(({ outputs = [] }) => outputs);
  const shown = new Set(
    outputs.flatMap(({ data }) => data?.["image/png"] ? [joined(data["image/png"]).trim()] : []),
  );
  const pictures = files.filter((file) => file.endsWith(".png"));
  assertEquals(pictures.filter((file) => !shown.has(read(file))), [], "the notebooks are stale");
  assertEquals(new Set(pictures.map(read)).size, shown.size);
  for (const file of pictures) {
    assert(["svg", "csv"].every((kind) => files.includes(file.replace(/png$/, kind))), file);
  }
  const inManual = base64(Deno.readFileSync(inProject("docs", "heatmap.png")));
  assert(inManual === read("dice-poker/win-probability.png"), "docs/heatmap.png is stale");
}

/** The links in a page or a picture, without their fragments. It must be well formed. */
async function linksIn(path: string, page: Page) {
  const type = path.endsWith(".svg") ? "image/svg+xml" : "text/html";
  const links = await page.evaluate(([text, type]) => {
    const parsed = new DOMParser().parseFromString(text, type);
    if (parsed.querySelector("parsererror")) return undefined;
    return [...parsed.querySelectorAll("a[href]")].map((link) => link.getAttribute("href")!);
  }, [Deno.readTextFileSync(path), type] as const);
  assert(links, `${path} does not parse`);
  return links!.map((link) => new URL(link, pathToFileURL(path)).href.replace(/#.*/, ""));
}

/** Every article, and some of each other kind of page. */
function somePages(report: string) {
  const kindOf = (file: string) => {
    if (!file.includes("/")) return "index";
    if (file.startsWith("notebooks/")) return "notebook";
    const isMap = Deno.readTextFileSync(join(report, file)).includes("data-oddsbook-grid=");
    return isMap ? "map" : dirname(file);
  };
  const kinds = Map.groupBy(filesIn(report).filter((file) => file.endsWith(".html")), kindOf);
  return [...kinds].flatMap(([kind, pages]) =>
    ["index", "notebook"].includes(kind) ? pages : oneIn(4, pages)
  );
}

systemTest(
  "task notebooks runs every notebook and leaves a report",
  async (out, t) => {
    const before = readAll(notebookPaths());
    const task = await run(Deno.execPath(), ["task", "notebooks", "--check", "--out", out]);
    assertEquals(task.code, 0, task.errors);
    const files = filesIn(out);
    const read = (file: string) => Deno.readFileSync(join(out, file));

    await t.step("the notebooks are untouched and under 1 MB", () => {
      assert(readAll(notebookPaths()).every((text, i) => text === before[i]));
      for (const path of notebookPaths()) assert(Deno.statSync(path).size < 1e6, path);
    });

    await t.step("the export and the notebooks have the same charts", () => assertSameCharts(out));

    await t.step("the table of deals has its columns and rows", () => {
      const [header, ...rows] = parse(read("dice-poker/win-probability.csv"), { bom: true });
      assertEquals([header, rows.length], [
        ["a", "b", "win", "win_numerator", "win_denominator"],
        63_504,
      ]);
      assertEquals(rows.find(([a, b]) => a === "1 2 3 3 4" && b === "1 1 3 4 4")!.slice(2), [
        "0.375835905349794",
        "5845",
        "15552",
      ]);
    });

    await browserStep(
      t,
      "in a browser, the report links every file and works offline",
      () =>
        withPage(async (page) => {
          const urlOf = (file: string) => pathToFileURL(join(out, file)).href;
          const strategy = dicePokerStrategy();
          const reached = new Set([urlOf("index.html")]);
          for (const file of files.filter((file) => /\.(html|svg)$/.test(file))) {
            for (const link of await linksIn(join(out, file), page)) {
              assert(!link.startsWith("file:") || existsSync(new URL(link)), link);
              if (link.startsWith("file:") && /^(index|notebooks)/.test(file)) reached.add(link);
            }
          }
          assertEquals([...reached].sort(), files.map(urlOf).sort());
          await page.goto(urlOf("dice-poker/win-probability.html"));
          await assertPointing(page.locator("img"), poker.winHeatmap(strategy));
          await page.goto(urlOf("notebooks/01_dice_poker.html"));
          await assertPointing(page.getByAltText("Who is ahead"), poker.winHeatmap(strategy));
          await assertPointing(
            page.getByAltText("How many dice A rerolls"),
            poker.rerollMap(strategy),
          );
        }),
    );

    await checkReportPages(out, t);

    await browserStep(
      t,
      "on a phone, no page is clipped and every map answers the keys",
      () =>
        withPage(async (page) => {
          for (const file of somePages(out)) {
            await page.goto(pathToFileURL(join(out, file)).href);
            assertEquals(await clippedOn(page), [], file);
            for (const map of await page.locator("div:has(> img[data-oddsbook-grid])").all()) {
              await map.locator(".chosen-cell").waitFor({ state: "attached" });
              await map.press("ArrowUp");
              assertMatch(
                (await map.getByRole("tooltip").textContent())!,
                /^.+\n.+\n./,
                file,
              );
              assertEquals([await map.locator(".chosen-cell").isVisible(), await clippedOn(page)], [
                true,
                [],
              ], file);
            }
            if (!file.startsWith("notebooks/")) continue;
            assertEquals(
              await page.title(),
              await page.locator("h1").textContent(),
            );
            assertEquals(await page.locator('a[href="../index.html"]').count(), 1);
            assertEquals(
              await page.locator('img:not([alt]), img[alt^="No description"]').count(),
              0,
              file,
            );
            assertEquals(await page.locator('a[href^="../playground.html#"]').count(), 1, file);
            const isCut = (table: Element) =>
              table.scrollWidth > table.parentElement!.clientWidth + 1;
            for (const table of await page.locator("table").all()) {
              assert(!await table.evaluate(isCut), file);
            }
            const picture = page.locator("figure img").first();
            await page.getByRole("button", { name: "Enlarge" }).first().tap();
            assert((await picture.boundingBox())!.width > 550, file);
          }
        }, PHONE),
    );
  },
);

systemTest(
  "a notebook run fails on an error, a missing chart or a stale output",
  async (folder) => {
    const { metadata } = readNotebook(notebookPaths()[0]!);
    const saved = (data: object) => [{ output_type: "display_data", metadata: {}, data }];
    const cases = {
      error: [
        '({ [Deno.jupyter.$display]() { throw new Error("in display"); } })',
        [],
        "error.ipynb, cell 1: Error: in display",
      ],
      chart: ["1", saved({ "image/png": "AAAA" }), "chart.ipynb, cell 1: a chart is missing"],
      timer: [
        'await new Promise(() => setTimeout(() => { throw new Error("late") }))',
        [],
        "timer.ipynb, cell 1: Error: late",
      ],
      slip: ["missing()", [], "slip.ipynb, cell 1: ReferenceError"],
      stale: [
        "1 + 1",
        saved({ "text/plain": "3" }),
        "stale.ipynb, stale outputs in cell 1; run with --refresh in place of --check",
      ],
    } as const;
    const paths = Object.entries(cases).map(([name, [source, outputs]]) => {
      const path = join(folder, `${name}.ipynb`);
      const cells = [{
        cell_type: "code",
        id: "a",
        metadata: {},
        execution_count: 1,
        source,
        outputs,
      }];
      Deno.writeTextFileSync(
        path,
        JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }),
      );
      return path;
    });
    const { code, errors } = await run(Deno.execPath(), [
      "task",
      "notebooks",
      "--check",
      "--out",
      folder,
      ...paths,
    ]);
    assertEquals(code, 1);
    for (const [, , message] of Object.values(cases)) assertStringIncludes(errors, message);
  },
);

systemTest("a refresh saves the outputs as Jupyter does, and nothing else", async (folder) => {
  const path = writeNotebook(folder, "mine", [
    "// #skip-execution\n0",
    'console.log("a"); await Deno.jupyter.broadcast("stream", { name: "stdout", text: "\\rWorking 5%" }); console.log("b");',
    'await Deno.jupyter.display({ "application/json": { text: "c\\nd" } }, { raw: true })',
    "1 + 1",
  ]);
  const notebook = JSON.parse(Deno.readTextFileSync(path));
  const prose = { cell_type: "markdown", metadata: { mine: 1 }, source: "# Mine" };
  notebook.cells.unshift(prose);
  Deno.writeTextFileSync(path, JSON.stringify(notebook));
  await outputOf(Deno.execPath(), ["task", "notebooks", "--refresh", "--out", folder, path]);
  const { cells } = readNotebook(path);
  assertEquals(cells.slice(0, 2), notebook.cells.slice(0, 2));
  assertEquals(cells.slice(2).map((cell) => cell.execution_count), [1, 2, 3]);
  assertEquals(cells[2].outputs, [{ output_type: "stream", name: "stdout", text: ["a\n", "b\n"] }]);
  assertEquals(cells[3].outputs, [
    { output_type: "display_data", metadata: {}, data: { "application/json": { text: "c\nd" } } },
  ]);
  assertEquals(cells[4].outputs, [
    {
      output_type: "execute_result",
      execution_count: 3,
      metadata: {},
      data: { "text/plain": ["2"] },
    },
  ]);
});

// With a cold cache, `deno fmt --check` rejects every notebook, even one that it would not change.
systemTest("the notebooks are formatted", async (folder) => {
  await outputOf(Deno.execPath(), ["task", "fmt"], { cwd: copyProject(folder) });
  const changed = notebookPaths().filter((path) =>
    Deno.readTextFileSync(path) !== Deno.readTextFileSync(path.replace(inProject(), folder))
  );
  assertEquals(changed, [], "run deno task fmt");
});
