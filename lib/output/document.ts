/** A document for Plot to draw in, where there is no browser. */
import { parseHTML } from "linkedom";
import { Canvas } from "./canvas.ts";
import { allowStyleAsText } from "./patches.ts";

function createDocument(): Document {
  allowStyleAsText();
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const createElement = document.createElement.bind(document);
  const withCanvas = (name: string): unknown =>
    name === "canvas" ? new Canvas() : createElement(name);
  return Object.assign(document, { createElement: withCanvas });
}

export const document: Document = createDocument();
