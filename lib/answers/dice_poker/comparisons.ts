/** Rows that compare one set of house rules, or one seating, with another. */
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { checkGame } from "../../engines/reroll/game.ts";
import { Fraction } from "../../exact/fraction.ts";
import { type DicePokerHand, pokerGame } from "../../games/dice_poker/game.ts";
import { dicePokerOdds } from "../../games/dice_poker/odds.ts";
import { dicePokerRuleOfThumb, ruleOfThumbKeep } from "../../games/dice_poker/rule_of_thumb.ts";
import {
  type DicePokerRules,
  type HouseRules,
  resolveRules,
} from "../../games/dice_poker/rules.ts";
import {
  type DicePokerStrategy,
  type DicePokerTable,
  dicePokerTable,
} from "../../games/dice_poker/table.ts";
import { type DealRow, dealRows } from "../reroll/every_deal.ts";
import { handWord } from "../reroll/subject.ts";
import { describeRules } from "./rules.ts";

export type FairnessRow = Pick<HouseRules, "sides" | "rerolls" | "ties"> & { payoff: Fraction };

/** A's payoff before the first roll, under each of `variants`. */
export function fairnessRows(
  variants: readonly DicePokerRules[],
  onProgress: OnProgress,
): FairnessRow[] {
  return variants.map((variant, i) => {
    const table = dicePokerTable(variant, { onProgress: stepOf(onProgress, i, variants.length) });
    const { sides, rerolls, ties } = table.rules;
    return { sides, rerolls, ties, payoff: table.overall() };
  });
}

export type SkillRow = {
  rules: string;
  player: "A" | "B";
  bestPlay: Fraction;
  ruleOfThumb: Fraction;
  cost: Fraction;
};

/** Each player's own payoff with best play, and with the rule of thumb against best play. */
export function skillRows(variants: readonly DicePokerRules[], onProgress: OnProgress): SkillRow[] {
  return variants.flatMap((variant, i) => {
    const best = dicePokerTable(variant).overall();
    const rules = describeRules(resolveRules(variant));
    return (["A", "B"] as const).map((player, j) => {
      const own = (payoff: Fraction): Fraction =>
        player === "A" ? payoff : new Fraction(1).minus(payoff);
      const options = { onProgress: stepOf(onProgress, 2 * i + j, 2 * variants.length) };
      const ruleOfThumb = own(dicePokerRuleOfThumb(player, variant, options).overall());
      return {
        rules,
        player,
        bestPlay: own(best),
        ruleOfThumb,
        cost: own(best).minus(ruleOfThumb),
      };
    });
  });
}

export type SeatingRow = { seating: string; seat: number; hand: string; win: Fraction };

/** Each seat's chance, for every order in which the hands could play. */
export function seatingRows(
  hands: readonly DicePokerHand[],
  houseRules: DicePokerRules,
): SeatingRow[] {
  const { reader } = checkGame(pokerGame(resolveRules(houseRules)));
  const faces = reader.namesIn(hands);
  const texts = hands.map((hand) =>
    handWord(reader.read(hand).map((place) => faces[place]!), faces)
  );
  return orders(texts).flatMap((order) =>
    dicePokerOdds(order, houseRules).seats.map((win, i) => (
      { seating: order.join(" then "), seat: i + 1, hand: order[i]!, win }
    ))
  );
}

function orders(items: readonly string[]): string[][] {
  if (items.length === 0) return [[]];
  return [...new Set(items)].flatMap((first) =>
    orders(items.toSpliced(items.indexOf(first), 1)).map((rest) => [first, ...rest])
  );
}

export type MistakeRow = DealRow<number> & {
  ruleKeeps: number[];
  ruleWin: Fraction;
  bestKeep: number[];
  bestWin: Fraction;
  cost: Fraction;
};

/** The deals in which A's rule of thumb gives something away, costliest first. */
export function mistakeRows(best: DicePokerStrategy, thumb: DicePokerTable): MistakeRow[] {
  return dealRows(best, (a, b) => {
    const ruleWin = thumb.at(a, b);
    const bestWin = best.at(a, b);
    const ruleKeeps = ruleOfThumbKeep(a, best.rules);
    return { ruleKeeps, ruleWin, bestKeep: best.keep(a, b), bestWin, cost: bestWin.minus(ruleWin) };
  }).filter(({ cost }) => cost.numerator > 0n).sort((x, y) => y.cost.compare(x.cost));
}
