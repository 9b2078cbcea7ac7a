import { DOMParser } from "linkedom";
import { dicePokerStrategy, dicePokerTable } from "../../lib/mod.ts";
import { Plot, poker, teams } from "../../lib/notebook/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { assertRefused, sweep } from "../support.ts";
import { attributesOf, svgOf, textsOf } from "./support.ts";

const NASTY = ['<script>"x"</script>', "a & b", "\u0000\u001b[31m", "a & b"];
const dice = NASTY.map((name, i) => ({ name, faces: [i, -5, 9] }));

Deno.test("a chart is a standalone SVG in which names stay text", () => {
  for (
    const chart of [
      teams.facesChart(dice),
      teams.headToHeadHeatmap(dice),
      teams.sumsChart(dice, [1, 2]),
      teams.cycleChart([{ title: NASTY[0]!, dice }]),
      teams.draftChart({ [NASTY[0]!]: dice }),
    ]
  ) {
    const svg = svgOf(chart);
    const document = new DOMParser().parseFromString(svg, "image/svg+xml");
    assertMatch(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert(!/<script|NaN|&(?!#\d+;)|[^\P{Cc}\n]/u.test(svg), chart.name);
    assert(document.documentElement.textContent!.includes('<script>"'), chart.name);
    assertEquals(svgOf(chart), svg);
  }
});

Deno.test("charts take one die, or one face", () => {
  for (
    const chart of [
      teams.facesChart([[1]]),
      teams.headToHeadHeatmap([[1]]),
      teams.teamsChart([[1], [1]]),
      teams.sumsChart([[1], [1]], [1]),
    ]
  ) {
    assert(!svgOf(chart).includes("NaN"), chart.name);
  }
});

sweep("the text under the pointer is that of its deal", () => {
  const { rows, columns, lines } = poker.winHeatmap(dicePokerStrategy()).hover!()[0]!;
  const cell = rows.indexOf("A has 1 2 3 3 4 (one pair)") * 252 +
    columns.indexOf("B has 1 1 3 4 4 (two pair)");
  assertEquals(lines.map(({ texts, cells }) => texts[cells[cell]!]), [
    "A's chance to win: 5845/15552 = 37.58%",
    "A's best keep: 3 3",
  ]);
});

Deno.test("a chart refuses what it cannot draw", () => {
  assertRefused(
    () => poker.winHeatmap(dicePokerTable() as never),
    "expected the result of dicePokerStrategy",
  );
  assertRefused(() => teams.sumsChart(dice, [1, 1]), "half the 4 dice");
  assertRefused(() => teams.teamsChart(Array(18).fill("d6")), "at most 16 dice");
});

Deno.test("long names that differ only at the end get different labels", () => {
  const names = ["one", "two", "three"].map((end) => `${"a long name ".repeat(6)}${end}`);
  const texts = textsOf(teams.facesChart(names.map((name) => ({ name, faces: [1] }))));
  assertEquals(
    texts.filter((text) => text.startsWith("#")).map((text) => text.replace(/ .* /, " ")),
    ["#1 one", "#2 two", "#3 three"],
  );
});

Deno.test("a heatmap with no room for numbers says so", () => {
  const subtitleFor = (count: number) => teams.headToHeadHeatmap(Array(count).fill("d2")).subtitle!;
  assertEquals([16, 17].map((count) => subtitleFor(count).includes("no room")), [false, true]);
});

Deno.test("a panel keeps its title, and a legend has the colours of the marks", () => {
  const panel = (kinds: string[]) => ({
    title: `Panel ${kinds}`,
    marks: [Plot.barX(kinds.map((kind) => ({ kind })), { x: 1, y: "kind", fill: "kind" })],
  });
  const panels = [panel(["q", "p"]), panel(["r", "q"])];
  const chart = { name: "x", title: "T", rows: [], color: { label: "Kind" }, panels };
  const [p, q, r] = attributesOf(chart, "g svg", "fill");
  assertEquals(new Set([p, q, r]).size, 3);
  assertEquals(attributesOf(chart, "[aria-label=bar] rect", "fill"), [q, p, r, q]);
  assert(textsOf(chart).includes("Panel r,q"));
});
