/** Runs a notebook's cells on Deno's kernel. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { transform } from "sucrase";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { prepareKernelStart } from "../files/kernel_folder.ts";
import { isRun, joined, mayFail, type Notebook, type Output } from "../files/notebook_format.ts";
import { nameOf, type SavedNotebook } from "../files/notebooks.ts";
import { ourModule } from "../files/project.ts";
import type { enter } from "./enter_kernel.ts";
import { type CellResult, KernelEnded, type RunCell, withOwnKernel } from "./kernel_client.ts";

const ADDING_TYPES = ["stream", "display_data", "execute_result", "error"];

/**
 * Returns the notebook with the outputs of this run. `folder` must be private. If it `collects`, what
 * the cells show and save goes there, as collect.ts tells; if not, they show it as in Jupyter.
 *
 * @throws {InputError} At the first cell that fails, with its number.
 */
export async function runCells(
  deno: string,
  { path, saved }: SavedNotebook,
  folder: string,
  { collects }: { collects: boolean },
): Promise<Notebook> {
  const cells = saved.cells.map((cell) => isRun(cell) ? { ...cell, outputs: [] } : cell);
  const name = nameOf(path);
  const notebook = printable(`${name}.ipynb`);
  await Deno.mkdir(folder, { recursive: true });
  const beside = dirname(Deno.realPathSync(path));
  const kept = join(folder, "outputs.jsonl");
  const fatal = join(folder, "fatal.txt");
  let cell = 1;
  const stopAt = ({ failed, cause }: Omit<CellResult, "outputs">): void => {
    if (cause) throw new InputError(`${notebook}, cell ${cell}: ${printable(cause)}`);
    if (failed) {
      const slip = slipIn(joined(cells[cell - 1]?.source));
      throw new InputError(
        `${notebook}, cell ${cell} could not be run; look for ${slip}, or a package that cannot be fetched`,
      );
    }
  };
  const record = (outputs: Output[], news: readonly Output[]): void => {
    for (const output of news) {
      // Progress bars depend on the machine's speed, and printed text comes in pieces.
      if (/^\r[^\n]*$/.test(joined(output.text))) continue;
      const last = outputs.at(-1);
      if (output.name && output.name === last?.name) last.text += joined(output.text);
      else if (output.output_type === "clear_output") outputs.length = 0;
      else if (ADDING_TYPES.includes(output.output_type)) outputs.push(output);
      else if (output.output_type === "update_display_data") {
        const isNamed = ({ transient }: Output): boolean =>
          transient?.display_id !== undefined &&
          transient.display_id === output.transient?.display_id;
        for (const earlier of cells.flatMap((each) => each.outputs ?? []).filter(isNamed)) {
          earlier.data = output.data;
        }
      }
    }
  };
  let linesRead = 0;
  const newlyKept = (): Output[] => {
    const lines = Deno.readTextFileSync(kept).split("\n").slice(linesRead, -1);
    linesRead += lines.length;
    return lines.map((line) => JSON.parse(line));
  };
  const runAll = async (run: RunCell): Promise<void> => {
    const tell = (step: string, ...args: unknown[]): CellResult | Promise<CellResult> =>
      collects ? run(callOf("collect.ts", step, ...args)) : { failed: false, outputs: [] };
    const places: Parameters<typeof enter> = [beside, kept, fatal];
    stopAt(await run(callOf("enter_kernel.ts", "enter", ...places)));
    stopAt(await tell("startCollecting", name, folder));
    for (const [i, each] of cells.entries()) {
      if (!isRun(each)) continue;
      cell = i + 1;
      const seen = await run(joined(each.source));
      const unseen = await tell("finishCell");
      record(each.outputs!, [...newlyKept(), ...seen.outputs, ...unseen.outputs]);
      if (!mayFail(each)) [seen, unseen].forEach(stopAt);
    }
    stopAt(await tell("finishNotebook"));
    record(cells[cell - 1]?.outputs ?? [], newlyKept());
  };
  try {
    await withOwnKernel(deno, prepareKernelStart(folder, beside), folder, runAll);
  } catch (error) {
    if (!(error instanceof KernelEnded)) throw error;
    if (existsSync(fatal)) stopAt({ failed: true, cause: await Deno.readTextFile(fatal) });
    throw new InputError(
      `${notebook}, cell ${cell}: the kernel ended early (${printable(error.message)})`,
    );
  }
  return { ...saved, cells };
}

/** The kernel does not say why a cell does not parse, so another parser gives a hint. */
function slipIn(code: string): string {
  try {
    transform(code, { transforms: ["typescript"] });
    return "a typing slip";
  } catch (error) {
    return `a typing slip on line ${Object(error).loc?.line}`;
  }
}

/** Code that calls a function of a module here, and leaves no name behind for a cell to meet. */
function callOf(file: string, name: string, ...args: unknown[]): string {
  const module = pathToFileURL(ourModule("report", file));
  return `await (await import(${JSON.stringify(module)})).${name}(...${JSON.stringify(args)});`;
}
