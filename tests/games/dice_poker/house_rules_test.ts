import * as fc from "fast-check";
import { TIE_RULES } from "../../../lib/engines/reroll/game.ts";
import { ruleOfThumbKeep } from "../../../lib/games/dice_poker/rule_of_thumb.ts";
import { STRAIGHT_RULES } from "../../../lib/games/dice_poker/rules.ts";
import { simulateDicePoker } from "../../../lib/games/dice_poker/simulate.ts";
import {
  dicePokerOdds,
  dicePokerReply,
  dicePokerRuleOfThumb,
  type DicePokerRules,
  dicePokerStrategy,
  dicePokerTable,
  Fraction,
} from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { randomDice } from "../../random_dice.ts";
import { oneIn, SEED, sweep, THOROUGH } from "../../support.ts";
import { bruteForce } from "./brute_force.ts";

const randomHands = (seed: number, count: number, high: number) =>
  randomDice(seed, count, { sides: 5, high });

function assertAgrees(hands: number[][], rules: DicePokerRules, rerollsLeft?: number) {
  const { total, win, tie, seats, options } = bruteForce(hands, rules, rerollsLeft);
  const odds = dicePokerOdds(hands, rules, { rerollsLeft });
  const payoff = (points: bigint) => `${new Fraction(points, 2n * total)}`;
  assertEquals(
    [
      `${odds.win}`,
      `${odds.tie}`,
      odds.seats.map(String),
      odds.keep,
      odds.options.map(({ keep, value }) => [keep, `${value}`]),
    ],
    [
      payoff(2n * win),
      payoff(2n * tie),
      seats.map(payoff),
      options[0]!.keep,
      options.map(({ keep, points }) => [keep, payoff(points)]),
    ],
    JSON.stringify({ hands, rules, rerollsLeft }),
  );
  return odds;
}

sweep("combinations of options agree with brute force on five-sided dice", () => {
  const options = TIE_RULES.flatMap((ties) =>
    STRAIGHT_RULES.flatMap((straight) =>
      [true, false].map((kickers) => ({ ties, straight, kickers }))
    )
  );
  let seed = SEED;
  for (const rerolls of [0, 1, 2, 3]) {
    for (const option of rerolls < 2 ? options : oneIn(9, options)) {
      const rules = { sides: 5, rerolls, ...option };
      const [a, b] = randomHands(seed++, 2, 5);
      const { value, keep } = assertAgrees([a!, b!], rules);
      const strategy = dicePokerStrategy(rules);
      assertEquals(
        [dicePokerTable(rules).at(a!, b!), strategy.at(a!, b!), strategy.keep(a!, b!)],
        [value, value, keep],
      );
    }
  }
});

sweep("other dice agree with brute force, past 2^53 too", () => {
  assertAgrees(randomHands(1, 2, 4), { sides: 4, rerolls: 3, ties: "split" });
  assertAgrees([[1, 2, 3, 4, 6], [2, 3, 4, 5, 5]], { rerolls: 3, straight: "above-full-house" });
  assertAgrees([[3, 4, 5, 6, 6], [1, 2, 4, 6, 7]], { sides: 7, kickers: false });
});

sweep("advice in the middle of A's turn agrees with brute force", () => {
  for (const left of [0, 1, 2]) {
    assertAgrees(randomHands(left, 2, 4), { sides: 4, rerolls: 3 }, left);
  }
});

Deno.test("three players agree with brute force", () => {
  assertAgrees(randomHands(SEED, 3, 4), { sides: 4 });
});

sweep("three to eight players agree with brute force", () => {
  for (const players of THOROUGH ? [3, 4, 5, 6, 7, 8] : [3, 4, 8]) {
    assertAgrees(randomHands(players, players, 4), {
      sides: 4,
      rerolls: THOROUGH || players < 8 ? 1 + players % 3 : 1,
      kickers: players % 2 === 0,
    });
  }
  assertAgrees(randomHands(9, 3, 5), { sides: 5, straight: "above-full-house" });
  assertAgrees([[1, 1, 2, 2, 3], [1, 1, 2, 2, 3], [1, 1, 2, 2, 3]], { rerolls: 0 });
});

Deno.test("B's reply is the rest of a deal in which A has finished", async () => {
  const hand = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.property(hand, hand, fc.constantFrom(...TIE_RULES), fc.nat(3), (a, b, ties, rerolls) => {
      const rules = { sides: 5, ties, rerolls };
      const reply = dicePokerReply([a, b], rules);
      const { win, tie, seats } = dicePokerOdds([a, b], rules, { rerollsLeft: 0 });
      assertEquals([reply.win, reply.tie, reply.seats, reply.options[0]!.value], [
        win,
        tie,
        seats,
        seats[1],
      ]);
      for (const { value, cost } of reply.options) assertEquals(value.plus(cost), seats[1]);
    }),
    { seed: SEED, numRuns: 50 },
  );
});

sweep("twelve-sided dice give the same value by table and by deal", () => {
  const hands = [[12, 12, 11, 3, 1], [8, 9, 10, 11, 2]];
  const rules = { sides: 12 };
  assertEquals(dicePokerTable(rules).at(hands[0]!, hands[1]!), dicePokerOdds(hands, rules).value);
});

sweep("seeded games that follow the advice come out as predicted", () => {
  for (
    const rules of [{}, { rerolls: 2, ties: "split", sides: 5 }, {
      rerolls: 3,
      sides: 4,
      kickers: false,
    }] as const
  ) {
    const games = THOROUGH ? 40_000 : 10_000;
    const deal = ["33124", "44113"] as const;
    const gap = simulateDicePoker(deal, rules, { games, seed: SEED }).minus(
      dicePokerOdds(deal, rules).value,
    );
    assert(
      Math.abs(gap.toNumber()) < 4 * 0.5 / Math.sqrt(games),
      `${gap.toFixed(4)} is over four standard errors`,
    );
  }
});

sweep("the rule of thumb is worth what its keep is worth, and never beats best play", () => {
  const best = dicePokerTable();
  const forA = dicePokerRuleOfThumb("A");
  const forB = dicePokerRuleOfThumb("B");
  for (let seed = 0; seed < 30; seed++) {
    const [a, b] = randomHands(seed, 2, 6).map((hand) => hand.sort());
    const kept = `${ruleOfThumbKeep(a!, best.rules)}`;
    assertEquals(
      forA.at(a!, b!),
      dicePokerOdds([a!, b!]).options.find(({ keep }) => `${keep}` === kept)!.value,
    );
    assert(forB.at(a!, b!).compare(best.at(a!, b!)) >= 0);
  }
  // B sits on a beaten straight, which best play would break up.
  assertEquals(`${forB.at("11122", "23456")}`, "1");
  assertEquals(
    [[1, 2, 3, 4, 5], [1, 1, 3, 4, 4], [1, 2, 3, 4, 6]].map((hand) =>
      ruleOfThumbKeep(hand, best.rules)
    ),
    [[1, 2, 3, 4, 5], [1, 1, 4, 4], []],
  );
});
