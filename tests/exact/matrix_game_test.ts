import * as fc from "fast-check";
import { type Mix, solveMatrixGame, weightOf } from "../../lib/exact/matrix_game.ts";
import { Fraction } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";
import { seededRuns } from "../support.ts";

Deno.test("each mix guarantees the value against every reply", async () => {
  const size = fc.integer({ min: 1, max: 7 });
  const matrices = fc.tuple(size, size, fc.constantFrom(2, 9, 1e15)).chain(
    ([rows, columns, max]) => {
      const row = fc.array(fc.integer({ min: 0, max }), { minLength: columns, maxLength: columns });
      return fc.array(row, { minLength: rows, maxLength: rows });
    },
  );
  await fc.assert(
    fc.property(matrices, (matrix) => {
      const entry = (row: number, column: number) => matrix[row]![column]!;
      const { value, rows, columns } = solveMatrixGame(matrix.length, matrix[0]!.length, entry);
      const mean = (mix: Mix, at: (index: number) => number) =>
        new Fraction(
          mix.reduce((sum, [i, weight]) => sum + weight * BigInt(at(i)), 0n),
          weightOf(mix),
        );
      const sorted = (values: Fraction[]) => values.sort((x, y) => x.compare(y));
      const floor = sorted(matrix[0]!.map((_, column) =>
        mean(rows, (row) => entry(row, column))
      ))[0];
      const ceiling = sorted(matrix.map((row) => mean(columns, (column) => row[column]!))).at(-1);
      assertEquals([floor, ceiling], [value, value]);
    }),
    seededRuns(2000),
  );
});
