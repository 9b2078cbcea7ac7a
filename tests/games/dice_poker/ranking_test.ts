import { dicePokerOdds, pokerHands } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("three dice in a row are a straight, and two are not", () => {
  const { category } = pokerHands();
  assertEquals([category([2, 3, 4]), category([2, 3])], ["straight", "nothing"]);
});

Deno.test("without kickers, the highest die still decides between straights", () => {
  assertEquals(`${dicePokerOdds(["23456", "12345"], { kickers: false, rerolls: 0 }).win}`, "1");
});
