// @ts-nocheck: written as in a notebook, with no types.
import { choose, die, end, Fraction, gain, roll, solveGame } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";

const holds = ({ lower, upper }, truth) => lower.compare(truth) <= 0 && upper.compare(truth) >= 0;
const gaining = (rolls, each) =>
  solveGame({ start: 0, next: (n) => n === rolls ? end() : roll(each, (x) => gain(x, n + 1)) });

Deno.test("endings are whole payoffs, gains included", () => {
  const { endings, beyond } = gaining(2, 2).endings();
  const listed = endings.map(({ payoffs, value }) => `${payoffs} ${value}`);
  assertEquals([listed, beyond], [["2 1/4", "3 1/2", "4 1/4"], undefined]);
});

Deno.test("a long game's endings are bounded, and so are those that it leaves out", () => {
  const each = die({ faces: [0, 1], weights: [1000, 1003] });
  const total = each.repeat(150);
  const { endings, beyond } = gaining(150, each).endings();
  assert(
    endings.every((ending) => !ending.value && holds(ending, total.chance(+ending.payoffs[0]))),
  );
  const listed = endings.map(({ payoffs }) => +payoffs[0]);
  const rest = total.chance((sum) => !listed.includes(sum));
  assert(rest > 0 && rest.compare(beyond) <= 0 && beyond < 1e-9);
});

Deno.test("habits have endings of their own, with no limit if a loop gains", () => {
  const next = (face) =>
    face === 0 ? roll(2, (x) => x) : choose(0, { take: end(face), again: gain(-1, 0) });
  const played = solveGame({ start: 0, next }).play([(x) => x > 1 ? "take" : "again"]);
  const { endings, decisions } = played.endings();
  assertEquals([`${decisions.value}`, endings.length > 30], ["2", true]);
  for (const [rerolls, ending] of endings.toReversed().entries()) {
    assertEquals(+ending.payoffs[0], 2 - rerolls);
    assert(holds(ending, new Fraction(1, 2 ** (rerolls + 1))));
  }
});

Deno.test("many payoffs that are each too rare to list count towards beyond", () => {
  const faces = [...Array(102).keys()];
  const rare = die({ faces, weights: faces.map((face) => face < 2 ? 2e12 : 1) });
  const next = () => roll(rare, (face) => face === 0 ? 0 : gain(face, end()));
  const { endings, beyond } = solveGame({ start: 0, next }).endings();
  assertEquals([endings.length, beyond.compare(new Fraction(100, 2e12 + 100))], [1, 1]);
});
