import * as fc from "fast-check";
import { readDice } from "../../lib/dice/read.ts";
import { parseDice } from "../../lib/input/dice_file/mod.ts";
import { InputError } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { assertRefused, CONTEST_DICE, seededRuns, sweep } from "../support.ts";
import { QUESTIONS, READINGS } from "./examples.ts";

const NAMES = ["Red", "Blue", "Green", "Gold"];
const lines = (line: (faces: number[], name: string, index: number) => string) =>
  CONTEST_DICE.map((faces, i) => line(faces, NAMES[i]!, i)).join("\n") + "\n";
const bare = lines((faces) => `${faces}`);
const named = lines((faces, name) => `${name},${faces}`);
const FACES = "face1,face2,face3,face4,face5,face6";
const clean = `name,${FACES}\n${named}`;

const NAMED_FORMS = {
  clean,
  "no header": named,
  "numbers in the header": `name,1,2,3,4,5,6\n${named}`,
  "die over numbers": `Die,1,2,3,4,5,6\n${named}`,
  "blank corner": `,1,2,3,4,5,6\n${named}`,
  "Korean header": `주사위,1,2,3,4,5,6\n${named}`,
  "unknown words in the header": `thing,top,bottom,left,right,front,back\n${named}`,
  "short header": `name,faces\n${named}`,
  semicolons: clean.replaceAll(",", ";"),
  tabs: clean.replaceAll(",", "\t"),
  spaces: clean.replaceAll(",", "  "),
  "spaces, no header": named.replaceAll(",", " "),
  "spaces after commas": clean.replaceAll(",", ", "),
  "all quoted": clean.replace(/[^,\n]+/g, '"$&"'),
  CRLF: clean.replaceAll("\n", "\r\n"),
  CR: clean.replaceAll("\n", "\r"),
  "title and blank rows": `My 4 dice, 2nd try,,,,,\nVersion,2\n\n${
    clean.replaceAll("\n", "\n,,,\n")
  }`,
  "title over spaces": `Dice pool 2026\n\n${clean.replaceAll(",", " ")}`,
  "empty trailing cells": clean.replaceAll("\n", ",,\n"),
  "empty first column": clean.replace(/^(?=.)/gm, ","),
  decimals: `name,${FACES}\n${named.replace(/\d/g, "$&.0")}`,
  "decimal commas": lines((faces, name) => `${name};${faces.map((face) => `${face},0`).join(";")}`),
  "separator hint": `sep=;\n${clean.replaceAll(",", ";")}`,
  "pandas index": `,name,${FACES}\n${lines((faces, name, i) => `${i},${name},${faces}`)}`,
  "pandas index, numbered faces": `,name,0,1,2,3,4,5\n${
    lines((faces, name, i) => `${i},${name},${faces}`)
  }`,
  "pandas printout": `name ${FACES}\n${lines((faces, name, i) => `${i} ${name} ${faces}`)}`
    .replaceAll(",", " "),
  "id and name, no header": lines((faces, name, i) => `${i + 1},${name},${faces}`),
  "name last": `${FACES},name\n${lines((faces, name) => `${faces},${name}`)}`,
  "extra columns": `name,sides,${FACES},mean,cost\n${
    lines((faces, name) => `${name},6,${faces},3.5,7`)
  }`,
  "totals row": `${clean}Total,6,9,13,15,18,19\n`,
  "list in a cell": `name,faces\n${lines((faces, name) => `${name},"[${faces.join(", ")}]"`)}`,
  "name and colon": lines((faces, name) => `${name}: ${faces.join(", ")}`),
  "name and list": lines((faces, name) => `${name} [${faces.join(", ")}]`),
  Markdown: `# 4 dice\n\n| Die | Listing |\n|:--|--:|\n${
    lines((faces, name) => `| **${name}** | [${faces.join(", ")}] |`)
  }\nThe end.`,
  "Markdown, a face to a cell": `name|1|2|3|4|5|6\n-|-|-|-|-|-|-\n${named.replaceAll(",", "|")}`,
  "code fence": "```csv\n" + clean + "```\n",
  "JSON object": JSON.stringify(
    Object.fromEntries(NAMES.map((name, i) => [name, CONTEST_DICE[i]])),
    null,
    2,
  ),
  "JSON records": JSON.stringify({
    dice: NAMES.map((name, i) => ({ name, faces: CONTEST_DICE[i] })),
  }),
};

