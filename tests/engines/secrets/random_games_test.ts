// @ts-nocheck: written as in a notebook, with no types.
import * as fc from "fast-check";
import { SecretsLearner } from "../../../lib/engines/secrets/learner.ts";
import { Profile } from "../../../lib/engines/secrets/plans.ts";
import { walkGame } from "../../../lib/engines/secrets/solve.ts";
import { checkWholeGame } from "../../../lib/graph/rules.ts";
import { choose, end, Fraction, gain, roll, solveGame, together } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { seededRuns } from "../../support.ts";

/** A game is rows of states. Each is a roll, a choice or a `together`, and leads to the next row. */
const anyGame = (players, areOpposed) => {
  const payoffs = fc.array(fc.integer({ min: -4, max: 4 }), {
    minLength: players,
    maxLength: players,
  })
    .map((each) => areOpposed ? [each[0], 0 - each[0]] : each);
  const state = fc.record({
    mover: fc.constantFrom("roll", ...Array(players).keys(), ...players === 2 ? ["both"] : []),
    views: fc.array(fc.nat(1), { minLength: players, maxLength: players }),
    next: fc.array(fc.tuple(fc.nat(2), payoffs), { minLength: 4, maxLength: 4 }),
  });
  return fc.array(fc.array(state, { minLength: 3, maxLength: 3 }), { minLength: 3, maxLength: 3 });
};

const WEIGHTS = [1, 2];
const MOVES = ["a", "b"];

function written(rows, players, sees) {
  return {
    players,
    start: [0, 0],
    sees,
    next([row, place]) {
      if (row === rows.length) return end();
      const { mover, next } = rows[row][place];
      const after = (i) => gain(next[i][1], [row + 1, next[i][0]]);
      if (mover === "roll") return roll({ faces: [0, 1], weights: WEIGHTS }, after);
      if (mover === "both") {
        return together([MOVES, MOVES], (x, y) => after(2 * MOVES.indexOf(x) + MOVES.indexOf(y)));
      }
      // The order of the moves is no secret, and must not matter.
      return choose(
        mover,
        place === 1 ? { b: after(1), a: after(0) } : { a: after(0), b: after(1) },
      );
    },
  };
}

const hidden = (rows, players) =>
  written(rows, players, ([row, place], player) => rows[row][place].views[player]);

/** Each player's payoff, where `chanceOfB` takes a player and all that they know as text. */
function plainPayoffs(
  rows,
  chanceOfB,
  row = 0,
  place = 0,
  before = rows[0][0].views.map(() => []),
) {
  if (row === rows.length) return before.map(() => new Fraction(0));
  const { mover, views, next } = rows[row][place];
  const known = before.map((past, player) =>
    past.findLast(Number.isInteger) === views[player] ? past : [...past, views[player]]
  );
  const movers = mover === "roll" ? [] : mover === "both" ? [0, 1] : [mover];
  const ways = mover === "both" ? [[0, 0], [0, 1], [1, 0], [1, 1]] : [[0], [1]];
  return ways.map((moves, i) => {
    const chances = movers.map((player, j) => {
      const b = Fraction.from(chanceOfB(player, known[player].join()));
      return moves[j] ? b : new Fraction(1).minus(b);
    });
    const chance = chances.reduce(
      (x, y) => x.times(y),
      mover === "roll" ? new Fraction(WEIGHTS[i], 3) : new Fraction(1),
    );
    const after = known.map((past, player) =>
      movers.includes(player) ? [...past, MOVES[moves[movers.indexOf(player)]]] : past
    );
    return plainPayoffs(rows, chanceOfB, row + 1, next[i][0], after).map((own, player) =>
      own.plus(next[i][1][player]).times(chance)
    );
  }).reduce((x, y) => x.map((own, player) => own.plus(y[player])));
}

