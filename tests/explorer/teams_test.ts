import { Buffer } from "node:buffer";
import writeXlsx from "write-excel-file/universal";
import { compareDice, teamChances, teamTable } from "../../lib/mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import {
  addressWritten,
  asked,
  explorerTest,
  fractionsIn,
  inexact,
  press,
  select,
  unfold,
  verdicts,
} from "./support.ts";

explorerTest("typed dice, whose names stay text", async (page, open) => {
  await open("view=teams");
  const dice = ["2d6", "d12", "4d6kh3", "d8+3"];
  const name = "<img src=x onerror=alert(1)>";
  const box = page.locator("textarea");
  await box.fill(dice.map((die, i) => `${i === 3 ? name : "N" + i}\t${die}`).join("\n"));
  assertEquals(
    await fractionsIn(page, "duels", "win"),
    inexact(compareDice(dice).matchups.map(({ win }) => win)),
  );
  const wins = [...teamTable(dice)].map((team) => teamChances(team).win).sort((x, y) =>
    y.compare(x)
  );
  assertEquals(await fractionsIn(page, "teams", "you win"), inexact(wins));
  assertEquals(await verdicts(page), [`Take N2, ${name}: you win ${wins[0]!.toPercent(0)}`]);
  assertEquals(await page.locator("section").first().getAttribute("id"), "teams");
  assertEquals(await page.locator("img").count(), 2);

  await box.fill("Ash,1,5,9\nElm,3,4,8\nOak,2,6,7");
  assertEquals(await verdicts(page), ["No die is the favourite against all the others"]);
  await box.fill("Ash,d6\nElm,d8\nOak,d4");
  assertEquals(await verdicts(page), ["Elm is the favourite against every other die"]);
  await box.fill("Ash,1,x,9\nElm,3,4,8");
  assertStringIncludes((await verdicts(page))[0]!, "Row 1, column 3");
  assertEquals(await page.locator("section").count(), 0);
});

explorerTest("an ambiguous paste offers its readings, for that paste alone", async (page, open) => {
  await open("view=teams");
  const box = page.locator("textarea");
  await box.fill("A,B\n4,2\n4,2\n4,7\n9,7");
  await press(page, "A die to a column");
  assertEquals(await fractionsIn(page, "duels", "win"), ["5/8"]);
  await box.press("Control+End");
  await box.press("1");
  assertEquals(await asked(page, "layout"), "columns");
  await box.fill("C,D\n1,2\n3,4\n5,6\n7,8");
  assertStringIncludes((await verdicts(page))[0]!, "more than one way");

  await unfold(page, "how to write dice");
  await box.fill("A,B,C\n4,2,1\n4,7,1\n9,7,1");
  await select(page, "Layout", "columns");
  await page.getByLabel("Columns", { exact: true }).fill("A,B");
  assertEquals(await fractionsIn(page, "duels", "win"), ["5/9"]);
  assert(!(await page.locator("main").innerText()).includes("--"));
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
  await addressWritten(page);
  await page.reload();
  assertEquals(await fractionsIn(page, "duels", "win"), ["3/4"]);
});

explorerTest("a file too long for a link is answered, and says so", async (page, open) => {
  await open("view=teams");
  // Each comma takes three characters in an address.
  const text = `Low${",1".repeat(8000)}\nHigh${",2".repeat(8000)}`;
  await page.locator("input[type=file]").setInputFiles({
    name: "long.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(text),
  });
  await page.getByText("too long for a link").waitFor();
  assert(text.length < 60_000 && page.url().length < 500);
  assert(await page.getByRole("button", { name: "Copy link" }).isDisabled());
  await page.reload();
  assertEquals(await verdicts(page), ["Take High: you win 100%"]);
  await open(new URL(page.url()).hash.slice(1));
  assertStringIncludes((await verdicts(page))[0]!, "too long for a link");
});

explorerTest("a phone draws the head-to-head map, or says why not", async (page, open) => {
  const poolOf = (count: number) =>
    Array.from({ length: count }, (_, i) => `d${i + 2}`).join("%0A");
  await open(`dice=${poolOf(11)}&view=teams`);
  assertEquals(await page.locator("#heatmap").getByRole("button", { name: "PNG" }).count(), 1);
  await open(`dice=${poolOf(21)}&view=teams`);
  assertStringIncludes((await page.locator("main").textContent())!, "At this width");
});

explorerTest(
  "digits run together, and a column that counts up, are asked about",
  async (page, open) => {
    await open(`dice=${encodeURIComponent("Red 444449\nBlue 333336")}&view=teams`);
    await press(page, "Each digit is a face");
    assertEquals(await verdicts(page), ["Take Red: you win 86%"]);
    await open(`dice=${encodeURIComponent("1,4,4,4\n2,3,3,6\n3,2,5,5\n4,1,6,6")}&view=teams`);
    await press(page, /Column 1 names the dice.*the first is 4 4 4$/);
    assertStringIncludes((await verdicts(page))[0]!, "you win");
  },
);

explorerTest(
  "columns with no headings are offered, and a stray cell is found",
  async (page, open) => {
    await open("view=teams");
    await page.locator("textarea").fill("4,2\n4,2\n4,7\n9,7");
    await press(page, "Or read a die to a column");
    assertEquals(await fractionsIn(page, "duels", "win"), ["5/8"]);
    await page.locator("textarea").fill("Red,Blue\n2,1\n2,1\n4,6\n4,6\n9,8\n9,8,5");
    assertStringIncludes((await verdicts(page))[0]!, "Row 7, column 3");
  },
);
