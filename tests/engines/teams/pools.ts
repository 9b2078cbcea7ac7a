import * as fc from "fast-check";

/** Even pools of up to `most` dice. */
function poolsOf(die: fc.Arbitrary<number[]>, most: number) {
  return fc.integer({ min: 1, max: most / 2 }).chain((half) =>
    fc.array(die, { minLength: 2 * half, maxLength: 2 * half })
  );
}

const dice = (min: number, max: number, maxLength: number) =>
  fc.array(fc.integer({ min, max }), { minLength: 1, maxLength });

/** Up to a thousand faces on few values, so that counts pass 2^53 and brute force stays quick. */
const heavy = (faces: fc.Arbitrary<number[]>) =>
  fc.tuple(faces, fc.integer({ min: 700, max: 1000 })).map(([values, length]) =>
    Array.from({ length }, (_, i) => values[i * i % values.length]!)
  );

/** Mixed face counts, many ties, scattered sums, a few huge dice among small ones, huge counts. */
export const POOLS = fc.oneof(
  poolsOf(dice(-20, 20, 8), 8),
  poolsOf(dice(0, 2, 3), 10),
  poolsOf(dice(-1e6, 1e6, 4), 6),
  poolsOf(dice(-3000, 3000, 5), 6),
  poolsOf(
    fc.oneof({ weight: 5, arbitrary: dice(1, 9, 4) }, {
      weight: 1,
      arbitrary: dice(-20_000, 20_000, 2),
    }),
    8,
  ),
  poolsOf(heavy(dice(-9, 9, 5)), 8),
  poolsOf(heavy(dice(-1e5, 1e5, 3)), 6),
);
