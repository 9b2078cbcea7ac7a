import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DOMParser } from "linkedom";
import type { Locator, Page } from "playwright-core";
import type { Chart } from "../../lib/charts/chart.ts";
import { draw } from "../../lib/charts/svg.ts";
import { dicePokerTable } from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/**
 * Runs `test` on a page that can reach only files and this machine. Without a browser, only CI
 * fails.
 */
export async function withPage(test: (page: Page) => Promise<void>) {
  const folders = Deno.env.get("PATH")!.split(delimiter);
  const executablePath = Deno.env.get("ODDSBOOK_BROWSER") ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
      existsSync(path)
    );
  if (!executablePath) {
    assert(!Deno.env.get("CI"), "CI must run the browser test, but found no Chromium");
    return console.log("SKIPPED the browser test: no Chromium on the PATH or in ODDSBOOK_BROWSER");
  }
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 1300 } });
    const outside: string[] = [];
    page.setDefaultTimeout(180_000);
    await page.route(
      (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1",
      (route) => {
        outside.push(route.request().url());
        return route.abort();
      },
    );
    await test(page);
    assertEquals(outside, []);
  } finally {
    await browser.close();
  }
}

/**
 * Points at 3 3 1 2 4 against 4 4 1 1 3 and checks the figure. The place comes from the picture:
 * it is measured from where the SVG draws the cells.
 */
export async function assertPointing(image: Locator, chart: Chart) {
  const { svg } = draw(chart);
  const hands = dicePokerTable().hands.map((hand) => hand.join(""));
  const root = new DOMParser().parseFromString(svg, "image/svg+xml")
    .documentElement as unknown as Element;
  const cells = root.querySelector("image")!;
  const width = Number(root.getAttribute("width"));
  const [x, y, size] = ["x", "y", "width"].map((name) => Number(cells.getAttribute(name)));
  const [left, top] = root.lastElementChild!.getAttribute("transform")!.match(/\d+/g)!.map(Number);
  await image.scrollIntoViewIfNeeded();
  const zoom = (await image.boundingBox())!.width / width;
  const cell = size! / hands.length;
  const position = {
    x: zoom * (left! + x! + cell * (hands.indexOf("11344") + 0.5)),
    y: zoom * (top! + y! + size! - cell * (hands.indexOf("12334") + 0.5)),
  };
  await image.hover({ position });
  const tip = image.locator("..").getByRole("tooltip");
  await tip.waitFor({ timeout: 20_000 });
  assertEquals((await tip.textContent())!.split("\n"), [
    "A has 1 2 3 3 4 (one pair)",
    "B has 1 1 3 4 4 (two pair)",
    "A's chance to win: 5845/15552 = 37.58%",
    "A's best keep: 3 3",
  ]);
}
