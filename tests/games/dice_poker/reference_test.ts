import { firstSeat, NO_LEADER } from "../../../lib/engines/reroll/seats.ts";
import { pokerMatch } from "../../../lib/games/dice_poker/game.ts";
import { resolveRules } from "../../../lib/games/dice_poker/rules.ts";
import { dicePokerOdds, dicePokerStrategy, dicePokerTable, Fraction } from "../../../lib/mod.ts";
import { poker } from "../../../lib/notebook/mod.ts";
import { assertEquals } from "../../assert.ts";
import { plainDicePokerTable } from "../../baselines.ts";
import { sweep } from "../../support.ts";

sweep("all 63,504 cells agree with the plain table", () => {
  const plain = plainDicePokerTable();
  const table = dicePokerTable();
  const strategy = dicePokerStrategy();
  assertEquals([plain.size, table.hands.length], [63_504, 252]);
  for (const [key, wins] of plain) {
    const [a, b] = key.split(" ").map((hand) => [...hand].map(Number));
    const expected = `${new Fraction(wins, 6 ** 10)}`;
    assertEquals([`${table.at(a!, b!)}`, `${strategy.at(a!, b!)}`], [expected, expected], key);
  }
});

Deno.test("known deals", () => {
  for (
    const [a, b, win, keep] of [
      ["66666", "12345", "7775/7776", "66666"],
      ["12345", "23456", "94903/1679616"],
      ["33124", "44113", "5845/15552", "33"],
      ["44466", "22225", "12095/46656", "444"],
      ["22225", "33333", "3887/5038848", "5"],
    ]
  ) {
    const odds = dicePokerOdds([a!, b!]);
    assertEquals(`${odds.win}`, win);
    if (keep) assertEquals(odds.keep.join(""), keep);
  }
});

Deno.test("the game before the first roll", () => {
  const { win, tie, rerolls } = dicePokerStrategy();
  assertEquals([`${win}`, tie.toFixed(6)], ["881310634560835/1828079220031488", "0.007415"]);
  assertEquals(
    rerolls.filter(({ opening }) => opening === "all").map(({ chance }) => chance.toFixed(6)),
    [
      ...["0.063201", "0.170164", "0.176363", "0.510027", "0.079708", "0.000537"],
      ...["0.257524", "0.077216", "0.146150", "0.403856", "0.112370", "0.002884"],
    ],
  );
});

sweep("A has several best keeps in 1,285 deals", () => {
  const table = dicePokerTable();
  const lattice = pokerMatch(resolveRules()).lattice(0);
  const seatOf = (hand: number) => ({ lattice, starts: [[hand, 1] as const], rerolls: 1 });
  const tied = table.hands.flatMap((_, b) => {
    const { values } = firstSeat([seatOf(0), seatOf(b)], [1], () => {}).weigh(NO_LEADER);
    return table.hands.filter((_, a) => {
      const [first, second] = lattice.keepsOf(a).sort((x, y) => values.compare(y, x));
      return values.compare(first!, second!) === 0;
    });
  });
  assertEquals(tied.length, 1285);
});

Deno.test("single rolls fall into the published categories", () => {
  assertEquals(poker.categoryTable().rows.map(({ rolls }) => rolls), [
    6,
    150,
    300,
    240,
    1200,
    1800,
    3600,
    480,
  ]);
});

sweep("known values under house rules, from one deal and from the table", () => {
  for (
    const [rules, value] of [
      [{ rerolls: 2 }, "73480327/181398528"],
      [{ rerolls: 3 }, "1084305439940107/2742118830047232"],
      [{ sides: 8 }, "91313/262144"],
      [{ ties: "split" }, "3901/10368"],
    ] as const
  ) {
    assertEquals(`${dicePokerOdds(["33124", "44113"], rules).value}`, value);
    assertEquals(`${dicePokerTable(rules).at("33124", "44113")}`, value);
  }
});

Deno.test("known values for three players", () => {
  assertEquals(dicePokerOdds(["33124", "44113", "66623"]).seats.map(String), [
    "155863/1679616",
    "70153/419904",
    "1243141/1679616",
  ]);
});
