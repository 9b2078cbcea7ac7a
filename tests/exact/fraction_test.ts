import * as fc from "fast-check";
import { greatestBy } from "../../lib/exact/fraction.ts";
import { die, Fraction, sutdaTable } from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertRefused, SEED } from "../support.ts";

Deno.test("a fraction is reduced and prints plainly", () => {
  assertEquals(
    [new Fraction(20, 36), new Fraction(0, 7), new Fraction(7, 7), new Fraction(2, -4)].map(String),
    ["5/9", "0", "1", "-1/2"],
  );
  assertEquals(JSON.stringify(new Fraction(5, 9)), '"5/9"');
  assertEquals(Deno.inspect(new Fraction(5, 9)), "5/9");
  assertRefused(() => new Fraction(1, 0), "1/0");
  assertRefused(() => new Fraction(0.5), "found 0.5");
});

Deno.test("a half rounds up, even where a double would round down", () => {
  assertEquals((1.005).toFixed(2), "1.00");
  assertEquals(new Fraction(1005, 1000).toFixed(2), "1.01");
  assertEquals(new Fraction(1, 128).toFixed(6), "0.007813");
  assertEquals(new Fraction(-1, 3000).toFixed(2), "0.00");
  assertEquals(new Fraction(5, 2).toFixed(0), "3");
});

Deno.test("a fraction too large for doubles still converts", () => {
  assert(Math.abs(new Fraction(10n ** 400n + 1n, 3n * 10n ** 400n).toNumber() - 1 / 3) < 1e-15);
  assert(Math.abs(new Fraction(10n ** 200n + 1n, 10n ** 400n).toNumber() / 1e-200 - 1) < 1e-15);
  assertEquals(new Fraction(1n, 10n ** 600n).toNumber(), 0);
});

Deno.test("arithmetic undoes itself, and rounding is within half a place", async () => {
  const fraction = fc.tuple(fc.bigInt(), fc.bigInt({ min: 1n })).map(([n, d]) =>
    new Fraction(n, d)
  );
  await fc.assert(
    fc.property(fraction, fraction, (x, y) => {
      assertEquals(x.plus(y).minus(y), x);
      if (y.numerator !== 0n) assertEquals(x.times(y).dividedBy(y), x);
      const gap = new Fraction(BigInt(x.toFixed(4).replace(".", "")), 10_000).minus(x);
      assert(gap.times(gap).compare(new Fraction(1, 20_000 ** 2)) <= 0);
    }),
    { seed: SEED },
  );
});

Deno.test("a fraction is a number to every operator, and text in a template", () => {
  const half = new Fraction(1, 2);
  const third = new Fraction(1, 3);
  assertEquals([half > third, Number(half), Math.max(+half, +third), `${third}`], [
    true,
    0.5,
    0.5,
    "1/3",
  ]);
  assertEquals(((die("2d6").mean as unknown as number) + 3) * 2, 20);
  assertEquals(sutdaTable().filter(({ win }) => (win as unknown as number) > 0.5).length, 28);
});

Deno.test("methods take plain numbers, as the fractions that they stand for", async () => {
  const half = new Fraction(1, 2);
  assertEquals(
    [half.plus(0.1), half.minus(1 / 3), half.times(4n), half.dividedBy(-0.25), half.times(1e-7)]
      .map(String),
    ["3/5", "1/6", "2", "-2", "1/20000000"],
  );
  assertEquals([half.compare(0.5), half.compare(1)], [0, -1]);
  assertEquals(`${Fraction.from(0.123456789)}`, "123456789/1000000000");
  assertEquals(`${Fraction.from(1e21)}`, `${10n ** 21n}`);
  assertRefused(() => half.dividedBy(0), "cannot divide 1/2 by 0");
  for (const bad of [NaN, Infinity, "1", undefined]) {
    assertRefused(() => half.plus(bad as number), "a fraction or a finite number");
  }
  const terms = fc.tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: 1, max: 1e6 }));
  await fc.assert(
    fc.property(terms, ([n, d]) => assertEquals(Fraction.from(n / d), new Fraction(n, d))),
    { seed: SEED, numRuns: 5000 },
  );
});

Deno.test("the greatest item is the first of any that tie", () => {
  const items = [[1, 3], [2, 3], [4, 6], [-5, 1]] as const;
  assertEquals(greatestBy(items, ([top, bottom]) => new Fraction(top, bottom)), [2, 3]);
});
