import * as fc from "fast-check";
import {
  Fraction,
  gameAlone,
  gameFairness,
  gameOdds,
  gameStrategy,
  gameTable,
} from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { seededRuns } from "../../support.ts";
import { bruteForce, type SmallGame } from "./brute_force.ts";

const IN_SEQUENCE = ["open", "in-turn", "leader-caps"] as const;
const total = (fractions: Fraction[]) => fractions.reduce((x, y) => x.plus(y), new Fraction(0));
const indexOf = (dice: number[]) => dice.reduce((sum, face) => sum + 4 ** (face - 1), 0);

/** Weighted faces, arbitrary scores with many ties, and arbitrary bans on keeps. */
function games(orders: readonly SmallGame["order"][], seats: fc.Arbitrary<number[]>) {
  const table = <T>(entry: fc.Arbitrary<T>) => fc.array(entry, { minLength: 64, maxLength: 64 });
  return fc.tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom([1, 2], [1, 2, 3], [1, 1, 2], [1, 2, 3, 3]),
    table(fc.integer({ min: -2, max: 4 })),
    fc.option(table(fc.boolean()), { freq: 2 }),
    seats,
    fc.constantFrom(...orders),
    fc.constantFrom("later", "first", "split"),
  ).map(([dice, faces, scores, allowed, rerolls, order, ties]): SmallGame => ({
    dice,
    faces: [...faces],
    score: (hand) => scores[indexOf(hand)]!,
    mayKeep: (kept) => allowed?.[indexOf(kept)] ?? true,
    rerolls,
    order,
    ties: ties === "split" && rerolls.length > 2 ? "first" : ties,
  }));
}

const seats = (least: number, most: number) =>
  fc.array(fc.nat(2), { minLength: least, maxLength: most });
const PICKS = fc.array(fc.nat(1000), { minLength: 7, maxLength: 7 });
const pick = <T>(items: T[], number: number) => items[number % items.length]!;

Deno.test("any position agrees with brute force, alone and in every order", async () => {
  await fc.assert(
    fc.property(games(IN_SEQUENCE, seats(1, 4)), PICKS, (game, [turn, used, capped, ...picks]) => {
      const { rolls, options } = bruteForce(game);
      const seat = turn! % game.rerolls.length;
      const hands = picks.slice(0, game.order === "open" ? game.rerolls.length : seat + 1)
        .map((number) => pick(rolls([]), number));
      const cap = game.order === "leader-caps" && seat > 0
        ? capped! % (game.rerolls[0]! + 1)
        : undefined;
      const rerollsLeft = used! % (Math.min(game.rerolls[seat]!, cap ?? 9) + 1);
      const table = {
        scores: hands.slice(0, seat).map(game.score),
        cap: cap ?? 9,
        openings: hands,
      };
      const expected = options(table, hands[seat]!, rerollsLeft);
      const odds = gameOdds(game, hands, { player: "ABCD"[seat], rerollsLeft, cap });
      // One player alone has no chance of a tie.
      assertEquals([...odds.seats, odds.tie ?? new Fraction(0)], expected[0]!.result);
      assertEquals(
        odds.options.map(({ keep, value }) => `${keep} ${value}`),
        expected.map(({ keep, value }) => `${keep} ${value}`),
      );
    }),
    seededRuns(500),
  );
});

Deno.test("each seat's chance before any roll agrees with brute force", async () => {
  await fc.assert(
    fc.property(games(["in-turn", "leader-caps"], seats(2, 4)), (game) => {
      assertEquals(gameFairness(game).seats, bruteForce(game).beforeAnyRoll().slice(0, -1));
    }),
    seededRuns(100),
  );
});

