import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import "../../lib/output/document.ts";
import { assertEquals } from "../assert.ts";

Deno.test("a reader's own linkedom document takes a style as text too", () => {
  const { document } = parseHTML("<html></html>");
  const figure = Plot.plot({ document, style: "color:red", marks: [Plot.dot([[1, 2]])] });
  assertEquals(figure.getAttribute("style"), "color:red");
});
