/** `deno task notebooks`: runs the notebooks on the real kernel and writes the report. */
import { join } from "node:path";
import { mapAtOnce } from "../common/lists.ts";
import { exportsFolder } from "../files/home.ts";
import { allNotebooks, nameOf, readNotebook } from "../files/notebooks.ts";
import { reportFailure, SetupError } from "../files/process.ts";
import { writeWhole } from "../files/write.ts";
import { setUpJupyter } from "../jupyter/kernel.ts";
import { execute } from "../jupyter/nbconvert.ts";
import { failuresOf, staleCells } from "../jupyter/outputs.ts";
import { exportNotebooks } from "../report/export.ts";
import { NOTEBOOKS_AT_ONCE } from "../report/harvest.ts";
import { checkIndexIsOurs } from "../report/index_page.ts";
import { runCommand } from "./program.ts";
import { stepTeller } from "./terminal.ts";

interface Flags {
  refresh?: boolean;
  check?: boolean;
  code?: boolean;
  out: string;
}

async function runNotebooks(paths: string[], { refresh, check, code, out }: Flags): Promise<void> {
  checkIndexIsOurs(out);
  const notebooks = await Promise.all(paths.map(readNotebook));
  const jupyter = await setUpJupyter("nbconvert");

  const failures = (await mapAtOnce(NOTEBOOKS_AT_ONCE, paths, async (path, i) => {
    const name = nameOf(path);
    const saved = notebooks[i]!;
    console.log("%s", `[${i + 1}/${paths.length}] Running ${name}`);
    const run = await execute(jupyter, path);
    const found = failuresOf(run, refresh ? undefined : saved);
    const stale = check && found.length === 0 ? staleCells(run, saved) : [];
    if (stale.length > 0) {
      found.push(`stale outputs in cell ${stale.join(", ")}; run with --refresh`);
    }
    if (refresh && found.length === 0) writeWhole(path, `${JSON.stringify(run, null, 1)}\n`);
    return found.map((failure) => `${name}, ${failure}`);
  })).flat();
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
    .action((paths: string[], flags: Flags) =>
      reportFailure(() => runNotebooks(paths.length > 0 ? paths : allNotebooks(), flags))
    );
});
