import { SCORECARDS, solveScorecard } from "../../../lib/mod.ts";
import { toTable } from "../../../lib/notebook/exhibits.ts";
import { scorecards } from "../../../lib/notebook/mod.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../../assert.ts";
import { assertRefused, sweep } from "../../support.ts";

const { yacht, yahtzee } = SCORECARDS;
/** Every other box holds its least, which is 5 for choice and 0 for the rest. */
const allBut = (...open: string[]) =>
  Object.fromEntries(
    Object.keys(yacht.boxes).filter((box) => !open.includes(box)).map((
      box,
    ) => [box, box === "choice" ? 5 : 0]),
  );

Deno.test("targets and duels have their known chances", () => {
  const chances = [
    { filled: allBut("choice", "yacht"), target: 26 },
    { filled: allBut("choice"), opponent: allBut("choice") },
    { filled: allBut("choice", "yacht"), opponent: allBut("four of a kind", "large straight") },
  ].map((options) => solveScorecard(yacht, options).lower.toFixed(9));
  assertEquals(chances, ["0.508685834", "0.481963659", "0.542287365"]);
});

Deno.test("a player who needs 24 rerolls a sure 23, and each answer says what it plays for", () => {
  const solved = solveScorecard(yacht, { filled: allBut("choice") });
  const said = (aim: object) =>
    toTable(solved.advise("44456", { rerollsLeft: 1, ...aim })).subtitle!;
  assertStringIncludes(said({ target: 99 }), "Every move gives a 0.00% chance");
  assertStringIncludes(said({}), "score 23 in choice, for a mean final total of 23.00.");
  assertStringIncludes(
    said({ target: 24 }),
    "keep 4 4 5 6, for a 33.33% chance to finish on 24 or more",
  );
  assertStringIncludes(
    said({ opponent: { ...allBut(), choice: 23 } }),
    "for a 50.00% chance to win",
  );
});

Deno.test("a duel is refused early, out of step, or with a target too", () => {
  assertRefused(() => solveScorecard(yacht, { opponent: {} }), "give a target");
  assertRefused(
    () => solveScorecard(yacht, { filled: allBut("ones"), opponent: allBut("ones", "twos") }),
    "out of step",
  );
  assertRefused(() => solveScorecard(yacht, { opponent: {}, target: 200 }), "not both");
  assertRefused(
    () => solveScorecard(yacht, { filled: allBut("ones"), target: 8 }).play(),
    "for the mean",
  );
  const onProgress = () => {
    throw new RangeError("stop");
  };
  assertThrows(
    () =>
      solveScorecard(yacht, {
        filled: { sixes: 18, fives: 15, fours: 12 },
        target: 200,
        onProgress,
      }),
    RangeError,
    "stop",
  );
});

sweep("Yahtzee's totals have their published median and deviation", () => {
  assertStringIncludes(
    scorecards.totalsChart(solveScorecard(yahtzee).play()).subtitle!,
    "median is 248, and the standard deviation 59.61.",
  );
});

sweep("a target with too many cases to keep still gets advice later in the game", () => {
  // Each 2 is worth a step more than a 1, and a little that depends on its box.
  const step = 240_000;
  const boxes = [1, 2, 3, 4, 5, 6].map((more) => [
    `box ${more}`,
    ([face]: number[]) => face === 1 ? step : 2 * step + more,
  ]);
  const card = { dice: 1, faces: 2, rerolls: 0, boxes: Object.fromEntries(boxes) };
  // It takes three 2s of the six rolls, written in the last boxes.
  const solved = solveScorecard(card, { target: 9 * step + 15 });
  assert(solved.states > 3e7, `${solved.states} cases`);
  const later = solved.advise([2], { filled: { "box 1": step } });
  assertEquals(
    [solved, solved.advise([1]), later].map(({ lower }) => lower.toFixed(9)),
    [42 / 64, 16 / 32, 11 / 16].map((chance) => chance.toFixed(9)),
  );
});

Deno.test("a solved duel is not mistaken for a target", () => {
  const duel = solveScorecard(yacht, {
    filled: allBut("choice"),
    opponent: { ...allBut(), choice: 23 },
  });
  const chances = [{}, { target: 23 }].map((aim) =>
    duel.advise("44456", { rerollsLeft: 0, ...aim })
  );
  assertEquals(chances.map(({ lower }) => lower.toFixed(6)), ["0.500000", "1.000000"]);
});
