/** Checks and stores what a notebook's cells put out. */
import { isRecord } from "../exact/values.ts";
import type { Notebook, NotebookCell, Output } from "../files/notebook_format.ts";
import { isRun, joined, mayFail } from "../files/notebook_format.ts";

function chartsIn({ outputs = [] }: NotebookCell): number {
  return outputs.filter(({ data }) => data && "image/png" in data).length;
}

/** The errors and missing charts of a run. Only its output tells of an error in a display method. */
export function failuresOf(run: Notebook, saved?: Notebook): string[] {
  return run.cells.flatMap((cell, i) => {
    if (!isRun(cell) || mayFail(cell)) return [];
    const errors = (cell.outputs ?? []).filter(({ output_type }) => output_type === "error");
    if (errors.length > 0) {
      return errors.map(({ ename, evalue }) => `cell ${i + 1}: ${ename}: ${evalue}`);
    }
    const charts = chartsIn(cell);
    const savedCharts = saved?.cells[i] ? chartsIn(saved.cells[i]) : 0;
    if (charts >= savedCharts) return [];
    return [`cell ${i + 1}: a chart is missing (${charts} of ${savedCharts} drawn)`];
  });
}

/** The numbers of the cells whose saved outputs are not what a run gives. */
export function staleCells(run: Notebook, saved: Notebook): number[] {
  const content = ({ outputs = [] }: NotebookCell): string =>
    JSON.stringify(outputs.map(({ text, data = {} }) => [
      joined(text),
      Object.keys(data).sort().map((type) => [type, joined(data[type]).trim()]),
    ]));
  return run.cells.flatMap((cell, i) => content(cell) === content(saved.cells[i]!) ? [] : [i + 1]);
}

/** A run as Jupyter saves it: with its cells numbered, its text by the line and its keys sorted. */
export function storedText(run: Notebook): string {
  const lines = (text: unknown): string[] => joined(text).split(/(?<=\n)/);
  const byLine = (
    [type, content]: [string, unknown],
  ): unknown[] => [type, type.startsWith("text/") ? lines(content) : content];
  let count = 0;
  const stored = ({ transient: _, ...output }: Output): Output => ({
    ...output,
    ...output.text && { text: lines(output.text) },
    ...output.data && { data: Object.fromEntries(Object.entries(output.data).map(byLine)) },
    ...output.execution_count && { execution_count: count },
  });
  const cells = run.cells.map((cell) =>
    isRun(cell) ? { ...cell, execution_count: ++count, outputs: cell.outputs!.map(stored) } : cell
  );
  return `${JSON.stringify({ ...run, cells }, withKeysSorted, 1)}\n`;
}

function withKeysSorted(_: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]]));
}
