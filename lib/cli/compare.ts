import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import {
  comparisonTable,
  cyclesSentence,
  cycleText,
  summaryRows,
} from "../answers/teams/comparison.ts";
import { at, InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import type { NamedDie } from "../dice/listing.ts";
import { compareDice, type DiceComparison } from "../engines/teams/compare.ts";
import { kindOf, readWholeDie } from "../input/dice_file/cells.ts";
import type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
import { csvChunks } from "../output/csv.ts";
import { textLines } from "../output/text.ts";
import { addFileOptions, echo, FILE_FORMS, readInput } from "./dice_input.ts";
import { print } from "./terminal.ts";

interface Flags extends DiceFileOptions {
  csv?: boolean;
  json?: boolean;
}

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
      const { dice, summary } = await diceIn(words, flags);
      const comparison = compareDice(dice);
      const read = `${summary}\n${echo(dice)}`;
      if (!flags.csv && !flags.json) return print([`${read}\n\n`, ...report(comparison)]);
      console.error("%s", read);
      await print(
        flags.csv
          ? csvChunks(comparisonTable(comparison).rows)
          : [`${JSON.stringify(comparison)}\n`],
      );
    });
}

async function diceIn(words: readonly string[], flags: Flags): Promise<DiceFile> {
  const [only = "-"] = words;
  const isDie = only !== "-" && !existsSync(only) && /^(notation|list)$/.test(kindOf(only));
  if (words.length <= 1 && !isDie) return await readInput(only, flags);
  if (flags.layout || flags.columns || flags.sheet) {
    throw new InputError("--layout, --columns and --sheet are for a file, not for typed dice");
  }
  const dice = rejoined(words).map((word, i) => at(`die ${i + 1}`, () => typedDie(word, i + 1)));
  return { dice, summary: `Comparing ${dice.length} dice.` };
}

/** The shell cuts an unquoted `d6 + 1` into three words. */
function rejoined(words: readonly string[]): string[] {
  const dice: string[] = [];
  for (const word of words) {
    const last = dice.at(-1) ?? "";
    if (/^\d+$/.test(last) && /^d/i.test(word)) {
      throw new InputError(
        `${describe(`${last} ${word}`)} could be one die or two; close the gap, or write [${last}]`,
      );
    }
    const continues = /d/i.test(last) &&
      (/^(k[hl]?\d*|[+-][^,]*)$/i.test(word) || /\w[+-]$/.test(last));
    dice.push(continues ? dice.pop() + word : word);
  }
  return dice;
}

function typedDie(word: string, number: number): NamedDie {
  if (kindOf(word) === "text" && existsSync(word)) {
    throw new InputError(`${describe(word)} is a file; give one file alone, or two or more dice`);
  }
  const [, name, faces = word] = /^([^={]*\p{L}[^={<>]*)=(.*)$/u.exec(word) ?? [];
  const unnamed = kindOf(faces) === "notation" ? faces.trim() : `#${number}`;
  const named = name !== undefined && kindOf(name) === "text";
  return { name: named ? name.trim() : unnamed, ...readWholeDie(named ? faces : word, true) };
}

function* report(comparison: DiceComparison): Generator<string> {
  yield* textLines(summaryRows(comparison));
  yield "\n";
  yield* textLines(
    comparisonTable(comparison).rows.map(({ a, aName, b, bName, win, draw, loss }) => ({
      die: aName === `#${a}` ? aName : `#${a} ${aName}`,
      against: bName === `#${b}` ? bName : `#${b} ${bName}`,
      win,
      draw,
      loss,
      winsExactly: `${win}`,
    })),
  );
  if (comparison.dice.length > 2) yield `\n${cyclesSentence(comparison)}\n`;
  for (const cycle of comparison.cycles) yield `  ${cycleText(comparison, cycle)}\n`;
}
