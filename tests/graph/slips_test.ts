// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { gameFrom } from "../../lib/engines/states/solve.ts";
import { checkWholeGame } from "../../lib/graph/rules.ts";
import { choose, end, pool, roll, solveGame, WHOLE_GAMES } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";
import { assertRefused, sweep } from "../support.ts";

const { pig, risk, farkle } = WHOLE_GAMES;

Deno.test("a move that is 0, empty or null is refused where states are of another kind", () => {
  for (const spend of [0, "", null]) {
    const next = () => choose(0, { spend, stop: end() });
    assertRefused(() => solveGame({ start: { tokens: 0 }, next }), "unlike this game's states");
  }
  const next = (state) => state === "start" ? choose(0, { low: 0, high: 1 }) : end(1 - state);
  assertEquals(solveGame({ start: "start", next }).moves[0].name, "low");
});

Deno.test("a read of a field that the state lacks is refused, however late it comes", () => {
  const next = ({ hp, hero }) =>
    hp === 0 ? end(hero.shield ? 1 : 0) : { hp: hp - 1, hero: { name: hero.name } };
  const start = { hp: 5000, hero: { name: "A", shield: 1 } };
  assertRefused(() => solveGame({ start, next }), 'the field "shield" was read');
  const solved = solveGame(pig({ goal: 6 }));
  const habit = ({ trun }) => trun > 3 ? "hold" : "roll";
  assertRefused(() => solved.play([habit, "best"]), '"trun"');
  assertRefused(() => [...solved.rows(habit)], '"trun"');
});

Deno.test("a state can be cloned, printed, tested for a field and put on a die", () => {
  const next = (state) => {
    if ("done" in state) return end(JSON.stringify(state).length);
    return roll([state.hero], (hero) => ({ ...structuredClone(state), hero, done: true }));
  };
  assertEquals(`${solveGame({ start: { hero: { hp: 1 } }, next }).value}`, "29");
});

sweep("an asked state need not be reached, but must be one that the game can have", () => {
  const game = pig({ goal: 10 });
  const state = { player: 0, mine: 1, theirs: 0, turn: 1 };
  const asks = [
    (game, state) => solveGame(game).advise(state),
    (game, state) => solveGame(gameFrom(checkWholeGame(game), state, () => {})),
  ];
  for (const ask of asks) {
    assertEquals(ask(game, state).value, solveGame({ ...game, start: state }).value);
    const more = { attackers: 5, defenders: 2 };
    assertEquals(ask(risk({ attackers: 3 }), more).value, solveGame(risk(more)).value);
    assertRefused(() => ask(risk(more), { ...more, attackers: -1 }), "as state.attackers");
    assertRefused(() => ask(game, { ...state, trun: 5 }), "never has the fields");
    for (const turn of ["4", -1, 2.5, 40]) {
      assertRefused(() => ask(game, { ...state, turn }), "as state.turn");
    }
    const nine = { total: 0, dice: [1, 2, 3, 4, 5, 9] };
    assertRefused(() => ask(farkle({ goal: 100 }), nine), "never has 9 as state.dice[]");
    const unsorted = { total: 0, dice: [6, 5, 4, 3, 2, 1] };
    assertRefused(() => ask(farkle({ goal: 100 }), unsorted), "sort it");
  }
});

sweep("an endless game that makes a costly die in each state is refused", () => {
  const next = (n) => roll(pool(6, 5).largestSet(), (set) => set === 5 ? end(1) : n + 1);
  assertRefused(() => solveGame({ start: 0, next }), "too long making dice");
});
