/** A chart as one standalone SVG. Plot would put the title and legend outside it, in HTML. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { escapeHtml } from "../formats/html.ts";
import { printable } from "../input.ts";
import type { Chart } from "./chart.ts";
import { legendSvg } from "./legend.ts";
import { FONT, FONT_SIZE, INK, MUTED, PAPER, textWidth, WIDTH } from "./theme.ts";

const PADDING = 20;

export interface Drawing {
  svg: string;
  width: number;
  height: number;
  /** Where the top left corner of the first panel lies. */
  origin: { x: number; y: number };
}

export function draw(chart: Chart): Drawing {
  const panels = chart.panels.map((options) =>
    drawPanel({ ...(chart.color && { color: chart.color }), ...options })
  );
  const { columns = panels.length } = chart;
  const placed: string[] = [];
  let x = 0;
  let y = 0;
  let inner = 0;
  let bottom = 0;
  panels.forEach(({ svg, width, height }, i) => {
    if (i % columns === 0) [x, y] = [0, i === 0 ? 0 : bottom + PADDING];
    placed.push(`<g transform="translate(${x},${y})">${svg}</g>`);
    [x, inner, bottom] = [x + width, Math.max(inner, x + width), Math.max(bottom, y + height)];
  });
  inner = Math.max(inner, 560);

  const heading: string[] = [];
  let top = PADDING;
  const write = (text: string, size: number, style: string): void => {
    for (const line of wrap(text, size, inner)) {
      heading.push(
        `<text x="${PADDING}" y="${top + size}" font-size="${size}" ${style}>${
          escapeHtml(line)
        }</text>`,
      );
      top += size + 6;
    }
  };
  write(chart.title, 18, 'font-weight="bold"');
  write(chart.subtitle ?? "", 13, `fill="${MUTED}"`);
  if (chart.color) {
    const legend = legendSvg(chart.color, inner);
    heading.push(`<g transform="translate(${PADDING},${top + 6})">${legend.svg}</g>`);
    top += legend.height + 6;
  }
  const width = inner + 2 * PADDING;
  const height = top + bottom + PADDING;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" role="img" color="${INK}" fill="${INK}" ` +
    `font-family="${FONT}" font-size="${FONT_SIZE}">`,
    `<title>${escapeHtml(chart.title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...heading,
    `<g transform="translate(${PADDING},${top})">${placed.join("\n")}</g>`,
    "</svg>\n",
  ].join("\n");
  return { svg, width, height, origin: { x: PADDING, y: top } };
}

function drawPanel(options: Plot.PlotOptions): { svg: string; width: number; height: number } {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const plot = Plot.plot({ width: WIDTH, ...options, document, figure: false, className: "plot" });
  plot.querySelector("style")?.remove();
  return {
    svg: `<g text-anchor="middle">${[...plot.childNodes].map(serialize).join("")}</g>`,
    width: Number(plot.getAttribute("width")),
    height: Number(plot.getAttribute("height")),
  };
}

/** XML, with all text and attributes escaped. The DOM's own output is HTML, which is laxer. */
function serialize(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escapeHtml(node.textContent!);
  const { localName, attributes, childNodes } = node as Element;
  const written = [...attributes].map(({ name, value }) => ` ${name}="${escapeHtml(value)}"`).join(
    "",
  );
  return `<${localName}${written}>${[...childNodes].map(serialize).join("")}</${localName}>`;
}

function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
