import { join, relative } from "node:path";
import type { Command } from "commander";
import { WORDS } from "../answers/english.ts";
import { MISUSE } from "../answers/errors.ts";
import { printable } from "../common/text.ts";
import { ownFolder } from "../files/home.ts";
import { notebooksIn, ourNotebooks } from "../files/notebooks.ts";
import { exportNotebooks } from "../report/export.ts";
import { printReport, stepTeller } from "./terminal.ts";

export function addExport(program: Command): void {
  const files = "the .ipynb files to run, with your permissions";
  program.command("export")
    .description("run notebooks, and write their charts as SVG and PNG and their tables as CSV")
    .argument("[notebooks...]", `${files} (default: your own folder's, or else Oddsbook's)`)
    .option("--out <dir>", "the folder to write into (default: data/exports)")
    .action(writeReport);
}

async function writeReport(named: string[], flags: { out?: string }): Promise<void> {
  const { out = relative(".", join(ownFolder() ?? ".", "data", "exports")) || "." } = flags;
  if (out === "") throw MISUSE.noFolder();
  const notebooks = named.length > 0 ? named : usualNotebooks();
  const { paths, notices } = await exportNotebooks(notebooks, out, stepTeller("Exporting"));
  for (const notice of notices) console.error("%s", notice);
  await printReport([WORDS.wrote({ count: paths.length, folder: printable(out) })]);
}

function usualNotebooks(): string[] {
  const own = ownFolder();
  const notebooks = own ? notebooksIn(own) : ourNotebooks();
  if (notebooks.length > 0) return notebooks;
  throw own
    ? MISUSE.noNotebooks({ path: printable(own) })
    : MISUSE.notOwnFolder({ path: printable(Deno.cwd()) });
}
