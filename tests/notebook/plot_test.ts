import { decode } from "fast-png";
import { die, Fraction, sutdaTable, teamTable } from "../../lib/mod.ts";
import { showsItself } from "../../lib/notebook/exhibits.ts";
import { toFigure } from "../../lib/notebook/figure.ts";
import { asTable, Plot } from "../../lib/notebook/mod.ts";
import { tableBundle } from "../../lib/output/showable.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { attributesOf, recordsOf, svgOf, textsOf } from "../output/support.ts";
import { CONTEST_DICE } from "../support.ts";

const rows = [1, 2, 3].map((n) => ({
  n,
  kind: n < 3 ? "low" : "high",
  payoff: new Fraction(n, 4),
}));

Deno.test("a plot keeps its title, caption, style, legend and facets", () => {
  for (const style of ["background:#ffeeee", { background: "#ffeeee" }]) {
    const figure = Plot.plot({
      title: "Title <b>",
      subtitle: "Subtitle",
      caption: "Caption",
      style,
      color: { legend: true, tickFormat: (kind) => `is ${kind}` },
      marks: [Plot.dot(rows, { x: "n", y: "payoff", fx: "kind", fill: "kind" })],
    });
    const wanted = ["Title <b>", "Subtitle", "Caption", "is low", "is high", "low", "high"];
    assertEquals(wanted.filter((text) => !textsOf(figure).includes(text)), []);
    assertStringIncludes(svgOf(figure), 'fill="#ffeeee"');
  }
});

Deno.test("a fraction plots as its number", () => {
  const figure = Plot.barY(rows, { x: "n", y: "payoff" }).plot({ height: 200, margin: 0 });
  const heights = attributesOf(figure, "[aria-label=bar] rect", "height");
  assertEquals(heights.map((height) => Math.round(Number(height))), [67, 133, 200]);
});

Deno.test("a raster and a continuous legend are drawn in the scale's colours", () => {
  const color = { range: ["#ff0000", "#0000ff"], legend: true };
  const svg = svgOf(Plot.raster([0, 1], { width: 2, height: 1 }).plot({ color }));
  const [ramp, raster] = [...svg.matchAll(/base64,([^"]+)/g)].map((
    [, text],
  ) => [...decode(Uint8Array.from(atob(text!), (letter) => letter.charCodeAt(0))).data]);
  const redThenBlue = [255, 0, 0, 255, 0, 0, 255, 255];
  assertEquals(raster, redThenBlue);
  assertEquals([...ramp!.slice(0, 4), ...ramp!.slice(-4)], redThenBlue);
});

Deno.test("a plot's CSV holds its rows, and what its marks worked out", () => {
  const doubled = Plot.dot(rows, { x: "n", y: (row) => 2 * row.n }).plot();
  assertEquals(recordsOf(doubled)[0], {
    n: "1",
    kind: "low",
    payoff: "0.25",
    payoff_numerator: "1",
    payoff_denominator: "4",
    y: "2",
  });
  const counted = Plot.barY(rows, Plot.groupX({ y: "count" }, { x: "kind" })).plot();
  assertEquals(recordsOf(counted).map(Object.values).sort(), [["high", "1"], ["low", "2"]]);
  const [hand] = recordsOf(Plot.dot(sutdaTable(), { x: "rank", y: "win" }).plot());
  assertEquals([hand!.name_english, hand!.win_denominator], ["pair of 1", "17"]);
  const raster = Plot.raster([5, 7], { width: 2, height: 1 }).plot();
  assertEquals(recordsOf(raster).at(-1), { x: "1.5", y: "0.5", fill: "7" });
});

Deno.test("a misspelt column gets a notice", () => {
  const noticesFor = (y: string) => toFigure(Plot.dot(rows, { x: "n", y }).plot()).notices;
  assertEquals(noticesFor("payoff"), []);
  assert(noticesFor("payof")[0]!.includes('no column "payof"; they have n, kind, payoff'));
});

Deno.test("a bare mark shows itself as its plot", () => {
  for (const mark of [Plot.dot(rows, { x: "n" }), Plot.boxY(rows, { y: "n" })]) {
    assert(showsItself(mark));
    assertEquals(svgOf(mark), svgOf(mark.plot()));
  }
  assert(!showsItself(Plot));
});

Deno.test("a reader's fraction is a percentage only where it is known to be a chance", () => {
  const small = new Fraction(9, 125);
  const antes = [{ value: small, chance: small, loss: new Fraction(-9, 125) }];
  const mark = Plot.dot(antes, { x: "value" });
  const chart = { name: "x", title: "T", rows: antes, panels: [{ marks: [mark] }] };
  for (const exhibit of [mark.plot(), chart, antes]) {
    const text = tableBundle(asTable(exhibit))["text/plain"]!;
    assertEquals(text.trim().split(/\s+/).slice(-3), ["0.0720", "7.20%", "-0.0720"]);
  }
});

Deno.test("Plot adds up fractions and counts", () => {
  const sums = Plot.mapY("cumsum", { x: "result", y: "chance" });
  const running = recordsOf(Plot.line(die("2d6").rows, sums).plot());
  assertEquals(Number(running[2]!.y).toFixed(6), "0.166667");
  const box = Plot.boxY([...teamTable(CONTEST_DICE)], { y: "wins" }).plot();
  assert(recordsOf(box).some((row) => Object.values(row).includes("560")), "the median");
});
