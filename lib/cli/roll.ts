import { type Command, Option } from "commander";
import { WORDS } from "../answers/english.ts";
import { cutNote, readingNote } from "../answers/rolls/notes.ts";
import { namedRows, quartilesOf, rollAnswer } from "../answers/rolls/roll.ts";
import { TERMS } from "../common/errors.ts";
import { mapAt } from "../common/input_error.ts";
import { checkDepth } from "../dice/again.ts";
import { type Die, die, rollOf } from "../dice/die.ts";
import { checkDiceCount } from "../dice/read.ts";
import { rowsOf } from "../dice/rows.ts";
import { asOneJob, bitsIn, checkKept } from "../dice/work.ts";
import { kindOf, readWholeDie } from "../input/dice_file/cells.ts";
import { csvChunks } from "../output/csv.ts";
import { type Formats, jsonChunks, numeric, print, printReport } from "./terminal.ts";
import { nameAndFaces, rejoined } from "./typed_dice.ts";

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

function typedRolls(words: readonly string[], depth?: number): Die[] {
  checkDiceCount(words.length);
  if (depth !== undefined) checkDepth(depth);
  const typedRoll = (word: string): Die => {
    const { name, faces } = nameAndFaces(word);
    const rolled = kindOf(faces) === "list" && !/d/i.test(faces)
      ? die({ name: name ?? faces, faces: readWholeDie(faces, true).faces })
      : die({ name, faces }, { depth });
    checkKept(rolled.outcomes.length, bitsIn(rollOf(rolled).all.total));
    return rolled;
  };
  return asOneJob(() =>
    words.length === 1 ? [typedRoll(words[0]!)] : mapAt(TERMS.die, words, typedRoll)
  );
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
