import * as Plot from "@observablehq/plot";
import { range } from "../exact/integers.ts";
import { escapeHtml } from "../formats/html.ts";
import { FAINT, textWidth } from "./theme.ts";

const LINE = 22;
const RAMP_STEPS = 100;
const RAMP_WIDTH = 300;

/** The legend of a colour scale, on one line where it fits in `width`. */
export function legendSvg(
  color: Plot.ScaleOptions,
  width: number,
): { svg: string; height: number } {
  const scale = Plot.scale({ color });
  const domain = [...color.domain!];
  const format = typeof color.tickFormat === "function" ? color.tickFormat : String;
  const text = (x: number, y: number, words: string, style: string = ""): string =>
    `<text x="${x}" y="${y + 11}" ${style}>${escapeHtml(words)}</text>`;
  const box = (x: number, y: number, width: number, style: string): string =>
    `<rect x="${x}" y="${y}" width="${width}" height="14" ${style}/>`;
  const label = color.label ?? "";
  const start = label ? Math.ceil(textWidth(label)) + 20 : 0;
  const parts = [text(0, 0, label, 'font-weight="bold"')];

  if (scale.type === "ordinal") {
    let x = start;
    let y = 0;
    domain.forEach((value, i) => {
      const words = format(value, i);
      const needed = Math.ceil(textWidth(words)) + 38;
      if (x + needed > width) [x, y] = [start, y + LINE];
      parts.push(
        box(x, y, 14, `fill="${scale.apply(value)}" stroke="${FAINT}"`),
        text(x + 19, y, words),
      );
      x += needed;
    });
    return { svg: parts.join(""), height: y + LINE };
  }
  const valueAt = (share: number): number => domain[0] + share * (domain.at(-1) - domain[0]);
  const step = RAMP_WIDTH / RAMP_STEPS;
  for (const i of range(0, RAMP_STEPS - 1)) {
    const fill = scale.apply(valueAt((i + 0.5) / RAMP_STEPS));
    parts.push(box(start + i * step, 0, step, `fill="${fill}" shape-rendering="crispEdges"`));
  }
  [0, 0.25, 0.5, 0.75, 1].forEach((share, i) =>
    parts.push(
      text(start + share * RAMP_WIDTH, 17, format(valueAt(share), i), 'text-anchor="middle"'),
    )
  );
  return { svg: parts.join(""), height: LINE + 14 };
}
