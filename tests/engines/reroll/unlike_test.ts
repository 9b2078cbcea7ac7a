// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import {
  die,
  Fraction,
  gameAlone,
  gameFairness,
  gameOdds,
  GAMES,
  gameStrategy,
} from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { assertRefused } from "../../support.ts";

const score = (faces: number[]) => faces.reduce((x, y) => x + y);
const largestSet = (faces: number[]) =>
  Math.max(...faces.map((face) => faces.filter((other) => other === face).length));
const brute = { dice: ["d12", "d6"], rerolls: 1, score };
const rogue = { dice: 4, faces: 4, rerolls: 2, score };
const alone = { players: 1 };

Deno.test("the brute and the rogue", () => {
  const value = (game: object) => `${gameFairness({ seats: [brute, rogue], ...game }).value}`;
  assertEquals(value({}), "3777728539/9663676416");
  assertEquals(value({ order: "in-turn" }), "5620000001/14495514624");
  assertEquals(
    value({ seats: [rogue, brute], order: "in-turn", ties: "split" }),
    "1876723889/3623878656",
  );
});

Deno.test("locks, and faces that must be kept", () => {
  const mean = (game: object) => `${gameAlone({ dice: 4, rerolls: 2, score, ...game }).score}`;
  const ones = (faces: number[]) => faces.filter((face) => face === 1).length;
  assertEquals(mean({ dice: 5, score: largestSet }), "3878935/1259712");
  assertEquals(mean({ dice: 5, score: largestSet, locks: true }), "3872185/1259712");
  assertEquals(mean({ mayKeep: (kept, hand) => ones(kept) === ones(hand) }), "142/9");
  assertEquals(mean({ mayKeep: (kept, hand = []) => ones(kept) === ones(hand) }), "142/9");
  assertEquals(mean({ mayKeep: (...both) => ones(both[0]) === ones(both[1]) }), "142/9");
  assertEquals(mean({ locks: true, mayKeep: (kept) => kept.length > 0 }), "445/24");
  assertEquals(mean({ mayKeep: (_kept, _hand) => false }), "14");
});

Deno.test("a typed hand says which die shows what", () => {
  const read = (hand: string, dice: unknown[] = brute.dice) =>
    gameOdds({ dice, score }, [hand], alone).hands[0];
  for (const hand of ["3 5", "35", "d6:5 d12:3", "d6:5,3", "D6 : 5 3"]) {
    assertEquals(read(hand), [3, 5], hand);
  }
  assertEquals(read("3 11"), [11, 3]);
  assertEquals(read("6 9 2", [6, 12, 6]), [2, 9, 6]);
  const colours = ["red", "blue"].map((name) => ({ name, faces: 6 }));
  assertEquals(read("blue:1 red:4", colours), [4, 1]);
  assertRefused(() => read("9 11"), "cannot show");
  assertRefused(() => read("d6:11 3"), "cannot show");
  assertRefused(() => read("9 1 2", [4, 6, 12]), "label the faces");
  assertRefused(() => read("111", [12, 20]), "put commas");
});

Deno.test("advice says which die to keep, and takes the locked ones", () => {
  const { keep, keepDice } = gameOdds(brute, ["4 4"], alone);
  assertEquals([keep, keepDice], [[4], ["d6"]]);
  const game = { ...brute, rerolls: 2, locks: true };
  const ask = (locked: string, rerollsLeft?: number) =>
    gameOdds(game, ["4 4"], { ...alone, locked, rerollsLeft });
  assertEquals(`${ask("d12:4", 1).value}`, "8");
  assertRefused(() => ask("4", 1), "label the faces");
  assertRefused(() => ask("5", 1), "not part of the hand");
  assertRefused(() => ask("d6:4"), "only after a reroll");
  assertRefused(
    () => gameOdds(rogue, ["1234"], { ...alone, locked: "4", rerollsLeft: 1 }),
    "locks",
  );
});

