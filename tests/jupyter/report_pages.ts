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

  await step(
    "the index has the search and the three results, then the articles",
    async (page, open) => {
      await open("index.html");
      assertEquals(await page.locator("h2").allTextContents(), [
        "Sutda (섯다): look up a hand",
        "Win-probability heatmap",
        "Reroll frequencies",
        "Selection table",
        "Articles",
      ]);
      assert((await page.getByRole("searchbox").boundingBox())!.y < 700);
      assertMatch(await page.locator("table").innerText(), /47\.53%/);
      assertEquals(
        await page.locator("#articles + ul a").count(),
        files.filter((file) => file.startsWith("notebooks/")).length,
      );
    },
  );

  await step("each notebook's own cell runs in the playground", async (page, open) => {
    for (const file of files.filter((file) => file.startsWith("notebooks/"))) {
      await open(file);
      await page.getByRole("link", { name: "in the playground" }).tap();
      await page.getByRole("button", { name: "Run" }).tap();
      await page.locator("#stop:disabled").waitFor();
      assertEquals(await page.getByRole("status").textContent(), "Done.", file);
    }
  });

  await step("a slider turns the heatmap, and each frame answers the keys", async (page, open) => {
    await open("notebooks/04_house_rules.html");
    const exhibit = page.locator(".exhibit", { has: page.getByRole("slider") });
    await exhibit.getByRole("slider").press("End");
    assertStringIncludes((await exhibit.locator("img").getAttribute("alt"))!, "3 rerolls");
    await exhibit.locator(".chosen-cell").waitFor({ state: "attached" });
    await exhibit.locator("div:has(> img)").press("ArrowUp");
    assertStringIncludes((await exhibit.getByRole("tooltip").textContent())!, "A's chance");
  });

  await step("the Sutda sheet is searched by cards, and prints on one page", async (page, open) => {
    await open("sutda/odds-chart.html");
    const found = async (cards: string) => {
      await page.getByRole("searchbox").fill(cards);
      return page.locator("search p").allTextContents();
    };
    const share = sutdaOdds("3b 7a", { rules: "full", opponents: 2 }).share.toPercent(1);
    const [hunter, ...others] = await found("7열 삼광");
    assertStringIncludes(hunter!, "땡잡이");
    assertStringIncludes(hunter!, `${share}\u00a0against\u00a02`);
    for (const typed of ["3광7열", "땡잡이"]) {
      assertStringIncludes((await found(typed)).join(), hunter!);
    }
    assertStringIncludes((await found("2a 7a"))[0]!, "as a mean over");
    assertEquals([others.length, (await found("3 7")).length], [0, 2]);
    assertEquals(await found("3 + 7"), await found("3 7"));
    for (const [name, cards] of [["38광땡", "3b 8b"], ["3땡", "3 3"], ["9끗", "2a 7a"]]) {
      assertEquals(await found(name!), await found(cards!));
    }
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
    const arrow = map.getByRole("button", { name: "↑" });
    const place = await arrow.boundingBox();
    await arrow.tap();
    assertEquals(await arrow.boundingBox(), place);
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
      const kinds = ["index", "playground", "sutda/odds-chart", "team-dice/selection"];
      for (const name of [...kinds, "notebooks/02_sutda", "notebooks/10_any_roll"]) {
        await open(`${name}.html`);
        assertEquals(await accessibilityFaults(page), [], name);
        const ink = await page.evaluate(() => getComputedStyle(document.body).color);
        assertEquals(Number(/\d+/.exec(ink)) > 128, colorScheme === "dark", name);
      }
    }, { colorScheme });
  }
}
