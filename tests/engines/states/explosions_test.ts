// @ts-nocheck: written as in a notebook, with no types.
import { Bracket } from "../../../lib/engines/states/bracket.ts";
import { payoffOf } from "../../../lib/engines/states/stakes.ts";
import { explore } from "../../../lib/graph/explore.ts";
import { partsOf } from "../../../lib/graph/parts.ts";
import { die, end, Fraction, gain, pool, roll, solveGame } from "../../../lib/mod.ts";
import { solveScorecard } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { assertRefused, sweep } from "../../support.ts";

const gaining = (rolls, each) =>
  solveGame({ start: 0, next: (n) => n === rolls ? end() : roll(each, (x) => gain(+x, n + 1)) });

function assertHolds({ lower, upper, value }, truth) {
  assertEquals(value, undefined);
  assert(lower.compare(truth) <= 0 && truth.compare(upper) <= 0, `${+lower} ${+truth} ${+upper}`);
  assert(upper.minus(lower).compare(1e-9) <= 0);
}

Deno.test("bounds hold the truth of endless dice, however they were made", () => {
  // At the usual depth no d6! reaches 73, which takes twelve sixes.
  const far = new Fraction(1, 6 ** 12);
  const dice = [
    "(d6!)>=73",
    die(6).explode().map((total) => total >= 73),
    pool("d6!", 1).highest(1).count((total) => total >= 73),
  ];
  for (const each of dice) assertHolds(gaining(200, each), far.times(200));
});

Deno.test("bounds hold the truth of a loop that rolls endless dice, and of its endings", () => {
  const next = () => roll("d6!", (total) => total >= 73 ? end(1) : total === 1 ? end(0) : 0);
  const truth = new Fraction(1, 6 ** 11 + 1);
  const solved = solveGame({ start: 0, next });
  assertHolds(solved, truth);
  assertHolds(solved.endings().endings[1], truth);
  const late = solveGame({ start: 0, next: () => roll("d6!", (x) => end(x >= 121 ? 1e4 : 0)) });
  assertHolds(late, new Fraction(1e4, 6 ** 20));
  assert(late.endings().beyond > 0);
  assertHolds(gaining(2, "(d6!)>=7").endings().endings[2], new Fraction(1, 36));
});

Deno.test("each roll that is cut off widens the bounds, however shallow the die", () => {
  const next = () => roll("(d6!)>=73", end);
  const graph = explore({ players: 1, next }, 0, () => {});
  const options = { stake: 1, patienceFor: () => 0, onProgress: () => {} };
  const [, upper] = new Bracket(graph, partsOf(graph), payoffOf(graph, 0), options).bounds;
  assert(upper >= 6 ** -12);
});

Deno.test("payoffs with no limit need a depth, and a die with one is exactly that die", () => {
  assertRefused(() => gaining(10, "d6!"), "give each exploding die a depth");
  const { value, cut } = gaining(10, die("d2!", { depth: 1 }));
  assertEquals([`${value}`, cut], ["45/2", undefined]);
  const card = { dice: 1, faces: "(d6!)>=9", boxes: { face: ([face]) => face } };
  assertRefused(() => solveScorecard(card), "give it a depth");
});

Deno.test("a die is not made deeper with a variable that has changed", () => {
  let target = 9;
  const hits = die("d6!").map((total) => total >= target);
  target = 20;
  assertRefused(() => gaining(2, hits), "has changed since");
});

sweep("a long run of gains is exact", () => {
  const each = die("d6!", { depth: 11 });
  assertEquals(gaining(3000, each).value, each.mean.times(3000));
});
