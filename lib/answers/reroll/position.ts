/** The answer for one position, in words and rows. */
import { counted } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { seatName } from "../../engines/reroll/game.ts";
import type { Face } from "../../engines/reroll/hand.ts";
import type { GameOdds } from "../../engines/reroll/odds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { cellText, decimalText } from "../cells.ts";
import { variantName } from "../names.ts";
import type { Table } from "../table.ts";
import { handWord, type Subject } from "./subject.ts";

/** A solved position of any game, however its rules are written. */
export type AnyOdds = GameOdds<Face, object>;

export type KeepRow = {
  keep: Face[];
  reroll: Face[];
  value: Fraction;
  cost: Fraction;
  best: boolean;
};

/** Returns `odds` if it is a solved position. */
export function checkOdds<T extends AnyOdds>(odds: T): T {
  if (Array.isArray(odds?.options)) return odds;
  throw new InputError(`expected the result of dicePokerOdds or gameOdds, found ${describe(odds)}`);
}

export function keepRows({ options }: AnyOdds): KeepRow[] {
  return options.map((option) => ({ ...option, best: option.cost.numerator === 0n }));
}

export function diceText(dice: readonly Face[], { spell }: Subject): string {
  return cellText(spell(dice));
}

/** Whether the values are mean scores, and not chances. */
export function valuesAreScores({ seats, target }: AnyOdds): boolean {
  return seats.length === 1 && target === undefined;
}

function seatOf({ player }: AnyOdds): number {
  return player.charCodeAt(0) - seatName(0).charCodeAt(0);
}

/** `1 2 3 3 4 against B's 1 1 3 4 4 (contest rules; 1 reroll left)`. */
export function describeDeal(odds: AnyOdds, subject: Subject): string {
  const { hands, seats, cap, target } = odds;
  const own = seatOf(odds);
  const rivals = hands.flatMap((hand, seat) => {
    const final = seat < own && !odds.mix ? "final " : "";
    return seat === own ? [] : [`${seatName(seat)}'s ${final}${diceText(hand, subject)}`];
  });
  const waiting = seats.length - hands.length;
  if (waiting > 0) rivals.push(`${counted(waiting, "player")} still to roll`);
  const aim = target === undefined ? "for the highest score" : `for ${cellText(target)} or more`;
  const notes = [
    subject.description,
    ...cap === undefined ? [] : [`A used ${counted(cap, "reroll")}`],
    `${counted(odds.rerollsLeft, "reroll")} left`,
  ];
  const against = rivals.length > 0 ? `against ${rivals.join(", ")}` : `alone, ${aim}`;
  return `${diceText(hands[own]!, subject)} ${against} (${notes.join("; ")})`;
}

/** What sets a position's files apart from another's. */
export function dealChanges(odds: AnyOdds, subject: Subject): string[] {
  const { hands, faces, seats, rerollsLeft, cap, target } = odds;
  const own = seatOf(odds);
  const ownFirst = [hands[own]!, ...hands.toSpliced(own, 1)];
  return [
    ownFirst.map((hand) => handWord(subject.spell(hand), faces)).join(" v "),
    ...subject.changes,
    ...seats.length === Math.max(2, hands.length) ? [] : [counted(seats.length, "player")],
    ...cap === undefined ? [] : [`cap ${cap}`],
    ...target === undefined ? [] : [`for ${target}`],
    ...rerollsLeft < subject.rerollsOf(own) ? [`${rerollsLeft} left`] : [],
  ];
}

export function chancesSentence(odds: AnyOdds): string {
  const { value, win, tie, loss, seats } = odds;
  if (valuesAreScores(odds)) return `The mean score is ${decimalText(value, true)}.`;
  if (seats.length === 1) return `The chance to reach the target is ${cellText(value, true)}.`;
  return `A wins ${cellText(win)}, ties ${cellText(tie)} and loses ${cellText(loss)}.`;
}

export function adviceSentence(odds: AnyOdds, subject: Subject): string {
  const moveOf = (keep: readonly Face[]): string =>
    keep.length === 0 ? "reroll all the dice" : `keep ${diceText(keep, subject)}`;
  if (odds.mix) {
    return odds.mix.map((mix, seat) => {
      const moves = mix.map(({ keep, chance }) =>
        mix.length > 1 ? `${moveOf(keep)} with chance ${cellText(chance, true)}` : moveOf(keep)
      );
      return `${seatName(seat)} should ${moves.join(", or ")}.`;
    }).join(" ");
  }
  const best = keepRows(odds).filter(({ best }) => best).length;
  const equals = best > 1 ? ` (${best} keeps are equally good)` : "";
  return `${odds.player} should ${moveOf(odds.keep)}${equals}.`;
}

/** The keeps of the advised player, best first. */
export function adviceTable(odds: AnyOdds, subject: Subject, shown: number = 5): Table {
  const respelt = odds.hands.some((hand) => `${subject.spell(hand)}` !== `${hand}`);
  const payoffs = odds.seats.map((payoff, seat) => `${seatName(seat)} ${cellText(payoff)}`);
  return {
    name: variantName(`${subject.folder}/keeps-for-${odds.player}`, dealChanges(odds, subject)),
    title: `What ${odds.player} can keep from ${describeDeal(odds, subject)}, best first`,
    subtitle: `${adviceSentence(odds, subject)} ${chancesSentence(odds)}` +
      (payoffs.length > 1 ? ` Payoffs: ${payoffs.join(", ")}.` : ""),
    rows: keepRows(odds).map((row) => ({
      ...respelt && { keepFaces: subject.spell(row.keep), rerollFaces: subject.spell(row.reroll) },
      ...row,
    })),
    omitted: respelt ? ["keep", "reroll"] : [],
    exact: ["value"],
    amounts: valuesAreScores(odds) ? ["value", "cost"] : [],
    shown,
  };
}
