/** Makes a notebook's cells behave as a user of Plot expects. A script is left as it is. */
import { document } from "../output/document.ts";
import { kernel } from "../output/kernel.ts";
import { DISPLAY } from "../output/showable.ts";
import { showsItself } from "./exhibits.ts";
import { lastValueBundle } from "./show.ts";
import "../mod.ts";

/** Lets a cell that imports Plot directly draw too: Plot looks for `window.document`. */
function provideWindow(): void {
  if (!("window" in globalThis)) Object.assign(globalThis, { window: { document } });
}

/**
 * A filtered list of rows, a copy of a chart and a chart written by hand are plain objects, which
 * can inherit a way to show themselves from nowhere else. Only the kernel reads this symbol.
 */
function showPlainObjects(): void {
  Object.defineProperty(Object.prototype, DISPLAY, {
    configurable: true,
    get(this: unknown): unknown {
      return showsItself(this) ? () => lastValueBundle(this) : undefined;
    },
    set(this: object, value: unknown): void {
      Object.defineProperty(this, DISPLAY, { value, configurable: true, writable: true });
    },
  });
}

export function setUpCells(): void {
  provideWindow();
  showPlainObjects();
}

if (kernel()) setUpCells();
