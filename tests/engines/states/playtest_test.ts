// @ts-nocheck: written as in a notebook, with no types.
import * as fc from "fast-check";
import { FoundPlay } from "../../../lib/engines/states/found_play.ts";
import { payoffOf } from "../../../lib/engines/states/stakes.ts";
import { Traffic } from "../../../lib/engines/states/traffic.ts";
import { solvable } from "../../../lib/engines/states/valuation.ts";
import { explore } from "../../../lib/graph/explore.ts";
import { partsOf } from "../../../lib/graph/parts.ts";
import {
  choose,
  end,
  Fraction,
  gain,
  InputError,
  playGame,
  roll,
  solveGame,
  WHOLE_GAMES,
} from "../../../lib/mod.ts";
import { toTable } from "../../../lib/notebook/exhibits.ts";
import { wholeGames } from "../../../lib/notebook/mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../../assert.ts";
import { assertRefused, seededRuns, sweep } from "../../support.ts";
import { pigFor } from "./games.ts";
import { countsByRecursion, gameOf, plans, underMoves, withMixes } from "./plain.ts";

const anyPayoffs = (players) =>
  fc.array(fc.integer({ min: -3, max: 3 }), { minLength: players, maxLength: players });
const payoffsOf = (players) => ({ end: anyPayoffs(players), gain: anyPayoffs(players) });
const holds = ({ lower, upper }, value, slack = 0) => {
  assert(upper.minus(lower).compare(1e-9) <= 0, "the bounds are too far apart");
  assert(
    lower.minus(slack).compare(value) <= 0 && upper.plus(slack).compare(value) >= 0,
    `${value} is not from ${+lower} to ${+upper}`,
  );
};

function unlessEndless(solve) {
  try {
    return solve();
  } catch (error) {
    if (!(error instanceof InputError && error.message.includes("for ever"))) throw error;
  }
}

Deno.test("habits, tallies and visits agree with plain recursion, solved or not", async () => {
  const cases = fc.integer({ min: 1, max: 4 }).chain((players) =>
    fc.record({
      players: fc.constant(players),
      game: fc.array(plans(players, fc.nat(3), payoffsOf(players), 2), {
        minLength: 4,
        maxLength: 4,
      }),
      weights: fc.array(fc.constantFrom([1, 0], [0, 1], [1, 2]), {
        minLength: players,
        maxLength: players,
      }),
      counted: fc.subarray([0, 1, 2, 3]),
    })
  );
  const seen = { played: 0, solved: 0 };
  const agrees = fc.property(cases, ({ players, game, weights, counted }) => {
    const habits = weights.map(([x, y]) => () =>
      y === 0 ? "m0" : { m0: x / (x + y), m1: y / (x + y) }
    );
    const mixed = game.map((plan) => withMixes(plan, ({ player }) => weights[player]));
    const payoffs = weights.map((_, player) => underMoves(mixed, undefined, player));
    const played = unlessEndless(() => playGame(gameOf(game, players), habits));
    assertEquals(played?.seats ?? payoffs.map(() => undefined), payoffs);
    if (!played) return;
    seen.played++;
    const replayed = unlessEndless(() => solveGame(gameOf(game, players)))?.play(habits);
    if (replayed && ++seen.solved) {
      assertEquals([replayed.seats, replayed.endings().decisions], [
        payoffs,
        played.endings().decisions,
      ]);
    }
    const isCounted = (state) => counted.includes(state);
    const chances = countsByRecursion(mixed, isCounted, 120);
    if (!chances) return;
    for (
      const { rows, mean, beyond } of [played, replayed ?? played].map(({ tally }) =>
        tally(isCounted)
      )
    ) {
      for (const row of rows) holds(row, chances[row.count], 1e-14);
      const unlisted = chances.filter((_, count) => !rows.some((row) => row.count === count));
      assert(unlisted.reduce((x, y) => x + y, 0) <= beyond && beyond < 1e-9);
      holds(mean, chances.reduce((sum, chance, count) => sum + chance * count, 0), 1e-12);
    }
    const visits = [...solveGame(gameOf(mixed, players)).rows(isCounted)].reduce(
      (sum, { reached }) => sum + reached,
      0,
    );
    holds(played.tally(isCounted).mean, visits, 1e-9);
  });
  await fc.assert(agrees, seededRuns(600));
  assert(seen.played > 20 && seen.solved > 10);
});

