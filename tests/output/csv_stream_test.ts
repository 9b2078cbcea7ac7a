import { Fraction } from "../../lib/exact/fraction.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { assert, assertEquals } from "../assert.ts";

Deno.test("CSV holds few rows at a time, however long they are", () => {
  const row = { text: "x".repeat(10_000), chance: new Fraction(1, 2) };
  let made = 0;
  function* rows() {
    for (; made < 100; made++) yield row;
  }
  const chunks = csvChunks(rows());
  const first = chunks.next().value;
  assert(made > 0 && made < 20, `${made} rows were held`);
  assertEquals(
    [first, ...chunks].join(""),
    `\ufefftext,chance,chance_numerator,chance_denominator\n${`${row.text},0.5,1,2\n`.repeat(100)}`,
  );
});
