import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { buildTools } from "../../lib/report/tools.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { browserTest, clippedOn, PHONE, withPage } from "../system/browser.ts";

let built: Promise<Map<string, string>> | undefined;

/** A test on a phone, with the explorer opened from disk. */
export function explorerTest(
  name: string,
  test: (page: Page, open: (hash: string) => Promise<void>) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  browserTest(`the explorer: ${name}`, async (folder) => {
    const path = join(folder, "explorer.html");
    await Deno.writeTextFile(path, (await (built ??= buildTools())).get("explorer.html")!);
    const { size } = Deno.statSync(path);
    assert(size < 3e6, `The explorer has ${size} bytes, and may have 3 MB.`);
    await withPage(async (page) => {
      const requests: string[] = [];
      page.setDefaultTimeout(60_000);
      page.on("request", (request) => requests.push(request.url()));
      await test(page, async (hash) => {
        await page.goto("about:blank");
        await page.goto(`${pathToFileURL(path)}#${hash}`);
        await settled(page);
      });
      assertEquals(requests.filter((url) => !/^(data|blob):|explorer\.html/.test(url)), []);
      assertEquals(await clippedOn(page), []);
    }, { ...PHONE, locale: "en", ...options });
  });
}

/** Waits for the answer. It polls, since a locator backs off to one look in 500 ms. */
export const settled = (page: Page) =>
  page.waitForFunction(() => document.querySelector("main[aria-busy=false]") !== null, null, {
    polling: 20,
  });

/** The exact fractions in a column of a section, once the answer is complete. */
export async function fractionsIn(page: Page, id: string, heading: string) {
  await settled(page);
  const column = (await page.locator(`#${id} th`).allTextContents()).indexOf(heading) + 1;
  assert(column > 0, heading);
  return page.locator(`#${id} td:nth-child(${column}) small`).allTextContents();
}

export async function verdicts(page: Page) {
  await settled(page);
  return page.locator(".verdict, [role=alert]").allTextContents();
}

export const inexact = (fractions: unknown[]) =>
  fractions.map(String).filter((text) => text.includes("/"));

export async function press(page: Page, name: string | RegExp) {
  await settled(page);
  await page.getByRole("button", { name }).first().tap();
}

export async function tapFaces(page: Page, faces: string) {
  for (const name of faces) {
    await page.locator(".pad").getByRole("button", { name, exact: true }).tap();
  }
}

export const select = (page: Page, label: string, value: string) =>
  page.getByLabel(label, { exact: true }).selectOption(value);

export const unfold = (page: Page, title: string) =>
  page.locator("summary", { hasText: title }).tap();

/** A part of the question, as a link to this view would hold it. */
export async function asked(page: Page, key: string) {
  const href = await page.locator("nav [aria-current]").getAttribute("href");
  return new URLSearchParams(href!.slice(1)).get(key);
}

/** Waits for the address, which follows quick changes after a moment. */
export const addressWritten = (page: Page) =>
  page.waitForFunction(() =>
    location.hash === document.querySelector("nav [aria-current]")!.getAttribute("href")
  );

export async function downloaded(page: Page, id: string, format: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(`#${id}`).getByRole("button", { name: format }).tap(),
  ]);
  assertMatch(download.suggestedFilename(), new RegExp(`\\.${format.toLowerCase()}$`));
  return Deno.readFileSync(await download.path());
}
