/** What every command shares: its language, its help and its exit codes. */
import { Command, CommanderError } from "commander";
import { checkChoice } from "../common/checks.ts";
import { InputError } from "../common/input_error.ts";
import { LANGUAGE_CODES, type LanguageCode, speak } from "../common/phrases.ts";
import { printable } from "../common/text.ts";
import { SetupError } from "../files/process.ts";
import { ERRORS } from "./errors.ts";
import { type Formats, print } from "./terminal.ts";

let language: LanguageCode = "en";

/** Gives each command `--lang`. JSON and CSV are for programs, so only their errors follow it. */
export function addLanguage(program: Command): void {
  const choose = (code: string): string => language = checkChoice("--lang", code, LANGUAGE_CODES);
  for (const command of program.commands) {
    command.option("--lang <code>", "en, or ko for Korean (한국어) (default: en)", choose);
  }
  program.hook("preAction", (_, command) => {
    const flags = command.opts<Formats & { lang?: string }>();
    // The solvers refuse an option that they do not know.
    delete flags.lang;
    if (!flags.json && !flags.csv) speak(language);
  });
}

/** Runs the program that `define` describes. Bad input exits 2, and a closed pipe ends it quietly. */
export async function runCommand(name: string, define: (program: Command) => void): Promise<void> {
  const help: string[] = [];
  const program = new Command(name).exitOverride()
    .configureOutput({ writeOut: (text) => help.push(text), outputError: () => {} });
  define(program);
  try {
    await program.parseAsync(Deno.args, { from: "user" }).catch((error) => {
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode === 0) return print(help);
      // With no command at all, commander has already shown the help.
      if (error.code === "commander.help") return void (Deno.exitCode = 2);
      const cause = printable(error.message.replace(/^error: |\.$/g, ""));
      const isExtra = error.code === "commander.excessArguments";
      throw isExtra ? ERRORS.extraWords({ cause }) : ERRORS.usage({ cause });
    });
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return;
    if (!(error instanceof InputError)) throw error;
    speak(language);
    console.error("error: %s", InputError.worded(error));
    Deno.exitCode = error instanceof SetupError ? 1 : 2;
  }
}
