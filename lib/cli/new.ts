import type { Command } from "commander";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { makeOwnFolder } from "../files/new_folder.ts";
import { printReport } from "./terminal.ts";

export function addNew(program: Command): void {
  program.command("new")
    .description("make a folder for your own notebooks; it overwrites nothing")
    .argument("<dir>", "the folder")
    .action((folder: string) => {
      if (folder === "") throw new InputError("new needs the name of the folder to make");
      makeOwnFolder(folder);
      return printReport([
        `Made ${printable(folder)}, with a notebook to start from. To open it, run \`deno task ` +
        "lab` there.",
      ]);
    });
}
