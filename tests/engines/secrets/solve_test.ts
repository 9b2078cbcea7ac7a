// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { inWholeParts } from "../../../lib/exact/equilibrium.ts";
import {
  choose,
  deck,
  die,
  draw,
  end,
  gain,
  playGame,
  roll,
  solveGame,
  sutdaBetting,
  together,
  WHOLE_GAMES,
} from "../../../lib/mod.ts";
import { toTable } from "../../../lib/notebook/exhibits.ts";
import { wholeGames } from "../../../lib/notebook/mod.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../../assert.ts";
import { assertRefused, sweep } from "../../support.ts";
import { kuhn, leduc } from "./games.ts";

function assertHolds({ lower, upper, converged }, value) {
  assert(
    converged && lower.compare(value) <= 0 && upper.compare(value) >= 0 && upper - lower <= 1e-4,
    `${+lower} to ${+upper}`,
  );
}

const small = solveGame(kuhn(3));
const holding = (held, ...said) => ({ held, rest: deck([0, 1, 2]).without(held), said });

Deno.test("Kuhn poker has its published values", () => {
  assertEquals([small, solveGame(kuhn(13))].map(({ value }) => `${value}`), ["-1/18", "-5/78"]);
  const three = solveGame(kuhn(4, 3));
  assert(
    three.converged && three.regrets.every((regret) => regret <= 1e-4) &&
      Math.abs(three.seats[1] + 1 / 48) < 1e-3,
  );
});

sweep("Leduc poker and liar's dice have their published values", () => {
  assertHolds(solveGame(leduc), -0.085606424078);
  const liars = (settings) => solveGame(WHOLE_GAMES["liars-dice"](settings));
  assertHolds(liars({}), -7 / 258);
  assertHolds(liars({ wild: false }), -1 / 9);
  assertHolds(liars({ first: 2, sides: 4, wild: false }), 345 / 1696);
  assertHolds(liars({ first: 2, second: 2, sides: 3 }), 5 / 81);
});

