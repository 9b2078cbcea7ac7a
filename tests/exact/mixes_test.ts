/** Which of a matrix game's solutions is given. */
import { solveMatrixGame } from "../../lib/exact/matrix_game.ts";
import { assertEquals } from "../assert.ts";

Deno.test("of several saddle points, the first row and column are taken", () => {
  const { rows, columns } = solveMatrixGame(2, 2, () => 1);
  assertEquals([rows, columns], [[[0, 1n]], [[0, 1n]]]);
});

Deno.test("a mix leaves out a row that was tried and dropped", () => {
  // The first row is the safest alone, but an even mix of the others gets 5 against anything.
  const matrix = [[1, 1], [10, 0], [0, 10]];
  const { value, rows } = solveMatrixGame(3, 2, (row, column) => matrix[row]![column]!);
  assertEquals([`${value}`, rows.map(([row]) => row).sort()], ["5", [1, 2]]);
});
