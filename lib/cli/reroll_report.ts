/** What `dice-poker` and `game` share: typed hands in, and answers out. */
import { cellText, exactText } from "../answers/cells.ts";
import {
  adviceSentence,
  type AnyOdds,
  chancesSentence,
  diceText,
  keepRows,
  valuesAreScores,
} from "../answers/reroll/position.ts";
import type { Subject } from "../answers/reroll/subject.ts";
import { counted } from "../common/checks.ts";
import type { GameFairness } from "../engines/reroll/fairness.ts";
import { seatName } from "../engines/reroll/game.ts";
import type { Face } from "../engines/reroll/hand.ts";
import { textLines } from "../output/text.ts";

/** The shell splits an unquoted `3 3 1 2 4` into five words, so lone dice are gathered again. */
export function handsIn(
  words: readonly string[],
  size: number,
  isFace: (word: string) => boolean,
): string[] {
  const isDie = (word: string): boolean => isFace(word.replace(/,$/, ""));
  const hands: string[][] = [];
  for (const word of words) {
    const last = hands.at(-1);
    if (last && last.length < size && isDie(last[0]!) && isDie(word)) last.push(word);
    else hands.push([word]);
  }
  return hands.map((dice) => dice.join(","));
}

export function* oddsReport(
  odds: AnyOdds,
  subject: Subject,
  categoryOf: (hand: Face[]) => string,
): Generator<string> {
  const { hands, seats, cap, target, player, rerollsLeft } = odds;
  const style = { amounts: valuesAreScores(odds) ? ["payoff", "value", "givesAway"] : [] };
  const isFinal = (seat: number): boolean => seatName(seat) < player && !odds.mix;
  const players = seats.map((payoff, seat) => ({
    player: seatName(seat),
    hand: hands[seat]
      ? diceText(hands[seat], subject) + (isFinal(seat) ? " (final)" : "")
      : "to roll",
    category: hands[seat] ? categoryOf(hands[seat]) : "",
    payoff,
    exactly: exactText(payoff),
  }));
  yield* textLines(players, players, style);
  const assumed = [
    `${player} has ${counted(rerollsLeft, "reroll")} left`,
    ...cap === undefined ? [] : [`A used ${cap}`],
    ...target === undefined ? [] : [`the target is ${cellText(target)}`],
  ];
  yield `\n${assumed.join(", and ")}. ${chancesSentence(odds)}\n${
    adviceSentence(odds, subject)
  }\n\n`;
  const keeps = keepRows(odds).map(({ keep, reroll, value, cost, best }) => ({
    keep: diceText(keep, subject),
    reroll: diceText(reroll, subject),
    value,
    givesAway: cost,
    best,
    exactly: exactText(value),
  }));
  yield* textLines(keeps, keeps, style);
}

export function* fairnessReport({ seats }: Pick<GameFairness, "seats">): Generator<string> {
  yield "Before any roll, with best play by all:\n\n";
  yield* textLines(
    seats.map((payoff, seat) => ({ player: seatName(seat), payoff, exactly: exactText(payoff) })),
  );
}
