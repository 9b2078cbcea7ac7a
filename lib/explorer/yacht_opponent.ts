/** The opponent's card in the Yacht view. Advice needs only its open boxes and a sum or two. */
import type { CardSoFar } from "../engines/scorecard/filled.ts";
import { Fraction } from "../exact/fraction.ts";
import { sum } from "../exact/integers.ts";
import type { QuestionOf } from "./question.ts";
import { cardOf, possibleIn, type YachtChanges } from "./yacht_card.ts";

type YachtQuestion = QuestionOf<"yacht">;

export function theirBoxes({ theirOpen }: YachtQuestion): string[] {
  return theirOpen.split(",").filter(Boolean);
}

/** Whether they may still add to the sum for the bonus. If not, their total tells all. */
export function needsUpper(question: YachtQuestion): boolean {
  return cardOf(question).rules.bonus!.boxes.some((box) => theirBoxes(question).includes(box));
}

/** Whether their box for five alike is filled, in a game where its points earn extras. */
export function mayHaveExtras(question: YachtQuestion): boolean {
  const { wild, rules } = cardOf(question);
  return wild !== undefined && !theirBoxes(question).includes(rules.boxes[wild.box]!);
}

function pointsIn(text: string): number | undefined {
  return /^\s*\d{1,4}\s*$/.test(text) ? Number(text) : undefined;
}

/** Nothing, while a sum that it needs is missing, or is more than their boxes can hold. */
export function theirCard(question: YachtQuestion): CardSoFar | undefined {
  const card = cardOf(question);
  const { boxes, bonus } = card.rules;
  const total = pointsIn(question.theirTotal);
  const upper = needsUpper(question) ? pointsIn(question.theirUpper) : 0;
  if (total === undefined || upper === undefined) return undefined;
  const points = total - (upper >= bonus!.at ? bonus!.points : 0);
  const filled = boxes.filter((box) => !theirBoxes(question).includes(box));
  const mostIn = (some: readonly string[]): number =>
    sum(some.map((box) => Number(possibleIn(card, box).at(-1))));
  const armed = mayHaveExtras(question) && question.theirExtras === "yes";
  const most = mostIn(filled) + bonus!.points +
    (armed ? Number(card.wild!.extra) * filled.length : 0);
  if (
    points < upper || points > most ||
    upper > mostIn(filled.filter((box) => bonus!.boxes.includes(box)))
  ) return undefined;
  return {
    open: sum(theirBoxes(question).map((box) => 2 ** boxes.indexOf(box))),
    total: Math.min(upper, bonus!.at),
    armed,
    filled: {},
    points: new Fraction(points),
  };
}

/** When they write in one of their open boxes. Their card must be whole. */
export function theirScoring(question: YachtQuestion, box: string, points: number): YachtChanges {
  const { wild, rules: { boxes, bonus } } = cardOf(question);
  const before = Number(question.theirUpper);
  const isUpper = bonus!.boxes.includes(box);
  const earned = isUpper && before < bonus!.at && before + points >= bonus!.at ? bonus!.points : 0;
  return {
    theirOpen: theirBoxes(question).filter((other) => other !== box).join(),
    theirTotal: `${Number(question.theirTotal) + points + earned}`,
    ...isUpper && { theirUpper: `${before + points}` },
    ...wild && box === boxes[wild.box] && { theirExtras: points > 0 ? "yes" : "no" },
  };
}
