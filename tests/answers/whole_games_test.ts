// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { choose, end, roll, solveGame, WHOLE_GAMES } from "../../lib/mod.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { wholeGames } from "../../lib/notebook/mod.ts";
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

Deno.test("a map that would mix or miss states is refused", () => {
  const map = (options) => () => wholeGames.valueHeatmap(pig, { x: "mine", y: "turn", ...options });
  assertRefused(map({ y: "trun" }), "must be one of player, mine, theirs, turn");
  assertRefused(map({ where: { theirs: 1 } }), "no state has player 0, theirs 1");
  const next = ({ a }) => a > 0 ? end() : roll(2, (extra) => ({ a: 1, b: 1, extra }));
  const mixed = solveGame({ start: { a: 0, b: 0 }, next });
  assertRefused(() => wholeGames.valueHeatmap(mixed, { x: "a", y: "b" }), "fall on one square");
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
