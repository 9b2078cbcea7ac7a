// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { cardAnswer } from "../../../lib/answers/scorecard/whole_card.ts";
import { gameAlone, SCORECARDS, solveScorecard } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { assertRefused, sweep } from "../../support.ts";

const { yacht, yahtzee, yatzy } = SCORECARDS;
const sum = (faces: number[]) => faces.reduce((x, y) => x + y);

function assertPublished(card, published: number) {
  const { lower, upper } = solveScorecard(card);
  assert(
    lower.compare(published + 5e-11) <= 0 && upper.compare(published - 5e-11) >= 0,
    `${+lower}`,
  );
  assert(upper.minus(lower).compare(1e-9) <= 0);
}

sweep("Yacht has its published total under each rule for five alike", () => {
  assertPublished(yacht, 191.7743691883);
  assertPublished({ ...yacht, fiveAlike: false }, 191.7608797522);
});

Deno.test("best play's boxes and bonus add up to its total, rare positions included", () => {
  const { ones, twos, threes } = yacht.boxes;
  const bonus = { boxes: ["ones", "twos", "threes"], at: 18, points: 35 };
  const solved = solveScorecard({ ...yacht, boxes: { ones, twos, threes }, bonus });
  const play = solved.play("best");
  const parts = [
    ...play.boxes.map(({ mean }) => mean.lower),
    play.bonus!.lower.times(bonus.points),
  ];
  assertEquals(parts.reduce((x, y) => x.plus(y)).toFixed(7), solved.lower.toFixed(7));
});

Deno.test("an answer says whether five alike is a full house, on a card that can have it so", () => {
  const answerOf = (card) => {
    const boxes = { "full house": card.boxes["full house"] };
    return cardAnswer(solveScorecard({ ...card, boxes, bonus: undefined }));
  };
  const headingOf = ({ report }) => [...report()][0];
  const [usual, strict] = [yacht, { ...yacht, fiveAlike: false }].map(answerOf);
  assert(headingOf(usual).endsWith("five alike is a full house"));
  assert(headingOf(strict).endsWith("five alike is no full house"));
  assert(usual.table().name !== strict.table().name);
  assert(!headingOf(answerOf(yatzy)).includes("five alike"));
});

sweep("Yahtzee under each joker rule, and Yatzy, have their published totals", () => {
  assertPublished(yahtzee, 254.5877287345);
  assertPublished({ ...yahtzee, joker: "free" }, 254.5896094820);
  assertPublished({ ...yahtzee, joker: "none" }, 245.8707745141);
  assertPublished(yatzy, 248.4399893779);
});

Deno.test("one box is a reroll game played alone, with many faces too", () => {
  const dice = [12, 12, [1, 1, 5], 4];
  const { lower, upper } = solveScorecard({ dice, boxes: { sum } });
  const score = gameAlone({ dice, rerolls: 2, score: sum }).score!;
  assert(lower.compare(score) <= 0 && score.compare(upper) <= 0);
});

const late = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, chance: 20, "Full-House": 25 };

Deno.test("the joker rules say where five alike may go", () => {
  const boxesFor = (hand: string, joker: string, held = 50) =>
    solveScorecard({ ...yahtzee, joker }, { filled: { ...late, yahtzee: held } })
      .advise(hand, { rerollsLeft: 0 }).options
      .map(({ box, points, extra }) => `${box} ${points} ${extra ?? 0}`).sort();
  assertEquals(boxesFor("66666", "forced"), ["sixes 30 100"]);
  assertEquals(boxesFor("66666", "forced", 0), ["sixes 30 0"]);
  assert(boxesFor("66666", "free").includes("large straight 0 100"));
  assertEquals(boxesFor("22222", "forced").length, 4);
  assert(boxesFor("22222", "free").includes("large straight 40 100"));
  assert(boxesFor("22222", "none").includes("large straight 0 0"));
});

