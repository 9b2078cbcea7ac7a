/** The scorecard that a question of the Yacht view is about. */
import { checkCard, type CheckedCard, type Scorecard } from "../engines/scorecard/card.ts";
import { sum } from "../exact/integers.ts";
import { SCORECARDS } from "../games/scorecards.ts";
import { ERRORS } from "./errors.ts";
import type { QuestionOf } from "./question.ts";

export type CardName = keyof typeof SCORECARDS;

/** The points in each box that is filled. */
export type Written = Record<string, number>;

const checked = new Map<string, CheckedCard>();

export function cardOf({ card }: QuestionOf<"yacht">): CheckedCard {
  if (!checked.has(card)) {
    checked.set(card, checkCard(SCORECARDS[card as CardName] as Scorecard<never>));
  }
  return checked.get(card)!;
}

/** Reads `ones:3,full house:25`. */
export function readWritten(filled: string): Written {
  const entries = filled.split(",").filter(Boolean).map((item) => {
    const [, box, points] = /^([a-z ]+):(\d+)$/.exec(item) ?? [];
    if (!box) throw ERRORS.badFilled({ found: item });
    return [box, Number(points)];
  });
  return Object.fromEntries(entries);
}

export function writtenText(written: Written): string {
  return Object.entries(written).map(([box, points]) => `${box}:${points}`).join();
}

/** The points towards the bonus, and all the points with the bonus. */
export function totalsOf(question: QuestionOf<"yacht">): { upper: number; total: number } {
  const written = readWritten(question.filled);
  const bonus = cardOf(question).rules.bonus!;
  const upper = sum(bonus.boxes.map((box) => written[box] ?? 0));
  return { upper, total: sum(Object.values(written)) + (upper >= bonus.at ? bonus.points : 0) };
}
