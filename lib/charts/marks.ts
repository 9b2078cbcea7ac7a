/** Kinds of panel that several charts use. */
import * as Plot from "@observablehq/plot";
import { encode } from "fast-png";
import type { Fraction } from "../exact/fraction.ts";
import { base64 } from "./png.ts";
import { INK, marginFor, PAPER, tickPercent } from "./theme.ts";

/** A square of a heatmap. */
export interface Square {
  x: string | number;
  y: string | number;
  value: Fraction;
}

function channelsOf(color: string): number[] {
  if (color.startsWith("#")) return color.match(/\w\w/g)!.map((hex) => parseInt(hex, 16));
  return color.match(/\d+/g)!.map(Number);
}

/** The ink that reads best on a colour. */
function inkOn(color: string): string {
  const [red, green, blue] = channelsOf(color);
  return 0.299 * red! + 0.587 * green! + 0.114 * blue! < 140 ? PAPER : INK;
}

/** A percentage for a small square. Only a certainty reads as 0 or 100. */
function shortPercent(value: Fraction, digits: number): string {
  const text = value.toPercent(digits).slice(0, -1);
  const least = 10 ** -digits;
  if (value.denominator === 1n) return value.toPercent(0).slice(0, -1);
  return Number(text) === 0 ? `<${least}` : Number(text) === 100 ? `>${100 - least}` : text;
}

/** Coloured squares with their percentages, or without if `digits` is undefined. */
export function heatmapMarks(
  squares: readonly Square[],
  color: Plot.ScaleOptions,
  digits: number | undefined,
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
        text: ({ value }: Square) => shortPercent(value, digits),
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
export function numberAxis(label: string, more: Plot.ScaleOptions = {}): Plot.ScaleOptions {
  return { label, tickFormat: String, labelAnchor: "center", labelArrow: "none", ...more };
}

/** An axis of probabilities. */
export function percentAxis(label: string, more: Plot.ScaleOptions = {}): Plot.ScaleOptions {
  return numberAxis(label, { tickFormat: tickPercent, grid: true, ...more });
}

/** A part of a bar that runs from 0 to 100%. */
export interface Share {
  bar: string;
  part: string;
  value: Fraction;
}

/** Horizontal bars divided into shares, labelled where there is room, in groups of `together`. */
export function sharePanel(
  shares: readonly Share[],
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
  return {
    height: 22 * bars.length + 55,
    marginTop: 10,
    marginBottom: 45,
    marginLeft: marginFor(bars),
    x: percentAxis(x, { domain: [0, 1], grid: false, ticks: 5 }),
    y: bandAxis(y, bars, { padding: 0.14 }),
    marks: [
      Plot.barX(parts, { x1: "x1", x2: "x2", y: "bar", fill: "part", stroke: PAPER }),
      [INK, PAPER].map((ink) =>
        Plot.text(
          parts.filter(({ x1, x2, part }) => x2 - x1 > 0.045 && inkOn(apply(part)) === ink),
          {
            x: "x",
            y: "bar",
            text: ({ value }: Share) => shortPercent(value, 1),
            fill: ink,
            fontSize: 11,
          },
        )
      ),
    ],
  };
}

/** A heading above a panel. */
export function panelTitle(text: string, dy: number = -20): Plot.Markish {
  return Plot.text([text], { frameAnchor: "top", dy, fontWeight: "bold", fontSize: 13 });
}

/**
 * A square grid of colours, row 0 at the bottom, as an image that fills a panel of `size`.
 * As rectangles, 252 x 252 would take 8 MB; Plot's own raster mark needs a native canvas.
 */
export function gridImage(
  count: number,
  size: number,
  colorAt: (row: number, column: number) => string,
): Plot.Markish {
  const data = new Uint8Array(count * count * 3);
  const channels = new Map<string, number[]>();
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      const color = colorAt(row, column);
      if (!channels.has(color)) channels.set(color, channelsOf(color));
      data.set(channels.get(color)!, 3 * ((count - 1 - row) * count + column));
    }
  }
  const src = `data:image/png;base64,${
    base64(encode({ width: count, height: count, data, channels: 3 }))
  }`;
  return Plot.image([0], {
    src,
    frameAnchor: "middle",
    width: size,
    height: size,
    imageRendering: "optimizeSpeed",
  });
}
