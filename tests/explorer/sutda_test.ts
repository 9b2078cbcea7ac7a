import type { Page } from "playwright-core";
import { sutdaBetting, sutdaOdds } from "../../lib/mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import {
  addressWritten,
  asked,
  downloaded,
  explorerTest,
  fractionsIn,
  inexact,
  press,
  select,
  settled,
  unfold,
  verdicts,
} from "./support.ts";

async function tapCards(page: Page, cards: string, row = 0) {
  for (const card of cards.split(" ")) {
    await page.locator(".cards").nth(row).getByRole("button", { name: new RegExp(`^${card}`) })
      .tap();
  }
}

explorerTest("Sutda's cards and table", async (page, open) => {
  await open("history=check&view=sutda");
  await tapCards(page, "3b");
  assertEquals([await asked(page, "hand"), await asked(page, "history")], ["3b", ""]);
  assertEquals(await verdicts(page), ["Tap two cards, or three"]);
  await tapCards(page, "8b");
  assertStringIncludes((await verdicts(page))[0]!, "you win 100%");
  await press(page, "Clear");
  await tapCards(page, "2a 7r 6r");
  await unfold(page, "Cards that opponents show");
  await tapCards(page, "4a 5a", 1);
  assertEquals([await asked(page, "hand"), await asked(page, "opponents")], ["2a 7r 6r", "2"]);
  await tapCards(page, "4a 5a 1b", 1);
  assertEquals(await asked(page, "opponents"), "1");
  assertEquals(await page.getByLabel("Opponents", { exact: true }).locator("option").count(), 4);
  await select(page, "Opponents", "3");
  const { options, play, win } = sutdaOdds("2a 7r 6r", {
    rules: "full",
    opponents: 3,
    shown: "1b",
  });
  assertEquals(
    await fractionsIn(page, "odds", "share"),
    inexact(options!.map(({ share }) => share)),
  );
  assertStringIncludes(
    (await verdicts(page))[0]!,
    `Play ${play!.join(" ")}: you win ${win.toPercent(1)}`,
  );
  await tapCards(page, "9a");
  assertEquals(await asked(page, "hand"), "9a");
});

explorerTest("Sutda's rules", async (page, open) => {
  await open("hand=3r+7r&view=sutda");
  await unfold(page, "Rules and scoring");
  const win = async () => (await fractionsIn(page, "odds", "chance"))[0];
  for (
    const [hand, label, rule] of [
      ["3r 7r", "Any 3 7 hunts", { anyThreeSeven: true }],
      ["4a 7a", "4a 7a counts as 0", { brightHunterZero: true }],
      ["4a 9a", "4a 9a redeals", { redealTenPair: true }],
      ["3b 7a", "No hunters", { specialHands: false }],
    ] as const
  ) {
    await press(page, "Clear");
    await tapCards(page, hand);
    const before = await fractionsIn(page, "odds", "chance");
    await page.getByRole("checkbox", { name: label }).tap();
    const after = await fractionsIn(page, "odds", "chance");
    const { win, tie, redeal, loss } = sutdaOdds(hand, { rules: "full", ...rule });
    assertEquals(after, inexact([win, tie, redeal, loss]), label);
    assert(`${before}` !== `${after}`, label);
    await page.getByRole("checkbox", { name: label }).tap();
  }
  await select(page, "Rules", "simple");
  await press(page, "Clear");
  await tapCards(page, "1b 1r");
  assertEquals(await win(), "16/17");
});

explorerTest("Sutda's betting", async (page, open) => {
  await open("hand=2a+5r&view=sutda");
  const betting = sutdaBetting({ bets: "half", cap: 2 });
  await press(page, /^Check/);
  assertEquals((await verdicts(page))[1], "Your opponent's turn: tap what they do");
  assertStringIncludes((await verdicts(page))[0]!, ", before any bets");
  assertStringIncludes((await page.locator("#theirs img").getAttribute("alt"))!, "your opponent");
  assertEquals(await page.locator(".recommended").count(), 0);
  await press(page, /^Bet half the pot/);
  const { actions } = betting.advise("2a 5r", "check half");
  assertEquals(
    await fractionsIn(page, "advice", "you gain"),
    inexact(actions.map(({ value }) => value)),
  );
  const usual = actions.toSorted((x, y) => y.chance.compare(x.chance))[0]!;
  const marked = (await page.locator(".recommended").textContent())!.toLowerCase();
  assert(marked.startsWith(usual.action) && marked.endsWith(usual.chance.toPercent(0)), marked);
  await press(page, /^Fold/);
  assertEquals((await verdicts(page))[1], "You fold, and lose 1.");
  await press(page, "Take back");
  assertEquals(await asked(page, "history"), "check half");
  await press(page, "Start again");
  await select(page, "You bet", "second");
  assertStringIncludes((await verdicts(page))[1]!, "opponent's turn");

  await unfold(page, "Rules and scoring");
  await page.getByLabel("the whole pot", { exact: true }).tap();
  await select(page, "Bets in a round", "1");
  await press(page, /^Bet the whole pot/);
  await settled(page);
  assertEquals(await page.locator("#betting .choices button").count(), 2);
  await select(page, "Rounds", "2");
  for (const _ of ["opponent", "you"]) await press(page, /^Check/);
  assertStringIncludes((await verdicts(page))[1]!, "opponent's turn");
});

