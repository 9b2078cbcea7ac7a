import * as fc from "fast-check";
import { type Bounds, Fraction, solveScorecard } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { seededRuns, sweep } from "../../support.ts";
import { rolls, shown } from "../reroll/by_position.ts";
import { bruteDuel, finalTotal } from "./brute_duel.ts";
import { bruteCard, type Sheet, type SmallCard } from "./brute_force.ts";

const CUPS = [[[1, 2, 3], [1, 2, 3]], [[1, 2], [1, 1, 2, 3]], [[1, 2], [1, 2], [1, 2]]];
const hash = (salt: number, faces: number[]) =>
  faces.reduce((sum, face) => (sum * sum + 31 * face + 7) % 100_003, salt);
const total = (values: Fraction[]) => values.reduce((x, y) => x.plus(y), new Fraction(0));

function assertWithin({ lower, upper }: Bounds, value: Fraction) {
  assert(lower.compare(value) <= 0 && value.compare(upper) <= 0, `${lower} ${value} ${upper}`);
  assert(upper.minus(lower).compare(1e-9) <= 0);
}

const cards = fc.record({
  dice: fc.constantFrom(...CUPS),
  rerolls: fc.nat(2),
  salt: fc.nat(10_000),
  at: fc.nat(9),
  joker: fc.constantFrom("forced", "free", "none"),
}).map(({ dice, rerolls, salt, at, joker }): SmallCard => ({
  dice,
  rerolls,
  boxes: {
    odd: (faces) => new Fraction(hash(salt, faces) % 7 - 3, 3),
    a: (faces) => 2 * (hash(salt + 1, faces) % 3),
    alike: (faces) => new Set(faces).size === 1 ? 6 : 0,
    b: (faces) => 1 + 3 * (hash(salt + 2, faces) % 2),
  },
  bonus: salt % 5 > 0 ? { boxes: ["a", "b"], at, points: 7 } : undefined,
  wild: { box: "alike", extra: 9, home: ([face]) => face === 1 ? "a" : "b", points: { odd: 4 } },
  joker,
}));

sweep("the total, and every option part of the way through, agree with brute force", async () => {
  await fc.assert(
    fc.property(cards, fc.nat(14), fc.nat(1000), (card, boxes, number) => {
      const { toCome, options } = bruteCard(card);
      const solved = solveScorecard(card);
      assertWithin(solved, toCome({})[0]!);
      const hands = rolls(card.dice);
      const handFor = (i: number) => hands[(number + i * boxes) % hands.length]!;
      const filled = Object.fromEntries(
        Object.entries(card.boxes).filter((_, i) => boxes >> i & 1)
          .map(([box, score], i) => [box, Fraction.from(score(shown(card.dice, handFor(i))))]),
      );
      const soFar = total(Object.values(filled));
      const rest = solveScorecard(card, { filled });
      assertWithin(rest, soFar.plus(toCome(filled)[0]!));
      const rerollsLeft = number % (card.rerolls + 1);
      const hand = handFor(5);
      const expected = options(filled, hand, rerollsLeft);
      for (const from of [solved, rest]) {
        const advice = from.advise(hand, { filled, rerollsLeft });
        const best = soFar.plus(expected[0]!.result[0]!);
        for (const bounds of [advice, advice.options[0]!]) assertWithin(bounds, best);
        for (const { box, mask, result } of expected) {
          const kept = mask === undefined ? undefined : shown(card.dice, hand, mask);
          const value = soFar.plus(result[0]!);
          const option = advice.options.find((each) =>
            `${[each.box, each.keep]}` === `${[box, kept]}` && Math.abs(+each.lower - +value) < 1e-9
          );
          assertWithin(option!, value);
          assertWithin(option!.cost, best.minus(value));
        }
        assertEquals(
          advice.options.filter(({ box }) => box).length,
          expected.filter(({ box }) => box).length,
        );
      }
    }),
    seededRuns(120),
  );
});

// Scores that are all but arbitrary leave no ties, so that there is one best play to compare.
sweep("each box and the bonus agree with brute force, best and greedy", async () => {
  await fc.assert(
    fc.property(cards, fc.nat(10_000), fc.boolean(), (whole, salt, greedy) => {
      const scoring = (i: number) => (faces: number[]) => hash(salt + i, faces) % 499;
      const rare = (faces: number[]) => whole.boxes.alike!(faces) ? 501 + faces[0]! : 0;
      const card: SmallCard = {
        ...whole,
        boxes: { a: scoring(1), alike: rare, b: scoring(2) },
        bonus: { boxes: ["a", "b"], at: 600, points: 211 },
        wild: { ...whole.wild!, points: {} },
      };
      const hands = rolls(card.dice).map((hand) => shown(card.dice, hand));
      const scores = new Set(hands.flatMap((hand) => [scoring(1)(hand), scoring(2)(hand)]));
      fc.pre(scores.size === 2 * new Set(hands.map(String)).size && !scores.has(0));
      const [sum, bonus, ...rest] = bruteCard(card, greedy).toCome({});
      const play = solveScorecard(card).play(greedy ? "greedy" : "best");
      assertWithin(play, sum!);
      assertWithin(play.bonus!, bonus!);
      play.boxes.forEach(({ mean, zero }, i) => {
        assertWithin(mean, rest[i]!);
        assertWithin(zero, rest[3 + i]!);
      });
    }),
    seededRuns(60),
  );
});