const UNNAMED_FORMS = {
  bare,
  "bare spaces": bare.replaceAll(",", " "),
  "title, no header": `Dice, final version\n${bare}`,
  ...Object.fromEntries(
    [
      "# here are all of my dice",
      "# my four dice for tonight",
      "Dice with 6 sides",
      "My dice",
      `# ${FACES}`,
    ].map((
      title,
    ) => [`the title "${title}" over spaces`, `${title}\n${bare}`.replaceAll(",", " ")]),
  ),
  "face header": `${FACES}\n${bare}`,
  "pandas index": `,0,1,2,3,4,5\n${lines((faces, _, i) => `${i},${faces}`)}`,
  "pandas index read back": `Unnamed: 0,${FACES}\n${lines((faces, _, i) => `${i},${faces}`)}`,
  ...Object.fromEntries(["die", "id", "#", "No.", "Die #"].flatMap((heading) => [
    [heading, `${heading},${FACES}\n${lines((faces, _, i) => `${i + 1},${faces}`)}`],
    [
      `${heading} over numbers and spaces`,
      `${heading.replace(" ", "")},1,2,3,4,5,6\n${lines((faces, _, i) => `${i + 1},${faces}`)}`
        .replaceAll(",", " "),
    ],
  ])),
  "the contest's table": lines((faces, _, i) => `| #${i + 1} | [${faces.join(", ")}] |`),
  shorthand: bare.replace("1,2,3,4,5,6", "d6"),
  JSON: JSON.stringify(CONTEST_DICE),
  "JSON lines": lines((faces) => `[${faces}]`),
};

for (const [form, text] of Object.entries(NAMED_FORMS)) {
  Deno.test(`named dice: ${form}`, () => {
    assertEquals(
      parseDice(text).dice,
      CONTEST_DICE.map((faces, i) => ({ name: NAMES[i]!, faces })),
    );
  });
}

for (const [form, text] of Object.entries(UNNAMED_FORMS)) {
  Deno.test(`unnamed dice: ${form}`, () =>
    assertEquals(parseDice(text).dice.map(({ faces }) => faces), CONTEST_DICE));
}

Deno.test("every encoding gives the same dice", () => {
  const text = "이름,1,2\n빨강,1,9\n똠,3,4\n";
  const utf8 = new TextEncoder().encode(text);
  const little = [...text].flatMap((
    letter,
  ) => [letter.charCodeAt(0) & 255, letter.charCodeAt(0) >> 8]);
  const big = little.map((_, i) => little[i ^ 1]!);
  // 똠 is in CP949 but not in the older EUC-KR.
  const cp949 = [..."\xc0\xcc\xb8\xa7,1,2\n\xbb\xa1\xb0\xad,1,9\n\x8c\x63,3,4\n"].map((byte) =>
    byte.charCodeAt(0)
  );
  for (
    const bytes of [
      utf8,
      [0xef, 0xbb, 0xbf, ...utf8],
      [0xff, 0xfe, ...little],
      [0xfe, 0xff, ...big],
      cp949,
    ]
  ) {
    assertEquals(parseDice(Uint8Array.from(bytes)).dice, [{ name: "빨강", faces: [1, 9] }, {
      name: "똠",
      faces: [3, 4],
    }]);
  }
});

Deno.test("Western names stay Western, and Korean ones Korean", () => {
  for (
    const [bytes, name] of [
      ["W\xfcrfel", "Würfel"],
      ["Gr\xf6\xdfe", "Größe"],
      ["Bob\x92s", "Bob’s"],
      ["\xc4pfel", "Äpfel"],
      ["\xc4\xe4ni", "Ääni"],
      ["\x93\xc9lan", "“Élan"],
      ["\xbb\xa1\xb0\xad", "빨강"],
      ["A\xc7\xfc", "A형"],
      ["\xb1\xdd", "금"],
      ["\xc0\xcf\xb9\xddd6", "일반d6"],
    ]
  ) {
    const file = Uint8Array.from(`${bytes},1,2`, (byte) => byte.charCodeAt(0));
    assertEquals(parseDice(file).dice[0]!.name, name);
  }
});

