import * as fc from "fast-check";
import { facesText } from "../../lib/dice/listing.ts";
import { parseDice } from "../../lib/input/dice_file/mod.ts";
import { InputError, type NamedDie } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { assertRefused, seededRuns, sweep } from "../support.ts";
import { QUESTIONS, READINGS } from "./examples.ts";

const textOf = (dice: NamedDie[]) => dice.map((die) => `${die.name} ${facesText(die)}`).join("; ");

for (const [text, dice] of READINGS) {
  Deno.test(`reads ${JSON.stringify(text)}`, () =>
    assertEquals(textOf(parseDice(text).dice), dice));
}

for (const [text, words] of QUESTIONS) {
  Deno.test(`asks about ${JSON.stringify(text)}`, () =>
    assertRefused(() => parseDice(text), words));
}

Deno.test("the layout and the columns settle a question", () => {
  const grid = "A,B,C\n1,2,3\n4,5,6";
  const long = "Stein,Nr,Augen,Mal\nRot,1,4,2\nRot,2,9,1";
  for (
    const [text, options, dice] of [
      [grid, { layout: "rows" }, "#1 1 2 3; #2 4 5 6"],
      [grid, { layout: "columns" }, "A 1 4; B 2 5; C 3 6"],
      [grid, { layout: "columns", columns: "c, A" }, "C 3 6; A 1 4"],
      ["1,2\n3,4", { layout: "columns", columns: [2] }, "#1 2 4"],
      ["[[1,2],[3,4]]", { layout: "columns" }, "#1 1 3; #2 2 4"],
      [long, { layout: "long", columns: "Stein,Augen,Mal" }, "Rot 4:2 9:1"],
      ["Red,3,4\nRed,5,9", { layout: "long" }, "Red 3:4 5:9"],
      ["face,A,B\n1,2,0\n2,0,3\n3,1,1", { layout: "counts" }, "A 1:2 3:1; B 2:3 3:1"],
      ["Oak,2x4,9\nIron,5x4,1", { columns: "3" }, "Oak 9; Iron 1"],
      ['[{"1":4,"2":9},{"1":2,"2":7}]', { layout: "rows" }, "#1 4 9; #2 2 7"],
      ["0,1,2\n4,4,9", { layout: "rows" }, "#1 0 1 2; #2 4 4 9"],
      [
        "die,face,pair\nA,1,1:4\nA,4,1:4\nB,2,2:3\nB,3,2:3",
        { layout: "long", columns: "die,face" },
        "A 1 4; B 2 3",
      ],
      ["Red,#N/A,1,2\nBlue,7,3,4", { columns: "3,4" }, "Red 1 2; Blue 3 4"],
      ["A,#N/A,1,2\nB,7,3,4\nTotal,#N/A,4,6", { columns: "3,4" }, "A 1 2; B 3 4"],
      ["3d20 13", { layout: "rows" }, "3d20 13"],
      ["name,faces,notes\nCoin,0,8", { columns: ["faces", "notes"] }, "Coin 0 8"],
      ["name,melee,ranged\nA,d2,d3", { columns: "ranged" }, "A 1 2 3"],
    ] as const
  ) assertEquals(textOf(parseDice(text, options).dice), dice);
  assertRefused(() => parseDice("A,B,C\n1,2x4,3\n4,5x4,6", { layout: "columns" }), "--columns A,C");
  assertRefused(() => parseDice("Oak,2,d4,6", { columns: "1" }), '"Oak" has no faces');
  for (const columns of ["2,3", "1,2"]) {
    assertRefused(() => parseDice("name,a,b\nRed,1,2\n#N/A,3,4", { columns }), "A3 holds");
  }
  assertRefused(() => parseDice(grid, { columns: "D" }), 'no column "D"; the columns are A,B,C');
  assertRefused(() => parseDice(grid, { layout: "wide" as never }), "rows, columns, long");
});

Deno.test("the summary names what is in no die", () => {
  const summaryOf = (text: string) => parseDice(text).summary;
  assertStringIncludes(summaryOf("Hit,,,1,2\nMiss,,,0,1"), "empty, so not faces: column 2, 3");
  assertStringIncludes(summaryOf("name,face1,face2,cost\nA,1,2,7"), "not faces: column 4");
  assertStringIncludes(summaryOf("A,1,2,-\nB,1,2,3"), "- is an empty cell");
  assertStringIncludes(summaryOf("face,Red,Blue\n1,2,0\n2,0,3"), "use --layout counts");
  assertStringIncludes(summaryOf('{"v":2,"items":[[1],[2]]}'), 'skipped: "v"');
  assertStringIncludes(summaryOf('[{"faces":[1],"cost":2}]'), 'skipped: "cost"');
});

Deno.test("blank rows keep the numbers of the rows after them", () => {
  assertRefused(() => parseDice(`A,1,2\n${",\n".repeat(100_000)}B,3,x`), "row 100002, column 3");
  assertRefused(() => parseDice('"A\na",1,2\n\n"",""\nB,3,x'), "row 5, column 3");
});

type Line = (string | number)[];
type Written = { name: string; faces: number[]; weights: number[] };

