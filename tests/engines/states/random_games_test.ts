// @ts-nocheck: written as in a notebook, with no types.
import * as fc from "fast-check";
import { explore } from "../../../lib/graph/explore.ts";
import { payoffOf } from "../../../lib/engines/states/stakes.ts";
import { solvable, Valuation } from "../../../lib/engines/states/valuation.ts";
import { solveNearby } from "../../../lib/engines/states/nearby.ts";
import { PayoffTable } from "../../../lib/engines/states/payoffs.ts";
import { attempt } from "../../../lib/common/input_error.ts";
import { Fraction, InputError, solveGame } from "../../../lib/mod.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";
import { seededRuns } from "../../support.ts";
import {
  byRecursion,
  choicesIn,
  endingsByRecursion,
  gameOf,
  type Plan,
  plans,
  underMoves,
} from "./plain.ts";

const amount = fc.integer({ min: -3, max: 3 }).map((x) => x / 3 + 0);
const anyPayoffs = (players: number) =>
  fc.array(amount, { minLength: players, maxLength: players });
const opposed = {
  end: amount.map((x) => [x, new Fraction(1).minus(x).toNumber()]),
  gain: amount.map((x) => [x, 0 - x]),
};

/** With no budget for fractions, as a large game has. */
function assertBracketed(game, value: Fraction) {
  const graph = explore(game, 0, () => {});
  const options = { share: 0, onProgress: () => {} };
  const worth = new Valuation(solvable(graph, true), [payoffOf(graph, 0)], options).worth(0);
  assertEquals(worth.value, undefined);
  assert(worth.lower.compare(value) <= 0 && value.compare(worth.upper) <= 0);
  assert(worth.upper.minus(worth.lower).compare(1e-9) <= 0);
}

Deno.test("games with no loops agree with plain recursion, for any number of players", async () => {
  const games = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.boolean()).chain(
    ([players, oppose]) => {
      const areOpposed = players === 2 && oppose;
      const payoffs = areOpposed
        ? opposed
        : { end: anyPayoffs(players), gain: anyPayoffs(players) };
      const later = (state: number) =>
        state < 3 ? fc.integer({ min: state + 1, max: 3 }) : undefined;
      const game = fc.tuple(
        ...[0, 1, 2, 3].map((state) => plans(players, later(state), payoffs, 2)),
      );
      return fc.record({
        players: fc.constant(players),
        areOpposed: fc.constant(areOpposed),
        game,
      });
    },
  );
  await fc.assert(
    fc.property(games, ({ players, areOpposed, game }) => {
      const solved = solveGame(gameOf(game, players));
      const { decisions, endings } = solved.endings();
      assertEquals([...solved.seats!, decisions.value], byRecursion(game, 0));
      const chances = endings.map(({ payoffs, value }) => [`${payoffs}`, `${value}`]);
      assertEquals(Object.fromEntries(chances), endingsByRecursion(game, players));
      game.forEach((plan, state) => {
        const isReached = [...solved.rows((other) => other === state)].length > 0;
        const { seats, moves } = isReached
          ? solved.advise(state)
          : solveGame({ ...gameOf(game, players), start: state });
        assertEquals(seats, byRecursion(game, state).slice(0, -1));
        if (typeof plan === "number" || !("moves" in plan)) return;
        const expected = plan.moves.map((move, i) => ({
          name: `m${i}`,
          value: byRecursion(game, move)[plan.player]!,
        }))
          .sort((x, y) => y.value.compare(x.value));
        assertEquals(moves!.map(({ name, value }) => ({ name, value })), expected);
        assertEquals(moves![1]!.cost.upper, expected[0]!.value.minus(expected[1]!.value));
      });
      if (players === 1 || areOpposed) assertBracketed(gameOf(game, players), solved.value!);
    }),
    seededRuns(500),
  );
});

/** The first player's payoff under every pair of strategies. */
function everyPair(game: Plan[]) {
  const choices = game.flatMap(choicesIn);
  const [mine, theirs] = [0, 1].map((player) => choices.filter((x) => x.player === player));
  const strategies = ({ length }: unknown[]) => [...Array(2 ** length).keys()];
  return strategies(mine!).map((x) =>
    strategies(theirs!).map((y) =>
      underMoves(game, (choice) => {
        const move = choice.player === 0
          ? x >> mine!.indexOf(choice)
          : y >> theirs!.indexOf(choice);
        return choice.moves[move & 1]!;
      })
    )
  );
}

