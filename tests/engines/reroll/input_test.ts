import { HandReader } from "../../../lib/dice/cup/hand.ts";
import {
  gameAlone,
  gameFairness,
  gameOdds,
  GAMES,
  gameStrategy,
  gameTable,
  type RerollGame,
} from "../../../lib/mod.ts";
import { games } from "../../../lib/notebook/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { svgOf } from "../../output/support.ts";
import { assertRefused } from "../../support.ts";

const score = (faces: number[]) => faces[0]!;
const refused = (game: object, cause: string) =>
  assertRefused(() => gameFairness({ dice: 2, score, ...game } as RerollGame), cause);

Deno.test("a function that misbehaves is reported with its dice", () => {
  const on56 = (odd: () => unknown) => (faces: number[]) => `${faces}` === "5,6" ? odd() : 1;
  refused({ score: on56(() => JSON.parse("{")) }, "score of 5 6 failed: SyntaxError");
  for (const value of [undefined, NaN, "7", true, [1, "a"], Promise.resolve(1)]) {
    refused({ score: on56(() => value) }, "score of 5 6 must be a number or a list of numbers");
  }
  refused({ score: on56(() => [1]) }, "score of 5 6 is a list, but that of 1 1 is a number");
  refused({ mayKeep: () => {} }, "mayKeep of no dice must be true or false");
  assertRefused(
    () => gameTable({ dice: 1, score, category: () => null as never }),
    "category of 1 must be text",
  );
  assertRefused(() => gameAlone(GAMES["dice-poker"]), "give a target");
});

Deno.test("a score may change its faces, or reuse its list", () => {
  const shared: number[] = [];
  const untidy = (faces: number[]) => Object.assign(shared, [faces.reverse()[0]!]);
  const tidy = (faces: number[]) => faces[1]!;
  assertEquals(
    gameFairness({ dice: 2, score: untidy }).value,
    gameFairness({ dice: 2, score: tidy }).value,
  );
});

Deno.test("a wrong rule is refused with what is allowed", () => {
  refused({ score: undefined }, "score must be a function");
  refused({ reroll: 2 }, 'found "reroll"');
  refused({ dice: 9 }, "from 1 to 8");
  refused({ faces: 21 }, "from 1 to 20");
  refused({ faces: [1, "1"] }, "both as a number and as text");
  refused({ faces: [1, null] }, "found null");
  refused({ rerolls: [1, 6] }, "from 0 to 5");
  refused({ order: "turns" }, "open, in-turn, leader-caps, simultaneous");
  refused({ order: "simultaneous", rerolls: 2 }, "one reroll each");
  refused({ rerolls: [1, 1, 1] }, "solved for two players");
  refused({ rerolls: [1, 1, 1], order: "in-turn", ties: "split" }, "two players only");
  assertRefused(
    () => gameFairness({ score, rerolls: [2, 1] }, { players: 3 }),
    "has 2 seats, but 3 play",
  );
  assertRefused(() => gameOdds({ score }, ["12345"]), "takes 2 hands, found 1");
  assertRefused(
    () => gameOdds(GAMES.chicago, ["123", "456"], { cap: 1, rerollsLeft: 2 }),
    "from 0 to 1",
  );
});

Deno.test("work past a limit is refused before it starts", () => {
  const options = { onProgress: () => assert(false, "work began") };
  const spread = (faces: number[]) => faces.reduce((sum, face) => 21 * sum + face);
  assertRefused(() => gameAlone({ dice: 8, faces: 20, score }, options), "limit is 1,000,000");
  assertRefused(() => gameTable({ dice: 7, faces: 10, score }, options), "limit is 256 MB");
  assertRefused(() => gameStrategy({ dice: 8, score }, options), "up to 1,000 hands");
  const long = { dice: 6, faces: 12, rerolls: 5, order: "leader-caps", score: spread } as const;
  assertRefused(() => gameFairness(long, { ...options, players: 8 }), "billion steps");
});

Deno.test("hands of words and of long numbers", () => {
  const reader = new HandReader(["red dragon", "Sword", "칼", 1, 11], 3);
  const read = reader.read.bind(reader);
  for (
    const hand of ["칼, red dragon, sword", "SWORD 칼,Red Dragon", ["Sword", "칼", "red dragon"]]
  ) {
    assertEquals(read(hand), [0, 1, 2]);
  }
  assertEquals(read("칼111"), [2, 3, 4]);
  assertRefused(() => new HandReader([1, 2, 12, 21], 2).read("121"), "put commas between");
  assertRefused(
    () => read("axe 1 1"),
    'die 1 must be one of red dragon, Sword, 칼, 1, 11, found "axe"',
  );
  assertRefused(() => read("1 1"), "3 dice, found 2");
});

Deno.test("the charts take any game, and keep its words as text", () => {
  const game = {
    name: "<b>Mine</b>",
    dice: 2,
    faces: ["<i>", "a&b", "a&b"],
    order: "simultaneous",
    score: (faces: string[]) => faces.filter((face) => face === "<i>").length,
  } as const;
  const strategy = gameStrategy(game);
  for (
    const chart of [
      ...[
        games.winHeatmap,
        games.rerollMap,
        games.mixMap,
        games.rerollChart,
        games.rerollsByCategory,
        games.categoryHeatmap,
      ]
        .map((make) => make(strategy)),
      games.keepsChart(gameOdds(game, ["<i>,a&b", "a&b,a&b"])),
      games.scoresChart(gameAlone(game)),
      games.seatsChart({ "<u>": game }),
    ]
  ) {
    assert(chart.name.startsWith("b-mine-b/") && chart.title.includes("<b>Mine"), chart.name);
    assert(!/<[biu]>|NaN|undefined/.test(svgOf(chart)), chart.name);
  }
});
