import { die, SCORECARDS, solveScorecard } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import {
  asked,
  explorerTest,
  fractionsIn,
  press,
  select,
  settled,
  tapFaces,
  verdicts,
} from "./support.ts";

explorerTest("Yacht follows a game turn by turn, on one solve", async (page, open) => {
  const solved = solveScorecard(SCORECARDS.yacht);
  const assertMean = async (hand: string, options: object) => {
    await settled(page);
    const mean = solved.advise(hand, options).lower.toFixed(1);
    assertStringIncludes((await page.locator(".answer").textContent())!, `finish on ${mean} `);
  };
  let workers = 0;
  page.on("worker", () => workers++);
  await open("view=yacht");
  assertEquals(await verdicts(page), ["Tap the faces that you rolled"]);
  await tapFaces(page, "33124");
  assertEquals(await verdicts(page), ["Keep 3 3"]);
  await press(page, "reroll the rest");
  await tapFaces(page, "336");
  await assertMean("33336", { rerollsLeft: 1 });
  await press(page, "Score 12 in threes");
  assertEquals([await asked(page, "filled"), await asked(page, "left")], ["threes:12", "2"]);
  await press(page, "Undo");
  assertEquals([await asked(page, "filled"), await asked(page, "dice")], ["", "3 3 3 3 6"]);

  await page.getByRole("link", { name: "Yacht" }).tap();
  for (const [box, points] of [["sixes", "30"], ["fives", "25"], ["fours", "8"]]) {
    await select(page, `Points written in ${box}`, points!);
  }
  assertEquals(await asked(page, "dice"), "? ? ? ? ?");
  await tapFaces(page, "33336");
  await select(page, "Rerolls left", "0");
  await assertMean("33336", { rerollsLeft: 0, filled: { sixes: 30, fives: 25, fours: 8 } });
  assertEquals(await page.locator(".total td").textContent(), "98");
  await press(page, "New game");
  await settled(page);
  assertEquals([await asked(page, "filled"), workers], ["", 1]);
});

explorerTest("a further yahtzee earns its extra, and a full card its total", async (page, open) => {
  const blanks = Object.keys(SCORECARDS.yahtzee.boxes).filter((box) =>
    !["twos", "yahtzee", "chance"].includes(box)
  );
  const filled = [...blanks.map((box) => `${box}:0`), "yahtzee:50", "chance:20"].join();
  await open(`${new URLSearchParams({ card: "yahtzee", filled, view: "yacht" })}`);
  await page.getByLabel("Type: Your dice").fill("22222");
  await press(page, "Score 10 in twos, and 100 extra");
  assertEquals(await verdicts(page), ["The card is full: you scored 180"]);
  await select(page, "Game", "yatzy");
  assertEquals([await asked(page, "filled"), await page.locator("#scorecard select").count()], [
    "",
    15,
  ]);
});

explorerTest("rolls, alone and compared", async (page, open) => {
  await open("view=roll");
  assertEquals(
    await fractionsIn(page, "summary", "12 or more"),
    ["3d6", "4d6kh3"].map((roll) => `${die(roll).atLeast(12)}`),
  );
  assertEquals(await verdicts(page), ["Best for 12 or more: 4d6kh3, at 61.7%"]);
  assertEquals(await page.locator("img").count(), 3);
  await page.locator("textarea").fill("Sword = 2d6");
  await page.getByLabel("Chance of at least", { exact: true }).fill("10");
  assertEquals(await verdicts(page), ["Sword gives 10 or more 16.7% of the time"]);
  await page.getByLabel("Chance of at least", { exact: true }).fill("");
  assertEquals(await verdicts(page), ["Sword averages 7"]);
  await page.locator("textarea").fill("2d6+");
  assertStringIncludes((await verdicts(page))[0]!, "found the end");
});

explorerTest("Undo follows Back, and a slip in the extra keeps the card", async (page, open) => {
  await open("view=yacht");
  for (const [box, points] of [["ones", "3"], ["twos", "6"], ["threes", "9"]]) {
    await select(page, `Points written in ${box}`, points!);
  }
  await page.goBack();
  await page.goBack();
  await press(page, "Undo");
  assertEquals(await asked(page, "filled"), "");

  await open("card=yahtzee&filled=ones:3,extra:100&view=yacht");
  assertStringIncludes((await verdicts(page))[0]!, "further wild hands");
  await select(page, "Points written in extra", "");
  assertEquals(await asked(page, "filled"), "ones:3");
});

explorerTest("another keep uses a reroll, and a cut-off is no 0%", async (page, open) => {
  await open("dice=2+3+4+4+6&view=yacht");
  await select(page, "Or keep other dice", "Keep 6 and reroll the rest");
  assertEquals([await asked(page, "dice"), await asked(page, "left")], ["6 ? ? ? ?", "1"]);
  await open("rolls=d6!&target=1000&view=roll");
  assertStringIncludes((await verdicts(page))[0]!, "at most");
});

explorerTest(
  "the rolls' charts share their scales, unless one would be a sliver",
  async (page, open) => {
    await open("rolls=d4%0Ad20&view=roll");
    const tickLabels = async (roll) => {
      const address = await page.getByAltText(`The odds of ${roll}`).getAttribute("src");
      return decodeURIComponent(address).match(/>\d+%?</g);
    };
    assertEquals(await tickLabels("d4"), await tickLabels("d20"));
    assert((await tickLabels("d4")).includes(">19<"));
    await open("rolls=d4%0A100d100&view=roll");
    assert((await tickLabels("d4")).includes(">3<"));
  },
);

explorerTest("no roll is called best at a target that is out of reach", async (page, open) => {
  const verdictAt = async (question: string) => {
    await open(`${question}&view=roll`);
    return (await verdicts(page))[0]!;
  };
  assertEquals(await verdictAt("rolls=2d6&target=13"), "2d6 never gives 13 or more");
  assertEquals(
    await verdictAt("rolls=2d6%0A3d6&target=19"),
    "None of these rolls ever gives 19 or more",
  );
  assertEquals(await verdictAt("rolls=2d6%0A3d6&target=18"), "Best for 18 or more: 3d6, at 0.5%");
  assertStringIncludes(
    await verdictAt("rolls=2d6%0Ad6!&target=1000"),
    "Each of these rolls gives 1000 or more at most 0.0",
  );
  assertStringIncludes(await verdictAt("lang=ko&rolls=20d6&target=120"), "확률은 거의 0%입니다");
});

explorerTest(
  "a bad line costs no other, and an offered spelling is one tap",
  async (page, open) => {
    await open(
      `${new URLSearchParams({ rolls: "3d6\nSix = d66\n2d6+", target: "", view: "roll" })}`,
    );
    const [slips, verdict] = await verdicts(page);
    assertMatch(slips!, /^Line 2: .* Line 3: /);
    assertEquals([verdict, await page.locator("img").count()], ["3d6 averages 10.5", 2]);
    const spelling = await page.locator(".choices b").first().textContent();
    await page.locator(".choices button").first().tap();
    assertEquals(await asked(page, "rolls"), `3d6\nSix = ${spelling}\n2d6+`);
    assertMatch((await verdicts(page))[0]!, /^Line 3: /);
  },
);
