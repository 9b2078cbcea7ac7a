/** A panel with a point for every deal, and what pointing at it shows. */
import * as Plot from "@observablehq/plot";
import { onceEach } from "../../common/lists.ts";
import { nameInWords } from "../../common/phrases.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { cellText, percent } from "../cells.ts";
import { type HoverGrid, hoverLine } from "../charts/chart.ts";
import { marginFor, shortName } from "../charts/labels.ts";
import { numberAxis, panelTitle } from "../charts/marks.ts";
import { FONT_SIZE, INK } from "../charts/theme.ts";
import type { BothHands, DealGrid, HandRow } from "./every_deal.ts";
import type { Subject } from "./subject.ts";
import { WORDS } from "./words.ts";

/** Sizes at which each of 252 hands takes a whole number of pixels in the PNG. */
export const LARGE = 756;
export const SMALL = 378;

interface Band {
  label: string;
  start: number;
  middle: number;
}

/** Runs of hands in one category. */
function bandsOf(hands: readonly HandRow[]): Band[] {
  const starts = [...hands.keys()].filter((i) => hands[i]!.category !== hands[i - 1]?.category);
  return starts.map((start, i) => ({
    label: shortName(nameInWords(hands[start]!.category), 18),
    start,
    middle: (start + (starts[i + 1] ?? hands.length)) / 2,
  }));
}

/** One player's hands along a side of `size` pixels. */
function handAxis(
  label: string,
  hands: readonly HandRow[],
  size: number,
): { scale: Plot.ScaleOptions; margin: number; edges: number[] } {
  const bands = bandsOf(hands);
  const room = 1.3 * FONT_SIZE * hands.length / size;
  const named: Band[] = [];
  for (const band of bands) {
    if (band.middle - (named.at(-1)?.middle ?? -Infinity) >= room) named.push(band);
  }
  return {
    scale: numberAxis(label, {
      domain: [0, hands.length],
      ticks: named.map(({ middle }) => middle),
      tickFormat: (_, i) => named[i]!.label,
      tickSize: 3,
    }),
    margin: marginFor(named.map(({ label }) => label)),
    edges: (bands.length === named.length ? bands : []).slice(1).map(({ start }) => start),
  };
}

interface DealFrame {
  /** The side of the square of deals, in pixels. */
  size: number;
  title?: string;
  yAxis?: boolean;
  /** What to call the axis of rows, and that of columns. */
  axes?: readonly [string, string];
}

/** `values` has an entry for each deal, A's hand changing slowest. */
export function dealPanel(
  [mine, theirs]: BothHands,
  values: (number | string)[],
  { size, title, yAxis = true, axes }: DealFrame,
): Plot.PlotOptions {
  const x = handAxis(axes?.[1] ?? WORDS.openingHandOf({ player: "B" }), theirs, size);
  const y = handAxis(axes?.[0] ?? WORDS.openingHandOf({ player: "A" }), mine, size);
  const margins = {
    marginLeft: yAxis ? y.margin : 30,
    marginRight: 6,
    marginTop: title ? 30 : 8,
    marginBottom: Math.ceil(0.65 * x.margin) + 18,
  };
  const line = { stroke: INK, strokeOpacity: 0.55, strokeWidth: 0.5, shapeRendering: "crispEdges" };
  return {
    ...margins,
    width: margins.marginLeft + size + margins.marginRight,
    height: margins.marginTop + size + margins.marginBottom,
    x: { ...x.scale, tickRotate: -40 },
    y: { ...y.scale, axis: yAxis ? "left" : null },
    marks: [
      Plot.raster(values, {
        width: theirs.length,
        height: mine.length,
        imageRendering: "pixelated",
      }),
      Plot.ruleX(x.edges, line),
      Plot.ruleY(y.edges, line),
      Plot.frame(line),
      title ? panelTitle(shortName(title, 52)) : null,
    ],
  };
}

/** Without `exact` it is short, since several panels of fractions would outweigh their picture. */
export function payoffLine(
  { payoff: name }: Subject,
  exact: boolean,
): (deal: { payoff: Fraction }) => string {
  return onceEach(({ payoff }) => payoff.toNumber(), ({ payoff }) =>
    WORDS.payoffLine({
      name,
      payoff: exact ? cellText(payoff, payoff.denominator < 1e9) : percent(payoff, 0),
    }));
}

/** The first of `lines` says what the colour shows. */
export function hoverGrid<T>(
  { hands, deals }: DealGrid<T>,
  ...lines: ((deal: T) => string)[]
): HoverGrid {
  const namesOf = (player: string, own: readonly HandRow[]): string[] =>
    own.map(({ hand, category }) =>
      WORDS.holds({ player, hand: `${cellText(hand)} (${nameInWords(category)})` })
    );
  return {
    rows: namesOf("A", hands[0]),
    columns: namesOf("B", hands[1]),
    lines: lines.map((textOf) => hoverLine(deals.map(textOf))),
  };
}
