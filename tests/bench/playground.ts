/** From opening the playground to the chart of its example. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { inScratchFolder } from "../../lib/files/write.ts";
import { buildTools } from "../../lib/report/tools.ts";
import { BROWSER } from "../system/tools.ts";

const TARGET_SECONDS = 2;

export async function reportPlayground() {
  if (!BROWSER) return;
  const seconds = await inScratchFolder(async (folder) => {
    const path = join(folder, "playground.html");
    await Deno.writeTextFile(path, (await buildTools()).get("playground.html")!);
    await using browser = await chromium.launch({ executablePath: BROWSER });
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(path).href);
    await page.locator("#shown img").waitFor();
    return (performance.now() - start) / 1000;
  });
  const isMet = seconds <= TARGET_SECONDS;
  if (!isMet) Deno.exitCode = 1;
  const target = `${TARGET_SECONDS} s${isMet ? "" : " MISSED"}`;
  console.log(`| The playground's first chart | ${seconds.toFixed(1)} s | | | | ${target} |`);
}
