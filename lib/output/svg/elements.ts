/** What Plot draws, as plain SVG. Its titles, captions and swatches are HTML, which a PNG is not. */
import { textWidth } from "../../answers/charts/labels.ts";
import { FONT_SIZE, PAPER } from "../../answers/charts/theme.ts";
import { escapeHtml } from "../html.ts";
import { type Block, column, flow, padded, paragraph, type TextStyle } from "./blocks.ts";

/** What a plot's own `<svg>` passes on to its marks. The page chooses the font. */
const INHERITED = ["fill", "font-size", "text-anchor", "style", "aria-label", "aria-description"];
const SWATCH_GAP = 16;

/** A plot, a legend, or a figure that holds both. Text wraps at the plot's width, or `minWidth`. */
export function blockOf(element: Element, heading: TextStyle, minWidth: number): Block {
  const parts = element.localName === "figure" ? [...element.children] : [element];
  const plot = plotIn(element);
  const width = Math.max(minWidth, Number(plot?.getAttribute("width") ?? 0));
  return column(parts.map((part) => {
    if (part === plot) return { ...svgBlock(part), origins: [{ x: 0, y: 0 }] };
    if (isLegend(part)) return padded(legendBlock(part, width), 0, 4);
    return paragraph(part.textContent ?? "", part.localName === "h2" ? heading : "note", width);
  }));
}

/** The `<svg>` that holds the marks. */
export function plotIn(element: Element): Element | undefined {
  const parts = element.localName === "figure" ? [...element.children] : [element];
  return parts.findLast((part) => part.localName === "svg" && !isLegend(part));
}

export function isLegend(element: Element): boolean {
  return /-(ramp|swatches)\b/.test(element.getAttribute("class") ?? "");
}

/** A ramp, or swatches in lines of up to `width`. */
export function legendBlock(legend: Element, width: number): Block {
  if (legend.localName === "svg") return svgBlock(legend);
  const items = [...legend.children].filter(({ localName }) => localName !== "style");
  const size = parseFloat((legend as HTMLElement).style.fontSize) || FONT_SIZE;
  return flow(items.map((item) => swatchBlock(item, size)), SWATCH_GAP, width);
}

function swatchBlock(item: Element, size: number): Block {
  const swatch = item.querySelector("svg")!;
  const label = item.textContent ?? "";
  const start = Number(swatch.getAttribute("width")) + 5;
  const height = Number(swatch.getAttribute("height"));
  return {
    svg: serialize(swatch, PAPER) +
      `<text x="${start}" y="${height / 2}" dy="0.32em" font-size="${size}">` +
      `${escapeHtml(label)}</text>`,
    width: start + Math.ceil(textWidth(label, size)),
    height: Math.max(height, size) + 5,
  };
}

function svgBlock(svg: Element): Block {
  const width = Number(svg.getAttribute("width"));
  const height = Number(svg.getAttribute("height"));
  const style = svg.getAttribute("style") ?? "";
  const background = /(?:^|;)\s*background(?:-color)?\s*:\s*([^;]+)/.exec(style)?.[1];
  const paper = background
    ? `<rect width="${width}" height="${height}" fill="${escapeHtml(background)}"/>`
    : "";
  const inherited = [...svg.attributes].filter(({ name }) => INHERITED.includes(name));
  const inside = [...svg.childNodes].map((node) => serialize(node, background ?? PAPER)).join("");
  return { svg: `${paper}<g${attributesOf(inherited, PAPER)}>${inside}</g>`, width, height };
}

/** XML, with all text and attributes escaped. The DOM's own output is HTML, which is laxer. */
function serialize(node: Node, background: string): string {
  if (node.nodeType === node.TEXT_NODE) return escapeHtml(node.textContent!);
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const { localName, attributes, childNodes } = node as Element;
  if (localName === "style") return "";
  const inside = [...childNodes].map((child) => serialize(child, background)).join("");
  return `<${localName}${attributesOf([...attributes], background)}>${inside}</${localName}>`;
}

function attributesOf(attributes: readonly Attr[], background: string): string {
  return attributes.map(({ name, value }) => {
    // Plot's style sheet defines this variable, and a renderer of SVG alone has no variables.
    const plain = value === "var(--plot-background)" ? background : value;
    return ` ${name === "xlink:href" ? "href" : name}="${escapeHtml(plain)}"`;
  }).join("");
}
