/** The `--lang` flag. */
import type { Command } from "commander";
import { LANGUAGE_CODES, type LanguageCode, speak } from "../common/phrases.ts";
import { checkChoice } from "../common/checks.ts";
import type { Formats } from "./terminal.ts";

let chosen: LanguageCode = "en";

function choose(code: string): LanguageCode {
  return chosen = checkChoice("--lang", code, LANGUAGE_CODES);
}

/** Gives each command the flag. JSON and CSV are for programs, so only their errors follow it. */
export function addLanguage(program: Command): void {
  for (const command of program.commands) {
    command.option("--lang <code>", "en, or ko for Korean (한국어) (default: en)", choose);
  }
  program.hook("preAction", (_, command) => {
    const flags = command.opts<Formats & { lang?: string }>();
    // The solvers refuse an option that they do not know.
    delete flags.lang;
    if (!flags.json && !flags.csv) speak(chosen);
  });
}

export function speakChosenLanguage(): void {
  speak(chosen);
}
