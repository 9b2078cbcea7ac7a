import {
  dicePokerOdds,
  dicePokerReply,
  dicePokerStrategy,
  dicePokerTable,
  gameOdds,
  GAMES,
} from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { assertRefused } from "../../support.ts";

const readHand = (hand: string | number[], sides: number) =>
  dicePokerOdds([hand, hand], { sides, rerolls: 0 }).hands[0];

Deno.test("the named game reads a hand as dice poker does, and no other game takes its faces", () => {
  const hands = ["9TJQK", "44113"];
  const { value, faces, keep } = dicePokerOdds(hands, { rerolls: 2 });
  const odds = gameOdds({ ...GAMES["dice-poker"], rerolls: 2 }, hands);
  assertEquals([odds.value, odds.faces, odds.keep], [value, faces, keep]);
  assertEquals(faces, ["9", "10", "J", "Q", "K", "A"]);
  assertRefused(() => gameOdds(GAMES.chicago, ["999"]), "from 1 to 6, found 9");
});

Deno.test("a hand can be typed in many ways", () => {
  for (
    const hand of ["33124", "3 3 1 2 4", " 3,3, 1,2,4 ", "JJ9TQ", "jj9tq", "JJ910Q", "J J 9 10 Q", [
      3,
      3,
      1,
      2,
      4,
    ]]
  ) {
    assertEquals(readHand(hand, 6), [1, 2, 3, 3, 4], `${hand}`);
  }
  assertEquals(readHand("9 9 9 10 10", 6), [1, 1, 1, 2, 2]);
  assertEquals(readHand("9 9 9 10 10", 10), [9, 9, 9, 10, 10]);
  assertEquals(readHand("12,11,1,1,2", 12), [1, 1, 2, 11, 12]);
});

Deno.test("a wrong hand is refused with its place", () => {
  const deal = (hand: unknown, rules = {}) => () => dicePokerOdds(["33124", hand as string], rules);
  assertRefused(deal("44117"), "B's hand: die 5 must be a whole number from 1 to 6, found 7");
  assertRefused(deal("4411"), 'a hand has 5 dice, found 4 in "4411"');
  assertRefused(deal([1, 2, 3, 4, "x"]), 'found "x"');
  assertRefused(deal("111111", { sides: 12 }), "a hand has 5 dice, found 6");
  assertRefused(
    () => gameOdds({ ...GAMES["dice-poker"], faces: [6, 5, 4, 3, 2, 1] }, ["AAAAK", "12345"]),
    'found "A"',
  );
  assertRefused(deal("44119"), "die 5 must be a whole number from 1 to 6, found 9");
  assertRefused(deal("AKQ21"), "die 4 must be one of 9, 10, J, Q, K, A");
  assertRefused(deal("AKQJT", { sides: 8 }), 'from 1 to 8, found "A"');
  assertRefused(deal(44113), "a hand is a list of faces, or text");
  assertRefused(() => dicePokerTable().at([1, 2, 3, 4, 0], "33124"), "A's hand: die 5");
});

Deno.test("a wrong option is refused with the allowed values", () => {
  const deal = ["33124", "44113"];
  const under = (rules: object) => () => dicePokerOdds(deal, rules);
  assertRefused(under({ sides: 13 }), "sides must be a whole number from 4 to 12, found 13");
  assertRefused(under({ rerolls: 4 }), "from 0 to 3");
  assertRefused(under({ ties: "draw" }), "later, split, first");
  assertRefused(under({ straight: true }), "below-full-house, above-full-house, none");
  assertRefused(under({ kickers: "off" }), "true, false");
  assertRefused(under({ reroll: 2 }), 'found "reroll"');
  assertRefused(() => dicePokerOdds(deal, {}, { rerollsLeft: 2 }), "from 0 to 1");
  assertRefused(() => dicePokerOdds([...deal, "66623"], { ties: "split" }), "two players only");
  assertRefused(() => dicePokerOdds(Array(9).fill("33124")), "2 to 8 hands, found 9");
  assertRefused(() => dicePokerReply([...deal, "66623"]), "a reply takes 2 hands");
});

Deno.test("a table past the limit is refused before any work", () => {
  const onProgress = () => assert(false, "work began");
  assertRefused(
    () => dicePokerTable({ sides: 12, rerolls: 3 }, { onProgress }),
    "the limit is 256 MB",
  );
  assertRefused(() => dicePokerStrategy({ sides: 9 }, { onProgress }), "from 4 to 8");
});

Deno.test("progress rises to 1", () => {
  const heard: number[] = [];
  dicePokerOdds(["33124", "44113", "66623"], {}, { onProgress: (done) => heard.push(done) });
  assertEquals([heard.length > 100, heard.at(-1), heard], [
    true,
    1,
    heard.toSorted((x, y) => x - y),
  ]);
});
