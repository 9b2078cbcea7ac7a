import {
  dicePokerOdds,
  gameAlone,
  gameFairness,
  gameOdds,
  GAMES,
  gameStrategy,
  gameTable,
  pokerHands,
} from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { sweep } from "../../support.ts";

const POKER = GAMES["dice-poker"];
const SHIP = GAMES["ship-captain-crew"];
const DEAL = ["33124", "44113"];
const sum = (faces: number[]) => faces.reduce((x, y) => x + y);

sweep("dice poker in every order", () => {
  const twice = { ...POKER, rerolls: 2, ties: "split" } as const;
  assertEquals(`${gameOdds({ ...POKER, rerolls: [2, 1] }, DEAL).value}`, "988975/1679616");
  assertEquals(
    `${gameFairness({ ...POKER, order: "in-turn" }).value}`,
    "12078007505795/25389989167104",
  );
  assertEquals(gameFairness({ ...twice, order: "in-turn" }).value.toFixed(6), "0.462579");
  const capped = { ...twice, order: "leader-caps" } as const;
  for (const value of [gameFairness(capped).value, gameTable(capped).overall()]) {
    assertEquals(`${value}`, "12565566404606104771/21322716022447276032");
  }
});

Deno.test("the named games, and the known values of play alone", () => {
  assertEquals(`${gameFairness(GAMES.chicago).value}`, "1257088224551/2115832430592");
  assertEquals(`${gameAlone(SHIP).score}`, "169123624727/39182082048");
  assertEquals(`${gameAlone(SHIP, { target: 1 }).chance}`, "42314697971/78364164096");
  assertEquals(`${gameAlone({ rerolls: 2, score: sum }).score}`, "70/3");
  // Five of a kind in three rolls is OEIS A096256.
  assertEquals(`${gameAlone(GAMES["poker-dice"], { target: 7 }).chance}`, "347897/7558272");
  assertEquals(
    gameOdds({ ...GAMES["poker-dice"], order: "open" }, ["JJ9TQ", "q q 9 9 j"]).value,
    dicePokerOdds(DEAL, { rerolls: 2 }).value,
  );
});

Deno.test("simultaneous keeps", () => {
  const game = { ...POKER, order: "simultaneous" } as const;
  const pure = gameOdds(game, DEAL);
  assertEquals([`${pure.value}`, pure.mix!.map(({ length }) => length)], ["2381/5832", [1, 1]]);
  const { value, mix } = gameOdds(game, ["45566", "45566"]);
  assertEquals(
    [value, ...mix![0]!.flatMap(Object.values)].join(" "),
    "271/705 5,5,6,6 127/235 6,6 108/235",
  );
});

sweep("all simultaneous deals", () => {
  const { hands, mix, overall } = gameStrategy({ ...POKER, order: "simultaneous" });
  const mixed = hands.flatMap((a) =>
    hands.filter((b) => mix!(a, b).some(({ length }) => length > 1))
  );
  assertEquals([overall().toFixed(6), mixed.length], ["0.497547", 5629]);
});

Deno.test("listing every face many times changes nothing, however large the counts grow", () => {
  for (const order of ["open", "in-turn", "leader-caps"] as const) {
    const game = {
      dice: 4,
      faces: [1, 1, 2, 3],
      rerolls: 4,
      order,
      ties: "split",
      score: sum,
    } as const;
    const heavy = { ...game, faces: Array(249).fill(game.faces).flat() };
    const answers = [game, heavy].map((each) => {
      const { win, tie, rerolls } = gameStrategy(each);
      const { options } = gameOdds(each, ["1123", "1223"]);
      return [win, tie, rerolls, options, gameFairness(each).seats, gameAlone(each).distribution];
    });
    assertEquals(answers[1], answers[0]);
  }
});

Deno.test("poker hands for other faces, ladders and numbers of dice", () => {
  const beats = (ranking: object, a: string, b: string) =>
    `${gameOdds({ ...pokerHands(ranking), dice: a.length, rerolls: 0 }, [a, b]).win}` === "1";
  const ladder = ["one pair", "three of a kind", "two pair"];
  assertEquals([
    beats({}, "11234", "66234"),
    beats({ faces: [2, 3, 4, 5, 6, 1] }, "11234", "66234"),
    beats({}, "1122", "6665"),
    beats({ ladder }, "1122", "6665"),
    beats({}, "1234", "6665"),
    beats({}, "111111", "666665"),
  ], [false, true, false, true, true, true]);
});
