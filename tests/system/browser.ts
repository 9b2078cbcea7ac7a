import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Chart } from "../../lib/answers/charts/chart.ts";
import { dicePokerTable } from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { svgOf } from "../output/support.ts";
import { systemTestUnless } from "./support.ts";
import { BROWSER, LACKS_BROWSER } from "./tools.ts";

export const browserTest = systemTestUnless(LACKS_BROWSER);

export const browserStep = (t: Deno.TestContext, name: string, fn: () => Promise<void>) =>
  t.step({ name, fn, ignore: LACKS_BROWSER });

/** The tests of a file share one browser. */
let launched: Promise<Browser> | undefined;
Deno.test.afterAll(() => launched?.then((browser) => browser.close(), () => {}));

async function launch() {
  assert(BROWSER, "found no Chrome, Edge or Chromium; name one in ODDSBOOK_BROWSER");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: BROWSER, args: ["--disable-quic", "--disable-gpu"] });
}

/** Runs `test` on a page with nothing stored, which can reach only files and this machine. */
export async function withPage(
  test: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  const browser = await (launched ??= launch());
  const page = await browser.newPage({ viewport: { width: 1400, height: 1300 }, ...options });
  try {
    const outside: string[] = [];
    page.setDefaultTimeout(180_000);
    await page.route(
      (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1",
      (route) => {
        outside.push(route.request().url());
        return route.abort();
      },
    );
    const errors: Error[] = [];
    page.on("pageerror", (error) => page.url().startsWith("file:") && errors.push(error));
    await test(page);
    assertEquals([outside, errors], [[], []]);
  } finally {
    await page.close();
  }
}

/**
 * Points at 3 3 1 2 4 against 4 4 1 1 3 and checks the figure. The place comes from the picture:
 * it is measured from where the SVG draws the cells.
 */
export async function assertPointing(image: Locator, chart: Chart) {
  const hands = dicePokerTable().hands.map((hand) => hand.join(""));
  const place = await cellsIn(image.page(), svgOf(chart));
  const cell = place.size / hands.length;
  await image.scrollIntoViewIfNeeded();
  const { width } = (await image.boundingBox())!;
  const position = {
    x: width * (place.left + cell * (hands.indexOf("11344") + 0.5)),
    y: width * (place.top + place.size - cell * (hands.indexOf("12334") + 0.5)),
  };
  await image.hover({ position });
  const tip = image.locator("..").getByRole("tooltip");
  await tip.waitFor({ timeout: 20_000 });
  const lines = (await tip.textContent())!.split("\n");
  assertEquals(lines.filter((line) => line !== "Dice A rerolls: 3").sort(), [
    "A has 1 2 3 3 4 (one pair)",
    "A's best keep: 3 3",
    "A's chance to win: 5845/15552 = 37.58%",
    "B has 1 1 3 4 4 (two pair)",
  ]);
}

/** Where the browser lays out the last image in an SVG, as shares of the SVG's width. */
function cellsIn(page: Page, svg: string) {
  return page.evaluate((svg) => {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.innerHTML = svg;
    const whole = holder.firstElementChild!.getBoundingClientRect();
    const cells = [...holder.querySelectorAll("image")].at(-1)!.getBoundingClientRect();
    holder.remove();
    return {
      left: (cells.left - whole.left) / whole.width,
      top: (cells.top - whole.top) / whole.width,
      size: cells.width / whole.width,
    };
  }, svg);
}

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

/** What sticks out of the screen or of its box, and cannot be scrolled into view. */
export function clippedOn(page: Page) {
  return page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const isClipped = (element: Element) => {
      const { right, width } = element.getBoundingClientRect();
      for (let box = element.parentElement; box && width > 0; box = box.parentElement) {
        const { overflowX } = getComputedStyle(box);
        if (overflowX === "auto" || overflowX === "scroll") return isClipped(box);
        if (overflowX !== "visible" && right > box.getBoundingClientRect().right + 1) return true;
      }
      return right > clientWidth + 1;
    };
    const parts = document.querySelectorAll(
      "table, pre, pre span, img, button, select, input, textarea, p, h1, h2, [role=tooltip]",
    );
    const clipped = [...parts].filter(isClipped).map((element) => element.outerHTML.slice(0, 60));
    return scrollWidth > clientWidth ? ["the page", ...clipped] : clipped;
  });
}
