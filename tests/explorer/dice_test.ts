import { dicePokerOdds, gameFairness, gameOdds, GAMES } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import {
  addressWritten,
  asked,
  explorerTest,
  fractionsIn,
  inexact,
  press,
  select,
  settled,
  tapFaces,
  unfold,
  verdicts,
} from "./support.ts";

explorerTest("a die is set by its face, or the hand by typing", async (page, open) => {
  const best = async () => (await fractionsIn(page, "keeps", "you win"))[0];
  await open("");
  assertEquals([await verdicts(page), await best()], [["Keep 3 3: you win 38%"], "5845/15552"]);
  assertEquals(await page.locator(".die.kept").count(), 2);
  assertEquals(await page.locator("#keeps small").first().isVisible(), false);
  await page.getByLabel("Show exact fractions").tap();
  assert(await page.locator("#keeps small").first().isVisible());

  const entries = await page.evaluate(() => history.length);
  await page.getByRole("button", { name: "Die 4: 2" }).tap();
  await tapFaces(page, "665");
  assertEquals(await best(), `${dicePokerOdds(["33166", "54113"]).value}`);
  assertEquals(await page.evaluate(() => history.length), entries + 1);

  const field = page.getByLabel("Type: Your dice");
  await field.fill("66666");
  // 7775/7776 is not quite certain, so it is not rounded to 100%.
  assertEquals(await verdicts(page), ["Keep them all: you win 99.99%"]);
  await field.fill("6667");
  await field.press("Enter");
  assertStringIncludes((await page.getByRole("alert").textContent())!, "7");
  await addressWritten(page);
  await page.goBack();
  assertEquals([await asked(page, "a"), await best()], ["3 3 1 2 4", "5845/15552"]);
});

explorerTest("every rule of dice poker reaches the solver", async (page, open) => {
  await open("a=1+2+3+4+6&b=2+2+3+3+6&view=dice");
  await unfold(page, "Rules and scoring");
  const changes = [
    ["Sides on each die", "sides", 7],
    ["A straight", "straight", "none"],
    ["Rerolls each", "rerolls", 2],
    ["A tie", "ties", "split"],
    ["", "kickers", false],
  ] as const;
  let rules = {};
  const seen = new Set();
  for (const [label, key, value] of changes) {
    await (label ? select(page, label, `${value}`) : page.getByLabel("kickers").tap());
    rules = { ...rules, [key]: value };
    const [best] = await fractionsIn(page, "keeps", "you win");
    assertEquals(best, `${dicePokerOdds(["1 2 3 4 6", "2 2 3 3 6"], rules).value}`, key);
    seen.add(best);
  }
  assertEquals(seen.size, changes.length);
  assert(!(await page.locator("#dice-rules p").textContent())!.includes("straight"));
  await select(page, "Sides on each die", "4");
  assertEquals(await asked(page, "a"), "1 2 3 4 4");

  await select(page, "Order of play", "simultaneous");
  assertEquals(await page.getByLabel("Rerolls each").locator("option").allTextContents(), ["1"]);
  assertMatch((await verdicts(page))[0]!, /: you win \d+%$/);
});

explorerTest("the second player is advised from their own side", async (page, open) => {
  await open("view=dice");
  await select(page, "Game", "chicago");
  assertEquals(await page.locator(".die").count(), 3);
  await select(page, "You play", "B");
  await select(page, "Opponent rerolled", "1");
  const { options, seats } = gameOdds(GAMES.chicago, ["441", "331"], { cap: 1 });
  await addressWritten(page);
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    assertEquals(
      await fractionsIn(page, "keeps", "you win"),
      inexact(options.map(({ value }) => value)),
    );
    assertStringIncludes((await verdicts(page))[0]!, `you win ${seats[1]!.toPercent(0)}`);
    assertEquals(
      await fractionsIn(page, "fairness", "wins"),
      inexact(gameFairness(GAMES.chicago).seats),
    );
    assertEquals(await page.locator("#fairness td:first-child").allTextContents(), [
      "Opponent",
      "You",
    ]);
  }
  await select(page, "Rerolls left", "0");
  assertEquals(await verdicts(page), ["No rerolls left: you win 0%"]);
});

explorerTest("the map marks the deal, and sets it by key, tap or step", async (page, open) => {
  const map = page.locator("#map .figure");
  const tip = page.getByRole("tooltip");
  const hands = async () => [await asked(page, "a"), await asked(page, "b")];
  for (const [player, chance] of [["B&a=4+4+1+1+3&b=3+3+1+2+4", undefined], ["A", "37.58%"]]) {
    await open(`player=${player}&view=dice`);
    await map.focus();
    for (const key of ["ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    const second = dicePokerOdds(["44113", "33124"]).seats[1]!.toPercent(2);
    assertEquals((await tip.textContent())!.split("\n"), [
      "You have 1 2 3 3 4 (one pair)",
      "Your opponent has 1 1 3 4 4 (two pair)",
      `You win ${chance ?? second}`,
    ]);
  }
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  assertEquals(await hands(), ["1 2 3 3 5", "1 1 3 4 4"]);
  assert(await map.evaluate((element) => element === document.activeElement));

  const { width, height } = (await map.boundingBox())!;
  const told = async () => (await tip.textContent())!.match(/(?<= ha(?:s|ve) )[\d ]+\d/g)!.slice();
  await map.tap({ position: { x: 0.95 * width, y: 0.7 * height } });
  const tapped = await hands();
  assertEquals(tapped, await told());
  await press(page, "←");
  assertEquals(await hands(), await told());
  assertEquals((await hands()).map((hand, i) => hand === tapped[i]), [true, false]);
});
