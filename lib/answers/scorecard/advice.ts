/** The answer for one hand of a scorecard. */
import { nameInWords } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import type { ScorecardAdvice, ScorecardOption } from "../../engines/scorecard/advice.ts";
import type { CardAim } from "../../engines/scorecard/aim.ts";
import { middleOf } from "../../exact/bounds.ts";
import { type Answer, sentences } from "../answer.ts";
import { checkResult } from "../arguments.ts";
import { cellText } from "../cells.ts";
import { diceCell, keepWords } from "../dice_names.ts";
import { type Row, shownPart, type Style, type Table } from "../table.ts";
import { aimStyle, aimWords, cardFileName, describeCard, worthKey } from "./subject.ts";
import { WORDS } from "./words.ts";

export type AnyCardAdvice = ScorecardAdvice<unknown>;

const OPTIONS_SHOWN = 8;

export function moveText({ keep, keepDice, box, points, extra }: ScorecardOption<unknown>): string {
  if (keep) return keepWords(diceCell(keep, keepDice));
  const fill = extra ? WORDS.fillBoxWithExtra : WORDS.fillBox;
  return fill({ points, box: printable(nameInWords(box!)), extra });
}

/** Whether the bounds cannot tell it from the best. */
export function mayBeBest({ cost }: ScorecardOption<unknown>): boolean {
  return cost.lower.numerator === 0n;
}

/** Whether the chance is all but 0 or 1, whatever is played. */
export function isSettled({ aim, lower, options }: AnyCardAdvice): boolean {
  return aim !== "mean" &&
    (lower.numerator === 0n || options.every(({ upper }) => upper.compare(1) === 0));
}

/** The columns that say what a move is, and what it leads to. */
export function moveColumns(option: ScorecardOption<unknown>, aim: CardAim): Row {
  const { keep, keepDice, box = "", lower, upper } = option;
  return {
    move: moveText(option),
    keep: keep ? diceCell(keep, keepDice) : "",
    box,
    [worthKey(aim)]: middleOf(option),
    lower,
    upper,
  };
}

export function moveStyle(aim: CardAim): Style & { omitted: string[] } {
  return { ...aimStyle(aim), omitted: ["keep", "box", "lower", "upper"] };
}

export function cardAdviceAnswer(advice: AnyCardAdvice): Answer {
  const isAdvice = Array.isArray(advice?.options) && "filled" in advice;
  checkResult("solveScorecard(card).advise", advice, isAdvice);
  const { options, rules, rerollsLeft } = advice;
  const count = options.filter(mayBeBest).length;
  const should = count > 1 ? WORDS.shouldPlayOrEquals : WORDS.shouldPlay;
  const verdict = isSettled(advice)
    ? WORDS.settled({ aim: aimWords(advice) })
    : should({ move: moveText(options[0]!), aim: aimWords(advice), count });
  const assumed = describeCard(advice);
  const dice = cellText(diceCell(advice.hand, rules.dieNames));
  const hand = (): string => WORDS.handWithRerolls({ dice, count: rerollsLeft });
  const table = (): Table => ({
    name: cardFileName(advice, "options", () => [hand()]),
    title: WORDS.optionsTitle({ hand: hand() }),
    subtitle: sentences(`${assumed}.`, verdict),
    rows: options.map((option) => (
      { ...moveColumns(option, advice), givesAway: middleOf(option.cost), best: mayBeBest(option) }
    )),
    ...moveStyle(advice),
    shown: OPTIONS_SHOWN,
  });
  return {
    table,
    report: () => [
      assumed,
      `${hand()}\n${verdict}`,
      shownPart({ ...table(), shown: options.length }),
    ],
  };
}
