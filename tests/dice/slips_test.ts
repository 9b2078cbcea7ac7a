// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { nameAndFaces } from "../../lib/input/typed_rolls.ts";
import { groupsOf } from "../../lib/answers/rolls/groups.ts";
import { rollOf } from "../../lib/dice/die.ts";
import { die, Fraction, gameAlone, gameFairness, pool, teamTable } from "../../lib/mod.ts";
import { parseDice } from "../../lib/notebook/mod.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { assertRefused, sweep } from "../support.ts";

Deno.test("JavaScript's operators are refused on dice, and templates name them", () => {
  assertRefused(() => die(8) > die(6), "use plus, minus");
  assertRefused(() => die(6) + 1, "use plus, minus");
  assertRefused(() => pool(6, 2) * 2, "use plus, minus");
  assertEquals(`${die(2)}`, 'Die "d2" [1, 2]');
  assertRefused(() => die(pool(6, 2)), "A pool of 2 dice");
});

Deno.test("a test that could only mislead is refused", () => {
  assertRefused(() => die(6).chance((face) => die(6).atLeast(face)), "true or false");
  assertRefused(() => pool(["hit", "miss"], 3).count("Hits"), 'but "hit" does');
  assertRefused(() => die([{ hits: 1, luck: 0 }]).chance({ hits: 1 }), "give a function");
  assertEquals(`${die(["hit", "miss"]).chance("crit")}`, "0");
  assertEquals(`${die("d20+5>=15").chance(true)}`, "11/20");
});

Deno.test("a test with = is no name", () => {
  const { dice } = parseDice("Red: d20+5=15\nBlue: d6=6\nGreen = 4dF=1\nd6 = 1,2,3");
  assertEquals(dice.map(({ name }) => name), ["Red", "Blue", "Green", "d6"]);
  assertEquals(dice.map((each) => `${die(each).chance(1)}`), ["1/20", "1/6", "32/81", "1/3"]);
  for (const faces of ["2d20khcs=20", "5d6-Lcs=6"]) assertEquals(nameAndFaces(faces), { faces });
});

Deno.test("no way round drops a cut", () => {
  const faces = die("d2!", { depth: 0 });
  assertRefused(() => die({ faces, weights: [1, 2] }), "cut off");
  assertRefused(() => die(parseDice("d6!\nd8").dice[0]), "give its notation");
  assertRefused(() => die("d6!").given((total) => total > 500), "greater depth");
  assertEquals([...teamTable([faces, "d4"])].map(({ cut }) => `${cut}`), ["1/2", "1/2"]);
  const game = { dice: 1, faces, score: ([face]) => face };
  assertEquals(`${gameAlone(game).cut}`, "3/4");
  assertEquals(`${gameFairness(game).cut}`, "15/16");
});

Deno.test("dice that say how many to roll are not in the sum", () => {
  assertEquals(`${die("(d{1,1000})d2").mean}`, "3003/4");
  assertRefused(() => die("(d{1,1000})d2+d2"), "1,001");
});

sweep("work that would run for minutes is refused", () => {
  assertRefused(() => die("1000d6!!cs>5", { depth: 200 }), "steps");
  assertRefused(() => die(`max(${Array(200).fill("d100000")})`), "too large");
});

Deno.test("a long tail does not cost the common results their own rows", () => {
  assert(groupsOf(rollOf(die("3d6!")).all, 40).middle.every(({ first, last }) => first === last));
});

Deno.test("a rare chance is not 0 in a CSV", () => {
  assertMatch([...csvChunks([{ chance: new Fraction(1n, 10n ** 20n) }])].join(""), /\n1e-20,1,/);
});
