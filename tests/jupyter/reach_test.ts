import { assertEquals } from "../assert.ts";
import { cellsReached } from "./reach.ts";

Deno.test("a change reaches the cells that build on it, with what they need", () => {
  const cells = [
    'import {\n  show,\n} from "x";',
    "const apart = 1;",
    "const [sides, dice] = [8, 2];",
    "function most() { return sides * dice; }",
    "show(apart);",
    "show(most());",
  ];
  const reached = cellsReached(cells, (source) => source.includes("8"));
  assertEquals(reached.map((source) => cells.indexOf(source)), [0, 2, 3, 5]);
});
