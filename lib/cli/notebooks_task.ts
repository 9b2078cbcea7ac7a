/** `deno task notebooks`: runs the notebooks on the real kernel and writes the report. */
import { basename, join } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { exportsFolder } from "../files/home.ts";
import { allNotebooks, nameOf, pageOf, readNotebook } from "../files/notebooks.ts";
import { reportFailure, SetupError } from "../files/process.ts";
import { writeWhole } from "../files/write.ts";
import { setUpJupyter } from "../jupyter/kernel.ts";
import { execute, toHtml } from "../jupyter/nbconvert.ts";
import { failuresOf, staleCells } from "../jupyter/outputs.ts";
import { exportNotebooks } from "../report/export.ts";
import { checkIndexIsOurs } from "../report/index_page.ts";
import { runCommand } from "./program.ts";
import { stepTeller } from "./terminal.ts";

interface Flags {
  refresh?: boolean;
  check?: boolean;
  out: string;
}

async function runNotebooks(paths: string[], { refresh, check, out }: Flags): Promise<void> {
  checkIndexIsOurs(out);
  const shared = paths.map(pageOf).find((page, i, pages) => pages.indexOf(page) < i);
  if (shared) {
    throw new InputError(`two notebooks would both be the page ${printable(shared)}; rename one`);
  }
  const notebooks = await Promise.all(paths.map(readNotebook));
  const jupyter = await setUpJupyter("nbconvert");

  const failures: string[] = [];
  for (const [i, path] of paths.entries()) {
    const name = nameOf(path);
    const saved = notebooks[i]!;
    console.log("%s", `[${i + 1}/${paths.length}] Running ${name}`);
    const run = await execute(jupyter, path);
    const found = failuresOf(run, refresh ? undefined : saved);
    const stale = check && found.length === 0 ? staleCells(run, saved) : [];
    if (stale.length > 0) {
      found.push(`stale outputs in cell ${stale.join(", ")}; run with --refresh`);
    }
    failures.push(...found.map((failure) => `${name}, ${failure}`));
    if (found.length > 0) continue;
    if (refresh) writeWhole(path, `${JSON.stringify(run, null, 1)}\n`);
    writeWhole(join(out, pageOf(path)), await toHtml(jupyter, run, basename(path, ".ipynb")));
  }
  if (failures.length > 0) throw new SetupError(["the run failed", ...failures].join("\n  "));
  console.log("Exporting the charts and tables");
  const { notices } = await exportNotebooks(paths, out, stepTeller("Exporting"));
  for (const notice of notices) console.error("%s", notice);
  console.log("%s", `Done. Open ${join(out, "index.html")}`);
}

await runCommand("deno task notebooks", (program) => {
  program.description("Run the notebooks on the Deno kernel, and write the report.")
    .argument("[notebooks...]", "the files to run (default: all in notebooks/)")
    .option("--refresh", "save the new outputs in the notebooks")
    .option("--check", "fail if the saved outputs are stale")
    .option("--out <dir>", "the folder for the report", exportsFolder())
    .action((paths: string[], flags: Flags) =>
      reportFailure(() => runNotebooks(paths.length > 0 ? paths : allNotebooks(), flags))
    );
});
