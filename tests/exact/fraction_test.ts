import * as fc from "fast-check";
import { Fraction } from "../../lib/mod.ts";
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

Deno.test("arithmetic undoes itself, and rounding is within half a place", () => {
  const fraction = fc.tuple(fc.bigInt(), fc.bigInt({ min: 1n })).map(([n, d]) =>
    new Fraction(n, d)
  );
  fc.assert(
    fc.property(fraction, fraction, (x, y) => {
      assertEquals(x.plus(y).minus(y), x);
      const gap = new Fraction(BigInt(x.toFixed(4).replace(".", "")), 10_000).minus(x);
      assert(gap.times(gap).compare(new Fraction(1, 20_000 ** 2)) <= 0);
    }),
    { seed: SEED },
  );
});
