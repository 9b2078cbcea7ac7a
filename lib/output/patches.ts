/** Every change that we make to someone else's prototype, each with its reason. */
import { Mark } from "@observablehq/plot";
import { Element } from "linkedom";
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

/** A mark's own `plot` calls Plot directly, so no wrapper of ours could hand it a document. */
export function drawMarksIn(document: Document): void {
  const { plot } = Mark.prototype;
  Mark.prototype.plot = function (options = {}) {
    return plot.call(this, { document, ...options });
  };
}

/**
 * A figure keeps none of its data, but Plot scales each mark of each plot, however it was made. A
 * test guards this, since it is no part of Plot's documented interface.
 */
export function watchMarks<Context>(listen: (mark: Mark, context?: Context) => void): void {
  const marks = Mark.prototype as Mark & { scale(...args: [unknown, unknown, Context?]): unknown };
  const { scale } = marks;
  marks.scale = function (channels, scales, context) {
    listen(this, context);
    return scale.call(this, channels, scales, context);
  };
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
