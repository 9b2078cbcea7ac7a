/** A document for Plot to draw in, where there is no browser. */
import { Element, parseHTML } from "linkedom";
import { Canvas } from "./canvas.ts";

/** Plot assigns a style that is given as text, as a browser allows. */
function allowStyleAsText(): void {
  Object.defineProperty(Element.prototype, "style", {
    ...Object.getOwnPropertyDescriptor(Element.prototype, "style"),
    set(this: globalThis.Element, text: string): void {
      this.setAttribute("style", text);
    },
  });
}

function createDocument(): Document {
  allowStyleAsText();
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const createElement = document.createElement.bind(document);
  const withCanvas = (name: string): unknown =>
    name === "canvas" ? new Canvas() : createElement(name);
  return Object.assign(document, { createElement: withCanvas });
}

export const document: Document = createDocument();
