import * as fc from "fast-check";
import { fractionsOver } from "../../lib/exact/fraction.ts";
import { combine, type Die, die, Fraction } from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertRefused, seededRuns } from "../support.ts";
import {
  chains,
  fair,
  given,
  mapped,
  summary,
  summaryOf,
  sure,
  then,
  total,
} from "./every_roll.ts";

const D4 = [1, 2, 3, 4];

/** Schoolbook addition of dice. */
function added(left: Map<number, bigint>, right: Map<number, bigint>) {
  const sums = new Map<number, bigint>();
  for (const [x, a] of left) {
    for (const [y, b] of right) sums.set(x + y, (sums.get(x + y) ?? 0n) + a * b);
  }
  return sums;
}
const countsOf = ({ outcomes, weights }: Die) => new Map(outcomes.map((x, i) => [x, weights[i]!]));

Deno.test("sums agree with the schoolbook, by every method", async () => {
  const run = fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 12 }));
  const runs = fc.array(run, { minLength: 1, maxLength: 5 })
    .map((runs) => runs.flatMap(([weight, length]) => Array<number>(length).fill(weight)));
  const ragged = fc.array(fc.nat(999), { minLength: 60, maxLength: 70 });
  const anyDie = fc.tuple(
    fc.oneof(runs, ragged),
    fc.constantFrom(1, 3, -2),
    fc.constantFrom(0, -7, 9e4),
  )
    .map(([weights, step, last]) =>
      die({ faces: [...weights.map((_, i) => i * step), last], weights: [...weights, 1] })
    );
  const agrees = fc.property(anyDie, anyDie, fc.integer({ min: 1, max: 5 }), (x, y, count) => {
    assertEquals(countsOf(x.plus(y)), added(countsOf(x), countsOf(y)));
    assertEquals(countsOf(x.repeat(count)), Array(count).fill(countsOf(x)).reduce(added));
  });
  await fc.assert(agrees, seededRuns(80));
});

Deno.test("a thousand dice have the mean and variance that they must", () => {
  const { mean, variance } = die(6).repeat(1000);
  assertEquals([`${mean}`, `${variance}`], ["3500", "8750/3"]);
  assertRefused(() => die(6).repeat(1001), "at most 1,000 dice");
});

Deno.test("the cut stays exact through later operations", () => {
  const wild = die(4).explode({ on: (face) => face >= 3, depth: 2 });
  const ways = mapped(chains(fair(D4), (face) => face >= 3, 2), total);
  const isHigh = (x: number) => x >= 9;
  const again = then(ways, (x) => isHigh(x) ? ways : sure(x));
  const cases = [
    [wild, ways],
    [wild.reroll(isHigh), again],
    [die(2).map((x) => x === 1 ? wild : 0), then(fair([1, 2]), (x) => x === 1 ? ways : sure(0))],
    [combine([wild, wild], Math.max), then(ways, (x) => mapped(ways, (y) => Math.max(x, y)))],
  ] as const;
  for (const [made, expected] of cases) assertEquals(summaryOf(made), summary(expected));
  assertEquals(summaryOf(wild.given(isHigh)).chances, summary(given(ways, isHigh)).chances);
  assertEquals(die(10).explode().cut, new Fraction(1, 1e10));
});

Deno.test("after a condition, the cut still bounds what a deeper explosion would change", () => {
  const questions: ((wild: Die) => Die)[] = [
    (wild) => wild.given((x) => x >= 9),
    (wild) => wild.given((x) => x === 1 || x > 12),
    (wild) => wild.reroll((x) => x % 4 !== 1, { times: Infinity }),
    (wild) => wild.repeat(2).given((x) => x % 5 === 0),
  ];
  for (const ask of questions) {
    const [shallow, deep] = [2, 12].map((depth) => ask(die(4).explode({ depth }))) as [Die, Die];
    const moved = deep.rows.reduce(
      (sum, { result, chance }) =>
        sum + Math.max(0, Number(chance) - Number(shallow.chance(result))),
      0,
    );
    assert(moved > 0 && moved <= Number(shallow.cut), `${ask}`);
  }
});

Deno.test("outcomes are equal by content, and the types follow them", () => {
  const symbols = die([{ hit: 1, luck: 0 }, { luck: 0, hit: 1 }, { hit: 0, luck: 2 }]);
  assertEquals(`${symbols.chance({ luck: 0, hit: 1 })}`, "2/3");
  const hits: Die<number> = symbols.map(({ hit }) => hit ? die(2) : 0);
  assertEquals(`${hits.mean}`, "1");
  const pairs: Die<string> = combine([2, ["a", "b"]], (count, letter) => letter.repeat(count));
  assertEquals(pairs.outcomes, ["a", "aa", "b", "bb"]);
  assertEquals(die([1, "1", [1], ["1"], true, [[1]], "[1]"]).outcomes.length, 7);
  assertRefused(() => pairs.mean, 'found "a"');
});

Deno.test("in arithmetic a number is itself, true is 1, and decimals are exact", () => {
  assertEquals(die(2).plus(6).times(2).minus("d2").outcomes, [12, 13, 14, 15]);
  assertEquals(`${combine([6, 6], (x, y) => x > y).repeat(3).mean}`, "5/4");
  assertEquals(die([0.1, 0.3]).plus(die([0, 0.2])).outcomes, [0.1, 0.3, 0.5]);
  assertEquals(`${die([0.1, 0.3]).mean}`, "1/5");
});

Deno.test("a die cannot be changed, even through what it was made from", () => {
  const face = { hit: 1 };
  const made = die([face]);
  face.hit = 2;
  assertEquals(made.outcomes, [{ hit: 1 }]);
  assert([made, made.outcomes, made.outcomes[0], made.weights, made.rows].every(Object.isFrozen));
});

Deno.test("a user's function that fails is reported with its input", () => {
  const slip = (face: number) => {
    if (face === 3) throw new RangeError("no threes");
    return face;
  };
  assertRefused(() => die(4).map(slip), "threw for 3: RangeError: no threes");
  assertRefused(() => die(4).map((x) => x < 2 ? x : undefined), "returned nothing for 2");
  assertRefused(() => combine([2, ["a"]], () => {}), 'returned nothing for 1, "a"');
  assertRefused(() => die(4).map(() => NaN), "for 1: an outcome is");
  assertRefused(() => die(4).chance("3" as never), "outcomes are like 1");
  assertRefused(() => die(4).given(5), "no outcome passes");
  assertRefused(() => die(4).explode({ on: () => true, depth: 3 }), "never stops");
  assertRefused(() => combine([999, 999, 999], () => 0), "3,000,000 cases");
});

Deno.test("fractions over one denominator are in lowest terms", async () => {
  const factors = fc.array(fc.constantFrom(2n, 3n, 6n ** 40n, 997n, 1009n, 2n ** 61n - 1n));
  const product = factors.map((list) => list.reduce((x, y) => x * y, 1n));
  const agrees = fc.property(product, product, fc.bigInt(0n, 7n), (count, total, more) => {
    assertEquals(fractionsOver(total)(count * more), new Fraction(count * more, total));
  });
  await fc.assert(agrees, seededRuns(200));
});
