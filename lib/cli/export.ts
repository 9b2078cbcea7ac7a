import { join, relative } from "node:path";
import type { Command } from "commander";
import { InputError } from "../common/input_error.ts";
import { counted, printable } from "../common/text.ts";
import { notOwnFolder, ownFolder } from "../files/home.ts";
import { notebooksIn, ourNotebooks } from "../files/notebooks.ts";
import { printReport, stepTeller } from "./terminal.ts";

export function addExport(program: Command): void {
  const files = "the .ipynb files to run, with your permissions";
  program.command("export")
    .description("run notebooks, and write each as an article, with its charts and tables as files")
    .argument("[notebooks...]", `${files} (default: your own folder's, or else Oddsbook's)`)
    .option("--out <dir>", "the folder to write into (default: data/exports)")
    .option("--code", "show your notebooks' code in their articles")
    .action(writeReport);
}

async function writeReport(
  named: string[],
  flags: { out?: string; code?: boolean },
): Promise<void> {
  const { out = relative(".", join(ownFolder() ?? ".", "data", "exports")) || "." } = flags;
  if (out === "") throw new InputError("--out needs the name of the folder to write into");
  const notebooks = named.length > 0 ? named : usualNotebooks();
  // Only now, since the report loads Plot, which would slow every other command.
  const { exportNotebooks } = await import("../report/export.ts");
  const { written, notices } = await exportNotebooks(notebooks, out, {
    code: flags.code,
    onStep: stepTeller("Exporting"),
  });
  for (const notice of notices) console.error("%s", notice);
  await printReport([
    `Wrote ${counted(written, "file")} to ${printable(out)}; open index.html there.`,
  ]);
}

function usualNotebooks(): string[] {
  const own = ownFolder();
  const notebooks = own ? notebooksIn(own) : ourNotebooks();
  if (notebooks.length > 0) return notebooks;
  throw own
    ? new InputError(`there is no notebook in ${printable(own)}`)
    : notOwnFolder(Deno.cwd());
}
