import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { checkInteger, checkOptions } from "../../common/checks.ts";
import { stakes } from "../../engines/reroll/game.ts";
import { compareScores } from "../../engines/reroll/scores.ts";
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import { type DicePokerHand, pokerGame } from "./game.ts";
import { dicePokerOdds, dicePokerReply } from "./solvers.ts";
import { type DicePokerRules, HAND_SIZE, resolveRules } from "./rules.ts";

/** Rolls real dice for a two-player deal, following the advice, and returns A's mean payoff. */
export function simulateDicePoker(
  hands: readonly [DicePokerHand, DicePokerHand],
  houseRules: DicePokerRules = {},
  options: { games?: number; seed?: number } = {},
): Fraction {
  checkOptions(options, ["games", "seed"]);
  const { games = 10_000, seed = 1 } = options;
  const rules = resolveRules(houseRules);
  checkInteger("games", games, 1, 10_000_000);
  const random = mersenne(checkInteger("seed", seed, 0, 2 ** 31 - 1));
  const advice = new Map<string, number[]>();
  const play = (
    player: number,
    hand: number[],
    deal: (hand: number[]) => number[][],
  ): number[] => {
    const solve = player === 0 ? dicePokerOdds : dicePokerReply;
    for (let rerollsLeft = rules.rerolls; rerollsLeft > 0; rerollsLeft--) {
      const key = `${player} ${deal(hand)} ${rerollsLeft}`;
      if (!advice.has(key)) advice.set(key, solve(deal(hand), rules, { rerollsLeft }).keep);
      hand = [...advice.get(key)!];
      while (hand.length < HAND_SIZE) hand.push(uniformInt(random, 1, rules.sides));
      hand.sort((x, y) => x - y);
    }
    return hand;
  };
  const [a, b] = dicePokerOdds([hands[0], hands[1]], { ...rules, rerolls: 0 }).hands;
  const { win, tie } = stakes(rules);
  const { score } = pokerGame(rules);
  let payoff = 0;
  for (let game = 0; game < games; game++) {
    const first = play(0, a!, (hand) => [hand, b!]);
    const second = play(1, b!, (hand) => [first, hand]);
    const lead = compareScores(score(first), score(second));
    payoff += lead > 0 ? win : lead === 0 ? tie : 0;
  }
  return chanceOf(payoff, win * games);
}
