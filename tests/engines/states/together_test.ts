// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import * as fc from "fast-check";
import { payoffOf } from "../../../lib/engines/states/stakes.ts";
import { solvable, Valuation } from "../../../lib/engines/states/valuation.ts";
import { explore } from "../../../lib/graph/explore.ts";
import {
  end,
  Fraction,
  gain,
  playGame,
  roll,
  solveGame,
  together,
  WHOLE_GAMES,
} from "../../../lib/mod.ts";
import { toTable } from "../../../lib/notebook/exhibits.ts";
import { assert, assertEquals } from "../../assert.ts";
import { assertRefused, seededRuns } from "../../support.ts";

const won = (amount) => end([amount, 0 - amount]);
const tableGame = (table) => ({
  players: 2,
  start: 0,
  next: () =>
    together([[...table.keys()], [...table[0].keys()]], (row, column) => won(table[row][column])),
});
const meanOf = (mix, entries) =>
  mix.reduce(
    (sum, chance, i) => sum.plus(Fraction.from(chance).times(entries[i])),
    new Fraction(0),
  );
const most = (values, sign) => values.reduce((x, y) => sign * x.compare(y) >= 0 ? x : y);

const anyTable = fc.integer({ min: 1, max: 5 }).chain((width) =>
  fc.array(
    fc.array(fc.integer({ min: -9, max: 9 }).map((x) => x / 3 + 0), {
      minLength: width,
      maxLength: width,
    }),
    { minLength: 1, maxLength: 5 },
  )
);

Deno.test("each mix is sure of the value against every move, and the bounds hold it", async () => {
  const agrees = fc.property(anyTable, (table) => {
    const game = tableGame(table);
    const columns = table[0].map((_, j) => table.map((row) => row[j]));
    const solved = solveGame(game);
    const [x, y] = solved.mixes.map((moves) => moves.map(({ chance }) => chance));
    assertEquals([
      most(columns.map((column) => meanOf(x, column)), -1),
      most(table.map((row) => meanOf(y, row)), 1),
    ], [solved.value, solved.value]);
    const graph = explore(game, 0, () => {});
    const rough = new Valuation(solvable(graph, true), [payoffOf(graph, 0)], {
      share: 0,
      onProgress: () => {},
    });
    const { lower, upper, value } = rough.worth(0);
    assert(
      value === undefined && lower.compare(solved.value) <= 0 && upper.compare(solved.value) >= 0 &&
        upper - lower < 1e-11,
    );
    assert(
      most(columns.map((column) => meanOf(rough.mixesAt(0)[0], column)), -1) / 1e12 >
        solved.value - 1e-10,
    );

    // A counter knows the other's habit, but not the move that it makes.
    const evenly = (_, moves) => Object.fromEntries(moves.map((move) => [move, 1 / moves.length]));
    const even = (entries) => meanOf(entries.map(() => 1 / entries.length), entries);
    for (const play of [solved.play, (habits) => playGame(game, habits)]) {
      assertEquals(play([evenly, "counter"]).value, most(columns.map(even), -1));
      assertEquals(play(["counter", evenly]).value, most(table.map(even), 1));
      assertEquals([play([evenly, evenly]).value, play(["best", "best"]).value], [
        even(table.flat()),
        solved.value,
      ]);
    }
  });
  await fc.assert(agrees, seededRuns(400));
});

Deno.test("a loop that chance is sure to leave can have an irrational value", () => {
  const again = gain([1, -1], roll(2, (face) => face === 1 ? end() : 0));
  const solved = solveGame({
    players: 2,
    start: 0,
    next: () =>
      together([["a", "b"], ["a", "b"]], (x, y) => x !== y ? won(0) : x === "a" ? won(1) : again),
  });
  // The value v is (1 + v / 2) / (2 + v / 2), and so is a root of v^2 + 3 v - 2.
  const side = (v) => v.times(v.plus(3)).compare(2);
  assertEquals([side(solved.lower), side(solved.upper), solved.value], [-1, 1, undefined]);
  assert(solved.upper - solved.lower < 1e-9);
});

Deno.test("Goofspiel is fair, and has its published opening", () => {
  const solved = solveGame(WHOLE_GAMES.goofspiel);
  const { prizes, hands } = solved.state;
  const advice = solved.advise({ prize: 1, prizes: prizes.without([1]), hands });
  assertEquals([`${solved.value}`, ...advice.mixes[0].map(({ chance }) => chance.toFixed(4))], [
    "0",
    "0.0470",
    "0.8327",
    "0.1203",
    "0.0000",
    "0.0000",
  ]);
  assertEquals(toTable(advice).rows.length, 10);
  assertEquals(
    toTable(solved.rows(({ prize, prizes }) => prize > 0 && prizes.size === 0)).rows[0].move
      .replace(/\d:/g, "n:"),
    "n: 1 | n: 1",
  );
});

Deno.test("a slip with together is refused with the cause", () => {
  const game = (step, players = 2) => () => solveGame({ players, start: 0, next: () => step });
  const both = [["a", "b"], ["a", "b"]];
  assertRefused(game(together(both, (x, y) => x === y ? 0 : won(1))), 'by "a" with "a"');
  assertRefused(game(together(both, (x) => end([Number(x === "a"), 0]))), "add up to the same");
  assertRefused(game(together(both, () => end([0, 0, 0])), 3), "players: 2");
  assertRefused(game(together(["a", "b"], () => won(0))), "two lists");
  assertRefused(game(together([["a"], [1, "1"]], () => won(0))), "different names");
  assertRefused(game(together(both, (x) => x.y.z)), 'for the moves ["a", "a"]');
});
