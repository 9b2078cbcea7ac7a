// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { choose, die, end, roll, solveGame, WHOLE_GAMES } from "../../lib/mod.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { rolls, wholeGames } from "../../lib/notebook/mod.ts";
import { assertEquals, assertStringIncludes } from "../assert.ts";
import { assertRefused } from "../support.ts";

const pig = solveGame(WHOLE_GAMES.pig({ goal: 8 }));

Deno.test("a map's squares are the advice in those states, with the other fields as stated", () => {
  const where = { player: 1, theirs: 3 };
  for (const map of [wholeGames.valueHeatmap, wholeGames.moveHeatmap]) {
    const { rows, subtitle } = map(pig, { x: "mine", y: "turn", where });
    assertStringIncludes(subtitle!, "With player 1, theirs 3.");
    for (const row of rows) {
      const { value, moves } = pig.advise({
        ...where,
        mine: row["state mine"],
        turn: row["state turn"],
      });
      assertEquals([row.value, row.move], [value, moves?.[0].name ?? ""]);
    }
  }
});

Deno.test("a map that would miss states is refused", () => {
  const map = (options) => () => wholeGames.valueHeatmap(pig, { x: "mine", y: "turn", ...options });
  assertRefused(map({ y: "trun" }), "must be one of player, mine, theirs, turn");
  assertRefused(map({ where: { theirs: 1 } }), "no state has theirs 1");
  assertRefused(map({ labels: { trun: "Turn" } }), "must be one of player");
});

Deno.test("a map pools the other fields by how often they are reached", () => {
  // Most of the states say stay, and most of the visits say go.
  const luck = { faces: ["good", "bad", "worse"], weights: [6, 1, 1] };
  const game = solveGame({
    start: "deal",
    next: (state) =>
      state === "deal"
        ? roll(luck, (luck) => roll([0, 2, 6], (x) => ({ x, y: 1, luck })))
        : choose(0, { go: end(state.luck === "good" || state.x === 6 ? 2 : 0), stay: end(1) }),
  });
  const options = { x: "x", y: "y", labels: { x: "Steps", luck: "draw of luck" } };
  const moves = wholeGames.moveHeatmap(game, options);
  assertEquals(moves.rows.map((row) => [row["state x"], row.move, `${row.share}`, row.states]), [
    [0, "go", "3/4", 3],
    [2, "go", "3/4", 3],
    [6, "go", "1", 3],
  ]);
  assertEquals(moves.color.domain, ["go", "mostly go"]);
  assertStringIncludes(moves.subtitle, "differ in draw of luck");
  const [{ columns, lines }] = moves.hover();
  assertEquals(columns, ["Steps: 0", "Steps: 2", "Steps: 4", "Steps: 6"]);
  assertEquals(lines[0].cells.map((cell) => lines[0].texts[cell]).slice(1), [
    "Best move: go, 75% of the time",
    "Nothing here",
    "Best move: go",
  ]);
  const [{ value, lower, upper }] = wholeGames.valueHeatmap(game, options).rows;
  assertEquals([value, lower, upper].map(String), ["7/4", "1", "2"]);
});

Deno.test("a map does not average over whose turn it is", () => {
  const { rows, subtitle } = wholeGames.valueHeatmap(pig, {
    x: "mine",
    y: "theirs",
    where: { turn: 0 },
  });
  assertStringIncludes(subtitle, "player 0 to move");
  for (const row of rows) {
    assertEquals(
      row.value,
      pig.advise({ player: 0, mine: row["state mine"], theirs: row["state theirs"], turn: 0 })
        .value,
    );
  }
});

Deno.test("a sweep takes numbers, fractions and games, and fits its colours", () => {
  const battles = rolls.sweep(
    { attackers: [3, 4], defenders: [2] },
    (armies) => solveGame(WHOLE_GAMES.risk(armies)),
  );
  assertEquals(`${battles.rows[0].chance}`, "6610505/10077696");
  const scaleOf = (...chances) =>
    rolls.chanceHeatmap({ a: [...chances.keys()], b: [0] }, ({ a }) => chances[a]).color;
  assertEquals([scaleOf(0.5625, 0.75).domain, scaleOf(0.5625, 0.75).pivot], [[0.25, 0.75], 0.5]);
  assertEquals(scaleOf(0.01, 0.03).domain, [0.01, 0.03]);
  const amounts = rolls.sweep({ n: [1, 2], fast: [true] }, ({ n }) => n / 4);
  assertEquals([amounts.rows.map(({ value }) => `${value}`), amounts.color.domain], [
    ["1/4", "1/2"],
    [0.25, 0.5],
  ]);
  assertEquals(Object.keys(rolls.sweep({ n: [1] }, () => pig.tally(() => true).rows[0]).rows[0]), [
    "n",
    "chance",
    "lower",
    "upper",
  ]);
  assertRefused(() => rolls.sweep({ n: [1] }, () => die(6)), "a die with other outcomes");
  assertRefused(() => rolls.sweep({ a: [1], b: [1], c: [1] }, () => 1), "number of settings");
  assertRefused(() => rolls.sweep({ hold: [1] }, ({ n }) => Number(n > 0)), '"n" was read');
  assertRefused(() => rolls.sweep({ n: [1] }, (n) => Number(n > 0)), "used as a number");
  assertRefused(() => rolls.chanceHeatmap({ a: [1], b: [1] }, () => 57), "expected a chance");
});

Deno.test("rows have a column for every field of any state, and equal moves are named", () => {
  const next = (state) => "last" in state ? choose(0, { a: end(2), b: end(2) }) : { last: [1, 2] };
  const solved = solveGame({ start: { first: 1 }, next });
  const [, row] = toTable(solved.rows()).rows;
  assertEquals([row!["state first"], row!["state last"], row!.equals], ["", "[1,2]", "b"]);
  assertStringIncludes(
    toTable(solved.advise({ last: [1, 2] })).subtitle!,
    'exactly as good as "b"',
  );
});
