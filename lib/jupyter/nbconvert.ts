import { basename, join } from "node:path";
import { cleaningUp } from "../files/clean_up.ts";
import { prepareKernelStart } from "../files/kernel_folder.ts";
import {
  isRun,
  type Notebook,
  type NotebookCell,
  type Output,
  withoutProgress,
} from "../files/notebook_format.ts";
import { readNotebook } from "../files/notebooks.ts";
import { type Program, run, SetupError } from "../files/process.ts";
import { inScratchFolder, removeIfThere, writeWhole } from "../files/write.ts";
import type { Jupyter } from "./kernel.ts";

const CELL_SECONDS = 600;

async function nbconvert(jupyter: Jupyter, path: string, ...flags: string[]): Promise<string> {
  const env = { ...jupyter.env, PYTHONUTF8: "1", NO_COLOR: "1" };
  // nbconvert reads a path as a glob.
  const pattern = path.replace(/[[*?]/g, "[$&]");
  const command: Program = [...jupyter.program, pattern, "--stdout", ...flags];
  const { ok, output, errors } = await run(command, { env });
  if (!ok) throw new SetupError(`nbconvert failed on ${basename(path)}:\n${errors}`);
  return output;
}

/** Runs every cell on the kernel, errors and all, and leaves the file as it is. */
export async function execute(jupyter: Jupyter, path: string): Promise<Notebook> {
  const settings = ["kernel_name=deno", "record_timing=False", `timeout=${CELL_SECONDS}`]
    .map((setting) => `--ExecutePreprocessor.${setting}`);
  const flags = ["--to=notebook", "--execute", "--allow-errors", ...settings];
  const notebook = await readNotebook(path);
  return await inScratchFolder(async (folder) => {
    const { folder: start, enter: source } = prepareKernelStart(folder, path);
    const enter = { cell_type: "code", metadata: {}, source, outputs: [], execution_count: null };
    // nbconvert starts the kernel beside the file.
    const copy = join(start, `.${crypto.randomUUID()}.${basename(path)}`);
    writeWhole(copy, JSON.stringify({ ...notebook, cells: [enter, ...notebook.cells] }));
    const json = await cleaningUp(
      () => removeIfThere(copy),
      () => nbconvert(jupyter, copy, ...flags),
    );
    const run: Notebook = JSON.parse(json);
    return withoutProgress({ ...run, cells: run.cells.slice(1).map(countedOneEarlier) });
  });
}

/** Takes our own first cell out of a cell's number. */
function countedOneEarlier(cell: NotebookCell): NotebookCell {
  if (!isRun(cell)) return cell;
  const earlier = <Part extends Output | NotebookCell>(part: Part): Part =>
    part.execution_count ? { ...part, execution_count: part.execution_count - 1 } : part;
  return { ...earlier(cell), outputs: cell.outputs?.map(earlier) };
}
