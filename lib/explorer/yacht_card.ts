/** The scorecard that a question of the Yacht view is about. */
import { onceEach } from "../common/lists.ts";
import {
  type CheckedCard,
  entriesFor,
  type Scorecard,
  wildHands,
} from "../engines/scorecard/card.ts";
import { checkCard } from "../engines/scorecard/check_card.ts";
import { readFilled } from "../engines/scorecard/filled.ts";
import { sum } from "../exact/integers.ts";
import { SCORECARDS } from "../games/scorecards.ts";
import { ERRORS } from "./errors.ts";
import { EXAMPLES, isUnfinished, itemsOf, type QuestionOf } from "./question.ts";

export type CardName = keyof typeof SCORECARDS;

/** The points in each box that is filled. */
export type Written = Record<string, number>;

export type YachtChanges = Partial<QuestionOf<"yacht">>;

/** Only Yacht has a choice of rule for five alike. */
function scorecardOf({ card, fiveAlike }: QuestionOf<"yacht">): Scorecard {
  return {
    ...SCORECARDS[card as CardName],
    ...card === "yacht" && { fiveAlike: fiveAlike === "yes" },
  };
}

export function rulesKey({ card, fiveAlike }: QuestionOf<"yacht">): string {
  return `${card} ${fiveAlike}`;
}

export const cardOf: (question: QuestionOf<"yacht">) => CheckedCard = onceEach(
  rulesKey,
  (question) => checkCard(scorecardOf(question) as Scorecard<never>),
);

/** The points that a box can hold. */
export function possibleIn({ boxes, entries }: CheckedCard, box: string): string[] {
  const own = boxes.find(({ name }) => name === box)!.entries;
  return [...new Set(own.map((entry) => `${entries[entry]!.points}`))];
}

/** Whether the full house has points that only five alike can score. */
export function holdsFiveAlike(question: QuestionOf<"yacht">): boolean {
  const points = readWritten(question.filled)["full house"] ?? 0;
  return !possibleIn(cardOf({ ...question, fiveAlike: "no" }), "full house").includes(`${points}`);
}

/** What the dice on the page earn as a wild hand, if they are what scores these points. */
export function extraFor(question: QuestionOf<"yacht">, box: string, points: number): number {
  const card = cardOf(question);
  if (!card.wild || isUnfinished(question)) return 0;
  const { extra: _, ...boxes } = readWritten(question.filled);
  const { open, armed } = readFilled(card, boxes);
  const hand = card.sets.nodeOf(card.reader.read(itemsOf(question.dice))) - card.sets.firstHand;
  const scoresThem = entriesFor(card, open, hand).map((entry) => card.entries[entry]!)
    .some((entry) => card.rules.boxes[entry.box] === box && Number(entry.points) === points);
  return armed && scoresThem && wildHands(card, open).includes(hand) ? Number(card.wild.extra) : 0;
}

/** To write in an open box, with any `extra` for a wild hand. That ends the turn. */
export function scoring(
  question: QuestionOf<"yacht">,
  box: string,
  points: number,
  extra: number,
): YachtChanges {
  const written = { ...readWritten(question.filled), [box]: points };
  if (extra > 0) written.extra = (written.extra ?? 0) + extra;
  const { dice, left } = EXAMPLES.yacht;
  return { filled: writtenText(written), dice, left };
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