Deno.test("each regret is what the best pure deviation gains", async () => {
  // Each state opens with its only choice, so that advice gives the whole of the play.
  const turn = (player) => {
    const after = fc.tuple(
      fc.nat(3),
      anyPayoffs(3),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 0, max: 9 }),
    )
      .map(([state, end, stops, goes]) =>
        goes ? { weights: [stops, goes], faces: [{ end }, state] } : { end }
      );
    return fc.record({ player, moves: fc.array(after, { minLength: 2, maxLength: 2 }) });
  };
  const games = fc.tuple(...[0, 1, 2].map(fc.constant).concat(fc.nat(2)).map(turn));
  let searched = 0;
  const agrees = fc.property(games, (game) => {
    const solved = solveGame(gameOf(game, 3));
    searched += Number(solved.isOneOfMany === true);
    assertRegrets(game, solved);
  });
  await fc.assert(agrees, seededRuns(300));
  assert(searched > 10);
});

function assertRegrets(game, solved) {
  const rows = [...solved.rows()];
  const found = new Map(rows.map(({ state, move }) => [state, Number(move[1])]));
  solved.regrets.forEach((regret, seat) => {
    const own = [...game.keys()].filter((state) => game[state].player === seat);
    const under = (start, moveOf) =>
      underMoves(
        [start + 1, ...game.map(shifted)],
        (choice) => choice.moves[moveOf(choice.state) ?? 0],
        seat,
      );
    assertEquals(solved.seats[seat], under(0, (state) => found.get(state)));
    const gains = rows.flatMap(({ state: start }) =>
      [...Array(2 ** own.length).keys()].map((bits) =>
        under(
          start,
          (state) => own.includes(state) ? bits >> own.indexOf(state) & 1 : found.get(state),
        ).minus(under(start, (state) => found.get(state)))
      )
    );
    assertEquals(`${regret}`, `${gains.reduce((x, y) => x.compare(y) >= 0 ? x : y)}`);
  });
}

/** A turn whose states are numbered one higher, to leave room for another start. */
function shifted({ player, moves }, state) {
  const later = (move) =>
    move.faces ? { ...move, faces: [move.faces[0], move.faces[1] + 1] } : move;
  return { state, player, moves: moves.map(later) };
}

Deno.test("a game with no stable play says so", () => {
  // Each would rather that the next player stopped the game, but stops it sooner than see the last do so.
  const game = [0, 1, 2].map((player) => ({
    player,
    moves: [
      { weights: [1, 99], faces: [{ end: [0, 0, 0] }, (player + 1) % 3] },
      { end: [0, 1, 2].map((seat) => [1, 0, 3][(seat - player + 3) % 3]) },
    ],
  }));
  const solved = solveGame(gameOf(game, 3));
  assertRegrets(game, solved);
  assertEquals(solved.converged, false);
  const played = playGame(gameOf(game, 3), ["best", "best", "best"]);
  for (const result of [solved, played, played.endings(), solved.tally(() => true)]) {
    assertStringIncludes(toTable(result).subtitle, "No stable play was found");
  }
  // With no exact values, as a large game has, a regret is still no less than the truth.
  const graph = explore(gameOf(game, 3), 0, () => {});
  const rough = new FoundPlay(
    solvable(graph, false),
    [0, 1, 2].map((seat) => payoffOf(graph, seat)),
    { share: 0, onProgress: () => {} },
  );
  rough.regrets.forEach((regret, seat) =>
    assert(regret.compare(solved.regrets[seat]) >= 0 && regret - solved.regrets[seat] < 1e-9)
  );
  assertEquals([rough.valuation.isExact, rough.isStable], [false, false]);
});

