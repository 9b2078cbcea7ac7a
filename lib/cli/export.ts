import type { Command } from "commander";
import { InputError, printable } from "../input.ts";
import { print, progressBar } from "./terminal.ts";

export function addExport(program: Command): void {
  program.command("export")
    .description("write every chart as SVG and PNG, and every table as CSV")
    .option("--out <dir>", "the folder to write into", "data/exports")
    .action(async ({ out }: { out: string }) => {
      if (out === "") throw new InputError("--out needs the name of the folder to write into");
      // Loaded here, so that the other commands never pay for the chart stack.
      const { exportAll } = await import("../report/export.ts");
      const files = await exportAll(out, progressBar("Exporting"));
      await print([`Wrote ${files.length} files to ${printable(out)}; open index.html there.\n`]);
    });
}
