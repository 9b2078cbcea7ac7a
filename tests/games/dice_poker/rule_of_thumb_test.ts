import { dicePokerRuleOfThumb } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("where straights do not count, the rule of thumb rerolls one", () => {
  const table = dicePokerRuleOfThumb("A", { sides: 5, straight: "none", ties: "first" });
  // Only five new fives draw level.
  assertEquals(`${table.at("12345", "55555")}`, `1/${5 ** 5}`);
});