Deno.test("stable play is found where a move pays only after a long wait, and equals are named", () => {
  const waiting = { weights: [100, 1, 999_899], faces: [{ end: [2, 0, 1] }, 0, 1] };
  const solved = solveGame(gameOf([{ player: 0, moves: [{ end: [1, 1, 0] }, 1, 1] }, waiting], 3));
  assertEquals([
    solved.converged,
    `${solved.value}`,
    solved.moves.filter(({ best }) => best).map(({ name }) => name),
  ], [true, "2", ["m1", "m2"]]);
});

Deno.test("chance that flows with too little effort is out by no more than its error", () => {
  const walk = {
    players: 1,
    start: 20,
    next: (at) => at % 40 === 0 ? end(Number(at > 0)) : roll([-1, -1, 1], (by) => at + by),
  };
  const graph = explore(walk, 20, () => {});
  for (const left of [500, 1e9]) {
    const traffic = new Traffic(graph, partsOf(graph), { left, report: () => {} });
    traffic.passing[0] = 1;
    traffic.flow();
    const missed = Math.abs(
      traffic.passing[graph.nodeOf[graph.store.find(0)]] - 2 ** 20 / (2 ** 20 + 1),
    );
    assert(missed <= traffic.error && traffic.error < 1e-12 === left > 500);
  }
});

Deno.test("a loop that is too slow for visits leaves them out, and a map says so", () => {
  const stay = { faces: [0, 1], weights: [1, 1e15] };
  const solved = solveGame({
    start: { x: 0, y: 0, z: 0 },
    next: ({ z }) =>
      z === 0
        ? roll(2, (z) => ({ x: 1, y: 1, z }))
        : z < 3
        ? choose(0, { go: { x: 0, y: 0, z: 3 } })
        : roll(stay, (face) => face ? { x: 0, y: 0, z } : end(1)),
  });
  assertEquals([...solved.rows()].map(({ reached }) => reached), Array(4).fill(undefined));
  assertStringIncludes(
    wholeGames.moveHeatmap(solved, { x: "x", y: "y" }).subtitle,
    "too slow to say",
  );
});

Deno.test("Pig to 8 for three has its known payoffs, and no regret", () => {
  const solved = solveGame(pigFor(3, 8));
  assertEquals(solved.bounds.map(({ lower }) => lower.toFixed(10)), [
    "0.6752561736",
    "0.2396742591",
    "0.0850695673",
  ]);
  assert(solved.converged && solved.regrets.every((regret) => regret < 1e-9));
  assertStringIncludes(toTable(solved).subtitle, "one stable way to play");
});

sweep("with three players and only bounds, a move that is clearly worse is not best", () => {
  const solved = solveGame(pigFor(3, 14));
  const { value, moves } = solved.advise({ player: 0, scores: [0, 0, 0], turn: 2 });
  assertEquals(value, undefined);
  assertEquals(moves.map(({ name, best }) => [name, best]), [["roll", true], ["hold", false]]);
});

sweep("Pig to 100 under hold at 20 has its known length, and is not solved for that", () => {
  const habit = ({ turn }) => turn < 20 ? "roll" : "hold";
  const played = playGame(WHOLE_GAMES.pig, [habit, habit]);
  const turns = played.tally(({ turn }) => turn === 0, { label: "turns" });
  const nineteen = turns.rows.find(({ count }) => count === 19);
  assertEquals([played.lower.toFixed(4), nineteen.lower.toFixed(10)], ["0.5347", "0.0725103577"]);
  holds(turns.mean, 19.8666203924, 1e-10);
  assert(played.states < 200_000);
  assertEquals([toTable(turns).title, "panels" in toTable(turns)], [
    "The number of turns in a game",
    true,
  ]);
});

Deno.test("habits can play a game that has no end of states", () => {
  const game = {
    start: 0,
    next: (n) => choose(0, { more: roll(2, (face) => face === 1 ? end(0) : n + 1), stop: end(n) }),
  };
  const played = playGame(game, [(n) => n < 3 ? "more" : "stop"]);
  assertEquals([`${played.value}`, played.states, `${played.endings().decisions.value}`], [
    "3/8",
    4,
    "15/8",
  ]);
});

