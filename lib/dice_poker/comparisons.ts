/** Rows that compare one set of house rules, or one seating, with another. */
import { Fraction } from "../exact/fraction.ts";
import { type OnProgress, stepOf } from "../progress.ts";
import { type DicePokerHand, faceNames, handWord, readHand } from "./hand.ts";
import { dicePokerOdds } from "./odds.ts";
import { type DealRow, dealRows } from "./rows.ts";
import { dicePokerRuleOfThumb } from "./rule_of_thumb.ts";
import { describeRules, type DicePokerRules, resolveRules, type Rules } from "./rules.ts";
import type { DicePokerStrategy } from "./strategy.ts";
import { dicePokerTable } from "./table.ts";

export type FairnessRow = Pick<Rules, "sides" | "rerolls" | "ties"> & { payoff: Fraction };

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

export type KeepChangeRow = DealRow & { rules: string; keepBefore: number[]; keepAfter: number[] };

/** The deals in which A's advised keep under `after` is not the one under `before`. */
export function keepChangeRows(
  before: DicePokerStrategy,
  after: DicePokerStrategy,
): KeepChangeRow[] {
  const rules = describeRules(after.rules);
  return dealRows(
    before,
    (a, b) => ({ rules, keepBefore: before.keep(a, b), keepAfter: after.keep(a, b) }),
  )
    .filter(({ keepBefore, keepAfter }) => `${keepBefore}` !== `${keepAfter}`);
}

export type SeatingRow = { seating: string; seat: number; hand: string; win: Fraction };

/** Each seat's chance, for every order in which the hands could play. */
export function seatingRows(
  hands: readonly DicePokerHand[],
  houseRules: DicePokerRules,
): SeatingRow[] {
  const { sides } = resolveRules(houseRules);
  const faces = faceNames(hands, sides);
  const texts = hands.map((hand) => handWord(readHand(hand, sides), faces));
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
