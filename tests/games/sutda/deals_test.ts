import { Fraction, sutdaOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { DECK } from "./enumeration.ts";

/** The cards to call seen, so that only these are in play. */
const allBut = (cards: string) => DECK.filter((card) => !cards.split(" ").includes(card));

Deno.test("a tie is shared among as many as are level", () => {
  const seen = allBut("1b 8a 2a 7a 3r 6a 4r 5a");
  const { win, tie, share } = sutdaOdds("1b 8a", { rules: "simple", opponents: 3, seen });
  // Of 15 deals, one has 2 7, 3 6 and 4 5, six have one of those, and eight have none.
  assertEquals([`${win}`, `${tie}`], ["8/15", "7/15"]);
  assertEquals(share, new Fraction(1, 4).plus(6 / 2).plus(8).dividedBy(15));
});

Deno.test("two pair hunters share the pot when they catch a pair", () => {
  const seen = allBut("3b 7a 3r 7r 5a 5r");
  const odds = sutdaOdds("3b 7a", { rules: "full", anyThreeSeven: true, opponents: 2, seen });
  // One deal of three is 3 7 and 5 5. In the others, 3 5 wins.
  assertEquals([`${odds.tie}`, `${odds.share}`], ["1/3", "1/6"]);
});

Deno.test("a redeal gives each player an equal part, at small tables and large", () => {
  for (let opponents = 1; opponents <= 8; opponents++) {
    // 4r 9r is redealt or beaten.
    const { redeal, share } = sutdaOdds("4r 9r", { rules: "full", opponents, seen: "5a 6a" });
    assertEquals(share, redeal.dividedBy(opponents + 1));
  }
});