const upTo = (dice: Written[]) =>
  Array.from({ length: Math.max(...dice.map(({ faces }) => faces.length)) }, (_, i) => i);
const columnsOf = (dice: Written[]) =>
  upTo(dice).map((i) => dice.map(({ faces }) => faces[i] ?? ""));
const rowsOf = (dice: Written[]) => dice.map(({ name, faces }) => [name, ...faces]);
const namesOf = (dice: Written[]) => dice.map(({ name }) => name);
const eachFace = (dice: Written[], line: (die: Written, i: number) => Line) =>
  dice.flatMap((die) => die.faces.map((_, i) => line(die, i)));
const total = (weights: number[]) => weights.reduce((x, y) => x + y);

const PLAIN_WRITERS: ((dice: Written[]) => Line[])[] = [
  rowsOf,
  (dice) => [["name", "faces"], ...rowsOf(dice)],
  (dice) => [["die", ...upTo(dice).map((i) => `side${i + 1}`)], ...rowsOf(dice)],
  (dice) => [["", ...upTo(dice)], ...rowsOf(dice)],
  (dice) => [namesOf(dice), ...columnsOf(dice)],
  (dice) => [["", ...namesOf(dice)], ...columnsOf(dice).map((line, i) => [i, ...line])],
  (dice) => [["Face", ...namesOf(dice)], ...columnsOf(dice).map((line, i) => [i + 1, ...line])],
  (dice) => eachFace(dice, ({ name, faces }, i) => [name, faces[i]!]),
  (
    dice,
  ) => [
    ["die", "side", "value"],
    ...eachFace(dice, ({ name, faces }, i) => [name, i + 1, faces[i]!]),
  ],
];

const LOADED_WRITERS: typeof PLAIN_WRITERS = [
  (
    dice,
  ) => [
    ["die", "face", "count"],
    ...eachFace(dice, (die, i) => [die.name, die.faces[i]!, die.weights[i]!]),
  ],
  (dice) => [
    ["name", "value", "chance"],
    ...eachFace(
      dice,
      ({ name, faces, weights }, i) => [name, faces[i]!, `${weights[i]}/${total(weights)}`],
    ),
  ],
  (dice) =>
    dice.map((
      { name, faces, weights },
    ) => [name, `d{${faces.map((x, i) => `${x}:${weights[i]}`)}}`]),
];

const NAMES = ["Red", "Blue", "Ash", "Größe", "Café", "A", "B", "Wizard", "Lucky", "Q7", "Gold"];

const WESTERN = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const ENCODERS = [
  (text: string) => new TextEncoder().encode(text),
  (text: string) => new TextEncoder().encode(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  WESTERN,
  (text: string) =>
    new Uint8Array(Uint16Array.from(`\ufeff${text}`, (x) => x.charCodeAt(0)).buffer),
];

/** Each distinct face with its chance, which is all that matters about a die. */
function chancesOf({ name, faces, weights = faces.map(() => 1) }: NamedDie) {
  const numbers = weights.map(Number);
  const weightOf = (face: number) => total(numbers.map((x, i) => faces[i] === face ? x : 0));
  return [
    name,
    ...[...new Set(faces)].sort().map((face) => `${face} ${weightOf(face) / total(numbers)}`),
  ];
}

sweep("dice written in any layout come back the same, or get a question", async () => {
  const face = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.integer({ min: -1e6, max: 1e6 }));
  const pairs = fc.array(fc.tuple(face, fc.integer({ min: 1, max: 20 })), { minLength: 2 });
  const pools = fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), pairs), {
    minLength: 2,
    maxLength: 6,
    selector: ([name]) => name,
  });
  const answers: boolean[] = [];
  await fc.assert(
    fc.property(
      pools,
      fc.constantFrom(...PLAIN_WRITERS, ...LOADED_WRITERS),
      fc.constantFrom(",", ";", "\t", " | ", " "),
      fc.constantFrom(...ENCODERS),
      (pool, write, separator, encode) => {
        const dice = pool.map(([name, pairs]) => ({
          name,
          faces: pairs.map(([face]) => face),
          weights: pairs.map(([, weight]) => LOADED_WRITERS.includes(write) ? weight : 1),
        }));
        const fence = separator === " | " ? "|" : "";
        const filled = (cell: string | number, i: number) =>
          cell === "" && separator === " " && i > 0 ? "NaN" : cell;
        const text = write(dice).map((line, row) =>
          fence + line.map((cell) => filled(cell, row)).join(separator) + fence
        ).join("\n");
        // One accented word is too little to detect an encoding by, every time.
        const encoding = encode === WESTERN ? "windows-1252" : undefined;
        let read;
        try {
          read = parseDice(encode(text), { encoding }).dice;
        } catch (error) {
          assert(error instanceof InputError, `${error}`);
          answers.push(false);
          return assertMatch(
            (error as Error).message,
            /could |add a header row/,
            `${error}\n${text}`,
          );
        }
        answers.push(true);
        assertEquals(read.map(chancesOf), dice.map(chancesOf), text);
      },
    ),
    seededRuns(5000),
  );
  assert(answers.filter(Boolean).length > 0.9 * answers.length, "it asks too often");
});
