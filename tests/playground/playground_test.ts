import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { programAddress } from "../../lib/playground/address.ts";
import { buildTools } from "../../lib/report/tools.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { browserTest, clippedOn, PHONE, withPage } from "../system/browser.ts";

let built: Promise<Map<string, string>> | undefined;

function playgroundTest(name: string, test: (page: Page, url: string) => Promise<void>) {
  browserTest(`the playground: ${name}`, async (folder) => {
    const path = join(folder, "playground.html");
    await Deno.writeTextFile(path, (await (built ??= buildTools())).get("playground.html")!);
    await withPage(async (page) => {
      page.setDefaultTimeout(60_000);
      await page.goto(pathToFileURL(path).href);
      await test(page, pathToFileURL(path).href);
    }, PHONE);
  });
}

async function start(page: Page, program: string) {
  await page.getByLabel("Program").fill(program);
  await page.getByRole("button", { name: "Run" }).tap();
}

/** What a program shows, once it has ended. */
async function shownBy(page: Page, program: string) {
  await start(page, program);
  await page.locator("#stop:disabled").waitFor();
  return page.locator("#shown").innerText();
}

playgroundTest("its example draws a chart under a slider, with downloads", async (page) => {
  await page.getByText("23.15%").waitFor();
  await page.getByRole("slider").press("End");
  assertStringIncludes((await page.locator("img").getAttribute("alt"))!, "6d6kh3");
  for (const [name, part] of [["SVG", "6d6kh3"], ["PNG", "PNG"], ["CSV", "\n3,"]]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).tap(),
    ]);
    assertStringIncludes(new TextDecoder().decode(Deno.readFileSync(await download.path())), part!);
  }
  assertEquals(await clippedOn(page), []);
});

playgroundTest("an error names its line", async (page) => {
  const imports = 'import { die, dye, solveGame } from "@oddsbook/oddsbook";';
  const slips = {
    "const x: number = (;": /^Line 2: SyntaxError/,
    "let x = 1;\nlet x = 2;": /^Line 3: SyntaxError/,
    '\n\ndie("2d6+");': /^Line 4: .*found the end/,
    "show(1);": /add import { show } from "@oddsbook\/oddsbook\/notebook"/,
    "dye(6);": /^Line 2: .* has no dye/,
    "solveGame({ start: 0, next() {\n  return missing;\n} });": /^Line 3: .*missing/,
    'import { x } from "npm:x"; x;': /^Line 2: the playground can import only/,
  };
  for (const [program, message] of Object.entries(slips)) {
    assertMatch(await shownBy(page, `${imports}\n${program}`), message);
  }
});

playgroundTest("values are printed and said as they are", async (page) => {
  const program =
    'import { say } from "@oddsbook/oddsbook/notebook"; console.log([NaN, undefined], { n: 1n }); await say`**is** ${"2**3**4 $"}`; await say`$p = ${"5%"}$`;';
  assertEquals((await shownBy(page, program)).split(/\n+/), [
    "[NaN, undefined] { n: 1 }",
    "is 2**3**4 $",
    "$p = 5%$",
  ]);
});

playgroundTest("an endless loop can be stopped, and a draft survives a reload", async (page) => {
  await start(page, 'console.log("going"); for (;;);');
  await page.getByText("going", { exact: true }).waitFor();
  await page.getByRole("button", { name: "Stop" }).tap();
  assertEquals(await page.locator("iframe").count(), 0);
  assertStringIncludes(await shownBy(page, "for (;;) console.log(1);"), "up to 300 things");
  await page.reload();
  assertEquals([
    await page.getByLabel("Program").inputValue(),
    await page.locator("iframe").count(),
  ], ["for (;;) console.log(1);", 0]);
});

playgroundTest("code from a link waits for Run, and replaces no draft", async (page, url) => {
  await page.getByLabel("Program").fill("// mine");
  await page.goto("about:blank");
  await page.goto(url + programAddress('console.log("한 & 1+1 #");'));
  assertStringIncludes((await page.getByRole("status").textContent())!, "came from a link");
  assertEquals([await page.locator("iframe").count(), await page.locator("#shown").innerText()], [
    0,
    "",
  ]);
  await page.getByRole("button", { name: "Run" }).tap();
  await page.locator("#shown").getByText("한 & 1+1 #").waitFor();
  await page.getByLabel("Program").fill("// theirs, changed");
  await page.goto(url);
  assertEquals(await page.getByLabel("Program").inputValue(), "// mine");
});

playgroundTest("a program has no network, no storage and no page", async (page) => {
  let requests = 0;
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => {
    requests++;
    return new Response("", { headers: { "access-control-allow-origin": "*" } });
  });
  try {
    const address = `127.0.0.1:${server.addr.port}`;
    const tries = [
      `fetch("http://${address}")`,
      `importScripts("http://${address}")`,
      `eval('import("http://${address}")')`,
      `new Promise((open, fail) => Object.assign(new WebSocket("ws://${address}"), { onopen: open, onerror: fail }))`,
      'indexedDB.open("x")',
      'caches.open("x")',
      "navigator.storage.getDirectory()",
      "localStorage.length",
      "document.title",
      "parent.document",
    ];
    const program = tries.map((each) =>
      `try { await ${each}; console.log("open") } catch { console.log("shut") }`
    ).join("\n");
    assertEquals((await shownBy(page, `${program}\nconsole.log(origin);`)).split(/\s+/), [
      ...tries.map(() => "shut"),
      "null",
    ]);
    assertEquals(requests, 0);
  } finally {
    await server.shutdown();
  }
});

playgroundTest("what a program returns is text or a picture", async (page) => {
  const shown = await shownBy(
    page,
    `import { say, show } from "@oddsbook/oddsbook/notebook";
    const markup = "<img src=x onerror=\\"document.title='ran'\\">";
    await say(Object.assign([markup], { raw: [] }));
    await show({ title: markup, rows: [{ [markup]: markup }] });
    const svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' onload='alert(1)'/>";
    postMessage({ kind: "exhibit", exhibit: { name: "x", csv: "", controls: [{ label: markup, values: [markup] }], frames: [{ title: markup, svg }] } });`,
  );
  assert(shown.split("<img src=x").length > 4, shown);
  assertEquals([
    await page.title(),
    await page.locator("#shown :is(img, svg)").count(),
    await page.getByRole("button", { name: "SVG" }).count(),
  ], ["Oddsbook playground", 1, 0]);
});
