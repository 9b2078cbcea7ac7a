import type { Output } from "../../lib/files/notebook_format.ts";
import { failuresOf, staleCells } from "../../lib/jupyter/outputs.ts";
import { assertEquals } from "../assert.ts";

const notebook = (...outputs: Output[]) => ({
  metadata: {},
  cells: [{ cell_type: "code", source: ["await show(chart);"], outputs }],
});
const chart = {
  output_type: "display_data",
  data: { "image/png": "AAAA", "text/plain": ["Chart"] },
};
const text = { output_type: "display_data", data: { "text/plain": "Chart" } };

Deno.test("a run fails on an error or a missing chart", () => {
  assertEquals(failuresOf(notebook(chart), notebook(chart)), []);
  assertEquals(
    failuresOf(notebook(chart, { output_type: "error", ename: "Error", evalue: "no" })),
    ["cell 1: Error: no"],
  );
  assertEquals(failuresOf(notebook(text), notebook(chart)), [
    "cell 1: a chart is missing (0 of 1 drawn)",
  ]);
});

Deno.test("changed outputs are stale", () => {
  const run = notebook(text);
  assertEquals(staleCells(run, notebook({ ...text, data: { "text/plain": ["Ch", "art"] } })), []);
  assertEquals(staleCells(run, notebook({ ...text, data: { "text/plain": "Old" } })), [1]);
});
