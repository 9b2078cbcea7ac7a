/** `deno task notebooks`: runs the notebooks as Jupyter would, and writes the report. */
import { join } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { exportsFolder } from "../files/home.ts";
import { allNotebooks, nameOf, readNotebooks, type SavedNotebook } from "../files/notebooks.ts";
import { SetupError } from "../files/process.ts";
import { inScratchFolder, writeWhole } from "../files/write.ts";
import { failuresOf, staleCells, storedText } from "../jupyter/outputs.ts";
import { exportNotebooks } from "../report/export.ts";
import { runEach } from "../report/harvest.ts";
import { checkIndexIsOurs } from "../report/index_page.ts";
import { runCells } from "../report/run_cells.ts";
import { runCommand } from "./program.ts";
import { stepTeller } from "./terminal.ts";

interface Flags {
  refresh?: boolean;
  check?: boolean;
  code?: boolean;
  out: string;
}

/** Returns what is wrong with the notebook. */
async function tryOut(
  deno: string,
  notebook: SavedNotebook,
  folder: string,
  flags: Flags,
): Promise<string[]> {
  const { path, saved } = notebook;
  const run = await runCells(deno, notebook, folder, { collects: false })
    .catch((error) => error instanceof InputError ? error : Promise.reject(error));
  if (run instanceof InputError) return [run.message];
  const found = failuresOf(run, flags.refresh ? undefined : saved);
  const stale = flags.check && found.length === 0 ? staleCells(run, saved) : [];
  if (stale.length > 0) {
    const cells = `${stale.length > 1 ? "cells" : "cell"} ${stale.join(", ")}`;
    found.push(`stale outputs in ${cells}; run with --refresh in place of --check`);
  }
  if (flags.refresh && found.length === 0) writeWhole(path, storedText(run));
  return found.map((failure) => `${printable(nameOf(path))}.ipynb, ${failure}`);
}

async function runNotebooks(named: string[], flags: Flags): Promise<void> {
  const paths = named.length > 0 ? named : allNotebooks();
  const { code, out } = flags;
  checkIndexIsOurs(out);
  const notebooks = readNotebooks(paths);
  const found = await inScratchFolder((scratch) =>
    runEach(notebooks, scratch, stepTeller("Running"), (...run) => tryOut(...run, flags))
  );
  const failures = found.flat();
  if (failures.length > 0) throw new SetupError(["the run failed", ...failures].join("\n  "));
  console.log("Exporting the report");
  const { notices } = await exportNotebooks(paths, out, { code, onStep: stepTeller("Exporting") });
  for (const notice of notices) console.error("%s", notice);
  console.log("%s", `Done. Open ${join(out, "index.html")}`);
}

await runCommand("deno task notebooks", (program) => {
  program.description("Run the notebooks on the Deno kernel, and write the report.")
    .argument("[notebooks...]", "the files to run (default: all in notebooks/)")
    .option("--refresh", "save the new outputs in the notebooks")
    .option("--check", "fail if the saved outputs are stale")
    .option("--code", "show your notebooks' code in their articles")
    .option("--out <dir>", "the folder for the report", exportsFolder())
    .action(runNotebooks);
});
