/** The answer for one deal, in words and rows. */
import type { Fraction } from "../exact/fraction.ts";
import { counted, describe, InputError } from "../input.ts";
import { cellText } from "../tables/cells.ts";
import { variantName } from "../tables/names.ts";
import type { Table } from "../tables/table.ts";
import { handWord, named, seatName } from "./hand.ts";
import type { DicePokerOdds } from "./odds.ts";
import { describeRules, ruleChanges } from "./rules.ts";

export type KeepRow = {
  keep: number[];
  reroll: number[];
  value: Fraction;
  cost: Fraction;
  best: boolean;
};

/** Returns `odds` if it is a solved deal. */
export function checkOdds(odds: DicePokerOdds): DicePokerOdds {
  if (Array.isArray(odds?.options)) return odds;
  throw new InputError(`expected the result of dicePokerOdds, found ${describe(odds)}`);
}

export function keepRows({ options }: DicePokerOdds): KeepRow[] {
  return options.map((option) => ({ ...option, best: option.cost.numerator === 0n }));
}

/** Dice as the asker would write them. */
export function diceText(dice: readonly number[], { faces }: DicePokerOdds): string {
  return cellText(named(dice, faces));
}

/** The advised player's hand, then the others'. */
function handsOf({ hands, player }: DicePokerOdds): number[][] {
  return player === "A" ? hands : hands.toReversed();
}

/** `1 2 3 3 4 against B's 1 1 3 4 4 (contest rules; 1 reroll left)`. */
export function describeDeal(odds: DicePokerOdds): string {
  const [own, ...others] = handsOf(odds).map((hand) => diceText(hand, odds));
  const rivals = others.map((hand, i) =>
    odds.player === "A" ? `${seatName(i + 1)}'s ${hand}` : `A's final ${hand}`
  );
  const left = counted(odds.rerollsLeft, "reroll");
  return `${own} against ${rivals.join(", ")} (${describeRules(odds.rules)}; ${left} left)`;
}

/** What sets a deal's files apart from another's. */
export function dealChanges(odds: DicePokerOdds): string[] {
  const { faces, rules, rerollsLeft } = odds;
  return [
    handsOf(odds).map((hand) => handWord(hand, faces)).join(" v "),
    ...ruleChanges(rules),
    ...rerollsLeft < rules.rerolls ? [`${rerollsLeft} left`] : [],
  ];
}

export function chancesSentence({ win, tie, loss }: DicePokerOdds): string {
  return `A wins ${cellText(win)}, ties ${cellText(tie)} and loses ${cellText(loss)}.`;
}

export function adviceSentence(odds: DicePokerOdds): string {
  const best = keepRows(odds).filter(({ best }) => best).length;
  const move = odds.keep.length === 0
    ? "reroll all five dice"
    : `keep ${diceText(odds.keep, odds)}`;
  return `${odds.player} should ${move}${best > 1 ? ` (${best} keeps are equally good)` : ""}.`;
}

/** The keeps of the advised player, best first. */
export function adviceTable(odds: DicePokerOdds, shown: number = 5): Table {
  const lettered = odds.faces[0] !== "1";
  const payoffs = odds.seats.map((payoff, seat) => `${seatName(seat)} ${cellText(payoff)}`);
  return {
    name: variantName(`dice-poker/keeps-for-${odds.player}`, dealChanges(odds)),
    title: `What ${odds.player} can keep from ${describeDeal(odds)}, best first`,
    subtitle: `${adviceSentence(odds)} ${chancesSentence(odds)} Payoffs: ${payoffs.join(", ")}.`,
    rows: keepRows(odds).map((row) => ({
      ...row,
      ...lettered &&
        { keepFaces: named(row.keep, odds.faces), rerollFaces: named(row.reroll, odds.faces) },
    })),
    omitted: lettered ? ["keep", "reroll"] : [],
    exact: ["value"],
    shown,
  };
}