Deno.test("the dice rerolled agree with brute force", async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...CUPS), fc.nat(10_000), (dice, salt) => {
      const scoring = (i: number) => (faces: number[]) => hash(salt + i, faces) / 1000;
      const card = { dice, rerolls: 2, boxes: { a: scoring(1), b: scoring(2) } };
      const { rerolls } = solveScorecard(card).play();
      const overTwoTurns = (end: keyof Bounds) =>
        total(rerolls.map(({ dice, chance }) => chance[end]!.times(2 * dice)));
      const expected = bruteCard(card).toCome({}).at(-1)!;
      assertWithin({ lower: overTwoTurns("lower"), upper: overTwoTurns("upper") }, expected);
    }),
    seededRuns(30),
  );
});

/** Some boxes of a card, filled from hands that `number` picks. */
function sheetOf(card: SmallCard, boxes: number, number: number) {
  const hands = rolls(card.dice);
  return Object.fromEntries(
    Object.entries(card.boxes).filter((_, i) => boxes >> i & 1).map((
      [box, score],
      i,
    ) => [
      box,
      Fraction.from(score(shown(card.dice, hands[(number + i * boxes) % hands.length]!))),
    ]),
  );
}

/** The chance from the start, and every option of a hand. */
function assertAims(
  card: SmallCard,
  options: { filled: Sheet; target?: Fraction; opponent?: Sheet },
  number: number,
) {
  const brute = bruteDuel(card);
  const rival = options.target ?? options.opponent!;
  const solved = solveScorecard(card, options);
  assertWithin(solved, brute.chance(options.filled, rival));
  const hands = rolls(card.dice);
  const [hand, rerollsLeft] = [hands[number % hands.length]!, number % (card.rerolls + 1)];
  // The same solution must also answer other targets, the other aim, and a later card.
  const { filled } = options;
  const later = { ...sheetOf(card, 1 << number % 4, number), ...filled };
  const full = sheetOf(card, 15, number);
  const questions: typeof options[] = [
    options,
    { filled, target: new Fraction(number % 30) },
    { filled, target: finalTotal(card, full) },
    ...Object.keys(later).length < 4
      ? [{ filled: later, target: options.target ?? new Fraction(9) }]
      : [],
    ...Object.keys(filled).length === 3 ? [{ filled, opponent: full }] : [],
  ];
  for (const asked of questions) {
    const advice = solved.advise(hand, { ...asked, rerollsLeft });
    const expected = brute.options(
      asked.filled,
      asked.target ?? asked.opponent!,
      hand,
      rerollsLeft,
    );
    for (const { box, mask, value } of expected) {
      const kept = mask === undefined ? undefined : shown(card.dice, hand, mask);
      const option = advice.options.find((each) =>
        `${[each.box, each.keep]}` === `${[box, kept]}` && Math.abs(+each.lower - +value) < 1e-9
      );
      assertWithin(option!, value);
    }
    assertWithin(
      advice.options[0]!,
      expected.map(({ value }) => value).sort((x, y) => y.compare(x))[0]!,
    );
  }
}

sweep("the chance of a target agrees with brute force", async () => {
  await fc.assert(
    fc.property(
      cards,
      fc.nat(14),
      fc.nat(1000),
      fc.integer({ min: -4, max: 70 }),
      (card, boxes, number, halves) =>
        assertAims(
          card,
          { filled: sheetOf(card, boxes, number), target: new Fraction(halves, 2) },
          number,
        ),
    ),
    seededRuns(120),
  );
});

sweep("the chance in a duel agrees with brute force", async () => {
  const twoOrOneOpen = fc.constantFrom(3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15);
  await fc.assert(
    fc.property(cards, twoOrOneOpen, twoOrOneOpen, fc.nat(1000), (card, mine, theirs, number) => {
      const [filled, opponent] = [sheetOf(card, mine, number), sheetOf(card, theirs, 3 * number)];
      fc.pre(
        mine < 15 && [0, 1].includes(Object.keys(opponent).length - Object.keys(filled).length),
      );
      assertAims(card, { filled, opponent }, number);
    }),
    seededRuns(120),
  );
});

Deno.test("the totals are those of games that follow the advice", async () => {
  await fc.assert(
    fc.property(cards, fc.constantFrom(0, 1, 2, 4, 8), fc.nat(1000), (whole, boxes, number) => {
      const card = { ...whole, rerolls: 0 };
      const solved = solveScorecard(card, { filled: sheetOf(card, boxes, number) });
      const hands = rolls(card.dice);
      const expected = new Map<number, Fraction>();
      const follow = (filled: Sheet, chance: Fraction) => {
        if (Object.keys(card.boxes).every((box) => box in filled)) {
          const total = Number(finalTotal(card, filled));
          return void expected.set(total, chance.plus(expected.get(total) ?? 0));
        }
        const moves = hands.map((hand) => solved.advise(hand, { filled }).options[0]!);
        for (
          const same of Map.groupBy(moves, ({ box, points, extra }) => `${[box, points, extra]}`)
            .values()
        ) {
          const { box, points, extra } = same[0]!;
          const after = {
            ...filled,
            [box!]: points!,
            ...extra && { extra: extra.plus(filled.extra ?? 0) },
          };
          follow(after, chance.times(new Fraction(same.length, hands.length)));
        }
      };
      follow(sheetOf(card, boxes, number), new Fraction(1));
      const rows = solved.play().totals();
      assertEquals(new Set(rows.map(({ total }) => total)), new Set(expected.keys()));
      for (const row of rows) assertWithin(row, expected.get(row.total)!);
    }),
    seededRuns(40),
  );
});
