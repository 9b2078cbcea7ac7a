// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { nameAndFaces } from "../../lib/input/typed_rolls.ts";
import { groupsOf } from "../../lib/answers/rolls/groups.ts";
import { rollOf } from "../../lib/dice/die.ts";
import {
  combine,
  die,
  Fraction,
  gameAlone,
  gameFairness,
  gameOdds,
  pool,
  teamTable,
} from "../../lib/mod.ts";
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

Deno.test("a total is not taken for its dice", () => {
  assertRefused(
    () => pool(["4d6"]).highest(3),
    'write pool(6, 4) or list each die, or write die("4d6")',
  );
  assertRefused(() => pool(["3d6", "2d8"]).count(6), "3 dice or one total");
  assertEquals(pool(["2d6", "d12"]).highest(1).sum().mean, die("max(2d6,d12)").mean);
  assertEquals(`${pool([die("4d6")]).highest(3).sum().mean}`, "14");
  assertRefused(() => die("2d6").reroll(1), 'die("2d6ro1") or die(6).reroll(1).repeat(2)');
  assertEquals(die("2d6ro1").mean, die(6).reroll(1).repeat(2).mean);
});

Deno.test("a rare condition takes explosions deeper, unless their depth was given", () => {
  const isHigh = (total) => total >= 66;
  assertEquals(die("d6!").given(isHigh).mean.toFixed(9), "70.200000000");
  assertEquals(
    die("d6!").reroll((x) => !isHigh(x), { times: Infinity }).mean.toFixed(9),
    "70.200000000",
  );
  assertEquals(`${die("d6!", { depth: 11 }).given(isHigh).mean}`, "139/2");
  const mixed = die("d2!", { depth: 0 }).plus("d2!").given((total) => total > 2);
  assertEquals(mixed.mean.toFixed(9), "5.333333333");
  assertRefused(() => die(die("d6!"), { depth: 2 }), "made already");
});

sweep("too many outcomes are refused as they pass the limit", () => {
  let calls = 0;
  const all = (a, b, c) => (calls++, [a, b, c]);
  assertRefused(() => combine([144, 144, 144], all), "100,000 different results");
  assert(calls < 110_000);
});

Deno.test("one player alone wins by reaching a target, and otherwise has no win", () => {
  const game = { dice: 1, score: ([face]) => face };
  const { win, loss } = gameOdds(game, ["1"], { players: 1, target: 5 });
  assertEquals([`${win}`, `${loss}`, gameOdds(game, ["1"], { players: 1 }).win], [
    "1/3",
    "2/3",
    undefined,
  ]);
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