sweep("an encoding that is named is used, and a wrong one is refused", () => {
  const bytesOf = (text: string) => Uint8Array.from(text, (byte) => byte.charCodeAt(0));
  for (
    const [bytes, encoding, name] of [
      ["A\xc7\xc3O,1", "windows-1252", "AÇÃO"],
      ["A\xc7\xc3O,1", "CP949", "A플O"],
      ["\x90\xd4,1", "shift_jis", "赤"],
      ["\0A\0,\x001", "utf-16be", "A"],
    ]
  ) assertEquals(parseDice(bytesOf(bytes!), { encoding }).dice, [{ name: name!, faces: [1] }]);
  assertRefused(() => parseDice(bytesOf("A\0,\x001\0")), "--encoding utf-16le");
  assertRefused(() => parseDice(bytesOf("\xc4,1"), { encoding: "utf-8" }), "expected encoding");
  assertRefused(() => parseDice(bytesOf("A,1"), { encoding: "utf-9" }), 'no encoding "utf-9"');
  assertRefused(() => parseDice(bytesOf("A,1"), { encoding: 949 as never }), "no encoding 949");
  const late = parseDice(bytesOf(`${"A,1\n".repeat(60_000)}Caf\xe9,2`));
  assertEquals(late.dice[1]!.name, "Café");
});

Deno.test("a die may list any number of repeats", () => {
  const faces = Array.from({ length: 1200 }, (_, i) => i % 6);
  for (
    const text of [`${faces}`, `A: ${faces}`, `[[${faces}]]`, `die,face\nA,${faces.join("\nA,")}`]
  ) {
    assertEquals(readDice(parseDice(text).dice)[0]!.faces, faces);
  }
  const distinct = [...Array(1001).keys()];
  assertRefused(() => readDice([[...Array(100_001).keys()]]), "distinct faces");
  assertRefused(() => parseDice(`[[${distinct}]]`), "$[0]: the number of distinct faces");
});

Deno.test("odd dice and odd names are read as written", () => {
  const read = (text: string) => parseDice(text).dice.map(({ name, faces }) => `${name}: ${faces}`);
  assertEquals(read('d4\nBig,d3\nd6,0,0,"-1,000,000"\n"a,b",\u22122,1e3,NaN\n'), [
    "d4: 1,2,3,4",
    "Big: 1,2,3",
    "d6: 0,0,-1000000",
    "a,b: -2,1000",
  ]);
  assertEquals(read("1,2,3,4,5,6\n2,2,4,4,6,6"), ["#1: 1,2,3,4,5,6", "#2: 2,2,4,4,6,6"]);
  assertEquals(read("Big red 1 2\nBlue 3 4"), ["Big red: 1,2", "Blue: 3,4"]);
  assertEquals(read("Die 1 5 5\nDie 2 3 4"), ["Die 1: 5,5", "Die 2: 3,4"]);
  assertEquals(read("Die 1,5,5\nDie 2,3,4"), ["Die 1: 5,5", "Die 2: 3,4"]);
  assertEquals(read("🎲,1,2\n★,3,4"), ["🎲: 1,2", "★: 3,4"]);
  assertEquals(read("name,faces\n2 4,1,2\nd2"), ["2 4: 1,2", "d2: 1,2"]);
  assertEquals(read("5\n7"), ["#1: 5", "#2: 7"]);
  assertEquals(read("name,faces\n7,1,2\n9,3"), ["7: 1,2", "9: 3"]);
  assertEquals(read('{"20": [1], "6": "d2", "6": [3], "__proto__": [4]}'), [
    "20: 1",
    "6: 1,2",
    "6: 3",
    "__proto__: 4",
  ]);
});

Deno.test("the summary says how the file was read", () => {
  assertEquals(
    parseDice(new TextEncoder().encode("Mine\nname;faces\nA;d6\nB;1;2\n")).summary,
    "Read 2 dice with 2 to 6 faces each (UTF-8; semicolon-separated; skipped as a title: row 1; header in row 2; names in column 1).",
  );
  assertStringIncludes(parseDice(`0,1,2,3,4,5\n${bare}`).summary, "row 1 is taken as a die");
});

