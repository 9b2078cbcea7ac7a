import * as fc from "fast-check";
import { Fraction, gameAlone, gameFairness, gameOdds, gameStrategy } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { seededRuns, sweep } from "../../support.ts";
import { byPosition, mean, rolls, type SeatedGame, type SmallSeat } from "./by_position.ts";

const DICE = [[1, 2], [1, 2, 3], [1, 1, 2], [2, 3]];
const hash = (salt: number, faces: number[]) =>
  faces.reduce((sum, face) => (sum * 31 + face * face + 7) % 1009, salt);

/** Scores depend on which die shows what, and bans on the keep, the hand, or neither. */
const seat = (rerolls: fc.Arbitrary<number>) =>
  fc.tuple(
    fc.array(fc.constantFrom(...DICE), { minLength: 1, maxLength: 3 }),
    fc.nat(1000),
    fc.constantFrom("free", "keep", "hand"),
    fc.boolean(),
    rerolls,
  ).map(([dice, salt, bans, locks, rerolls]): SmallSeat => ({
    dice,
    score: (faces) => salt % 2 ? hash(salt, faces) % 4 : new Fraction(hash(salt, faces) % 9, 3),
    mayKeep: {
      free: undefined,
      keep: (kept: number[]) => hash(salt, kept) % 3 > 0,
      hand: (kept: number[], hand: number[]) => hash(salt, [...kept, 0, ...hand]) % 3 > 0,
    }[bans],
    locks,
    rerolls,
  }));

const games = (orders: SeatedGame["order"][], players: number, rerolls = fc.nat(3)) =>
  fc.record({
    seats: fc.array(seat(rerolls), { minLength: players, maxLength: players }),
    order: fc.constantFrom(...orders),
    ties: fc.constantFrom("later", "first", ...players > 2 ? [] : ["split"] as const),
  }) as fc.Arbitrary<SeatedGame>;

const IN_SEQUENCE: SeatedGame["order"][] = ["open", "in-turn", "leader-caps"];
const pick = <T>(items: T[], number: number) => items[number % items.length]!;
const distinct = (values: Fraction[]) => [...new Set(values.map(String))];
const labelOf = (dice: number[][], die: number) => `die${dice.indexOf(dice[die]!) + 1}`;

sweep("a position of unlike seats, with dice locked, agrees with brute force", async () => {
  const picks = fc.array(fc.nat(1000), { minLength: 5, maxLength: 5 });
  const any = fc.oneof(games(IN_SEQUENCE, 1), games(IN_SEQUENCE, 2));
  const runs = seededRuns(600);
  let withLocked = 0;
  await fc.assert(
    fc.property(any, picks, (game, [turn, used, held, ...picks]) => {
      const { options, scoreOf } = byPosition(game);
      const seat = turn! % game.seats.length;
      const { dice, locks, rerolls } = game.seats[seat]!;
      const hands = game.seats.slice(0, game.order === "open" ? 2 : seat + 1)
        .map(({ dice }, i) => pick(rolls(dice), picks[i]!));
      const cap = game.order === "leader-caps" && seat > 0 ? game.seats[0]!.rerolls : 9;
      const whole = Math.min(rerolls, cap);
      const rerollsLeft = used! % (whole + 1);
      const mask = locks && rerollsLeft < whole ? held! % 2 ** dice.length : 0;
      const isMixed = new Set(dice).size > 1;
      const locked = hands[seat]!.map((face, i) => isMixed ? `${labelOf(dice, i)}:${face}` : face)
        .filter((_, i) => mask >> i & 1);
      const scores = hands.slice(0, seat).map((hand, i) => scoreOf(i, hand));
      const expected = options({ scores, cap, openings: hands }, hands[seat]!, rerollsLeft, mask);
      const odds = gameOdds(game, hands, { player: "AB"[seat], rerollsLeft, locked });
      assertEquals(odds.seats, expected[0]!.result);
      assertEquals(
        distinct(odds.options.map(({ value }) => value)),
        distinct(expected.map(({ value }) => value)),
      );
      if (mask > 0 && rerollsLeft > 0) withLocked++;
    }),
    runs,
  );
  assert(withLocked > runs.numRuns / 60, `only ${withLocked} positions had locked dice`);
});