const extreme = (values: Fraction[], sign: number) =>
  values.reduce((best, value) => sign * value.compare(best) > 0 ? value : best);
const loopy = (players: number, payoffs) =>
  fc.array(plans(players, fc.nat(2), payoffs, 2), { minLength: 3, maxLength: 3 })
    .filter((game) => game.flatMap(choicesIn).length <= 6);

function solvedOrRefused(game) {
  try {
    return solveGame(game);
  } catch (error) {
    assert(error instanceof InputError);
    assertMatch(error.message, /for ever.*: a way from \d back to it/);
  }
}

Deno.test("two players in loops get the value of every pair of strategies, or are refused", async () => {
  const seen = { solved: 0, refused: 0 };
  await fc.assert(
    fc.property(loopy(2, opposed), (game) => {
      const matrix = everyPair(game);
      const solved = solvedOrRefused(gameOf(game, 2));
      assertEquals(solved === undefined, matrix.flat().includes(undefined));
      seen[solved ? "solved" : "refused"]++;
      if (!solved) return;
      const value = extreme(matrix.map((row) => extreme(row as Fraction[], -1)), 1);
      assertEquals(solved.seats, [value, new Fraction(1).minus(value)]);
      assertBracketed(gameOf(game, 2), value);
      const first = () => "m0";
      assertEquals(solved.play([first, first]).value, matrix[0]![0]);
      assertEquals(solved.play([first, "counter"]).value, extreme(matrix[0] as Fraction[], -1));
      assertEquals(solved.play(["best", "counter"]).value, value);
    }),
    seededRuns(600),
  );
  assert(seen.solved > 10 && seen.refused > 10);
});

Deno.test("a lone player in loops that cost gets the best of every strategy that ends", async () => {
  const payoffs = { end: anyPayoffs(1), gain: fc.constantFrom([-1], [-0.25]) };
  let withPaidLoops = 0;
  await fc.assert(
    fc.property(loopy(1, payoffs), (game) => {
      const values = everyPair(game).flat();
      const solved = solvedOrRefused(gameOf(game, 1));
      if (!solved) return assert(values.includes(undefined));
      if (values.includes(undefined)) withPaidLoops++;
      const value = extreme(values.filter((each) => each !== undefined), 1);
      assertEquals([solved.value, solved.play(["best"]).value], [value, value]);
      assertBracketed(gameOf(game, 1), value);
    }),
    seededRuns(1000),
  );
  assert(withPaidLoops > 0);
});

Deno.test("solving only the states that are new agrees with solving them all", async () => {
  const wins = { end: fc.constantFrom([0], [1]), gain: fc.constant([0]) };
  const lopsided = { end: anyPayoffs(2), gain: anyPayoffs(2) };
  const alone = { end: anyPayoffs(1), gain: anyPayoffs(1) };
  // States 2 and 3 are known. They never lead to 0 or 1, which may pay in another way.
  const games = fc.constantFrom(
    [1, alone, alone],
    [1, wins, wins],
    [1, wins, alone],
    [1, wins, { ...wins, gain: wins.end }],
    [2, opposed, opposed],
    [2, opposed, lopsided],
  ).chain(([players, known, fresh]) =>
    fc.tuple(
      ...[0, 1, 2, 3].map((state) =>
        plans(players, fc.integer({ min: state < 2 ? 0 : 2, max: 3 }), state < 2 ? fresh : known, 2)
      ),
    ).map((game) => gameOf(game, players))
  );
  let bounded = 0;
  await fc.assert(
    fc.property(games, (game) => {
      // With loose bounds and no exact values, as a large game has.
      const known = attempt(() =>
        new PayoffTable(explore(game, 2, () => {}), () => {}, undefined, { doubt: 5e-11 })
      );
      if (known instanceof InputError) return;
      const nearby = solveNearby(known, game);
      if (!nearby) return;
      const whole = solveGame(game);
      const { bounds, value } = nearby.worthAt(0);
      if (!value) bounded++;
      bounds.forEach(({ lower, upper }, i) => {
        assert(lower.compare(whole.seats[i]) <= 0 && whole.seats[i].compare(upper) <= 0);
        assert(upper.minus(lower).compare(1e-9) <= 0);
      });
      assertEquals(nearby.areChances, known.areChances && whole.areChances);
    }),
    seededRuns(3000),
  );
  assert(bounded >= 20, `only ${bounded} games came to a known state`);
});
