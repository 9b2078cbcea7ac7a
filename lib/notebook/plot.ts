/** Observable Plot, with a document to draw in. */
import * as Plot from "@observablehq/plot";
import { isBlendable, rgbaOf } from "../output/css_color.ts";
import { document } from "../output/document.ts";
import { allowBigints, prepareMarkPlots } from "../output/patches.ts";

export * from "@observablehq/plot";

/** Plot's own `plot`. The result shows itself in a cell, and `show` and `save` take it. */
export function plot(options: Plot.PlotOptions = {}): ReturnType<typeof Plot.plot> {
  return Plot.plot(prepared(options));
}

/** Plot's own `legend`. */
export function legend(
  options: Parameters<typeof Plot.legend>[0] = {},
): ReturnType<typeof Plot.legend> {
  return Plot.legend(prepared(options));
}

/** Plot would blend a colour such as `oklch()` as black, so a range is put in a form that it knows. */
function prepared<Options extends { color?: Plot.ScaleOptions | string }>(
  options: Options,
): Options {
  const scale = typeof options.color === "object" ? options.color : undefined;
  const color = scale?.range && { color: { ...scale, range: Array.from(scale.range, blendable) } };
  return { document, ...options, ...color };
}

function blendable(color: unknown): unknown {
  const rgba = typeof color === "string" && !isBlendable(color) && rgbaOf(color);
  return rgba ? `rgba(${rgba})` : color;
}

prepareMarkPlots(prepared);
allowBigints();
