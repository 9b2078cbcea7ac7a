import { HABITS } from "../../../lib/engines/betting/habits.ts";
import { Fraction, type Habit, type Situation, solveBetting } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

const KUHN = { cards: ["J", "Q", "K"], rank: ([card]: string[]) => "JQK".indexOf(card!) };

/** Everything that a habit is asked. */
function situationsIn(solution: { against(habit: Habit): unknown }) {
  const situations: Situation[] = [];
  solution.against((situation) => {
    situations.push(situation);
    return situation.actions[0]!;
  });
  return situations;
}

Deno.test("a habit is told the pot, and what is still to be paid for a call", () => {
  const told = situationsIn(solveBetting(KUHN, { bets: "half", cap: 2 }))
    .filter(({ cards }) => cards === "Q")
    .map(({ history, pot, toCall }) => [history, `${toCall} into ${pot}`]);
  // The bet is half of the two antes. The raise calls that, and adds half of the pot of 4.
  assertEquals(Object.fromEntries(told), {
    "": "0 into 2",
    "check": "0 into 2",
    "check half": "1 into 3",
    "half": "1 into 3",
    "half half": "2 into 6",
  });
});

Deno.test("in the second round a habit is told the share of both its cards", () => {
  const rank = ([x, y]: string[]) => Number(x) + Number(y);
  const game = { cards: ["1", "2", "3", "4"], handSize: 2, rank };
  const told = situationsIn(solveBetting(game, { bets: "ping", cap: 1, rounds: 2 }))
    .filter(({ history }) => history === "check check /")
    .map(({ cards, share }) => [cards, `${share}`]);
  // The opponent holds the other two cards.
  assertEquals(Object.fromEntries(told), {
    "1 2": "0",
    "1 3": "0",
    "1 4": "1/2",
    "2 3": "1/2",
    "2 4": "1",
    "3 4": "1",
  });
});

Deno.test("never-bluffs bets with half of the pot, and with less it only calls", () => {
  const quarter = new Fraction(1, 4);
  const best = { call: quarter, fold: quarter, half: new Fraction(1, 2) };
  const choiceWith = (share: Fraction) =>
    HABITS["never-bluffs"]!({
      history: "half",
      cards: "Q",
      actions: ["call", "fold", "half"],
      pot: new Fraction(3),
      toCall: new Fraction(1),
      share,
      best,
    });
  assertEquals(choiceWith(new Fraction(1, 2)), best);
  assertEquals(choiceWith(new Fraction(49, 100)), { call: quarter, fold: new Fraction(3, 4) });
});

Deno.test("a counter has its own play in the second seat too", () => {
  const counter = solveBetting(KUHN, { bets: "ping", cap: 1 }).against("always-calls");
  // A king that is always called wins 2 by betting, and 1 by checking.
  const rows = counter.at("check").filter(({ cards }) => cards === "K");
  for (const actions of [rows, counter.advise("K", "check").actions]) {
    assertEquals(actions.map(({ action, chance, value }) => [action, `${chance}`, `${value}`]), [
      ["check", "0", "1"],
      ["ping", "1", "2"],
    ]);
  }
});
