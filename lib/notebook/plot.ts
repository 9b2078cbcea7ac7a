/** Observable Plot, with a document to draw in. */
import * as Plot from "@observablehq/plot";
import { document } from "../output/document.ts";
import { allowBigints, drawMarksIn } from "../output/patches.ts";

export * from "@observablehq/plot";

/** Plot's own `plot`. The result shows itself in a cell, and `show` and `save` take it. */
export function plot(options: Plot.PlotOptions = {}): ReturnType<typeof Plot.plot> {
  return Plot.plot({ document, ...options });
}

/** Plot's own `legend`. */
export function legend(
  options: Parameters<typeof Plot.legend>[0] = {},
): ReturnType<typeof Plot.legend> {
  const placed = { document, ...options };
  return Plot.legend(placed);
}

drawMarksIn(document);
allowBigints();
