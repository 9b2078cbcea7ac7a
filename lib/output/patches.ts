/** Every change that we make to someone else's prototype, each with its reason. */
import { Mark, type PlotOptions } from "@observablehq/plot";
import { Element } from "linkedom";
import { Fraction } from "../exact/fraction.ts";
import { isPlainObject } from "../exact/values.ts";
import { DISPLAY } from "./showable.ts";

/** Plot assigns a style that is given as text, which a browser allows and linkedom does not. */
export function allowStyleAsText(): void {
  Object.defineProperty(Element.prototype, "style", {
    ...Object.getOwnPropertyDescriptor(Element.prototype, "style"),
    set(this: globalThis.Element, text: string): void {
      this.setAttribute("style", text);
    },
  });
}

/** A mark's own `plot` calls Plot directly, so no wrapper of ours could prepare its options. */
export function prepareMarkPlots(prepare: (options: PlotOptions) => PlotOptions): void {
  const { plot } = Mark.prototype;
  Mark.prototype.plot = function (options = {}) {
    return plot.call(this, prepare(options));
  };
}

/**
 * Plot's scales take bigints, but its sums, means and boxes throw. Such a mark is given its counts
 * as fractions, which are numbers to Plot and stay exact in the CSV.
 */
export function allowBigints(): void {
  const steps = Mark.prototype as unknown as Record<"initialize", Step>;
  const { initialize } = steps;
  steps.initialize = function (this: Mark & { data?: Iterable<unknown> }, ...args) {
    try {
      return initialize.apply(this, args);
    } catch (error) {
      if (!(error instanceof TypeError) || !this.data) throw error;
      this.data = Array.from(this.data, withFractions);
      return initialize.apply(this, args);
    }
  };
}

function withFractions(value: unknown): unknown {
  if (typeof value === "bigint") return new Fraction(value);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, cell]) => [key, withFractions(cell)]));
}

/** One of the steps by which Plot draws a mark. */
type Step = (this: Mark, ...args: unknown[]) => unknown;

/** Each is told of a step once it is done: the mark, what the step gave, and what it was given. */
export type MarkWatchers = Record<
  "initialize" | "scale" | "render",
  // deno-lint-ignore no-explicit-any
  (mark: Mark, result: any, ...args: any[]) => void
>;

/**
 * A figure keeps none of its data, but Plot takes each mark of each plot through these steps,
 * however it was made. Tests guard this, since it is no part of Plot's documented interface.
 */
export function watchMarks(watchers: MarkWatchers): void {
  const watch = (holder: object, name: keyof MarkWatchers, first?: (mark: Mark) => void): void => {
    const steps = holder as Record<keyof MarkWatchers, Step>;
    const step = steps[name];
    steps[name] = function (...args) {
      first?.(this);
      const result = step.apply(this, args);
      watchers[name](this, result, ...args);
      return result;
    };
  };
  // Each kind of mark has its own `render`, and an option can replace it, so each mark is watched.
  const watched = new WeakSet<Mark>();
  const watchRender = (mark: Mark): void => {
    if (!watched.has(mark)) watch(mark, "render");
    watched.add(mark);
  };
  watch(Mark.prototype, "initialize");
  watch(Mark.prototype, "scale", watchRender);
}

/**
 * A filtered list of rows, a copy of a chart and a chart written by hand are plain objects, which
 * can inherit a way to show themselves from nowhere else. Only the kernel reads this symbol.
 */
export function showPlainObjects(displayOf: (value: unknown) => (() => unknown) | undefined): void {
  Object.defineProperty(Object.prototype, DISPLAY, {
    configurable: true,
    get(this: unknown): unknown {
      return displayOf(this);
    },
    set(this: object, value: unknown): void {
      Object.defineProperty(this, DISPLAY, { value, configurable: true, writable: true });
    },
  });
}