sweep("Sutda's betting is the same game when it is written with sees", () => {
  const rank = ([x, y]) => x === y ? 10 + x : (x + y) % 10;
  const won = (amount) => end([amount, -amount]);
  const written = solveGame({
    players: 2,
    start: { hands: [], said: [] },
    sees: ({ hands, said }, player) => ({ hand: hands[player] ?? [], said }),
    next({ hands, said }) {
      const cards = deck([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 2);
      if (hands.length === 0) {
        return draw(cards, 2, (x, rest) => draw(rest, 2, (y) => ({ hands: [x, y], said })));
      }
      const lead = Math.sign(rank(hands[0]) - rank(hands[1]));
      const player = said.length % 2;
      if (said.includes("half")) {
        return choose(player, { call: won(2 * lead), fold: won(player ? 1 : -1) });
      }
      return choose(player, {
        check: player ? won(lead) : { hands, said: ["check"] },
        half: { hands, said: [...said, "half"] },
      });
    },
  });
  const { lower, upper } = sutdaBetting({ rules: "simple", bets: "half", cap: 1, accuracy: 1e-6 });
  assertHolds(written, lower);
  assertHolds(written, upper);
});

Deno.test("advice is the same in states that the mover cannot tell apart, and follows Bayes", () => {
  const [low, high] = [0, 2].map((theirs) => small.advise(holding([1, theirs], "check", "bet")));
  assertEquals(low, high);
  // The second player bets every 2 and a third of the 0s, which makes a call as good as a fold.
  assertEquals(low.beliefs.map(({ state, chance }) => `${state.held} ${chance}`), [
    "1,2 3/4",
    "1,0 1/4",
  ]);
  assertEquals([low.moves.map(({ value }) => `${value}`), `${low.reached}`, low.view], [
    ["-1", "-1"],
    "2/9",
    { card: 1, said: ["check", "bet"] },
  ]);
  const bluff = small.advise(holding([1, 0], "check"));
  assertEquals(bluff.moves.map(({ name, chance }) => `${name} ${chance}`), [
    "check 2/3",
    "bet 1/3",
  ]);
  assertStringIncludes(
    toTable(bluff).subtitle,
    'Player 1 should play "check" 66.67%, "bet" 33.33%.',
  );
  const [row] = small.rows(({ card, said }, player) =>
    player === 0 && card === 1 && said.length === 2
  );
  assertEquals(`${row.reached}`, "2/9");
  assertRefused(() => small.advise(holding([1, 0], "check", "check")), "nobody chooses");
  assertRefused(() => small.advise(holding([1], "bet")), "does not lead to");
});

Deno.test("a player remembers a view that is gone, and advice asks for it", () => {
  const solved = solveGame({
    start: { at: "toss", coin: 0 },
    sees: ({ at, coin }) => at === "look" ? coin : at,
    next({ at }) {
      if (at === "toss") return roll(2, (coin) => ({ at: "look", coin }));
      return at === "look" ? { at: "guess", coin: 0 } : choose(0, { stop: end(1) });
    },
  });
  const asked = { at: "guess", coin: 0 };
  assertRefused(
    () => solved.advise(asked),
    '[{ at: "look", coin: 1 }] or [{ at: "look", coin: 2 }]',
  );
  assertEquals(`${solved.advise(asked, { after: [{ at: "look", coin: 2 }] }).reached}`, "1/2");
  assertRefused(() => solved.advise(asked, { after: [asked] }), "no game goes through");
  assertEquals(toTable(solved.rows()).rows.map(({ past }) => JSON.parse(past)[1]), [{ view: 1 }, {
    view: 2,
  }]);
});

Deno.test("habits see only the view, and a counter prices them", () => {
  const honest = ({ card }, moves) => moves[Number(card === 2)];
  for (const played of [small.play([honest, "counter"]), playGame(kuhn(3), [honest, "counter"])]) {
    assertEquals(played.seats.map(String), ["-1/3", "1/3"]);
  }
  assertEquals(`${playGame(kuhn(3), ["best", "counter"]).value}`, "-1/18");
  const polite = small.play([honest, honest]);
  assertEquals(polite.endings().endings.map(({ payoffs, value }) => `${payoffs} ${value}`), [
    "-1,1 1/2",
    "1,-1 1/2",
  ]);
  assertEquals(`${polite.tally(({ said }) => said.at(-1) === "bet").mean.value}`, "2/3");
  assertRefused(() => small.play([({ held }) => held, honest]), '"held" was read');
  assertRefused(() => small.play(["counter", "counter"]), "only one player");
});

Deno.test("a strategy's chart has the chances of its rows", () => {
  const each = wholeGames.strategyHeatmap(small, {
    x: "card",
    player: 1,
    where: { said: ["check"] },
  });
  assertEquals(
    each.rows.filter(({ move }) => move === "bet").map((row) => `${row["view card"]} ${row.chance}`)
      .sort(),
    ["0 1/3", "1 0", "2 1"],
  );
  const calls = wholeGames.strategyHeatmap(small, {
    x: "card",
    y: "said",
    move: "call",
    player: 1,
  });
  assertEquals(calls.rows.map((row) => Object.values(row).join(" ")).sort(), [
    "0 bet 0",
    "1 bet 1/3",
    "2 bet 1",
  ]);
  assertRefused(() => wholeGames.strategyHeatmap(small, { x: "held" }), "one of card, said");
  assertRefused(() => wholeGames.moveHeatmap(small, { x: "held", y: "said" }), "strategyHeatmap");
});

Deno.test("a game that cannot have secrets is refused with the cause", () => {
  const game = (next, sees = () => null) => () => solveGame({ players: 2, start: 0, sees, next });
  const over = end([0, 0]);
  assertRefused(
    game((n) => n ? choose(1, { pass: over, play: n === 2 && over }) : roll(2, (x) => x)),
    'cannot tell 1, with the moves ["pass"], from 2, with the moves ["pass", "play"]',
  );
  assertRefused(game(() => roll(2, () => choose(0, { pass: over }))), "must be the first step");
  assertRefused(game(() => roll(2, (x) => x === 1 ? over : 0)), "must not come back");
  assertRefused(game((n) => n < 30 ? roll(2, () => n + 1) : over), "this can go in 1,073,741,824");
  assertRefused(game((n) => n < 2000 ? n + 1 : over), "1,500 steps");
  assertRefused(game(() => roll(die("d6!"), () => over)), "a depth");
  assertRefused(game(() => choose(0, { pass: over }), () => {}), "what sees gave player 0");
  assertRefused(game(() => choose(0, { pass: over }), () => Math.random()), "Math.random");
  assertRefused(() => solveGame(WHOLE_GAMES["cee-lo"], { timeLimit: 5 }), "for a game with sees");
});

Deno.test("a time limit leaves wider bounds that still hold, and progress can stop the work", () => {
  const rushed = solveGame(leduc, { accuracy: 1e-9, timeLimit: 0.01 });
  assert(!rushed.converged && rushed.lower < -0.0856 && rushed.upper > -0.0857);
  assertStringIncludes(toTable(rushed).subtitle, "time limit");
  assertStringIncludes(toTable(rushed).subtitle, `gets ${rushed.lower.toFixed(4)} to `);
  const onProgress = (done) => {
    if (done > 0.5) throw new RangeError("stop");
  };
  assertThrows(() => solveGame(leduc, { onProgress }), RangeError, "stop");
});

const won = (amount) => end([amount, -amount]);

Deno.test("advice never guesses the mover's own moves", () => {
  const solved = solveGame({
    players: 2,
    start: { round: 0, face: 0 },
    sees: ({ round }) => ({ round }),
    next({ round, face }) {
      const rolled = (more) => roll(2, (face) => ({ round: 1, face: face + more }));
      if (round === 0) return choose(0, { low: rolled(0), high: gain([-1, 1], rolled(1)) });
      return gain(
        [5, -5],
        choose(0, { one: won(Number(face === 1)), three: won(Number(face === 3)) }),
      );
    },
  });
  const asked = { round: 1, face: 2 };
  assertRefused(() => solved.advise(asked), 'such as ["low"] or ["high"]');
  const best = (played) =>
    solved.advise(asked, { played }).moves.map(({ name, value }) => `${name} ${value}`)[0];
  assertEquals([best(["low"]), best(["high"])], ["one 11/2", "three 11/2"]);
  assertRefused(() => solved.advise(asked, { played: [] }), "no game goes");
  assertRefused(() => solved.advise({ round: 1 }), "is a view");
  assertRefused(() => solved.tally(({ face }) => face), "in the state { round: 1, face: 2 }");
});

Deno.test("at a together, a player's advice does not show the other's secret", () => {
  const solved = solveGame({
    players: 2,
    start: 0,
    sees: (card, player) => player ? card : card > 0,
    next: (card) =>
      card
        ? together([["x", "y"], [1, 2]], (x, y) => won((y === card ? 0 : 5) + (x === "x")))
        : roll(2, (x) => x),
  });
  assertEquals(solved.advise(1, { player: 0 }), solved.advise(2, { player: 0 }));
  assertEquals([1, 2].map((card) => solved.advise(card, { player: 1 }).moves[0].name), ["1", "2"]);
  assertRefused(() => solved.advise(1, { played: [] }), "give the player");
});

Deno.test("a turn that best play does not explain has a mix, and shows no values", () => {
  const solved = solveGame({
    players: 2,
    start: { card: 0, moved: false },
    sees: ({ card, moved }, player) => ({ card: player ? 0 : card, moved }),
    next({ card, moved }) {
      if (card === 0) return roll(2, (card) => ({ card, moved }));
      return moved
        ? choose(1, { take: won(-card), leave: won(0) })
        : choose(0, { stay: won(1), blunder: { card, moved: true } });
    },
  });
  const advice = solved.advise({ card: 1, moved: true });
  assertEquals([advice.explained, advice.beliefs.map(({ chance }) => `${chance}`)], [false, [
    "1/2",
    "1/2",
  ]]);
  assertEquals(Object.keys(toTable(advice).rows[0]), ["move", "chance"]);
});

Deno.test("rounding many small chances leaves none below 0", () => {
  const parts = inWholeParts(Array(600).fill(1 / 600), 1000).map(Number);
  assertEquals([Math.min(...parts), parts.reduce((x, y) => x + y)], [1, 1000]);
});

sweep("open mixes with many denominators are rounded, and still hold the open game's value", () => {
  let seed = 1;
  const tables = Array.from(
    { length: 1500 * 9 },
    (_, i) => (seed = seed * 48271 % 2147483647) % 1000 + (i % 9 % 4 ? 0 : 3000),
  );
  const game = {
    players: 2,
    start: 0,
    next: (n) =>
      n
        ? together([[0, 1, 2], [0, 1, 2]], (x, y) => won(tables[9 * (n - 1) + 3 * x + y]))
        : roll(1500, (x) => x),
  };
  const [open, seen] = [game, { ...game, sees: (n) => n }].map((each) => solveGame(each));
  assert(
    seen.converged && seen.lower.compare(open.upper) <= 0 && open.lower.compare(seen.upper) <= 0,
  );
});