Deno.test("a wrong or ambiguous file is refused with the row, the column and the cause", () => {
  for (
    const [text, message] of [
      [
        clean.replace("Blue,3,3", "Blue,3,x"),
        'row 3, column 3: a face must be a whole number from -1,000,000 to 1,000,000, found "x"',
      ],
      ["1,2,3\n\n4,5.5,6", "row 3, column 2: a face must be a whole number"],
      ["1,x,3\n4,5,6", "row 1, column 2"],
      ["1,2,x\n4,5,6", "row 1, column 3"],
      ["A,1,2,oops\nB,4,5,6", "row 1, column 4"],
      ["A x 2 3\nB 4 5 6", "row 1, column 2"],
      ["1,2,3\n4,,6", "row 2, column 2: a face is missing"],
      ["1,2,3\nx,5,6\n7,8,9", 'row 2, column 1: "x" could be a name or hold a face'],
      ["A,1,2\nB", 'row 2, column 2: "B" has no faces'],
      [lines((faces, _, i) => `${i + 1},${faces}`), "row 1, column 1: this column counts up"],
      ["Dice for tonight\n5 2 3\n4 5 6", "row 1, column 1: this row could be a title"],
      ["A;1.000;2\nB;3;4", 'row 1, column 2: "1.000" could be 1 or 1000'],
      ["A 1,2,3\nB 4,5,6", "could be a name or hold a face"],
      ["name,sides\nA,6\nB,8", "could be a face or a number of sides"],
      ['A,1,2\n"B,3,4', "row 2, column 1: a quoted cell must end"],
      ["| A | [1, x] |\n| B | [2, 3] |", "row 1, column 2: face 2"],
      ["[[1,2],\n [3,null]]", "$[1][1]: a face must be"],
      ["[[1,2],[3", "not valid JSON"],
      ["[".repeat(100_000), "nested too deeply"],
      ["name,faces", "found no dice"],
      [" \n", "the input is empty"],
      ["d6\n".repeat(201), "1 to 200 dice, found 201"],
      ["d6\n".repeat(100_000), "1 to 200 dice, found 100,000"],
      ["d6\n".repeat(300_000), "at most 250,000 rows"],
      [`${"1,".repeat(999)}\n`.repeat(1100), "at most 1,000,000 cells"],
      [`${[...Array(1001).keys()]}`, "distinct faces must be a whole number from 1 to 1,000"],
      ["1".repeat(8_000_001), "larger than the limit of 8 MB"],
    ]
  ) assertRefused(() => parseDice(text!), message!);
  assertRefused(
    () => parseDice(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0)),
    "save it as .xlsx",
  );
});

sweep("any bytes give valid dice or a clear error", async () => {
  const pieces = fc.constantFrom(
    ...'0123456789,,;\t \n\n|"[]{}:.-#',
    ..."+%/d",
    "d6",
    "2d6kh",
    "d{1:",
    "count",
    "Red",
    "side",
    "name",
    "id",
    "faces",
    "face1",
    "A",
    "total",
    "\u001b",
    "섯",
  );
  const edited = fc.tuple(
    fc.constantFrom(
      ...Object.values(NAMED_FORMS),
      ...Object.values(UNNAMED_FORMS),
      ...[...READINGS, ...QUESTIONS].map(([text]) => text),
    ),
    fc.oneof(fc.nat(40), fc.nat(200)),
    fc.nat(9),
    pieces,
  )
    .map(([text, start, length, piece]) =>
      text.slice(0, start) + piece + text.slice(start + length)
    );
  const texts = fc.oneof(fc.string({ unit: pieces, maxLength: 40, size: "max" }), edited);
  await fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array(),
        texts.map((text) => new TextEncoder().encode(text)),
      ),
      fc.constantFrom(undefined, undefined, "rows", "columns", "long"),
      (bytes, layout) => {
        let dice;
        try {
          dice = parseDice(bytes, { layout }).dice;
        } catch (error) {
          assert(error instanceof InputError, `${(error as Error).stack}`);
          return assertMatch((error as Error).message, /^(?!.*undefined)\P{Cc}{15,600}$/u);
        }
        assertEquals(readDice(dice), dice);
      },
    ),
    seededRuns(20_000),
  );
});
