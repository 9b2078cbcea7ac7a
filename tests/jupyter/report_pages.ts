/** The pages of a whole report, as a reader on a phone meets them. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { sutdaOdds } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { accessibilityFaults } from "../system/accessibility.ts";
import { browserStep, PHONE, withPage } from "../system/browser.ts";
import { filesIn } from "../system/support.ts";

const GAME_NAMES = {
  "dice-poker": /dice poker/i,
  "sutda": /Sutda/,
  "team-dice": /Team dice|Dice against dice/,
  "yacht": /Yacht/,
};

export async function checkReportPages(report: string, t: Deno.TestContext) {
  const files = filesIn(report);
  const read = (file: string) => Deno.readTextFileSync(join(report, file));
  const step = (
    name: string,
    test: (page: Page, open: (file: string) => Promise<unknown>) => Promise<void>,
    options: BrowserContextOptions = {},
  ) =>
    browserStep(t, name, () =>
      withPage(
        (page) => test(page, (file) => page.goto(pathToFileURL(join(report, file)).href)),
        { ...PHONE, ...options },
      ));

  await t.step("each chart names its game, and its page the notebook", () => {
    for (const [folder, name] of Object.entries(GAME_NAMES)) {
      const charts = files.filter((file) => file.startsWith(`${folder}/`) && file.endsWith(".svg"));
      assert(charts.length > 2, folder);
      for (const file of charts) {
        assertMatch(read(file).replace(/<[^>]*>/g, " "), name, file);
        assertMatch(read(file.replace(/svg$/, "html")), /href="..\/notebooks\/\w+\.html"/, file);
      }
    }
  });

  await step("the index is short, and no preview is cut", async (page, open) => {
    await open("index.html");
    assertEquals(await page.locator("h2").allTextContents(), [
      "Win-probability heatmap",
      "Reroll frequencies",
      "Selection table",
    ]);
    assert(await page.evaluate(() => document.documentElement.scrollHeight) < 2000);
    assert(await page.locator(".contents li").count() <= 10);
    assertMatch(await page.locator(".gallery li").last().innerText(), /47\.53%[^]*Left out: /);
    for (const file of files.filter((file) => /^index.*html$/.test(file))) {
      await open(file);
      const cut = await page.$$eval(
        ".gallery .scroll",
        (boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) =>
            box.textContent
          ),
      );
      assertEquals(cut, [], file);
    }
  });

  await step("the Sutda sheet is searched by cards, and prints on one page", async (page, open) => {
    await open("sutda/odds-chart.html");
    const { x, width } = (await page.getByRole("columnheader", { name: "share" }).boundingBox())!;
    assert(x + width <= 390, "the deciding column is out of sight");
    const found = async (cards: string) => {
      await page.getByRole("searchbox").fill(cards);
      return page.locator("search p").allTextContents();
    };
    const share = sutdaOdds("3b 7a", { rules: "full", opponents: 2 }).share.toPercent(1);
    const [hunter, ...others] = await found("7열 삼광");
    assertStringIncludes(hunter!, "땡잡이");
    assertStringIncludes(hunter!, `vs\u00a02:\u00a0${share}`);
    for (const typed of ["3광7열", "땡잡이"]) {
      assertStringIncludes((await found(typed)).join(), hunter!);
    }
    assertStringIncludes((await found("2a 7a"))[0]!, "as a mean over");
    assertEquals([others.length, (await found("3 7")).length], [0, 2]);
    assertEquals(await found("3b 3b"), ["No hand has those cards."]);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assertEquals(pdf.match(/\/Type \/Page\b/g)!.length, 1, format);
    }
  });

  await step("a map's readout stays in view, and steps by touch", async (page, open) => {
    await open("dice-poker/win-probability.html");
    const map = page.locator("div:has(> img[data-oddsbook-grid])");
    const tip = map.getByRole("tooltip");
    const assertInView = async () => {
      for (const part of [tip, map.locator(".chosen-cell")]) {
        const { x, y, width, height } = (await part.boundingBox())!;
        assert(x >= 0 && y >= 0 && x + width <= 390 && y + height <= 800, `${[x, y, width]}`);
      }
    };
    await page.getByText("arrow keys").waitFor();
    const { width, height } = (await map.boundingBox())!;
    await map.tap({ position: { x: 0.9 * width, y: 0.6 * height } });
    await assertInView();
    const tapped = (await tip.textContent())!.split("\n");
    await map.getByRole("button", { name: "↑" }).tap();
    const stepped = (await tip.textContent())!.split("\n");
    assertEquals([stepped[0] === tapped[0], stepped[1] === tapped[1]], [false, true]);
    await page.getByRole("button", { name: "Enlarge" }).tap();
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
      for (let i = 0; i < 26; i++) await map.press(`Shift+${key}`);
      await assertInView();
    }
  });

  for (const colorScheme of ["light", "dark"] as const) {
    await step(`each kind of page can be read in ${colorScheme} mode`, async (page, open) => {
      const kinds = ["index", "index-sutda", "sutda/odds-chart", "team-dice/selection"];
      for (const name of [...kinds, "notebooks/02_sutda", "notebooks/10_any_roll"]) {
        await open(`${name}.html`);
        assertEquals(await accessibilityFaults(page), [], name);
        const ink = await page.evaluate(() => getComputedStyle(document.body).color);
        assertEquals(Number(/\d+/.exec(ink)) > 128, colorScheme === "dark", name);
      }
    }, { colorScheme });
  }
}
