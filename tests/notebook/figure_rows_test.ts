import { Plot } from "../../lib/notebook/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { recordsOf } from "../output/support.ts";
import { type Columns, FACETINGS, GAMES, MARKS } from "./marks.ts";
import { panelOf, type Plotted, type Shape, shapesOf } from "./read_back.ts";

/** Plot insets a bin by a pixel, and rounds a band. */
const PIXELS = 1.01;

/** Whether a shape is where, and as, a line of the CSV says. */
function matches(figure: Plotted, shape: Shape, cells: Columns): boolean {
  const through = (name: Plot.ScaleName, cell: string) =>
    figure.scale(name)?.apply(Number.isNaN(Number(cell)) ? cell : Number(cell)) ?? cell;
  const isPlaced = (axis: "x" | "y"): boolean => {
    const ends = [cells[axis], cells[`${axis}1`], cells[`${axis}2`]].filter((end) =>
      end !== undefined
    );
    if (ends.length === 0) return true;
    const [low, high] = shape[axis];
    const { bandwidth } = figure.scale(axis)!;
    const pixels = ends.map((end) => through(axis, end));
    if (bandwidth !== undefined) {
      return Math.abs(pixels[0] + bandwidth / 2 - (low + high) / 2) <= PIXELS;
    }
    if (ends.length === 1 && low !== high) pixels.push(through(axis, "0"));
    return Math.abs(Math.min(...pixels) - low) <= PIXELS &&
      Math.abs(Math.max(...pixels) - high) <= PIXELS;
  };
  const isPainted = (paint: "fill" | "stroke"): boolean =>
    cells[paint] === undefined ||
    shape.element.getAttribute(paint) === through("color", cells[paint]);
  return isPlaced("x") && isPlaced("y") && isPainted("fill") && isPainted("stroke") &&
    (cells.r === undefined || Number(shape.element.getAttribute("r")) === through("r", cells.r)) &&
    (cells.text === undefined || shape.element.textContent === cells.text);
}

/** Each line of the CSV is one shape in the picture, in the panel that it names, and none is left. */
function assertDrawn(
  figure: Plotted,
  kinds: Record<string, Columns>,
  facets: { fx?: string; fy?: string },
  name: string,
) {
  const shapes = new Map(Object.keys(kinds).map((kind) => [kind, shapesOf(figure, kind)]));
  const records = recordsOf(figure);
  assert(records.length > 0, name);
  for (const record of records) {
    const kind = record.mark ?? Object.keys(kinds)[0]!;
    const cells = Object.entries(kinds[kind]!).map(([channel, key]) => [channel, record[key]]);
    const message = `${name}: ${JSON.stringify(record)}`;
    assert(cells.every(([, cell]) => cell), message);
    const left = shapes.get(kind)!;
    const found = left.findIndex((shape) =>
      matches(figure, shape, Object.fromEntries(cells)) &&
      Object.entries(facets).every(([axis, key]) =>
        panelOf(figure, axis as "fx" | "fy", shape) === record[key]
      )
    );
    assert(found >= 0, `${message} is not drawn`);
    left.splice(found, 1);
  }
  assertEquals([...shapes.values()].flat().length, 0, `${name}: shapes with no line in the CSV`);
}

for (const [name, [make, kinds]] of Object.entries(MARKS)) {
  Deno.test(`a plot's CSV is what it draws: ${name}`, () => {
    for (const [faceting, [ofMark, ofPlot, columns]] of Object.entries(FACETINGS)) {
      const figure = Plot.plot({ width: 900, height: 900, ...ofPlot, marks: [make(ofMark)] });
      assertDrawn(figure, kinds, columns, faceting);
    }
  });
}

Deno.test("a row that is drawn in another's panel has a line for each panel", () => {
  const place = { x: "n", y: "win" };
  const facet = { data: GAMES, x: "kind" };
  for (const mode of ["exclude", null] as const) {
    const figure = Plot.plot({ facet, marks: [Plot.dot(GAMES, { ...place, facet: mode })] });
    assertDrawn(figure, { dot: place }, { fx: "fx" }, `${mode}`);
  }
});