Deno.test("the table, its keeps, its ties and A's rerolls agree with brute force", async () => {
  await fc.assert(
    fc.property(games(IN_SEQUENCE, seats(2, 2)), (game) => {
      const { rolls, options } = bruteForce(game);
      const table = gameTable(game);
      const strategy = gameStrategy(game);
      const deals = rolls([]).flatMap((a) => rolls([]).map((b) => [a, b] as const));
      const solved = new Map(
        [...new Map(deals.map((deal) => [`${deal}`, deal]))].map(([key, [a, b]]) => {
          const openings = game.order === "open" ? [a, b] : [];
          const [best] = options({ scores: [], cap: 9, openings }, a, game.rerolls[0]!);
          assertEquals([strategy.keep(a, b), strategy.at(a, b)], [best!.keep, table.at(a, b)]);
          if (game.order === "open") assertEquals(table.at(a, b), best!.value);
          return [key, best!];
        }),
      );
      const bests = deals.map((deal) => solved.get(`${deal}`)!);
      const mean = (valueOf: (best: typeof bests[0]) => Fraction) =>
        total(bests.map(valueOf)).dividedBy(deals.length);
      assertEquals(
        [table.overall(), gameFairness(game).value],
        Array(2).fill(mean(({ value }) => value)),
      );
      assertEquals(strategy.tie, mean(({ result }) => result.at(-1)!));
      assertEquals(
        strategy.rerolls[0]!.chance,
        mean(({ keep }) => new Fraction(Number(keep.length === game.dice))),
      );
    }),
    seededRuns(100),
  );
});

Deno.test("play alone agrees with brute force, for the mean and for a target", async () => {
  await fc.assert(
    fc.property(games(IN_SEQUENCE, seats(1, 1)), fc.nat(4), (whole, target) => {
      const game = { ...whole, score: (hand: number[]) => whole.score(hand) / 10 };
      const { score, distribution } = gameAlone(game);
      assertEquals(score, bruteForce(game).beforeAnyRoll()[0]);
      assertEquals(`${total(distribution.map(({ chance }) => chance))}`, "1");
      const reaches = (hand: number[]) => Number(whole.score(hand) >= target);
      assertEquals(
        gameAlone(whole, { target }).chance,
        bruteForce({ ...whole, score: reaches }).beforeAnyRoll()[0],
      );
    }),
    seededRuns(200),
  );
});

Deno.test("no keep does better against a simultaneous mix than the value", async () => {
  let mixed = 0;
  await fc.assert(
    fc.property(games(["simultaneous"], fc.constant([1, 1])), (game) => {
      const { keepsOf, atOnce } = bruteForce(game);
      const strategy = gameStrategy(game);
      const keeps = [
        ...new Map(strategy.hands.flatMap(keepsOf).map((keep) => [`${keep}`, keep])).values(),
      ];
      const matrix = new Map(keeps.flatMap((x) => keeps.map((y) => [`${x} ${y}`, atOnce(x, y)])));
      for (
        const [a, b] of strategy.hands.flatMap((a) => strategy.hands.map((b) => [a, b] as const))
      ) {
        const { value, tie, mix } = gameOdds(game, [a, b]);
        const [mine, theirs] = mix!;
        const against = (x: number[], part = 0) =>
          total(
            theirs!.map(({ keep, chance }) => chance.times(matrix.get(`${x} ${keep}`)![part]!)),
          );
        const facing = (y: number[]) =>
          total(mine!.map(({ keep, chance }) => chance.times(matrix.get(`${keep} ${y}`)![0]!)));
        assert(keepsOf(a).every((keep) => against(keep).compare(value) <= 0));
        assert(keepsOf(b).every((keep) => facing(keep).compare(value) >= 0));
        assertEquals(mix!.map((own) => `${total(own.map(({ chance }) => chance))}`), ["1", "1"]);
        assertEquals(tie, total(mine!.map(({ keep, chance }) => chance.times(against(keep, 2)))));
        assertEquals([strategy.at(a, b), strategy.mix!(a, b)], [value, mix]);
        if (mine!.length > 1) mixed++;
      }
    }),
    seededRuns(150),
  );
  assert(mixed > 0);
});
