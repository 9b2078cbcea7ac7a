import type { Command } from "commander";
import { WORDS } from "../answers/english.ts";
import { MISUSE } from "../answers/errors.ts";
import { printable } from "../common/text.ts";
import { ourNotebooks } from "../files/notebooks.ts";
import { exportNotebooks } from "../report/export.ts";
import { printReport, progressBar } from "./terminal.ts";

export function addExport(program: Command): void {
  const files = "the .ipynb files to run, with your permissions (default: Oddsbook's own)";
  program.command("export")
    .description("run notebooks, and write their charts as SVG and PNG and their tables as CSV")
    .argument("[notebooks...]", files)
    .option("--out <dir>", "the folder to write into", "data/exports")
    .action(async (named: string[], { out }: { out: string }) => {
      if (out === "") throw MISUSE.noFolder();
      const notebooks = named.length > 0 ? named : ourNotebooks();
      const { paths, notices } = await exportNotebooks(notebooks, out, progressBar("Exporting"));
      for (const notice of notices) console.error("%s", notice);
      await printReport([WORDS.wrote({ count: paths.length, folder: printable(out) })]);
    });
}
