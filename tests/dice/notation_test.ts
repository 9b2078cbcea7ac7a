import * as fc from "fast-check";
import { facesText } from "../../lib/dice/listing.ts";
import { type DieInput, readDice } from "../../lib/dice/read.ts";
import { Fraction, InputError, teamChances, teamTable } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { bruteTable } from "../engines/teams/brute_force.ts";
import { assertRefused, seededRuns, sweep, THOROUGH } from "../support.ts";

const read = (die: DieInput) => readDice([die])[0]!;
const ascending = (x: number, y: number) => x - y;
const total = (faces: number[]) => faces.reduce((x, y) => x + y);
const rolls = (count: number, faces: number[]): number[][] =>
  count === 0 ? [[]] : rolls(count - 1, faces).flatMap((roll) => faces.map((x) => [...roll, x]));

/** A face for each equally likely outcome. */
function outcomesOf(die: DieInput) {
  const { faces, weights } = read(die);
  return faces.flatMap((face, i) => Array(Number(weights?.[i] ?? 1)).fill(face));
}

Deno.test("the usual notation, in either case and with stray spaces", () => {
  for (
    const [text, faces] of Object.entries({
      "D4 + 1": "2 3 4 5",
      " 2 d 2-1": "1:1 2:2 3:1",
      "df": "-1 0 1",
      "2DF": "-2:1 -1:2 0:3 1:2 2:1",
      "d{1, 2,2 ,5}": "1:1 2:2 5:1",
      "d{-,0,+,+}": "-1:1 0:1 1:2",
      "d2−d2": "-1:1 0:2 1:1",
      "1+d2+10": "12 13",
      "2d3 kh": "1:1 2:3 3:5",
      "2d3KL1": "1:5 2:3 3:1",
      "d{1:25%, 6:3/4}": "1:1 6:3",
    })
  ) assertEquals(facesText(read(text)), faces, text);
  assertEquals(read("d%").faces.length, 100);
  assertEquals(total(outcomesOf("4d6kh3")), 15869);
  assertEquals(read("100d6").weights!.reduce((x, y) => BigInt(x) + BigInt(y)), 6n ** 100n);
});

Deno.test("kept dice agree with a list of every roll", async () => {
  const faces = fc.array(fc.integer({ min: -5, max: 9 }), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(faces, fc.nat(4), fc.nat(4), fc.boolean(), (faces, a, b, high) => {
      const kept = Math.min(a, b) + 1;
      const count = Math.max(a, b) + 1;
      const sums = rolls(count, faces).map((roll) =>
        total(roll.sort((x, y) => high ? y - x : x - y).slice(0, kept))
      );
      assertEquals(
        outcomesOf(`${count}d{${faces}}k${high ? "h" : "l"}${kept}`),
        sums.sort(ascending),
      );
    }),
    seededRuns(300),
  );
});

Deno.test("other notation, and notation past a limit, is refused by name", () => {
  for (
    const text of ["4d6r1", "3d20 13", "d6+", "d", "d0", "0d6"]
      .concat("2d6kh3", "1001d2", "2d99999", "d{}", "d{1.5}", "d{1:-1}", "d6+9999999")
  ) assertRefused(() => read(text), `"${text}"`);
});

sweep("any notation gives a die or a clear error", async () => {
  const unit = fc.constantFrom(..."0123456789dd+-{},:%/. Ff", "kh", "kl", "100", "1e9");
  const shaped = fc.stringMatching(
    /^\d{0,3}d(\d{1,4}|F|%|\{[\d,:-]{0,9}\})(k[hl]?\d{0,2})?([+-]d?\d{1,3})?$/,
  );
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit }), shaped), (text) => {
      try {
        const die = read(text);
        assertEquals(read(die), die);
      } catch (error) {
        assert(error instanceof InputError, `${error}`);
        assertMatch((error as Error).message, /^(?!.*(undefined|NaN)).{15,400}$/);
      }
    }),
    // A few of these are rolls of hundreds of dice, which take seconds.
    seededRuns(THOROUGH ? 1500 : 400),
  );
});

Deno.test("a loaded die is exact, however its chances are written", () => {
  const thirds = [1 / 3, "1/6", "50%"];
  for (const shares of [{ weights: [2, 1n, "3"] }, { chances: thirds }, { weights: thirds }]) {
    assertEquals(facesText(read({ faces: "d3", ...shares })), "1:2 2:1 3:3");
  }
  const chances = [0.1, 0.2, new Fraction(7, 10)];
  assertEquals(facesText(read({ faces: ["-", 0, "+"], chances })), "-1:1 0:2 1:7");
  assertRefused(() => read({ faces: "d3", chances: [0.33, 0.33, 0.33] }), "add up to 0.99, not 1");
  assertRefused(() => read({ faces: "d2", chances: ["1/3", "1/3"] }), "add up to 2/3, not 1");
  assertRefused(() => read({ faces: "d2", weights: [0, 0] }), "all 0");
  assertRefused(() => read({ faces: "d2", weights: [1, -1] }), "face 2");
  assertRefused(() => read({ faces: "2d2", weights: [1, 1, 1] }), "just one of");
  assertRefused(() => read({ faces: "d2", probs: [1, 9] } as never), 'found "probs"');
});

Deno.test("teams of loaded dice are counted exactly, up to a million million outcomes a die", () => {
  const dice = ["3d4", "4d3kh2+2", { faces: [1, 12], weights: [5, 7] }, "2d6", "4dF+7", "d12"];
  const expected = bruteTable(dice.map(outcomesOf));
  assertEquals([...teamTable(dice)], expected);
  const heavy = dice.map(read).map(({ faces, weights = faces.map(() => 1) }) => (
    { faces, weights: weights.map((weight) => Number(weight) * 12_345_678_901) }
  ));
  assertEquals([...teamTable(heavy)].map(teamChances), expected.map(teamChances));
  assertRefused(() => teamTable(["20d6", "d6"]), "compare, which has no such limit");
});