/** What each player gets by the solved strategy, and by the best of all their pure ones against it. */
function plainReplies(rows, solved) {
  const turns = solved.bounds.map(() => new Set());
  plainPayoffs(rows, (player, known) => (turns[player].add(known), 0));
  fc.pre(turns.every(({ size }) => size <= 6));
  const strategy = [...solved.rows()].filter(({ move }) => move === "b");
  const found = (player, known) =>
    strategy.find((row) =>
      row.player === player &&
      (row.past
        ? row.past.map(({ view, move }) => view ?? move).join() === known
        : known.split(",").findLast((each) => !MOVES.includes(each)) === `${row.view}`)
    ).chance;
  const replies = turns.map((own, seat) =>
    [...Array(2 ** own.size).keys()]
      .map((bits) =>
        plainPayoffs(rows, (player, known) =>
          player === seat ? bits >> [...own].indexOf(known) & 1 : found(player, known))[seat]
      )
      .reduce((x, y) =>
        x.compare(y) >= 0 ? x : y
      )
  );
  return { payoffs: plainPayoffs(rows, found), replies };
}

Deno.test("no pure strategy beats the exact value, and learning closes in on it", async () => {
  let mixed = 0;
  const agrees = fc.property(anyGame(2, true), (rows) => {
    const solved = solveGame(hidden(rows, 2));
    const { payoffs, replies } = plainReplies(rows, solved);
    assertEquals([solved.seats, solved.seats], [payoffs, replies]);
    mixed += Number([...solved.rows()].some(({ chance }) => chance.denominator > 1n));
    const mean = solved.endings().endings.reduce(
      (sum, { payoffs, value }) => sum.plus(value.times(payoffs[0])),
      new Fraction(0),
    );
    assertEquals(`${mean}`, `${solved.value}`);

    const { list } = walkGame(checkWholeGame(hidden(rows, 2)), () => {});
    const learner = new SecretsLearner(list);
    while (learner.iterations < 3000) learner.iterate();
    const profile = new Profile(list, learner.plans(1e6));
    const gains = [0, 1].map((player) => profile.bestReply(player).payoff - solved.seats[player]);
    assert(gains.every((more) => more > -1e-12 && more < 0.02), `${gains}`);
    assert(Math.abs(gains[0] + gains[1] - learner.gap()) < 1e-4);
  });
  await fc.assert(agrees, seededRuns(300));
  assert(mixed > 3);
});

Deno.test("for one, three or two unopposed, each regret is what the best pure strategy gains", async () => {
  const games = fc.constantFrom(1, 2, 3).chain((players) =>
    fc.tuple(fc.constant(players), anyGame(players, false))
  );
  const agrees = fc.property(games, ([players, rows]) => {
    const solved = solveGame(hidden(rows, players), { accuracy: 0.05, timeLimit: 0.1 });
    const { payoffs, replies } = plainReplies(rows, solved);
    assertEquals([solved.seats, solved.regrets], [
      payoffs,
      replies.map((reply, seat) => reply.minus(payoffs[seat])),
    ]);
  });
  await fc.assert(agrees, seededRuns(200));
});

Deno.test("a game whose players see everything is the open game", async () => {
  const games = fc.oneof(
    fc.tuple(fc.constant(2), anyGame(2, true)),
    fc.tuple(fc.constant(3), anyGame(3, false)),
  );
  const agrees = fc.property(games, ([players, rows]) => {
    const open = solveGame(written(rows, players));
    const seeing = solveGame(written(rows, players, (state) => state));
    assertEquals(seeing.seats, open.seats);
    const worths = ({ moves = [] }) =>
      Object.fromEntries(moves.map(({ name, value }) => [name, `${value}`]));
    assertEquals([worths(seeing), seeing.mixes], [worths(open), open.mixes]);
    for (const other of ["best", "counter"]) {
      const habits = [() => ({ a: 0.25, b: 0.75 }), ...Array(players - 1).fill("best")].with(
        -1,
        other,
      );
      const last = players - 1;
      assertEquals(seeing.play(habits).seats[last], open.play(habits).seats[last]);
    }
  });
  await fc.assert(agrees, seededRuns(200));
});
