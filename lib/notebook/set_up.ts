/** Makes a notebook's cells behave as a user of Plot expects. A script is left as it is. */
import { document } from "../output/document.ts";
import { kernel } from "../output/kernel.ts";
import { showPlainObjects } from "../output/patches.ts";
import { showResultsWith } from "../output/showable.ts";
import { showsItself } from "./exhibits.ts";
import { lastValueBundle } from "./show.ts";
import "../mod.ts";

function setUpCells(): void {
  // A cell that imports Plot directly can then draw too: Plot looks for `window.document`.
  if (!("window" in globalThis)) Object.assign(globalThis, { window: { document } });
  showPlainObjects((value) => showsItself(value) ? () => lastValueBundle(value) : undefined);
  showResultsWith(lastValueBundle);
}

if (kernel()) setUpCells();