Deno.test("a late card solves only what is left, and can still advise on an earlier one", () => {
  const heard: number[] = [];
  const rest = solveScorecard(yahtzee, { filled: late, onProgress: (done) => heard.push(done) });
  assert(rest.states < 200 && heard.length > 1 && heard.at(-1) === 1);
  const filled = { ...late, ones: 0, chance: undefined };
  assertEquals(
    `${rest.advise("12346", { filled }).lower}`,
    `${solveScorecard(yahtzee, { filled }).advise("12346").lower}`,
  );
});

Deno.test("a full card has its total, and no advice", () => {
  const card = { dice: 1, boxes: { sum }, bonus: { boxes: ["sum"], at: 4, points: 10 } };
  const full = solveScorecard(card, { filled: { sum: 4 } });
  assertEquals([`${full.lower}`, `${full.upper}`, full.play().lower.toFixed(6)], [
    "14",
    "14",
    "14.000000",
  ]);
  assertRefused(() => full.advise("3"), "every box is filled");
});

Deno.test("what a card cannot hold is refused", () => {
  for (
    const [filled, cause] of [
      [{ twos: 3 }, "it can score 0, 2, 4, 6, 8, 10"],
      [{ chance: 0 }, "cannot score 0"],
      [{ sevens: 0 }, "a box must be one of"],
      [{ ones: 1, Ones: 2 }, "given twice"],
      [{ ones: "1" }, "a finite number"],
      [{ yahtzee: 0, ones: 5, extra: 100 }, "can be 0, found 100"],
    ] as const
  ) assertRefused(() => solveScorecard(yahtzee, { filled }), cause);
});

Deno.test("a bad card, or one too large, is refused", () => {
  const many = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`box${i}`, sum]));
  for (
    const [card, cause] of [
      [{ boxes: many(26) }, "67,108,864 positions"],
      [{ boxes: many(18), dice: 6, faces: 12 }, "positions"],
      [{ boxes: many(12), dice: 7, faces: 20 }, "657,800 different hands"],
      [{ boxes: many(40) }, "number of boxes"],
      [{ boxes: { sum: 5 } }, 'the box "sum" takes a function'],
      [{ boxes: { none: () => {} } }, "returned nothing"],
      [{ boxes: { test: () => true } }, "a finite number"],
      [{ boxes: { huge: () => 1e9 } }, "too large for bounds"],
      [
        { boxes: { half: () => 0.5 }, bonus: { boxes: ["half"], at: 1, points: 1 } },
        "whole numbers",
      ],
      [{ boxes: { sum }, bonus: { boxes: ["some"], at: 1, points: 1 } }, "one of sum"],
      [{ boxes: { sum }, bonus: { boxes: ["sum"], at: 1, points: -1 } }, "not be negative"],
      [{ ...yacht, joker: "free" }, "needs wild"],
      [{ ...yatzy, fiveAlike: true }, "fiveAlike needs a box"],
      [{ ...yacht, fiveAlike: "no" }, "fiveAlike must be one of true, false"],
      [{ ...yacht, locks: true }, "locks"],
    ] as const
  ) assertRefused(() => solveScorecard(card), cause);
});

Deno.test("the two rerolls are told apart", () => {
  // With two to come a die stands on 5 or 6, and with one on 4 too.
  const { rerolls } = solveScorecard({ dice: 1, boxes: { sum } }).play();
  const taken = rerolls.filter(({ dice }) => dice === 1).map(({ chance }) =>
    chance.upper.toFixed(4)
  );
  assertEquals(taken, ["0.6667", "0.3333"]);
});

Deno.test("of equal boxes the first is taken, in advice and in greedy play", () => {
  const boxes = Object.fromEntries([..."abcdefg"].map((box) => [box, sum]));
  const solved = solveScorecard({ dice: 3, boxes: { ...boxes, odd: ([face]) => face / 7 } });
  const ranked = solved.advise("456", { rerollsLeft: 0 }).options.map(({ box }) => box);
  assertEquals(ranked.join(""), "abcdefgodd");
  const card = { dice: 1, faces: 2, rerolls: 0, boxes: { a: sum, b: ([face]) => 2 * face - 1 } };
  assertEquals(solveScorecard(card).play("greedy").boxes[0]!.mean.upper.toFixed(4), "1.2500");
});
