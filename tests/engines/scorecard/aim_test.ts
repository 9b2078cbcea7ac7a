import { SCORECARDS, solveScorecard } from "../../../lib/mod.ts";
import { toTable } from "../../../lib/notebook/exhibits.ts";
import { scorecards } from "../../../lib/notebook/mod.ts";
import { assertEquals, assertStringIncludes, assertThrows } from "../../assert.ts";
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
