// @ts-nocheck: written as in a notebook, with no types.
import { isChance } from "../../lib/exact/fraction.ts";
import * as solvers from "../../lib/mod.ts";
import { asTable, say } from "../../lib/notebook/mod.ts";
import { tableBundle } from "../../lib/output/showable.ts";
import { assertEquals } from "../assert.ts";
import { assertRefused } from "../support.ts";

const { die, end, Fraction, GAMES, gameOdds, roll, solveGame } = solvers;

async function said(value) {
  const { log } = console;
  let text;
  console.log = (_format, line) => text = line;
  await say`${value}`.finally(() => console.log = log);
  return text;
}

Deno.test("say gives a percentage only for what is known to be a chance", async () => {
  const hit = die(10).atLeast(8);
  const tenths = solveGame({ start: 0, next: () => roll(4, (face) => end(face / 10)) });
  for (
    const [value, text] of [
      [die("3d10>=8").mean, "0.9"],
      [hit, "30.00%"],
      [hit.times(3), "0.9"],
      [hit.times(hit), "9.00%"],
      [new Fraction(1).minus(hit), "70.00%"],
      [hit.minus(0.5), "-20.00%"],
      [hit.plus(die("d10>=9").mean), "0.5"],
      [new Fraction(1, 3e6), "3.3e-7"],
      [tenths.value, "0.25"],
      [false, "false"],
    ]
  ) assertEquals(await said(value), text);
  assertRefused(() => say`A wins ${undefined}`, 'undefined after "A wins "');
  for (const value of [hit.times, Promise.resolve(hit), new Map(), [hit, () => 1]]) {
    assertRefused(() => say`A wins ${value}`, "say cannot show");
  }
});

Deno.test("say refuses maths whose backslashes JavaScript has taken, but not prices", async () => {
  assertRefused(() => say`Twice $\frac{1}{6}$ is ${2}`, "each backslash twice");
  assertRefused(() => say`${1} \underline{x}`, "each backslash twice");
  await say`It costs $${5}\nand not $${6}.`;
});

Deno.test("so does a reader's table, which also says false", () => {
  const hits = die("3d10>=8");
  const rows = [{ win: hits.mean, any: hits.atLeast(1), chance: new Fraction(1, 4), odd: false }];
  const text = tableBundle(asTable({ title: "Hits", rows }))["text/plain"];
  assertEquals(text.trim().split(/\s+/).slice(-4), ["0.9000", "65.70%", "25.00%", "false"]);
});

Deno.test("every solver's chances are known as such, and its amounts are not", () => {
  const fractionsIn = (value, path = "") =>
    value instanceof Fraction
      ? [[path, value]]
      : value instanceof Object
      ? Object.entries(value).flatMap(([key, part]) =>
        fractionsIn(part, Array.isArray(value) ? path : `${path} ${key}`.trim())
      )
      : [];
  const amountsIn = (result) => {
    const plain = fractionsIn(result).filter(([, value]) => !isChance(value));
    return [...new Set(plain.map(([path]) => path))].join(", ");
  };
  const small = { ...GAMES.chicago, dice: 2 };
  const atOnce = { ...small, rerolls: 1, order: "simultaneous", ties: "split" };
  const pig = solveGame(solvers.WHOLE_GAMES.pig({ goal: 6 }));
  const betting = solvers.sutdaBetting({ bets: "half", cap: 1, accuracy: 0.1 });
  const card = solvers.solveScorecard({ dice: 1, boxes: { face: ([face]) => face } });
  for (
    const [result, amounts] of [
      [die("2d6!").toJSON(), ""],
      [gameOdds(small, ["12"]), ""],
      [gameOdds(atOnce, ["12", "34"]), ""],
      [gameOdds(small, ["12"], { players: 1, target: 100 }), ""],
      [gameOdds(small, ["12"], { players: 1 }), "seats, value, options value, options cost"],
      [solvers.gameFairness(small, { players: 3 }), ""],
      [solvers.gameStrategy(atOnce), ""],
      [solvers.gameAlone(small, { target: 100 }), "score"],
      [solvers.dicePokerStrategy({ sides: 4 }), ""],
      [solvers.sutdaOdds("2a 7r 6r"), "largestCall, options largestCall"],
      [solvers.sutdaTable(), "largestCall"],
      [betting.advise("2a 7r"), "pot, actions value, actions cost"],
      [solvers.compareDice(["d6", "d8"]), "dice mean, dice variance"],
      [pig.advise({ player: 0, mine: 0, theirs: 0, turn: 3 }), ""],
      [[...pig.rows()], "reached"],
      [pig.endings().endings, "payoffs"],
      [card.play().boxes, "mean lower, mean upper"],
    ]
  ) assertEquals(amountsIn(result).split(", ").sort(), amounts.split(", ").sort());
});
