/** Dice files and typed dice, through the commands. */
import { readdirSync } from "node:fs";
import { inProject } from "../../lib/files/project.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { ODDSBOOK, run, systemTest } from "../system/support.ts";

const FOLDER = inProject("tests", "input", "dice_files");
const oddsbook = (line: string) =>
  run(Deno.execPath(), [...ODDSBOOK, ...line.split(" ")], { cwd: FOLDER });

/** The dice, the first one's chance against the second, and any cycle. */
const ANSWERS = {
  "blank_faces.csv": "Hit,Miss 5/8",
  "bonus.txt": "d6 +1,d8 +2 5/24",
  "chances.csv": "Tilted,Even 3/10",
  "columns.csv": "Red,Blue 5/8",
  "columns_numbered.csv": "Red,Blue 5/8",
  "counts.csv": "Loaded,Fair 9/10",
  "letters.csv --layout columns": "A,B 5/8",
  "long.csv": "Red,Blue 3/4",
  "notation.csv": "Sword,Maul,Axe,Mace 575/1296",
  "odd_set.csv": "Ash,Elm,Oak 5/9 1,2,3",
  "signs.csv": "Swing,Steady 2/9",
  "two_groups.csv --columns step_1,step_2,step_3": "Hare,Miser 1",
  "weights.json": "Loaded,Fair 9/10",
  "windows_1252.csv": "Größe,Äpfel 5/9",
  "number_word_names.json": "One,Two,Three 5/9 1,2,3",
  "cp949.csv": "A팀,B팀 1/3",
  "cp949.csv --encoding windows-1252": "AÆÀ,BÆÀ 1/3",
  "counts_or_faces.csv": "Red,Blue 1/3",
  "counts_or_faces.csv --layout counts": "Red,Blue 1/4",
  "wrapped_list.json": "Oak,Iron 1/4",
  "sides_as_objects.json": "oak,iron 7/18",
  "roll_log.csv --layout long --columns 1,3": "Oak,Iron 1/6",
  "3d6 2d8+1": "3d6,2d8+1 1/2",
  "d6 + 1 d8 -1 [4]": "d6+1,d8-1,#3 9/16",
  "Red=4,4,4,9 [2,2,7,7]": "Red,#2 5/8",
};

const QUESTIONS = {
  "count_lines.txt": "row 1, column 2",
  "count_then_die.txt": '"3d6", or a name',
  "die_then_number.txt": "3d20+13",
  "half_face.csv": 'found "1/2"',
  "letters.csv": "--layout columns",
  "number_under_notes.csv": "row 2, column 3",
  "two_groups.csv": "--columns step_1,step_2,step_3",
  "error_cell.xlsx": "G2 holds the error #DIV/0!",
  "repeats.csv": 'row 1, column 2: "2x4" could be a face',
  "symbol_counts.json": "$.amber.kind: faces here are numbers",
  "header_only.csv": "found no dice",
  "cp949.csv --encoding korean-ish": 'no encoding "korean-ish"',
  "d6 d8 --encoding cp949": "for a file",
  "3 d6 2 d8": "one die or two",
  "6 8": "write d6 or '[6]'",
  "d6r1 d6": "Write d6ro1",
  "d6": "two or more dice",
  "long.csv counts.csv": "one file alone",
};

systemTest("compare gives each file's right answer, or asks", async () => {
  const tried = Object.keys({ ...ANSWERS, ...QUESTIONS }).map((line) => line.split(" ")[0]);
  assertEquals(readdirSync(FOLDER).filter((file) => !tried.includes(file)), []);
  for (const [line, answer] of Object.entries(ANSWERS)) {
    const { dice, matchups, cycles } = JSON.parse(
      (await oddsbook(`compare ${line} --json`)).output,
    );
    const names = dice.map(({ name }: { name: string }) => name);
    assertEquals([names, matchups[0].win, ...cycles].join(" "), answer);
  }
  for (const [line, words] of Object.entries(QUESTIONS)) {
    const { code, output, errors } = await oddsbook(`compare ${line}`);
    assertEquals([code, output], [2, ""], line);
    assertMatch(errors, /^error: .*\n$/);
    assertStringIncludes(errors, words);
  }
});

systemTest(
  "team-dice shows the dice above its answer, and points an odd set to compare",
  async () => {
    const { output } = await oddsbook("team-dice letters.csv --layout columns");
    assertMatch(output, /^Read 2 dice.*\n {2}#1 A: 4 4 4 9\n {2}#2 B: 2 2 7 7\nThe best team/);
    const log = await oddsbook(
      "team-dice roll_log.csv --layout long --columns 1,3 --encoding utf8",
    );
    assertMatch(log.output, /\n2 +Iron +720,000 +480,000 +240,000/);
    assertStringIncludes(
      (await oddsbook("team-dice odd_set.csv")).errors,
      "compare takes any number",
    );
  },
);
