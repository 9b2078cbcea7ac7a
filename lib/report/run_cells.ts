/** Runs a notebook's cells on Deno's kernel, and gathers what they show and save. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { prepareKernelStart } from "../files/kernel_folder.ts";
import {
  isRun,
  joined,
  mayFail,
  type Notebook,
  type Output,
  withoutProgress,
} from "../files/notebook_format.ts";
import { nameOf } from "../files/notebooks.ts";
import { ourModule } from "../files/project.ts";
import type { Found } from "./collect.ts";
import { type CellResult, KernelEnded, type RunCell, withOwnKernel } from "./kernel_client.ts";

export interface NotebookRun {
  /** With the outputs of this run. */
  notebook: Notebook;
  exhibits: Found[];
}

/**
 * Leaves the files of each exhibit in `folder`, which must be private.
 *
 * @throws {InputError} At the first cell that fails, with its number.
 */
export async function runCells(
  deno: string,
  path: string,
  saved: Notebook,
  folder: string,
): Promise<NotebookRun> {
  const cells = saved.cells.map((cell) => ({ ...cell, outputs: [] as Output[] }));
  const name = nameOf(path);
  const notebook = printable(`${name}.ipynb`);
  await Deno.mkdir(folder, { recursive: true });
  const { folder: start, enter } = prepareKernelStart(folder, path);
  let cell = 1;
  const stopAt = ({ failed, cause }: Omit<CellResult, "outputs">): void => {
    if (cause) throw new InputError(`${notebook}, cell ${cell}: ${printable(cause)}`);
    if (failed) {
      throw new InputError(
        `${notebook}, cell ${cell} could not be run; look for a package that cannot be fetched, ` +
          "or a typing slip",
      );
    }
  };
  const record = (outputs: Output[], news: readonly Output[]): void => {
    for (const output of news) {
      if (output.output_type === "clear_output") outputs.length = 0;
      else if (output.output_type !== "update_display_data") outputs.push(output);
      else {
        const isNamed = ({ transient }: Output): boolean =>
          transient?.display_id !== undefined &&
          transient.display_id === output.transient?.display_id;
        for (const earlier of cells.flatMap((each) => each.outputs).filter(isNamed)) {
          earlier.data = output.data;
        }
      }
    }
  };
  const runAll = async (run: RunCell): Promise<void> => {
    stopAt(await run(enter + collectorCall("startCollecting", name, folder)));
    for (const [i, each] of cells.entries()) {
      if (!isRun(each)) continue;
      cell = i + 1;
      const seen = await run(joined(each.source));
      const unseen = await run(collectorCall("finishCell"));
      record(each.outputs, [...seen.outputs, ...unseen.outputs]);
      if (!mayFail(each)) [seen, unseen].forEach(stopAt);
    }
    const late = await run(collectorCall("finishNotebook"));
    stopAt(late);
    record(cells[cell - 1]?.outputs ?? [], late.outputs);
  };
  try {
    await withOwnKernel(deno, start, folder, runAll);
  } catch (error) {
    if (!(error instanceof KernelEnded)) throw error;
    const fatal = join(folder, "fatal.txt");
    if (existsSync(fatal)) stopAt({ failed: true, cause: await Deno.readTextFile(fatal) });
    throw new InputError(
      `${notebook}, cell ${cell}: the kernel ended early (${printable(error.message)})`,
    );
  }
  const exhibits = JSON.parse(await Deno.readTextFile(join(folder, "found.json")));
  return { notebook: withoutProgress({ ...saved, cells }), exhibits };
}

/** Code that calls a function of collect.ts, and leaves no name behind for a cell to meet. */
function collectorCall(name: string, ...args: unknown[]): string {
  const module = pathToFileURL(ourModule("report", "collect.ts"));
  return `await (await import(${JSON.stringify(module)})).${name}(...${JSON.stringify(args)});`;
}
