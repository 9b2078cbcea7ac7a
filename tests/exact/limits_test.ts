/** Exact numbers at the edges of a double and of a limb. */
import { WideArray } from "../../lib/exact/wide_array.ts";
import { Fraction } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";

Deno.test("a fraction converts when only its numerator is past the doubles", () => {
  assertEquals(new Fraction(2n ** 1030n + 1n, 2n ** 1000n).toNumber(), 2 ** 30);
});

Deno.test("a weighted total is exact with weights too large for doubles to multiply", () => {
  const wide = new WideArray(1, 1, 32);
  wide.set(0, 2n ** 52n - 1n);
  assertEquals(wide.weightedTotal(0, [2 ** 30 - 1]), (2n ** 52n - 1n) * (2n ** 30n - 1n));
});

Deno.test("an entry is zero only if every limb is", () => {
  const wide = new WideArray(3, 2, 32);
  [0n, 1n, 2n ** 32n].forEach((value, i) => wide.set(i, value));
  assertEquals([0, 1, 2].map((i) => wide.isZero(i)), [true, false, false]);
});

Deno.test("a carry borrows for a negative limb, so that equal entries compare equal", () => {
  const wide = new WideArray(2, 2, 32);
  wide.set(0, -1n);
  wide.limbs[0]![1] = -1;
  wide.carry();
  assertEquals(wide.compare(0, 1), 0);
});