Deno.test("a face may carry several symbols", () => {
  const faces = die([{ hits: 2, luck: 0 }, { hits: 1, luck: 1 }, { hits: 0, luck: 0 }]);
  const game = { dice: 2, faces, score: (hand) => score(hand.map(({ hits }) => hits)) };
  assertEquals(`${gameAlone(game).score}`, "8/3");
  for (const hand of ["blank hits=2", [{ luck: 0, hits: 2 }, { hits: 0, luck: 0 }]]) {
    assertEquals(gameOdds(game, [hand], alone).keep, [{ hits: 2, luck: 0 }]);
  }
});

Deno.test("a score that is a fraction stays exact", () => {
  const tiny = new Fraction(1n, 10n ** 30n);
  const game = { dice: 1, faces: 2, rerolls: 0, score: ([face]) => tiny.times(face).plus(1) };
  assertEquals(gameAlone(game).score, tiny.times(1.5).plus(1));
  assertEquals(`${gameFairness(game).value}`, "1/4");
  assertEquals(`${gameAlone(game, { target: tiny.times(2).plus(1) }).chance}`, "1/2");
});

Deno.test("a game that would answer another question is refused by name", () => {
  const refused = (game: object, said: string, options = {}) =>
    assertRefused(() => gameFairness({ seats: [brute, rogue], ...game }, options), said);
  refused({ seats: undefined, score: (faces, seat) => faces[seat] }, "gets only (faces)");
  refused({ seats: undefined, ...brute, faces: 8 }, "leave out faces");
  refused({ order: "simultaneous" }, "one reroll each");
  refused({ order: "in-turn" }, "has 2 seats, but 3 play", { players: 3 });
  refused({ rerolls: [1, 2, 3] }, "seats has 2");
  refused({ seats: [brute, { ...rogue, ties: "first" }] }, "seat B");
  refused({ seats: [brute, { dice: 2 }] }, "seat B: score must be a function");
  refused({ seats: [brute, { ...rogue, score: (faces) => faces }] }, "B's are unlike A's");
  refused({ seats: [{ ...rogue, dice: 6, faces: 20, locks: true }, brute] }, "each keep of each");
  const loaded = { ...GAMES["dice-poker"], dice: [6, 6, 6, 6, [1, 2, 3, 4, 5, 6, 6]] };
  assertEquals(gameOdds(loaded, ["66666", "12345"]).keep, [6, 6, 6, 6, 6]);
});

Deno.test("equal dice are one kind however many sides they were given", () => {
  assertEquals(`${gameAlone({ dice: [[1, 1, 2, 2], [1, 2]], score }).score}`, "7/2");
  assertEquals(`${gameAlone({ dice: [2, [1, 1, 2, 2]], score }).score}`, "7/2");
});

Deno.test("a game's functions get the very faces that were listed", () => {
  const skull = { skull: 1 };
  for (const faces of [[skull, { coin: 1 }], { faces: [skull, { coin: 1 }], weights: [2, 2] }]) {
    const game = { dice: 1, rerolls: 0, faces, score: ([face]) => Number(face === skull) };
    assertEquals(`${gameAlone(game).score}`, "1/2");
  }
});

Deno.test("with locks, of equal keeps the most dice are kept, and no lead is too small", () => {
  const seats = [{ score: () => 1 }, { score: () => 0 }];
  const { rerolls } = gameStrategy({ dice: 2, seats, mayKeep: (_kept, _hand) => true });
  assertEquals(`${rerolls[0]!.chance}`, "1");
  const scoreOf = (faces) => new Fraction(10n ** 30n + BigInt(largestSet(faces)));
  const game = { rerolls: 2, locks: true, score: scoreOf };
  assertEquals(`${gameAlone(game).score!.minus(10n ** 30n)}`, "3872185/1259712");
});

Deno.test("a seat may be asked for by its name", () => {
  const game = { seats: [brute, { ...rogue, name: "Rogue" }] };
  assertEquals(gameOdds(game, ["4 4", "1234"], { player: "rogue" }).player, "B");
});
