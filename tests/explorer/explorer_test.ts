import { existsSync, readdirSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { decode } from "fast-png";
import type { Page } from "playwright-core";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { THOROUGH } from "../support.ts";
import { accessibilityFaults } from "../system/accessibility.ts";
import { clippedOn } from "../system/browser.ts";
import {
  addressWritten,
  asked,
  downloaded,
  explorerTest,
  press,
  settled,
  tapFaces,
  verdicts,
} from "./support.ts";

const SCREENS = [
  "view=dice",
  "game=ship-captain-crew&player=B&view=dice",
  "card=yahtzee&dice=3+3+1+2+4&filled=ones:3&view=yacht",
  "hand=2a+5r&history=check&bets=ping+half&view=sutda",
  "hand=2a+5r&history=check+half&view=sutda",
  "hand=2a+7r+6r&shown=1b&opponents=2&view=sutda",
  "view=teams",
  "dice=A,B%0A4,2%0A4,2%0A4,7%0A9,7&view=teams",
  "rolls=3d6%0A40d20%0Ad8!&view=roll",
];

/** The size in pixels of the smallest text, on the page or in a chart as it is scaled. */
function smallestText(page: Page) {
  return page.evaluate(() => {
    const sizesIn = (root: Element) =>
      [...root.querySelectorAll("*")]
        .filter((part) =>
          [...part.childNodes].some((node) => node instanceof Text && node.data.trim())
        )
        .map((part) => parseFloat(getComputedStyle(part).fontSize));
    const charts = [...document.images].flatMap((image) => {
      const holder = document.body.appendChild(document.createElement("div"));
      holder.innerHTML = decodeURIComponent(image.src.slice(image.src.indexOf(",") + 1));
      const sizes = sizesIn(holder).map((size) => size * image.width / image.naturalWidth);
      holder.remove();
      return sizes;
    });
    return Math.min(...sizesIn(document.getElementById("app")!), ...charts);
  });
}

/** The tables whose deciding column is out of sight at either end, or that scroll unannounced. */
function hiddenColumns(page: Page) {
  return page.$$eval(".evidence .scroll", (boxes) =>
    boxes.filter((box) => {
      const isHidden = [0, box.scrollWidth].some((place) => {
        box.scrollLeft = place;
        const { left, right } = box.querySelector("th.decides")!.getBoundingClientRect();
        return left < 0 || right > box.getBoundingClientRect().right + 1;
      });
      const scrolls = box.scrollWidth > box.clientWidth + 1;
      return isHidden || scrolls !== (box.parentElement!.querySelector(".more") !== null);
    }).map((box) => box.parentElement!.id));
}

for (const [locale, colorScheme] of [["en", "light"], ["ko", "dark"]] as const) {
  explorerTest(`every view can be read at 390 px, in ${locale}`, async (page, open) => {
    for (const [i, hash] of SCREENS.entries()) {
      await open(hash);
      assertEquals(await page.locator("html").getAttribute("lang"), locale);
      const { y, height } = (await page.locator(".verdict").last().boundingBox())!;
      assert(y + height < 640, `${hash}: the verdict ends at ${y + height}`);
      for (const summary of await page.locator("details:not([open]) summary").elementHandles()) {
        await summary.tap();
      }
      for (const tick of await page.locator(".evidence > .tick").all()) await tick.tap();
      const smallest = await smallestText(page);
      assert(smallest >= 11, `${hash}: text of ${smallest} px`);
      assertEquals([await hiddenColumns(page), await clippedOn(page)], [[], []], hash);
      // The audit is slow, so the two languages take turns.
      const isAudited = THOROUGH || i % 2 === (locale === "en" ? 0 : 1);
      if (isAudited) assertEquals(await accessibilityFaults(page), [], hash);
      if (locale === "en") continue;
      const words = (await page.locator("main").innerText()).match(/\b[a-z]{3,}\b/g) ?? [];
      assertEquals(words, [], hash);
    }
  }, { locale, colorScheme });
}

explorerTest("a view keeps what was entered, and its link the language", async (page, open) => {
  await open("view=dice");
  await tapFaces(page, "66");
  await page.getByRole("link", { name: "Roll" }).tap();
  await page.locator("textarea").fill("2d10");
  await page.getByRole("link", { name: "Dice", exact: true }).tap();
  assertEquals([await asked(page, "a"), await asked(page, "lang")], ["6 6 1 2 4", null]);
  await press(page, "한국어");
  const [verdict] = await verdicts(page);
  assertStringIncludes(verdict!, "6 6 남기기: 승률");
  await page.getByRole("link", { name: "굴림" }).tap();
  assertEquals(await page.locator("textarea").inputValue(), "2d10");
  await addressWritten(page);
  await page.goBack();
  await press(page, "링크 복사");
  await page.getByText("복사됨").waitFor();
  await open(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1));
  assertEquals(await verdicts(page), [verdict]);
  await press(page, "English");
  await settled(page);
  assertEquals(await page.title(), "Oddsbook explorer");
}, { permissions: ["clipboard-read", "clipboard-write"] });

explorerTest("each view downloads its chart and its rows", async (page, open) => {
  for (
    const [view, id, rows] of [["dice", "map", 63_504], ["sutda", "outcomes", 4], [
      "roll",
      "curves",
      32,
    ], [
      "teams",
      "heatmap",
      12,
    ]] as const
  ) {
    await open(`view=${view}`);
    assertEquals(await clippedOn(page), []);
    const svg = new TextDecoder().decode(await downloaded(page, id, "SVG"));
    const { width, data } = decode(await downloaded(page, id, "PNG"));
    assertEquals(width, 2 * Number(/^<svg [^>]*?width="([\d.]+)"/.exec(svg)![1]));
    assert(new Set(data).size > 50);
    assertEquals(parse(await downloaded(page, id, "CSV"), { bom: true }).length, rows + 1);
  }
});

explorerTest("a damaged link gets a message, and no answer", async (page, open) => {
  for (
    const hash of [
      "view=chess",
      "a=1+2&view=dice",
      "hand=2a+7x&view=sutda",
      "score=alert(1)&view=dice",
      "game=chicago&a=3+3+1",
      "%E0%A4",
      "game=chicago&sides=8&view=dice",
      "filled=ones:7&view=yacht",
      "dice=1+2&view=yacht",
    ]
  ) {
    await open(hash);
    assertStringIncludes((await page.getByRole("alert").textContent())!, "This link is damaged");
    assertEquals(await page.locator("section").count(), 0);
  }
  await page.getByRole("link", { name: "Team dice" }).tap();
  await page.locator("#teams").waitFor();
});

explorerTest("released links open the same questions", async (page, open) => {
  const lists = readdirSync(inProject("tests", "released"))
    .map((commit) => inProject("tests", "released", commit, "links.json")).filter(existsSync);
  const links = lists.flatMap((path) => JSON.parse(Deno.readTextFileSync(path)));
  assert(links.length > 3);
  for (const { link, shows } of links) {
    await open(link);
    const text = await page.locator("main").textContent();
    for (const part of shows) assertStringIncludes(text!, part, link);
  }
});
