/** Plot's common marks and transforms, each with the CSV columns that should hold what it draws. */
import { Fraction } from "../../lib/mod.ts";
import { Plot } from "../../lib/notebook/mod.ts";

/** Panels of unequal sizes, with one outlier and one missing score. A team is its own colour. */
export const GAMES = Array.from({ length: 60 }, (_, n) => ({
  n,
  kind: "abc"[n % 3]!,
  team: n % 5 < 2 ? "red" : "blue",
  seat: n < 22 ? "first" : "second",
  opponents: n % 7 < 3 ? 1 : 2,
  win: new Fraction((n * n) % 23 + 1, 25),
  score: n === 31 ? 40 : n === 8 ? undefined : (n * 5) % 11,
}));

/** The columns of one kind of mark. `x` or `y` is a point or a band, or else a length from zero. */
export type Columns = Partial<
  Record<"x" | "x1" | "x2" | "y" | "y1" | "y2" | "fill" | "stroke" | "r" | "text", string>
>;

type Case = [make: (facets: object) => Plot.Markish, columns: Record<string, Columns>];

const XY = { x: "n", y: "win" };
const STACKED = { y1: "y1", y2: "y2" };
const BINNED = { x1: "x1", x2: "x2" };
const COUNT = { y: "count" } as const;

// deno-fmt-ignore
export const MARKS: Record<string, Case> = {
  dot: [(f) => Plot.dot(GAMES, { ...XY, fill: "kind", ...f }), { dot: { ...XY, fill: "kind" } }],
  "dot with a gap": [(f) => Plot.dot(GAMES, { x: "n", y: "score", ...f }), { dot: { x: "n", y: "score" } }],
  accessor: [(f) => Plot.dot(GAMES, { x: "n", y: ({ n }) => n * n, ...f }), { dot: { x: "n", y: "y" } }],
  line: [(f) => Plot.line(GAMES, { x: "n", y: "score", stroke: "kind", ...f }), { line: { x: "n", y: "score", stroke: "kind" } }],
  tick: [(f) => Plot.tickY(GAMES, { x: "kind", y: "win", ...f }), { tick: { x: "kind", y: "win" } }],
  stack: [(f) => Plot.barY(GAMES, { x: "kind", y: "win", fill: "team", ...f }), { bar: { x: "kind", ...STACKED, fill: "team" } }],
  bin: [(f) => Plot.rectY(GAMES, Plot.binX(COUNT, { x: "win", ...f })), { rect: { ...BINNED, y: "frequency" } }],
  "one bin from zero": [(f) => Plot.rectY(GAMES, Plot.binX(COUNT, { x: "win", thresholds: [0, 1], domain: [0, 1], ...f })), { rect: { ...BINNED, y: "frequency" } }],
  "stacked bin": [(f) => Plot.rectY(GAMES, Plot.binX(COUNT, { x: "win", thresholds: 2, fill: "team", ...f } as object)), { rect: { ...BINNED, ...STACKED, fill: "team" } }],
  "bin in two ways": [(f) => Plot.rect(GAMES, Plot.bin({ fill: "count" }, { ...XY, ...f })), { rect: { ...BINNED, ...STACKED, fill: "frequency" } }],
  group: [(f) => Plot.barY(GAMES, Plot.groupX(COUNT, { x: "kind", ...f })), { bar: { x: "kind", y: "frequency" } }],
  "sorted mean": [(f) => Plot.barX(GAMES, Plot.groupY({ x: "mean" }, { x: "win", y: "kind", sort: { y: "-x" }, ...f })), { bar: { x: "win", y: "kind" } }],
  "normalized stack": [(f) => Plot.barY(GAMES, Plot.groupX(COUNT, { x: "kind", fill: "team", offset: "normalize", ...f } as object)), { bar: { x: "kind", ...STACKED, fill: "team" } }],
  cell: [(f) => Plot.cell(GAMES, Plot.group({ fill: "count" }, { x: "kind", y: "team", ...f })), { cell: { x: "kind", y: "team", fill: "frequency" } }],
  text: [(f) => Plot.text(GAMES, Plot.group({ text: "count" }, { x: "kind", y: "team", ...f })), { text: { x: "kind", y: "team", text: "frequency" } }],
  hexbin: [(f) => Plot.dot(GAMES, Plot.hexbin({ fill: "count" }, { ...XY, binWidth: 60, ...f })), { dot: { ...XY, fill: "frequency" } }],
  "hexbin of single points": [(f) => Plot.dot(GAMES, Plot.hexbin({ fill: "count" }, { ...XY, binWidth: 2, ...f })), { dot: { ...XY, fill: "frequency" } }],
  dodge: [(f) => Plot.dot(GAMES, Plot.dodgeY({ x: ({ n }) => n % 9, ...f })), { dot: { x: "x" } }],
  "sized dot": [(f) => Plot.dot(GAMES, Plot.group({ r: "count" }, { x: "kind", y: "team", ...f })), { dot: { x: "kind", y: "team", r: "frequency" } }],
  window: [(f) => Plot.lineY(GAMES, Plot.windowY({ k: 3, strict: true }, { ...XY, ...f })), { line: { x: "n", y: "y" } }],
  normalize: [(f) => Plot.lineY(GAMES, Plot.normalizeY("sum", { ...XY, ...f })), { line: { x: "n", y: "y" } }],
  cumsum: [(f) => Plot.lineY(GAMES, Plot.mapY("cumsum", { x: "n", y: "opponents", ...f })), { line: { x: "n", y: "y" } }],
  select: [(f) => Plot.dot(GAMES, Plot.selectMaxY({ ...XY, z: "kind", ...f })), { dot: XY }],
  filter: [(f) => Plot.dot(GAMES, { ...XY, filter: ({ n }) => n % 4 === 1, ...f }), { dot: XY }],
  sort: [(f) => Plot.dot(GAMES, { ...XY, sort: { channel: "-y" }, ...f }), { dot: XY }],
  "first two": [(f) => Plot.tickY(GAMES, { x: "kind", y: "win", sort: { x: "y", limit: 2 }, ...f }), { tick: { x: "kind", y: "win" } }],
  box: [(f) => Plot.boxY(GAMES, { x: "kind", y: "score", ...f }), {
    rule: { x: "kind", ...STACKED },
    bar: { x: "kind", ...STACKED },
    tick: { x: "kind", y: "score" },
    dot: { x: "kind", y: "score" },
  }],
  "dots and their mean": [(f) => [Plot.dot(GAMES, { ...XY, ...f }), Plot.ruleY(GAMES, Plot.groupZ({ y: "mean" }, { y: "win", ...f }))], { dot: XY, rule: { y: "win" } }],
};

/** Each way to ask for facets: the mark's options, the plot's, and the columns that name a panel. */
// deno-fmt-ignore
export const FACETINGS: Record<string, [mark: object, plot: Plot.PlotOptions, { fx?: string; fy?: string }]> = {
  none: [{}, {}, {}],
  fx: [{ fx: "seat" }, {}, { fx: "seat" }],
  fy: [{ fy: "opponents" }, {}, { fy: "opponents" }],
  both: [{ fx: "seat", fy: "opponents" }, {}, { fx: "seat", fy: "opponents" }],
  "top level": [{}, { facet: { data: GAMES, x: "seat", y: "opponents" } }, { fx: "seat", fy: "opponents" }],
  reversed: [{ fx: "seat" }, { fx: { reverse: true } }, { fx: "seat" }],
  "one panel of two": [{ fx: "seat" }, { fx: { domain: ["second"] } }, { fx: "seat" }],
};
