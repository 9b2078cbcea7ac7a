/** Kinds of panel that several charts use. */
// @ts-types="@types/culori/fn"
import { parseHex, parseRgbLegacy } from "culori/fn";
import * as Plot from "@observablehq/plot";
import type { Fraction } from "../../exact/fraction.ts";
import { marginFor, textWidth } from "./labels.ts";
import { INK, PAPER, tickPercent } from "./theme.ts";

/** A square of a heatmap. */
export interface Square {
  x: string | number | boolean;
  y: string | number | boolean;
  value: Fraction;
}

/** The ink that reads best on a colour. */
export function inkOn(color: string): string {
  const { r, g, b } = (parseHex(color) ?? parseRgbLegacy(color))!;
  return 0.299 * r + 0.587 * g + 0.114 * b < 140 / 255 ? PAPER : INK;
}

/** A percentage for a small square. Only a certainty reads as 0 or 100. */
function shortPercent(value: Fraction, digits: number): string {
  const text = value.toPercent(digits).slice(0, -1);
  const least = 10 ** -digits;
  if (value.denominator === 1n) return value.toPercent(0).slice(0, -1);
  return Number(text) === 0 ? `<${least}` : Number(text) === 100 ? `>${100 - least}` : text;
}

/** Coloured squares with their percentages to so many `digits`, with other text, or with none. */
export function heatmapMarks(
  squares: readonly Square[],
  color: Plot.ScaleOptions,
  digits: number | ((value: Fraction) => string) | undefined,
  fontSize?: number,
): Plot.Markish[] {
  const { apply } = Plot.scale({ color });
  const fill = ({ value }: Square): number => value.toNumber();
  const label = (ink: string): Plot.Markish =>
    digits === undefined
      ? null
      : Plot.text(squares.filter((square) => inkOn(apply(fill(square))) === ink), {
        x: "x",
        y: "y",
        text: ({ value }: Square) =>
          typeof digits === "number" ? shortPercent(value, digits) : digits(value),
        fill: ink,
        fontSize,
      });
  return [Plot.cell([...squares], { x: "x", y: "y", fill }), label(INK), label(PAPER)];
}

/** An axis for a heatmap, in the order given. */
export function bandAxis(
  label: string | null,
  domain: Iterable<unknown>,
  more: Plot.ScaleOptions = {},
): Plot.ScaleOptions {
  return { type: "band", label, domain: [...new Set(domain)], padding: 0.04, tickSize: 0, ...more };
}

/** An axis of plain numbers. */
export function numberAxis(label: string, more: Plot.ScaleOptions): Plot.ScaleOptions {
  return { label, tickFormat: String, labelAnchor: "center", labelArrow: "none", ...more };
}

/** An axis of probabilities. */
export function percentAxis(label: string, more: Plot.ScaleOptions = {}): Plot.ScaleOptions {
  return numberAxis(label, { tickFormat: tickPercent, grid: true, ...more });
}

/** The margins of most panels: room for an axis and its label below. */
export const MARGINS = { marginTop: 10, marginBottom: 45 } as const;

/** A panel with a row for each of `labels`, named down its left side. */
export function rowFrame(labels: readonly string[], rowHeight: number): Plot.PlotOptions {
  return {
    ...MARGINS,
    height: rowHeight * labels.length + MARGINS.marginTop + MARGINS.marginBottom,
    marginLeft: marginFor(labels),
  };
}

/** A horizontal bar, with `text` at its end. `kind` is its value on the colour scale. */
interface Bar {
  label: string;
  value: number;
  kind: string | boolean;
  text: string;
}

/** Horizontal bars in the order given. */
export function barPanel(
  bars: readonly Bar[],
  { x, y }: { x: Plot.ScaleOptions; y: string },
): Plot.PlotOptions {
  const labels = bars.map(({ label }) => label);
  const place = { x: "value", y: "label" };
  return {
    ...rowFrame(labels, 21),
    marginRight: marginFor(bars.map(({ text }) => text)) - 20,
    x,
    y: bandAxis(y, labels, { padding: 0.15 }),
    marks: [
      Plot.barX([...bars], { ...place, fill: "kind" }),
      Plot.text([...bars], { ...place, text: "text", textAnchor: "start", dx: 5 }),
    ],
  };
}

/** A part of a bar that runs from 0 to 100%. */
export interface BarPart {
  bar: string;
  part: string;
  value: Fraction;
}

/** Horizontal bars divided into shares, labelled where there is room, in groups of `together`. */
export function sharePanel(
  shares: readonly BarPart[],
  color: Plot.ScaleOptions,
  { x, y, together = Infinity }: { x: string; y: string; together?: number },
): Plot.PlotOptions {
  const { apply } = Plot.scale({ color });
  const filled = new Map<string, number>();
  const parts = shares.map((share) => {
    const x1 = filled.get(share.bar) ?? 0;
    const x2 = x1 + share.value.toNumber();
    filled.set(share.bar, x2);
    return { ...share, x1, x2, x: (x1 + x2) / 2 };
  });
  // A gap is a band with no bar, whose label is blank but must still be its own.
  const bars = [...filled.keys()].flatMap((bar, i) =>
    i > 0 && i % together === 0 ? [" ".repeat(i), bar] : [bar]
  );

  const text = ({ value }: BarPart): string => shortPercent(value, 1);
  const label = { x: "x", y: "bar", text, fontSize: 11 };
  // The room is known only when the panel is drawn, at whatever width it then has.
  const whereRoomy: Plot.InitializerFunction = (data, facets, _channels, { x }) => {
    const fits = (part: typeof parts[number]): boolean =>
      x!(part.x2) - x!(part.x1) > textWidth(text(part), label.fontSize) + 4;
    return { facets: facets.map((index) => index.filter((i) => fits(data[i]))) };
  };
  return {
    ...rowFrame(bars, 22),
    x: percentAxis(x, { domain: [0, 1], grid: false, ticks: 5 }),
    y: bandAxis(y, bars, { padding: 0.14 }),
    marks: [
      Plot.barX(parts, { x1: "x1", x2: "x2", y: "bar", fill: "part", stroke: PAPER }),
      [INK, PAPER].map((ink) =>
        Plot.text(
          parts.filter(({ part }) => inkOn(apply(part)) === ink),
          Plot.initializer({ ...label, fill: ink }, whereRoomy),
        )
      ),
    ],
  };
}

/** A heading above a panel. */
export function panelTitle(text: string, dy: number = -20): Plot.Markish {
  return Plot.text([text], { frameAnchor: "top", dy, fontWeight: "bold", fontSize: 13 });
}