explorerTest("a position that best play never reaches is advised by value", async (page, open) => {
  const advice = sutdaBetting({ bets: "half", cap: 2 }).advise("1b 2a", "check half");
  assert(advice.reached.compare(1e-4) < 0);
  await open("hand=1b+2a&history=check+half&view=sutda");
  assertEquals((await verdicts(page))[1], "Call");
  assert(!(await page.locator("#betting .choices").textContent())!.includes("%"));
});

explorerTest("a download waits for no solve, and a new question ends one", async (page, open) => {
  await open("view=sutda");
  await page.goto(`${page.url()}&bets=quarter+half+full&cap=3&rounds=2`);
  await page.waitForFunction(() => document.querySelector("progress")!.value > 0);
  assertStringIncludes(new TextDecoder().decode(await downloaded(page, "odds", "CSV")), "redeal");
  assertEquals(await page.locator("main").getAttribute("aria-busy"), "true");
  const stopped = Promise.any(
    page.workers().map((worker) => new Promise((resolve) => worker.once("close", resolve))),
  );
  await select(page, "Opponents", "2");
  await stopped;
  const { win } = sutdaOdds("2a 7r", { rules: "full", opponents: 2 });
  assertEquals((await fractionsIn(page, "odds", "chance"))[0], `${win}`);
});

explorerTest("Sutda knows its example and its added opponents after Back", async (page, open) => {
  await open("view=sutda");
  await tapCards(page, "3b 8b");
  await page.goBack();
  await tapCards(page, "1b");
  assertEquals(await asked(page, "hand"), "1b");

  await open("hand=2a+7r&view=sutda");
  await tapCards(page, "6r");
  await unfold(page, "Cards that opponents show");
  await tapCards(page, "4a 5a", 1);
  await addressWritten(page);
  await page.reload();
  await tapCards(page, "4a", 1);
  assertEquals([await asked(page, "hand"), await asked(page, "opponents")], ["2a 7r 6r", "1"]);
  await tapCards(page, "4a", 1);
  await tapCards(page, "9a");
  assertEquals([await asked(page, "shown"), await asked(page, "opponents")], ["", "1"]);
});

explorerTest("a hand that is mostly redealt says so in its verdict", async (page, open) => {
  await open("hand=4a+9a&opponents=2&view=sutda");
  const { redeal } = sutdaOdds("4a 9a", { rules: "full", opponents: 2 });
  assertStringIncludes((await verdicts(page))[0]!, `or redeal ${redeal.toPercent(0)}`);
  assertEquals(await page.getByLabel("You bet").count(), 0);
});

explorerTest(
  "Sutda follows a hand as it is dealt, and a double tap is one move",
  async (page, open) => {
    await open("cap=1&view=sutda");
    await tapCards(page, "3b");
    await press(page, "Bet after each card");
    await settled(page);
    assertStringIncludes((await page.locator("#betting").textContent())!, "Your turn with 3b,");
    await page.getByRole("button", { name: /^Check/ }).dblclick({ delay: 60 });
    assertEquals(await asked(page, "history"), "check");
    await press(page, /^Check/);
    assertEquals(await verdicts(page), ["Tap your second card"]);
    await tapCards(page, "8b");
    await settled(page);
    assertStringIncludes((await page.locator("#betting").textContent())!, "Your turn with 3b 8b,");
    assertEquals(await page.locator(".steps li").count(), 2);
    await page.setViewportSize({ width: 320, height: 640 });
    assert((await page.locator(".card").first().boundingBox())!.width >= 44);
  },
);

explorerTest("a solve ends when its view is left", async (page, open) => {
  await open("view=sutda");
  await page.goto(`${page.url()}&bets=quarter+half+full&cap=3&rounds=2`);
  await page.waitForFunction(() => document.querySelector("progress")!.value > 0);
  const stopped = Promise.any(
    page.workers().map((worker) => worker.waitForEvent("close", { timeout: 10_000 })),
  );
  await page.getByRole("link", { name: "Roll" }).tap();
  await stopped;
});
