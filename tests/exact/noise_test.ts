import * as fc from "fast-check";
import { denoised } from "../../lib/exact/noise.ts";
import { Fraction } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";
import { seededRuns } from "../support.ts";

Deno.test("a sum of doubles is read as the sum of the fractions that they stand for", async () => {
  const terms = fc.array(
    fc.tuple(fc.integer({ min: -300, max: 300 }), fc.constantFrom(3, 6, 7, 10, 100)),
    { maxLength: 8 },
  );
  await fc.assert(
    fc.property(terms, (terms) => {
      const rough = terms.reduce((sum, [top, bottom]) => sum + top / bottom, 0);
      const exact = terms.reduce((sum, term) => sum.plus(new Fraction(...term)), new Fraction(0));
      assertEquals([Fraction.from(rough), denoised(rough)], [exact, exact.toNumber()]);
    }),
    seededRuns(2000),
  );
});

Deno.test("small, large and irrational numbers are no noise", () => {
  const meant = [1e-20, 6 ** -20, 1e9 + 1e-4, 1 + 1e-11, 2 ** 40 + 0.5, Math.PI, Infinity];
  assertEquals(meant.map(denoised), meant);
  assertEquals(Fraction.from(2 ** -44).numerator > 0n, true);
  assertEquals(denoised(0.3 - 0.1 * 3), 0);
});
