import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { decode } from "fast-png";
import type { Page } from "playwright-core";
import writeXlsx from "write-excel-file/universal";
import { explorerHtml } from "../../lib/explorer/build.ts";
import { inProject } from "../../lib/files/project.ts";
import {
  compareDice,
  gameFairness,
  gameOdds,
  GAMES,
  sutdaBetting,
  sutdaOdds,
  teamChances,
  teamTable,
} from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { clippedOn, PHONE, withPage } from "../system/browser.ts";
import { systemTest } from "../system/support.ts";

let built: Promise<string> | undefined;

/** A test on a phone, with the explorer opened from disk. */
function explorerTest(
  name: string,
  test: (page: Page, open: (hash: string) => Promise<void>) => Promise<void>,
) {
  systemTest(`the explorer: ${name}`, async (folder) => {
    const path = join(folder, "explorer.html");
    await Deno.writeTextFile(path, await (built ??= explorerHtml()));
    assert(Deno.statSync(path).size < 3e6);
    await withPage(async (page) => {
      const requests: string[] = [];
      page.setDefaultTimeout(30_000);
      page.on("request", (request) => requests.push(request.url()));
      await test(page, async (hash) => {
        await page.goto("about:blank");
        await page.goto(`${pathToFileURL(path)}#${hash}`);
        await settled(page);
      });
      assertEquals(requests.filter((url) => !/^(data|blob):|explorer\.html/.test(url)), []);
      assertEquals(await clippedOn(page), []);
    }, PHONE);
  });
}

const settled = (page: Page) =>
  page.locator("main[aria-busy=false]").waitFor({ state: "attached" });

/** The exact fractions in a column of a section, once the answer is complete. */
async function fractionsIn(page: Page, id: string, heading: string) {
  await settled(page);
  const column = (await page.locator(`#${id} th`).allTextContents()).indexOf(heading) + 1;
  return page.locator(`#${id} td:nth-child(${column}) small`).allTextContents();
}

const inexact = (fractions: unknown[]) =>
  fractions.map(String).filter((text) => text.includes("/"));
const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first().tap();
const select = (page: Page, label: string, value: string) =>
  page.getByLabel(label, { exact: true }).selectOption(value);

async function downloaded(page: Page, id: string, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(`#${id}`).getByRole("button", { name }).tap(),
  ]);
  assertMatch(download.suggestedFilename(), new RegExp(`\\.${name.toLowerCase()}$`));
  return Deno.readFileSync(await download.path());
}

explorerTest("dice, against the library, through Back and a reload", async (page, open) => {
  const best = async () => (await fractionsIn(page, "keeps", "value"))[0];
  await open("");
  assertEquals(await best(), "5845/15552");
  await press(page, "Die 3: 1");
  const tapped = `${gameOdds(GAMES["dice-poker"], ["33224", "44113"]).value}`;
  assertEquals(await best(), tapped);

  await select(page, "Game", "chicago");
  await select(page, "Advise", "B");
  await select(page, "Rerolls that A used", "1");
  const { options } = gameOdds(GAMES.chicago, ["331", "441"], { cap: 1 });
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    assertEquals(
      await fractionsIn(page, "keeps", "value"),
      inexact(options.map(({ value }) => value)),
    );
    assertEquals(
      await fractionsIn(page, "fairness", "payoff"),
      inexact(gameFairness(GAMES.chicago).seats),
    );
  }
  for (let steps = 0; steps < 3; steps++) await page.goBack();
  await page.getByRole("button", { name: "Die 5: 4" }).waitFor();
  assertEquals(await best(), tapped);
});

explorerTest(
  "the map marks the deal, and a cell sets the hands by key or by tap",
  async (page, open) => {
    await open("view=dice");
    const map = page.locator("#map .figure");
    const tip = page.getByRole("tooltip");
    await map.scrollIntoViewIfNeeded();
    const ring = (await page.locator(".marked-cell").boundingBox())!;
    await page.mouse.move(ring.x + ring.width / 2, ring.y + ring.height / 2);
    assertStringIncludes((await tip.textContent())!, "5845/15552");

    await map.focus();
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    await settled(page);
    assertStringIncludes(
      (await page.locator("#keeps h2").textContent())!,
      "1 2 3 3 5 against B's 1 1 3 4 4",
    );
    assert(await map.evaluate((element) => element === document.activeElement));

    const { width, height } = (await map.boundingBox())!;
    for (const [x, y] of [[0.17, 0.2], [0.5, 0.5], [0.96, 0.85]] as const) {
      await map.hover({ position: { x: x * width, y: y * height } });
      const hands = (await tip.textContent())!.match(/(?<= has )[\d ]+\d/g)!;
      assertEquals(await clippedOn(page), []);
      await page.mouse.down();
      await page.mouse.up();
      await settled(page);
      assertStringIncludes(
        (await page.locator("#keeps h2").textContent())!,
        hands.join(" against B's "),
      );
    }
  },
);

