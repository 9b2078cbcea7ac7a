/** Checks and stores what a notebook's cells put out. */
import { isRecord } from "../exact/values.ts";
import type { Notebook, NotebookCell, Output } from "../files/notebook_format.ts";
import { isRun, joined, mayFail } from "../files/notebook_format.ts";

function countOf({ outputs = [] }: NotebookCell, type: string): number {
  return outputs.filter(({ data }) => data && type in data).length;
}

/**
 * The errors and missing outputs of a run. The kernel exits 0 after an error in a display method
 * and after dropping an output, so only the outputs themselves can tell.
 */
export function failuresOf(run: Notebook, saved?: Notebook): string[] {
  return run.cells.flatMap((cell, i) => {
    if (!isRun(cell) || mayFail(cell)) return [];
    const errors = (cell.outputs ?? []).filter(({ output_type }) => output_type === "error");
    if (errors.length > 0) {
      return errors.map(({ ename, evalue }) => `cell ${i + 1}: ${ename}: ${evalue}`);
    }
    const calls = joined(cell.source).match(/^await (show\(|say`)/gm)?.length ?? 0;
    const shown = countOf(cell, "text/plain");
    const charts = countOf(cell, "image/png");
    const savedCharts = saved?.cells[i] ? countOf(saved.cells[i], "image/png") : 0;
    if (charts < savedCharts) {
      return [`cell ${i + 1}: a chart is missing (${charts} of ${savedCharts} drawn)`];
    }
    if (shown < calls) return [`cell ${i + 1}: an output is missing (${shown} of ${calls} shown)`];
    return [];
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
