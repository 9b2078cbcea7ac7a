import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { comparisonAnswer } from "../answers/teams/comparison.ts";
import { echo, typedDice } from "../answers/teams/dice.ts";
import { mapAt } from "../common/input_error.ts";
import { TERMS as DICE_TERMS } from "../dice/errors.ts";
import type { NamedDie } from "../dice/listing.ts";
import { asOneJob } from "../dice/work.ts";
import { compareDice } from "../engines/teams/compare.ts";
import { kindOf, readWholeDie } from "../input/dice_file/cells.ts";
import type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
import { nameAndFaces } from "../input/typed_rolls.ts";
import { csvChunks } from "../output/csv.ts";
import { addFileOptions, FILE_FORMS, readInput } from "./dice_input.ts";
import { ERRORS } from "./errors.ts";
import { type Formats, print, printJson, printReport } from "./terminal.ts";
import { rejoined, shellWord } from "./typed_dice.ts";

type Flags = DiceFileOptions & Formats;

export function addCompare(program: Command): void {
  addFileOptions(program.command("compare"))
    .description("each die's mean and spread, every head-to-head, and the cycles")
    .argument(
      "[dice...]",
      `two or more, such as 3d6, 2d8+1 or Red=4,4,9; or one file: ${FILE_FORMS}`,
    )
    .addOption(new Option("--csv", "print the head-to-heads as CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (words: string[], flags: Flags) => {
      const file = await diceIn(words, flags);
      const comparison = compareDice(file.dice);
      const { assumed, table, report } = comparisonAnswer(comparison, echo(file));
      if (!flags.csv && !flags.json) return printReport(report());
      console.error("%s", assumed);
      await (flags.csv ? print(csvChunks(table().rows)) : printJson(comparison));
    });
}

async function diceIn(words: readonly string[], flags: Flags): Promise<DiceFile> {
  const [only = "-"] = words;
  const isDie = only !== "-" && !existsSync(only) &&
    /^(notation|list)$/.test(kindOf(nameAndFaces(only).faces));
  if (words.length <= 1 && !isDie) return await readInput(only, flags);
  if (flags.layout || flags.columns || flags.sheet || flags.encoding) throw ERRORS.fileFlags();
  const typed = rejoined(words);
  const bare = typed.find((word) => /^\s*[1-9]\d*\s*$/.test(word));
  if (bare) throw ERRORS.sidesOrFace({ number: bare.trim() });
  const dice = asOneJob(() => mapAt(DICE_TERMS.die, typed, (word, i) => typedDie(word, i + 1)));
  if (dice.length === 1) throw ERRORS.loneDie({ found: shellWord(typed[0]!) });
  return typedDice(dice);
}

function typedDie(word: string, number: number): NamedDie {
  if (kindOf(word) === "text" && existsSync(word)) throw ERRORS.fileAmongDice({ found: word });
  const { name, faces } = nameAndFaces(word);
  const unnamed = kindOf(faces) === "notation" ? faces.trim() : `#${number}`;
  return { name: name ?? unnamed, ...readWholeDie(faces, true) };
}