Deno.test("a row that is listed twice is drawn twice, and marks that share it share its line", () => {
  const row = { kind: "a", n: 2 };
  const place = { x: "kind", y: "n" };
  const bars = Plot.barY([row, row], place).plot();
  assertDrawn(bars, { bar: { x: "kind", y1: "y1", y2: "y2" } }, {}, "twice");
  const both = Plot.plot({
    marks: [Plot.dot([row], place), Plot.text([row], { ...place, text: "n" })],
  });
  assertEquals(recordsOf(both), [{ kind: "a", n: "2" }]);
});

Deno.test("a count that equals another column by chance keeps its own", () => {
  const bars = Plot.barY([1, 2, 2], Plot.groupX({ y: "count" }, { x: (face) => face }));
  assertEquals(recordsOf(bars), [{ x: "1", frequency: "1" }, { x: "2", frequency: "2" }]);
});

Deno.test("each line names the marks that drew it, beside a reader's own column of that name", () => {
  const rows = [{ mark: 7 }, { mark: 8 }];
  const marks = [Plot.dot([rows[1]], { x: "mark" }), Plot.dot(rows, { x: "mark" })];
  assertEquals(recordsOf(Plot.plot({ marks })), [
    { plot_mark: "dot, dot 2", mark: "8" },
    { plot_mark: "dot 2", mark: "7" },
  ]);
});

Deno.test("contours give their points, a waffle its counts, and a sampled raster its pixels", () => {
  const place = { x: "n", y: "win", fx: "seat" };
  for (const mark of [Plot.density(GAMES, place), Plot.contour(GAMES, { ...place, fill: "n" })]) {
    assertEquals(recordsOf(mark), recordsOf(GAMES));
  }
  const counted = () => Plot.groupX({ y: "count" }, { x: "kind", fx: "seat" });
  assertEquals(recordsOf(Plot.waffleY(GAMES, counted())), recordsOf(Plot.barY(GAMES, counted())));
  const fill = (x: number, _y: number, { fx }: { fx: number }) => x + fx;
  const raster = Plot.raster({ width: 2, height: 1, fill, fx: [10, 20] } as object);
  assertEquals(recordsOf(raster).map(Object.values).join(" "), "10,10.5 10,11.5 20,20.5 20,21.5");
});

Deno.test("the rows are those that were drawn, whatever the reader does to them afterwards", () => {
  const rows = [{ kind: "a", n: 2 }, { kind: "b", n: 1 }];
  const heights = [5, 6];
  const figure = Plot.dot(rows, { x: "n", y: heights }).plot();
  rows.reverse()[0]!.n = 9;
  heights.reverse();
  assertEquals(recordsOf(figure), [{ kind: "a", n: "2", y: "5" }, { kind: "b", n: "1", y: "6" }]);
});

Deno.test("a column that a scale has changed does not keep its name", () => {
  const rows = [{ kind: "a", win: 0.25 }, { kind: "a", win: 0.75 }];
  const drawnOn = (y: object) =>
    recordsOf(Plot.barY(rows, Plot.groupX({ y: "mean" }, { x: "kind", y: "win" })).plot({ y }));
  assertEquals(drawnOn({ percent: true }), [{ kind: "a", win_percent: "50" }]);
  assertEquals(drawnOn({ transform: (win: number) => 3 * win }), [{ kind: "a", y: "1.5" }]);
});

Deno.test("a stacked group has its own size, and rules that plot numbers are no guides", () => {
  const rows = ["a", "b", "b"].map((team) => ({ kind: "x", team }));
  const bars = Plot.barY(rows, Plot.groupX({ y: "count" }, { x: "kind", fill: "team" }));
  assertEquals(recordsOf(bars).map(({ y_length }) => y_length), ["1", "2"]);
  const stems = Plot.ruleX([7, 8], { x: (_, i) => i, y: (n) => n });
  const marks = [Plot.ruleY([0]), stems, Plot.dot([[3, 4]])];
  assertEquals(recordsOf(Plot.plot({ marks })).map(({ y }) => y), ["7", "8", "4"]);
});
