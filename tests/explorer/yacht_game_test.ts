import * as fc from "fast-check";
import type { Page } from "playwright-core";
import { SCORECARDS, solveScorecard } from "../../lib/mod.ts";
import { assertEquals, assertStringIncludes } from "../assert.ts";
import {
  asked,
  explorerTest,
  press,
  select,
  settled,
  tapFaces,
  unfold,
  verdicts,
} from "./support.ts";

const { yacht } = SCORECARDS;
const BOXES = Object.keys(yacht.boxes);
const answer = async (
  page: Page,
) => (await settled(page), (await page.locator(".answer").textContent())!);

/** A plain model of the card: the dice so far, the rerolls left, and the points in each box. */
interface Card {
  dice: number[];
  left: number;
  written: Record<string, number>;
}

async function cardOn(page: Page): Promise<Card> {
  const { labels, values } = await page.evaluate(() => ({
    labels: [...document.querySelectorAll(".die")].map((die) => die.ariaLabel!),
    values: [...document.querySelectorAll<HTMLSelectElement>("#scorecard select")].map((
      { value },
    ) => value),
  }));
  return {
    dice: labels.flatMap((label) => /: (\d)/.exec(label)?.[1] ?? []).map(Number).sort(),
    left: Number(await page.getByLabel("Rerolls left").inputValue()),
    written: Object.fromEntries(
      values.flatMap((value, i) => value ? [[BOXES[i], Number(value)]] : []),
    ),
  };
}

/** Does something that a player could, and returns the card that it should leave. */
async function act(page: Page, { dice, left, written }: Card, pick: number): Promise<Card> {
  const open = BOXES.filter((box) => !(box in written));
  if (open.length === 0) {
    await press(page, "New game");
    return { dice: [], left: 2, written: {} };
  }
  if (dice.length < 5) {
    const rolled = Array.from(
      { length: pick % 2 ? 1 : 5 - dice.length },
      (_, i) => 1 + (pick >> 2 * i + 1) % 6,
    );
    if (pick % 2) await tapFaces(page, rolled.join(""));
    else {
      await page.getByLabel("Type: Your dice").pressSequentially(
        [...pick % 4 ? dice : [], ...rolled].join(""),
      );
      await page.getByLabel("Type: Your dice").blur();
    }
    return { dice: [...dice, ...rolled].sort(), left, written };
  }
  await settled(page);
  if (left > 0 && pick % 3 === 0) {
    const keeps = await page.getByLabel("Or keep other dice").locator("option").allTextContents();
    const keep = keeps[1 + (pick >> 2) % (keeps.length - 1)]!;
    await select(page, "Or keep other dice", keep);
    return { dice: (keep.match(/\d/g) ?? []).map(Number), left: left - 1, written };
  }
  const box = open[(pick >> 2) % open.length]!;
  const points = Number(yacht.boxes[box]!(dice));
  if (pick % 2) await select(page, `Points written in ${box}`, `${points}`);
  else await press(page, `${points}: Score ${points} in ${box}`);
  return { dice: [], left: 2, written: { ...written, [box]: points } };
}

explorerTest(
  "random taps, undos and reloads leave the card of a plain model",
  async (page, open) => {
    const late = {
      ones: 2,
      twos: 6,
      threes: 9,
      fours: 12,
      fives: 15,
      yacht: 0,
      choice: 20,
      sixes: 18,
    };
    const filled = Object.entries(late).map((entry) => entry.join(":")).join();
    await open(`${new URLSearchParams({ filled, view: "yacht" })}`);
    const cards: Card[] = [{ dice: [], left: 2, written: late }];
    const steps = await fc.sample(fc.noBias(fc.tuple(fc.nat(19), fc.nat(2 ** 20))), {
      seed: 31,
      numRuns: 90,
    });
    for (const [kind, pick] of steps) {
      if (kind === 0) await page.reload();
      else if (kind === 1) {
        await page.getByRole("link", { name: "Roll" }).tap();
        await page.reload();
        await page.getByRole("link", { name: "Yacht" }).tap();
      } else if (kind < 6 && cards.length > 1) {
        await page.getByRole("button", { name: "Undo" }).tap();
        cards.pop();
      } else cards.push(await act(page, cards.at(-1)!, pick));
      assertEquals(await cardOn(page), cards.at(-1));
    }
    await tapFaces(page, "6");
    const last = await cardOn(page);
    await page.reload();
    assertEquals(await cardOn(page), last);
  },
);

explorerTest("an opponent's card turns the advice to winning", async (page, open) => {
  const upper = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15 };
  const lower = {
    "four of a kind": 20,
    "full house": 0,
    "small straight": 15,
    "large straight": 0,
  };
  const filled = { ...upper, ...lower, sixes: 18 };
  const opponent = { ...upper, ...lower, choice: 22 };
  const text = Object.entries(filled).map((entry) => entry.join(":")).join();
  await open(
    `${new URLSearchParams({ filled: text, dice: "4 4 4 5 6", left: "1", view: "yacht" })}`,
  );
  assertStringIncludes(await answer(page), "Playing for the highest mean");
  await unfold(page, "Opponent's card");
  await page.locator(".chips").getByText("Sixes").tap();
  await page.getByLabel("Their total").fill("102");
  assertStringIncludes(await answer(page), "type each sum");
  await page.getByLabel("Their ones to sixes").fill("45");
  await page.locator(".chips").getByText("Yacht").tap();
  const chanceFor = (hand: string, options: object) =>
    `you win ${solveScorecard(yacht, options).advise(hand, { rerollsLeft: 1 }).lower.toPercent(1)}`;
  assertStringIncludes(await answer(page), chanceFor("44456", { filled, opponent }));

  await press(page, "Score 0 in yacht");
  assertStringIncludes(await answer(page), "until you enter what your opponent scored");
  await select(page, "They score in sixes", "18");
  assertEquals(await asked(page, "theirTotal"), "155");
  await tapFaces(page, "44456");
  await select(page, "Rerolls left", "1");
  assertStringIncludes(
    await answer(page),
    chanceFor("44456", { filled: { ...filled, yacht: 0 }, opponent: { ...opponent, sixes: 18 } }),
  );
  await page.getByLabel("Their total").fill("260");
  assertStringIncludes(await answer(page), "as good as lost");
  await page.getByLabel("Their total").fill("155");
  await page.locator(".chips").getByText("Choice").tap();
  assertStringIncludes(await answer(page), "until you enter");
  await select(page, "You play", "B");
  assertStringIncludes(await answer(page), "out of step");
});

explorerTest("five alike is a full house unless the rule is turned off", async (page, open) => {
  await open(
    "dice=6+6+6+6+6&filled=yacht:50,sixes:18,choice:20,four+of+a+kind:20&left=0&view=yacht",
  );
  assertEquals(await verdicts(page), ["Score 30 in full house"]);
  await unfold(page, "Rules and scoring");
  await page.getByLabel("Five alike counts").tap();
  assertEquals(await verdicts(page), ["Score 0 in ones"]);
  await press(page, "Undo");
  await press(page, "Score 30 in full house");
  assertEquals(await page.getByLabel("Five alike counts").isDisabled(), true);
});