explorerTest("Sutda and its betting, against the library", async (page, open) => {
  await open("view=sutda");
  const betting = sutdaBetting({ bets: "half", cap: 2 });
  await press(page, "check");
  await settled(page);
  assertStringIncludes((await page.locator("#turn h2").textContent())!, "opponent's turn");
  await press(page, /half \(1\)/);
  const { actions } = betting.advise("2a 7r", "check half");
  assertEquals(
    await fractionsIn(page, "advice", "value"),
    inexact(actions.map(({ value }) => value)),
  );
  assertEquals(await clippedOn(page), []);
  await press(page, "fold");
  await page.getByText("You fold, and lose 1.").waitFor();

  const asked = (key: string) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);
  const tapCard = (card: string, row: number) =>
    page.getByRole("button", { name: new RegExp(`^${card}`) }).nth(row).tap();
  await tapCard("3b", 0);
  assertEquals([asked("hand"), asked("history") ?? ""], ["3b", ""]);
  await press(page, "Clear");
  for (const card of ["2a", "7r", "6r"]) await tapCard(card, 0);
  for (const card of ["4a", "5a"]) await tapCard(card, 1);
  assertEquals([asked("hand"), asked("opponents")], ["2a 7r 6r", "2"]);
  for (const card of ["4a", "5a"]) await tapCard(card, 1);
  assertEquals(asked("opponents") ?? "1", "1");
  await page.getByRole("button", { name: /^1b/ }).last().tap();
  await select(page, "Opponents", "3");
  const { options } = sutdaOdds("2a 7r 6r", { rules: "full", opponents: 3, shown: "1b" });
  assertEquals(
    await fractionsIn(page, "odds", "share"),
    inexact(options!.map(({ share }) => share)),
  );

  await select(page, "Opponents", "5");
  await page.getByRole("group", { name: "The table" }).getByRole("alert").waitFor();
  assertEquals(await page.locator("section").count(), 0);
});

explorerTest("typed dice, whose names stay text, and an error beside them", async (page, open) => {
  await open("view=teams");
  const dice = ["2d6", "d12", "4d6kh3", "d8+3"];
  const name = "<img src=x onerror=alert(1)>";
  const box = page.locator("textarea");
  await box.fill(dice.map((die, i) => `${i === 0 ? name : "N" + i}\t${die}`).join("\n"));
  assertEquals(
    await fractionsIn(page, "duels", "win"),
    inexact(compareDice(dice).matchups.map(({ win }) => win)),
  );
  const wins = [...teamTable(dice)].map((team) => teamChances(team).win).sort((x, y) =>
    y.compare(x)
  );
  assertEquals(await fractionsIn(page, "teams", "win"), inexact(wins));
  assertEquals([
    await page.locator("#read td").nth(1).textContent(),
    await page.locator("img").count(),
  ], [name, 1]);

  await box.fill("A,B\n4,2\n4,2\n4,7\n9,7");
  assertStringIncludes(
    (await page.getByRole("group", { name: "Your dice" }).getByRole("alert").textContent())!,
    "Layout columns",
  );
  assertEquals(await page.locator("section").count(), 0);
  await select(page, "Layout", "columns");
  assertEquals(await fractionsIn(page, "duels", "win"), ["5/8"]);
});

explorerTest("a dropped file, which a reload keeps", async (page, open) => {
  await open("view=dice");
  const drop = (bytes: Iterable<number>) =>
    page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dice"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [...bytes]);
  await drop([...'"Gr\xf6\xdfe";1;5;9\r\nElm;3;4;8'].map((letter) => letter.charCodeAt(0)));
  await page.locator("#read").getByText("Größe").waitFor();
  assertEquals(await fractionsIn(page, "duels", "win"), ["5/9"]);

  await drop(Deno.readFileSync(new URL("../input/dice_files/cp949.csv", import.meta.url)));
  await page.locator("#read").getByText("A팀").waitFor();

  const sheets = [{ sheet: "One", data: [["d4"], ["d6"]] }, {
    sheet: "Two",
    data: [["Red", "Blue"], [4, 2], [9, 7]],
  }];
  await drop(new Uint8Array(await (await writeXlsx(sheets).toBlob()).arrayBuffer()));
  await select(page, "Sheet", "Two");
  await page.reload();
  assertEquals(await fractionsIn(page, "duels", "win"), ["3/4"]);
});

explorerTest("a new question cancels long work", async (page, open) => {
  await open("view=sutda");
  await page.goto(`${page.url()}&bets=quarter+half+full&cap=3&rounds=2`);
  await page.waitForFunction(() => document.querySelector("progress")!.value > 0);
  const stopped = new Promise((resolve) => page.workers()[0]!.once("close", resolve));
  await select(page, "Opponents", "2");
  await stopped;
  const { win } = sutdaOdds("2a 7r", { rules: "full", opponents: 2 });
  assertEquals((await fractionsIn(page, "odds", "chance"))[0], `${win}`);
});

explorerTest("each view downloads its chart and its rows", async (page, open) => {
  for (
    const [view, id, rows] of [["dice", "map", 63_504], ["sutda", "outcomes", 4], [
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
