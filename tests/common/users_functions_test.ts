// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import * as solvers from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertRefused } from "../support.ts";

const { choose, combine, die, end, fold, gameAlone, gameFairness, pool, roll, solveGame } = solvers;
const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const cards = ["J", "Q", "K"];
const choice = { start: 0, next: () => choose(0, { 0: end(), 1: end() }) };

/** Each place that takes a function, given one that returns a number. */
const TAKERS = {
  map: (rule) => die(6).map(rule),
  combine: (rule) => combine([6, 6], rule),
  fold: (rule) => fold([pool(3, 2)], 0, rule),
  chance: (rule) => die(6).chance(rule),
  score: (rule) => gameAlone({ dice: 2, score: rule }),
  mayKeep: (rule) => gameAlone({ dice: 2, score: sum, mayKeep: rule }),
  box: (rule) => solvers.solveScorecard({ dice: 2, boxes: { rule } }),
  rank: (rule) => solvers.solveBetting({ cards, rank: rule }),
  next: (rule) => solveGame({ start: 0, next: rule }),
  roll: (rule) => solveGame({ start: 0, next: () => roll(6, rule) }),
  habit: (rule) => solveGame(choice).play([rule]),
  bettingHabit: (rule) => solvers.solveBetting({ cards, rank: () => 1 }, { cap: 1 }).against(rule),
};

for (const [name, take] of Object.entries(TAKERS)) {
  Deno.test(`${name} refuses a function that its arguments do not decide`, () => {
    const { random } = Math;
    assertRefused(() => take(() => Math.floor(Math.random() / 2)), "Math.random");
    assertEquals(Math.random, random);
    let calls = 0;
    assertRefused(() => take(() => calls++ % 2), "asked again");
    assertRefused(() => take((_a, _b, _c, _d) => 0), name === "roll" ? "one face" : "4 parameters");
  });
}

Deno.test("a function that changes its own result from face to face is refused", () => {
  const counting = () => {
    let total = 0;
    return roll(6, (face) => end(total += face));
  };
  assertRefused(() => solveGame({ start: 0, next: counting }), "asked again");
  const sharing = ({ total }) => {
    const after = { total };
    return total > 0 ? end(total) : roll(6, (face) => (after.total += face, after));
  };
  assertRefused(() => solveGame({ start: { total: 0 }, next: sharing }), "asked again");
});

Deno.test("a function may change the hand that it is given", () => {
  const highest = (faces) => faces.pop();
  assertEquals(`${gameAlone({ dice: 2, rerolls: 0, score: highest }).score}`, "161/36");
  const card = solvers.solveScorecard({ dice: 2, rerolls: 0, boxes: { highest } });
  assertEquals(card.lower.toFixed(6), "4.472222");
});

Deno.test("the names of parameters mean nothing, and mayKeep always gets a whole hand", () => {
  const total = (faces, i = 0) => i < faces.length ? faces[i] + total(faces, i + 1) : 0;
  assertEquals(`${gameAlone({ dice: 2, score: total }).score}`, "17/2");
  const ones = (faces) => faces.filter((face) => face === 1).length;
  const sizes = new Set();
  const mayKeep = (kept, rolled = kept) => {
    sizes.add(structuredClone([...rolled]).length);
    return ones(kept) === ones(rolled);
  };
  assertEquals(`${gameAlone({ dice: 4, rerolls: 2, score: sum, mayKeep }).score}`, "142/9");
  assertEquals([...sizes], [4]);
});

Deno.test("rounding noise changes no outcome, score, payoff or state", () => {
  assertEquals(`${die(10).map((x) => x * 0.7).atLeast(4.2)}`, "1/2");
  const fairness = (unit) =>
    gameFairness({ dice: 3, score: (faces) => sum(faces.map((face) => face / unit)) }).value;
  assertEquals(fairness(10), fairness(1));
  const level = solveGame({ start: 0, next: () => choose(0, { a: end(0.3), b: end(0.1 + 0.2) }) });
  assertEquals(level.moves.map(({ best }) => best), [true, true]);
  const steps = solveGame({ start: 0, next: (x) => x >= 1 ? end() : solvers.gain(1, x + 0.1) });
  assertEquals(`${steps.value}`, "10");
});

Deno.test("functions within functions are not asked twice at every level", () => {
  let calls = 0;
  const sixes = (depth) =>
    die(6).map((face) => (calls++, face === 6 && depth > 0 ? sixes(depth - 1).plus(6) : face));
  assertEquals(sixes(12).mean, die("d6!", { depth: 12 }).mean);
  assert(calls < 1000);
});

Deno.test("a variable that one function changes and another reads is refused", () => {
  let total = 0;
  const next = (left) => left > 0 ? roll(6, (face) => (total += face, left - 1)) : end(total);
  assertRefused(() => solveGame({ start: 2, next }), "asked again");
});

Deno.test("a default that was meant as a number is not replaced unsaid", () => {
  const mayKeep = (kept, most = 2) => kept.length <= most;
  assertRefused(() => gameAlone({ dice: 3, score: sum, mayKeep }), "gets the hand");
  const habit = (state, limit = 5) => state < limit ? "0" : "1";
  assertRefused(() => solveGame(choice).play([habit]), "gets the open moves");
});
