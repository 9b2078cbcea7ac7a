import { mixInWords } from "../../lib/explorer/worker/mix.ts";
import { Fraction } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";

const said = (...thousandths: number[]) =>
  mixInWords(thousandths.map((part, i) => (
    { move: ["fold", "call", "raise", "shove"][i]!, chance: new Fraction(part, 1000) }
  )));

Deno.test("a mix is told in tenths that leave room for its last move", () => {
  assertEquals(said(400, 600), "call about 6 times in 10, otherwise fold");
  assertEquals(said(1, 999), "call");
  assertEquals(said(20, 980), "call almost always");
  assertEquals(said(50, 950), "call about 9 times in 10, otherwise fold");
  assertEquals(
    said(880, 70, 50),
    "fold about 8 times in 10, call about 1 time in 10, otherwise raise",
  );
  assertEquals(
    said(300, 490, 200, 10),
    "call about 5 times in 10, fold about 3 times in 10, otherwise raise",
  );
});
