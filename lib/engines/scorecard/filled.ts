/** A card part of the way through a game. */
import { ERRORS as COMMON_ERRORS } from "../../common/errors.ts";
import { at, refusal, type Words } from "../../common/input_error.ts";
import { looseName, printable } from "../../common/text.ts";
import { type Fraction, sumFractions } from "../../exact/fraction.ts";
import { range, sum } from "../../exact/integers.ts";
import { isRecord } from "../../exact/values.ts";
import type { CardEntry, CheckedCard } from "./card.ts";
import { checkPoints } from "./check_card.ts";
import { ERRORS, TERMS } from "./errors.ts";

/** The points in each box that is filled. `extra` is those from further wild hands. */
export type Filled = Readonly<Record<string, number | Fraction>>;

/** All that matters to the rest of a game. */
export interface Standing {
  /** A bit for each box that is open. */
  open: number;
  /** The points towards the bonus, as far as its mark. */
  total: number;
  /** Whether a wild hand earns the extra. */
  armed: boolean;
}

export interface CardSoFar extends Standing {
  /** As it was given, under the boxes' own names and in their order. */
  filled: Filled;
  /** All that is written, without the bonus. */
  points: Fraction;
}

const EXTRA = "extra";
const MAX_LISTED = 30;

/** @throws {InputError} For a box that is not there, or points that it cannot score. */
export function readFilled(card: CheckedCard, given: unknown = {}): CardSoFar {
  if (!isRecord(given)) throw refusal("filled must be an object", given);
  const names = [...card.rules.boxes, ...card.wild ? [EXTRA] : []];
  const written = new Map<number, unknown>();
  for (const [key, points] of Object.entries(given)) {
    const box = names.map(looseName).indexOf(looseName(key));
    const choices = names.map(printable);
    if (box < 0) throw COMMON_ERRORS.choice({ name: TERMS.aBox(), choices, found: key });
    if (written.has(box)) throw ERRORS.boxTwice({ box: names[box] });
    if (points !== undefined) written.set(box, points);
  }
  const boxes = [...written.keys()].sort((x, y) => x - y);
  const pointsIn = (box: number): Fraction =>
    at(TERMS.box({ box: names[box] }), () => checkPoints(written.get(box)));
  const extra = card.boxes.length;
  const entries = boxes.filter((box) => box < extra).map((box) =>
    entryIn(card, box, pointsIn(box))
  );
  if (written.has(extra)) checkExtra(card, entries, pointsIn(extra));
  return {
    open: entries.reduce((open, { box }) => open ^ 1 << box, 2 ** card.boxes.length - 1),
    total: Math.min(card.bonus.at, sum(entries.map(({ counts }) => counts))),
    armed: entries.some(({ arms }) => arms),
    filled: Object.fromEntries(boxes.map((box) => [names[box], written.get(box)])) as Filled,
    points: sumFractions(boxes.map(pointsIn)),
  };
}

function entryIn({ boxes, entries }: CheckedCard, box: number, points: Fraction): CardEntry {
  const own = boxes[box]!.entries.map((entry) => entries[entry]!);
  const entry = own.find((each) => each.points.compare(points) === 0);
  if (entry) return entry;
  const possible = listed(own.map((each) => each.points));
  throw ERRORS.cannotScore({ box: boxes[box]!.name, found: points, points: possible });
}

function checkExtra({ wild }: CheckedCard, entries: readonly CardEntry[], points: Fraction): void {
  const most = entries.some(({ arms }) => arms) ? entries.length - 1 : 0;
  const possible = range(0, most).map((count) => wild!.extra.times(count));
  if (possible.some((each) => each.compare(points) === 0)) return;
  throw ERRORS.extraPoints({ found: points, points: listed(possible) });
}

function listed(points: readonly Fraction[]): Words {
  if (points.length <= MAX_LISTED) return points.join(", ");
  return TERMS.andSoOn({ first: points.slice(0, 3), last: points.at(-1) });
}
