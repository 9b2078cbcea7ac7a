import { type Command, Option } from "commander";
import { cutNote, readingNote } from "../answers/rolls/notes.ts";
import { namedRows, quartilesOf, rollAnswer } from "../answers/rolls/roll.ts";
import { type Die, rollOf } from "../dice/die.ts";
import { rowsOf } from "../dice/rows.ts";
import { typedRolls } from "../input/typed_rolls.ts";
import { csvChunks } from "../output/csv.ts";
import { type Formats, jsonChunks, numeric, print, printReport } from "./terminal.ts";
import { rejoined } from "./typed_dice.ts";
import { WORDS } from "./words.ts";

interface Flags extends Formats {
  depth?: number;
}

export function addRoll(program: Command): void {
  program.command("roll")
    .description("the mean, the spread and the chance of each result of any roll")
    .argument("<dice...>", "such as 3d6, 4d6kh3, '6d10>=7', 'd8!' or Red=4,4,9")
    .option(
      "--depth <n>",
      "the most dice that one exploding die adds (default: enough to cut off under 1e-9)",
      numeric,
    )
    .addOption(new Option("--csv", "print every row as CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (words: string[], { depth, csv, json }: Flags) => {
      const dice = typedRolls(rejoined(words), depth);
      if (json) return await print(jsonOf(dice));
      if (!csv) return await printReport(dice.flatMap((each) => [...rollAnswer(each).report()]));
      const notes = dice.flatMap((each) => [readingNote([each]), cutNote([each])]).filter(Boolean);
      if (notes.length > 0) console.error("%s", notes.join("\n"));
      await print(csvChunks(namedRows(dice)));
    });
}

function* jsonOf(dice: readonly Die[]): Generator<string> {
  yield '{"dice":[';
  for (const [i, each] of dice.entries()) {
    const { name, reading = WORDS.listedFaces(), mean, variance, outcomes, cut } = each;
    const { all } = rollOf(each);
    const spread = { min: outcomes[0], max: outcomes.at(-1), quartiles: quartilesOf(all) };
    if (i > 0) yield ",";
    yield* jsonChunks({ name, reading, mean, variance, ...spread, cut }, "rows", rowsOf(all), "");
  }
  yield "]}\n";
}