Deno.test("unlike seats before any roll, and alone, agree with brute force", async () => {
  await fc.assert(
    fc.property(games(["in-turn", "leader-caps"], 2), (game) => {
      assertEquals(gameFairness(game).seats, byPosition(game).beforeAnyRoll());
      const alone = { ...game, seats: game.seats.slice(0, 1) };
      assertEquals([gameAlone(game).score], byPosition(alone).beforeAnyRoll());
    }),
    seededRuns(150),
  );
});

// With no rerolls for the first two, no choice between equal keeps can change a third seat's share.
Deno.test("three unlike seats agree with brute force", async () => {
  await fc.assert(
    fc.property(games(["in-turn"], 3), (whole) => {
      const seats = whole.seats.map((seat, i) => i < 2 ? { ...seat, rerolls: 0 } : seat);
      const game = { ...whole, seats };
      assertEquals(gameFairness(game).seats, byPosition(game).beforeAnyRoll());
    }),
    seededRuns(40),
  );
});

sweep("the table of unlike seats agrees with brute force", async () => {
  await fc.assert(
    fc.property(games(IN_SEQUENCE, 2), (game) => {
      const { beforeAnyRoll } = byPosition(game);
      const strategy = gameStrategy(game);
      const [mine, theirs] = game.seats.map(({ dice }) => rolls(dice));
      if (game.order !== "open") return assertEquals(strategy.overall(), beforeAnyRoll()[0]);
      const deals = mine!.flatMap((a) => theirs!.map((b) => [a, b]));
      const values = deals.map((deal) => beforeAnyRoll(deal));
      assertEquals(deals.map(([a, b]) => strategy.at(a!, b!)), values.map(([value]) => value));
      assertEquals([strategy.overall(), gameFairness(game).value], Array(2).fill(mean(values)[0]));
      const ties = deals.map((deal) => [gameOdds(game, deal).tie]);
      assertEquals(strategy.tie, mean(ties)[0]);
    }),
    seededRuns(50),
  );
});

Deno.test("unlike seats who choose at once get a value between the pure bounds", async () => {
  await fc.assert(
    fc.property(games(["simultaneous"], 2, fc.constant(1)), fc.nat(1000), (game, number) => {
      const { atOnce, masksOf } = byPosition(game);
      const hands = game.seats.map(({ dice }) => pick(rolls(dice), number));
      const [mine, theirs] = hands.map((hand, seat) => masksOf(seat, hand));
      const matrix = mine!.map((x) => theirs!.map((y) => atOnce(hands, x, y).toNumber()));
      const least = Math.max(...matrix.map((row) => Math.min(...row)));
      const most = Math.min(...theirs!.map((_, y) => Math.max(...matrix.map((row) => row[y]!))));
      const { value } = gameOdds(game, hands);
      assert(least <= value.toNumber() && value.toNumber() <= most);
      assertEquals(gameStrategy(game).at(hands[0]!, hands[1]!), value);
    }),
    seededRuns(100),
  );
});

Deno.test("locks stay exact when counts need several limbs", () => {
  const heavy = [...Array(96).fill(1), 2];
  const seat = (dice: number[][]): SmallSeat => (
    { dice, score: (faces) => hash(3, faces) % 5, locks: true, rerolls: 5 }
  );
  const game: SeatedGame = { seats: [seat([heavy, [1, 2]])], order: "leader-caps", ties: "first" };
  game.seats.push(seat([[1, 2, 3], [1, 1, 2]]));
  const expected = byPosition(game).beforeAnyRoll();
  assertEquals(gameFairness(game).seats, expected);
  assertEquals(gameStrategy(game).overall(), expected[0]);
  // A table records no choices, and so takes the quick way while its counts are small.
  const open = { ...game, order: "open" } as const;
  assertEquals(gameFairness(open).value, gameStrategy(open).overall());
});

Deno.test("the quick way with locks gives up once counts outgrow a double", () => {
  const dice = [[...Array(96).fill(1), 2], [1, 1, 2]];
  const game = { dice, score: (faces: number[]) => hash(3, faces) % 5, locks: true, rerolls: 4 };
  assertEquals(gameFairness(game).value, gameStrategy(game).overall());
});
