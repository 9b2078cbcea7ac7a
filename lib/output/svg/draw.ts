/** A chart or a Plot figure as one standalone SVG. */
import * as Plot from "@observablehq/plot";
import { type Chart, type Figure, isFigure } from "../../answers/charts/chart.ts";
import { FONT, FONT_SIZE, INK, PAPER, WIDTH } from "../../answers/charts/theme.ts";
import { escapeHtml } from "../html.ts";
import { type Block, column, flow, padded, paragraph } from "./blocks.ts";
import { blockOf, legendBlock } from "./elements.ts";

const PADDING = 20;
const NARROW_PADDING = 6;
/** A narrow chart still leaves its title this much room. */
const MIN_WIDTH = 560;
const RAMP = { width: 300, height: 34, marginTop: 0, marginBottom: 19, tickSize: 4 };
const NARROW_RAMP = { width: 260, marginLeft: 12, marginRight: 20 };

type Plotted = ReturnType<typeof Plot.plot>;

/**
 * `document` is the browser's own, or one that stands in for it. Given the `room` of a narrow
 * screen, a chart's text wraps to that; its panels must fit `plotRoom(room)` already.
 */
export function drawPicture(picture: Chart | Figure, document: Document, room?: number): Block {
  const content = isFigure(picture)
    ? blockOf(picture.element, "title", 320)
    : chartBlock(picture, document, plotRoom(room));
  const { svg, ...page } = padded(content, paddingFor(room), paddingFor(room));
  const { width, height } = page;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" role="img" color="${INK}" fill="${INK}" ` +
    `font-family="${FONT}" font-size="${FONT_SIZE}" xml:space="preserve">`,
    `<title>${escapeHtml(picture.title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    svg,
    "</svg>\n",
  ];
  return { ...page, svg: lines.join("\n") };
}

function paddingFor(room: number = Infinity): number {
  return room < MIN_WIDTH ? NARROW_PADDING : PADDING;
}

/** The widest panel that a drawing of `room` pixels can hold. */
export function plotRoom(room: number = Infinity): number {
  return room - 2 * paddingFor(room);
}

function chartBlock(chart: Chart, document: Document, room: number): Block {
  const { panels, columns = panels.length } = chart;
  const { plots, shared } = plotPanels(chart, document);
  const blocks = plots.map((plot) => blockOf(plot, "panelTitle", 0));
  const rows = Map.groupBy(blocks, (_, i) => Math.floor(i / columns));
  const body = column([...rows.values()].map((row) => flow(row)), PADDING);
  const width = Math.max(body.width, Math.min(MIN_WIDTH, room));
  const whole = column([
    paragraph(chart.about ?? "", "note", width),
    paragraph(chart.title, width < MIN_WIDTH ? "panelTitle" : "title", width),
    paragraph(chart.subtitle ?? "", "note", width),
    ...shared && chart.color?.legend !== false ? [sharedLegend(shared, chart.color!, width)] : [],
    body,
    paragraph(chart.caption ?? "", "note", width),
  ]);
  return { ...whole, width };
}

/** Plots every panel. `shared` is one that was drawn in the chart's own colours. */
function plotPanels(chart: Chart, document: Document): { plots: Plotted[]; shared?: Plotted } {
  const { panels, color } = chart;
  const plotAll = (common?: Plot.ScaleOptions): Plotted[] =>
    panels.map((panel) => {
      // A panel in colours of its own would be misread by the chart's legend, so it gets its own.
      const own = panel.color && { legend: Boolean(color), ...panel.color };
      const style = typeof panel.style === "string"
        ? `font-size:${FONT_SIZE}px;${panel.style}`
        : { fontSize: `${FONT_SIZE}px`, ...panel.style };
      const shared = common && { ...common, legend: undefined };
      return Plot.plot({ width: WIDTH, ...panel, color: own ?? shared, style, document });
    });
  const sharing = (plots: Plotted[]): Plotted[] =>
    plots.filter((plot, i) => color && !panels[i]!.color && plot.scale("color")?.domain);

  let plots = plotAll(color);
  if (!color?.domain && sharing(plots).length > 1) {
    plots = plotAll({ ...color, domain: commonDomain(sharing(plots)) });
  }
  return { plots, shared: sharing(plots)[0] };
}

/** Left alone, each panel would fit the colours to its own data. */
function commonDomain(plots: readonly Plotted[]): unknown[] {
  const scales = plots.map((plot) => plot.scale("color")!);
  const values = [...new Set(scales.flatMap(({ domain }) => [...domain!]))];
  if (scales[0]!.type === "ordinal") return values;
  values.sort((x, y) => x - y);
  return scales[0]!.type === "threshold" ? values : [values[0], values.at(-1)];
}

/** Plot draws it from the very scale that coloured the marks. */
function sharedLegend(plot: Plotted, color: Plot.ScaleOptions, width: number): Block {
  const style = { fontSize: `${FONT_SIZE}px` };
  const kind = typeof color.legend === "string" && { legend: color.legend };
  const ramp = { ...RAMP, ...width < MIN_WIDTH && NARROW_RAMP };
  const legend = plot.legend("color", { ...ramp, ...kind, label: null, style })!;
  if (width < MIN_WIDTH) {
    const label = paragraph(color.label ?? "", "label", width);
    return padded(column([label, legendBlock(legend, width)]), 0, 4);
  }
  const label = paragraph(color.label ?? "", "label", width / 2);
  return padded(flow([label, legendBlock(legend, width - label.width - PADDING)], PADDING), 0, 4);
}
