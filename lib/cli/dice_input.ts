/** What the commands that take dice share. */
import type { Command } from "commander";
import { readDiceFile } from "../files/read.ts";
import type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";

export const FILE_FORMS = "CSV, TSV, text, Markdown, JSON or Excel; - is standard input";

export const ENCODING_OPTION = [
  "--encoding <name>",
  "such as cp949 or utf-16le (default: detected)",
] as const;

export function addFileOptions(command: Command): Command {
  return command
    .option(
      "--layout <layout>",
      "rows or columns for a die to each, long for a face to a row, or counts for faces beside their counts",
    )
    .option("--columns <names>", "the columns to read, by heading or number, such as Red,Blue")
    .option("--sheet <sheet>", "the sheet of a workbook, by name or number")
    .option(...ENCODING_OPTION);
}

export function readInput(file: string, flags: DiceFileOptions): Promise<DiceFile> {
  if (file === "-" && Deno.stdin.isTerminal()) console.error("Type a die to a line, then Ctrl+D.");
  const { layout, columns, sheet, encoding } = flags;
  return readDiceFile(file, { layout, columns, sheet, encoding });
}
