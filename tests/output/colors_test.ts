import { convertIndexedToRgb, decode } from "fast-png";
import type { Page } from "playwright-core";
import { toFigure } from "../../lib/notebook/figure.ts";
import { Plot } from "../../lib/notebook/mod.ts";
import { render } from "../../lib/output/picture.ts";
import { withPlainColors } from "../../lib/output/svg/plain_colors.ts";
import { ZOOM } from "../../lib/output/zoom.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { GAMES, MARKS } from "../notebook/marks.ts";
import { browserTest, withPage } from "../system/browser.ts";
import { svgOf } from "./support.ts";
import { assertRefused } from "../support.ts";

const COLORS = [
  "light-dark(#ccc, #555)",
  "rebeccapurple",
  "SteelBlue",
  "transparent",
  "#0a84",
  "rgb(200 30 90 / 0.5)",
  "rgb(20% 60% 40%)",
  "hsl(200 80% 50%)",
  "hsl(0.1turn 80% 50% / 40%)",
  "hwb(90 20% 10%)",
  "lab(60 40 -30)",
  "lch(70 40 140)",
  "oklab(0.7 0.1 0.1)",
  "oklch(70% 0.15 250)",
  "oklch(0.8 0.37 145)",
  "color(display-p3 0.8 0.4 0.2)",
  "color-mix(in srgb, red, blue)",
  "color-mix(in oklab, red 30%, white)",
  "color-mix(in oklch, 25% gold, rgb(0 0 255 / 0.5))",
  "color-mix(in hsl, teal 20%, orange 40%)",
  "color-mix(in srgb, currentColor 40%, transparent)",
  "color-mix(in lab, var(--accent), light-dark(white, black) 20%)",
  "rgb(from teal b g calc(r + 20))",
  "var(--accent)",
  "var(--unset, oklch(0.6 0.2 20))",
  "currentColor",
];

function swatches(colors: string[]) {
  return Plot.plot({
    style: "--accent: lch(60 60 50); color: hsl(280 60% 40%); background: oklch(0.95 0.03 90)",
    axis: null,
    height: 80,
    marks: colors.map((fill, x) => Plot.cell([x], { x: (x) => x, fill })),
  });
}

Deno.test("a colour that cannot be drawn gets a notice", () => {
  const noticesFor = (colors: string[]) => withPlainColors(svgOf(swatches(colors))).notices;
  assertEquals(noticesFor(COLORS), []);
  for (const color of ["var(--unset)", "rgb(1 2)", "color-mix(in srgb, red, bleu)"]) {
    assertStringIncludes(noticesFor([color]).join(), `"${color}" cannot be drawn`);
  }
});

Deno.test("a scale blends any colour that can be read, and refuses the rest", () => {
  const ramp = (last: string) =>
    Plot.dot(GAMES, { x: "n", fill: "n" }).plot({ color: { range: ["white", last] } });
  assertEquals(svgOf(ramp("rgb(200 0 50)")), svgOf(ramp("#c80032")));
  assertRefused(() => toFigure(ramp("rgb(1 2)")), "cannot blend");
});

/** Squares this wide are compared by their mean colour, since renderers smooth edges differently. */
const SQUARE = 6;

/** The greatest difference, from 0 to 255, between our PNG and a browser's picture of the SVG. */
async function differenceOf(page: Page, figure: ReturnType<typeof Plot.plot>): Promise<number> {
  // Each renderer has its own fonts.
  for (const text of figure.querySelectorAll("text")) text.remove();
  const { png, notices } = await render(toFigure(figure));
  assertEquals(notices, []);
  const ours = decode(png);
  const ourPixels = convertIndexedToRgb(ours);
  // This is the SVG as Plot coloured it, so the browser reads each colour for itself.
  await page.setContent(`<body style="margin:0">${svgOf(figure)}`);
  const theirs = decode(await page.locator("body > svg").screenshot());
  assertEquals([theirs.width, theirs.height], [ours.width, ours.height]);

  const sums = new Float64Array(ourPixels.length);
  for (let pixel = 0; pixel < ours.width * ours.height; pixel++) {
    const row = Math.floor(pixel / ours.width / SQUARE);
    const square = row * ours.width + Math.floor(pixel % ours.width / SQUARE);
    for (let band = 0; band < 3; band++) {
      const their = theirs.data[theirs.channels * pixel + band]!;
      sums[3 * square + band]! += ourPixels[3 * pixel + band]! - their;
    }
  }
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / SQUARE ** 2;
}

browserTest("a PNG is the picture that a browser makes of the SVG", () =>
  withPage(async (page) => {
    for (const color of COLORS) {
      const difference = await differenceOf(page, swatches([color]));
      assert(difference <= 3, `${color} is out by ${difference}`);
    }
    const place = { x: "n", y: "win" };
    const marks: [string, Plot.Markish][] = [
      ...Object.entries(MARKS).map((
        [name, [make]],
      ): [string, Plot.Markish] => [name, make({ fx: "seat" })]),
      ["area", Plot.areaY(GAMES, { ...place, fill: "oklch(0.7 0.1 200)" })],
      ["regression", Plot.linearRegressionY(GAMES, place)],
      ["density", Plot.density(GAMES, { ...place, fill: "density" })],
      ["waffle", Plot.waffleY([30, 12], { x: ["a", "b"], fill: "rebeccapurple" })],
      ["tree", Plot.tree(["a/b", "a/c"])],
      ["markers", Plot.line(GAMES, { ...place, marker: "circle", stroke: "hsl(20 90% 50%)" })],
      [
        "arrows",
        Plot.link(GAMES.slice(0, 5), {
          x1: 0,
          y1: 0,
          x2: "n",
          y2: "win",
          markerEnd: "arrow",
          stroke: "red",
        }),
      ],
      [
        "raster",
        Plot.raster(["lab(60 40 -30)", "gold"], {
          width: 2,
          height: 1,
          imageRendering: "pixelated",
        }),
      ],
    ];
    const wrong: string[] = [];
    for (const [name, mark] of marks) {
      const difference = await differenceOf(
        page,
        Plot.plot({ width: 360, height: 200, marks: [mark] }),
      );
      if (difference > 32) wrong.push(`${name} is out by ${difference}`);
    }
    assertEquals(wrong, []);
  }, { deviceScaleFactor: ZOOM }));