Deno.test("playGame solves first for best play, and counters a habit", () => {
  const game = WHOLE_GAMES.pig({ goal: 8 });
  const coin = () => ({ roll: 0.5, hold: 0.5 });
  for (const other of ["best", "counter"]) {
    assertEquals(playGame(game, [coin, other]).value, solveGame(game).play([coin, other]).value);
  }
});

Deno.test("a slip in a habit or a tally is refused with its state", () => {
  const game = WHOLE_GAMES.pig({ goal: 4 });
  const play = (habit) => () => playGame(game, [habit, habit]);
  assertRefused(
    play(() => "stop"),
    'reached by "roll", rolled 2: the habit of player 0: it chose "stop"',
  );
  assertRefused(play(() => ({ roll: 0.5, hold: 0.4 })), "add up to 1");
  assertRefused(play(() => Math.random() < 0.5 ? "roll" : "hold"), "Math.random");
  assertRefused(play(({ trun }) => trun), '"trun" was read');
  assertRefused(() => playGame(game, [() => "roll"]), "each of 2 players");
  assertRefused(() => solveGame(game).tally(({ trun }) => trun), '"trun" was read');
  assertRefused(() => solveGame(game).tally("turn"), "must be a function");
  assertRefused(() => solveGame(game).tally(({ turn }) => turn), "true or false, found 4");
  assertRefused(() => solveGame(game).tally(() => {}), "true or false, found undefined");
  assertRefused(play((turn) => turn < 3 ? "roll" : "hold"), "was used as a number");
  const stalling = { start: 0, next: () => choose(0, { wait: 0, go: end(1) }) };
  assertRefused(() => playGame(stalling, [() => "wait"]), "under these habits");
});

const stepsOn = (side, moves) => ({
  start: [side >> 1, side >> 1],
  next: ([x, y]) => Math.min(x, y) < 0 || Math.max(x, y) >= side ? end(0) : gain(1, moves(x, y)),
});

sweep("slow loops have tight bounds around their true values", () => {
  const ruin = solveGame({
    start: [40, 40, 40],
    next: (coins) =>
      coins.includes(0)
        ? end()
        : gain(1, roll(3, (winner) => coins.map((own, i) => own + (i + 1 === winner ? 2 : -1)))),
  });
  for (const row of ruin.rows()) {
    holds(row, new Fraction(row.state[0] * row.state[1] * row.state[2], 118));
  }

  // The mean time to leave a square, as a series in the modes of the walk.
  const odd = Array.from({ length: 19 }, (_, i) => (2 * i + 1) * Math.PI / 38);
  const weight = (angle) => Math.sin(19 * angle) / Math.tan(angle / 2) / 19;
  const time = odd.flatMap((a) =>
    odd.map((b) => weight(a) * weight(b) / (1 - (Math.cos(a) + Math.cos(b)) / 2))
  ).reduce((x, y) => x + y);
  const walk = solveGame(
    stepsOn(
      37,
      (x, y) => roll([[1, 0], [-1, 0], [0, 1], [0, -1]], ([right, up]) => [x + right, y + up]),
    ),
  );
  holds(walk, time, 1e-10);
});

sweep("a slow loop with choices for two is solved too", () => {
  // Player 0 wants a long game, and player 1 a short one. A walk lasts the square of its distance, over the mean square of its steps.
  const walking = (size) => (at, player) =>
    gain([1, -1], roll([-size, size], (by) => ({ at: at + by, player: 1 - player })));
  const solved = solveGame({
    players: 2,
    start: { at: 150, player: 0 },
    next: ({ at, player }) =>
      at === 0 || at === 300 ? end() : choose(player, {
        long: at > 1 && at < 299 && walking(2)(at, player),
        short: walking(1)(at, player),
      }),
  });
  assertEquals([0, 1].map((player) => solved.advise({ at: 150, player }).moves[0].name), [
    "short",
    "long",
  ]);
  assert(Math.abs(solved.lower - 150 ** 2 / 2.5) < 5 && solved.upper - solved.lower < 1e-9);
});
