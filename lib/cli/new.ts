import type { Command } from "commander";
import { WORDS } from "../answers/english.ts";
import { MISUSE } from "../answers/errors.ts";
import { printable } from "../common/text.ts";
import { makeOwnFolder } from "../files/new_folder.ts";
import { printReport } from "./terminal.ts";

export function addNew(program: Command): void {
  program.command("new")
    .description("make a folder for your own notebooks; it overwrites nothing")
    .argument("<dir>", "the folder")
    .action((folder: string) => {
      if (folder === "") throw MISUSE.unnamedFolder();
      makeOwnFolder(folder);
      return printReport([WORDS.madeFolder({ folder: printable(folder) })]);
    });
}
