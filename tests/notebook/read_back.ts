/** Reads the marks of a figure's SVG back through its scales, with no help from its data. */
import type { Plot } from "../../lib/notebook/mod.ts";

export type Plotted = ReturnType<typeof Plot.plot>;

type Point = [x: number, y: number];

/** One shape, or one point of a line, in pixels within its panel. */
export interface Shape {
  element: Element;
  /** The panel's offset from the first. */
  panel: Point;
  /** The least and the greatest on each axis. */
  x: Point;
  y: Point;
}

function offsetOf(element: Element): Point {
  const [, x = 0, y = 0] = /translate\((.+?),(.+?)\)/.exec(element.getAttribute("transform")!) ??
    [];
  return [Number(x), Number(y)];
}

export function shapesOf(figure: Plotted, kind: string): Shape[] {
  const isFaceted = Boolean(figure.scale("fx") ?? figure.scale("fy"));
  const elements = [
    ...figure.querySelectorAll(`[aria-label=${kind}] > ${isFaceted ? "g > " : ""}*`),
  ];
  return elements.flatMap((element) => {
    const panel: Point = isFaceted ? offsetOf(element.parentElement!) : [0, 0];
    // A mark moves as a whole to the middle of a band.
    const [dx, dy] = offsetOf(element.closest(`[aria-label=${kind}]`)!);
    return cornersOf(element).map(([[x1, y1], [x2, y2]]) => ({
      element,
      panel,
      x: [dx + Math.min(x1, x2), dx + Math.max(x1, x2)] as Point,
      y: [dy + Math.min(y1, y2), dy + Math.max(y1, y2)] as Point,
    }));
  });
}

function cornersOf(element: Element): [Point, Point][] {
  const read = (...names: string[]) =>
    names.map((name) => Number(element.getAttribute(name))) as Point;
  if (element.localName === "line") return [[read("x1", "y1"), read("x2", "y2")]];
  if (element.localName === "circle") return [[read("cx", "cy"), read("cx", "cy")]];
  if (element.localName === "rect") {
    const [x, y] = read("x", "y");
    const [width, height] = read("width", "height");
    return [[[x, y], [x + width, y + height]]];
  }
  if (element.hasAttribute("transform")) return [[offsetOf(element), offsetOf(element)]];
  return [...element.getAttribute("d")!.matchAll(/[ML]([-\d.]+),([-\d.]+)/g)].map(([, x, y]) => {
    const point: Point = [Number(x), Number(y)];
    return [point, point];
  });
}

/** The value that heads the panel of a shape. */
export function panelOf(figure: Plotted, axis: "fx" | "fy", { panel }: Shape): string {
  const scale = figure.scale(axis)!;
  const domain = [...scale.domain!];
  const first = Math.min(...domain.map((value) => scale.apply(value)));
  const offset = panel[axis === "fx" ? 0 : 1];
  const distance = (value: unknown) => Math.abs(scale.apply(value) - first - offset);
  return String(domain.sort((x, y) => distance(x) - distance(y))[0]);
}
