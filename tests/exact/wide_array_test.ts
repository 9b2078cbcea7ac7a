import * as fc from "fast-check";
import { WideArray } from "../../lib/exact/wide_array.ts";
import { assertEquals } from "../assert.ts";
import { SEED } from "../support.ts";

Deno.test("a wide array agrees with bigint", async () => {
  const integers = fc.array(fc.bigInt({ min: -(2n ** 100n), max: 2n ** 100n }), { minLength: 2 });
  await fc.assert(
    fc.property(integers, fc.nat(1000), (values, factor) => {
      const wide = new WideArray(values.length, 3, 32);
      const scaled = values.map((value) => value * BigInt(factor));
      values.forEach((value, i) => wide.set(i, value));
      for (const limb of wide.limbs) limb.forEach((part, i) => limb[i] = part * factor);
      wide.carry();
      assertEquals(values.map((_, i) => wide.get(i)), scaled);
      assertEquals(wide.compare(0, 1) > 0, scaled[0]! > scaled[1]!);
      assertEquals(wide.total(0, values.length), scaled.reduce((x, y) => x + y));
      assertEquals(wide.weightedTotal(0, [999_999, 3]), 999_999n * scaled[0]! + 3n * scaled[1]!);
    }),
    { seed: SEED },
  );
});
