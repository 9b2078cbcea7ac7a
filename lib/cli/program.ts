import { Command, CommanderError } from "commander";
import { printable } from "../common/text.ts";
import { ERRORS } from "./errors.ts";
import { speakChosenLanguage } from "./language.ts";
import { print, runProgram } from "./terminal.ts";

/** Parses the arguments and runs the program that `define` describes, with our exit codes. */
export function runCommand(name: string, define: (program: Command) => void): Promise<void> {
  const help: string[] = [];
  const program = new Command(name).exitOverride()
    .configureOutput({ writeOut: (text) => help.push(text), outputError: () => {} });
  define(program);
  return runProgram(async () => {
    try {
      await program.parseAsync(Deno.args, { from: "user" });
    } catch (error) {
      speakChosenLanguage();
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode === 0) return print(help);
      // With no command at all, commander has already shown the help.
      if (error.code === "commander.help") return void (Deno.exitCode = 2);
      const cause = printable(error.message.replace(/^error: |\.$/g, ""));
      const isExtra = error.code === "commander.excessArguments";
      throw isExtra ? ERRORS.extraWords({ cause }) : ERRORS.usage({ cause });
    }
  });
}
