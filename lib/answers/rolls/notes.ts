/** What every answer about dice owes its reader: how notation was read, and what was cut off. */
import { printable } from "../../common/text.ts";
import { cutKey } from "../../dice/roll.ts";
import { type Fraction, greatestBy } from "../../exact/fraction.ts";
import { sentences } from "../answer.ts";
import { percent } from "../cells.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

/** A die, or the listing of one. */
export interface Noted {
  readonly name?: string;
  readonly reading?: string;
  readonly cut?: Fraction;
}

const MAX_READINGS = 8;
/** Rarer than 1 in this, a percentage is mostly zeros. */
const RARE = 10_000n;
const RAREST = 10n ** 15n;

/** A chance that may be tiny, in a few words. */
export function rareChance(chance: Fraction): string {
  const count = chance.denominator / chance.numerator;
  if (count < RARE) return percent(chance);
  if (count > RAREST) return WORDS.underOneIn({ count: RAREST });
  return WORDS[chance.numerator === 1n ? "oneIn" : "aboutOneIn"]({ count });
}

/** For an answer that rolls all of `dice`. Empty if nothing was cut. */
export function cutNote(dice: readonly Noted[]): string {
  const { cut } = cutKey(dice);
  return cut ? WORDS.cut({ chance: rareChance(cut) }) : "";
}

/** For several answers side by side, each with its own cut. */
export function mostCutNote(answers: readonly Noted[]): string {
  const cuts = answers.flatMap((answer) => cutKey([answer]).cut ?? []);
  if (cuts.length === 0) return "";
  const most = greatestBy(cuts, (cut) => cut);
  return WORDS.mostCut({ chance: rareChance(most) });
}

/** Such as `4d6kh3: roll four d6, keep the highest three and add them up.` */
export function readingNote(dice: readonly Noted[]): string {
  const all = dice.flatMap(({ name = GENERAL_WORDS.aRoll(), reading }) =>
    reading ? [`${printable(name)}: ${reading}.`] : []
  );
  const readings = [...new Set(all)];
  const count = readings.length - MAX_READINGS;
  return sentences(...readings.slice(0, MAX_READINGS), count > 0 && WORDS.moreReadings({ count }));
}

/** Both notes, for an answer that rolls all of `dice`. */
export function diceNotes(dice: readonly Noted[]): string {
  return sentences(readingNote(dice), cutNote(dice));
}

/** Rows that carry a result's cut into their CSV. On screen, a note gives it. */
export function withCut<T>(rows: readonly T[], { cut }: Noted): { rows: T[]; omitted: string[] } {
  return { rows: rows.map((row) => ({ ...row, ...cut && { cut } })), omitted: ["cut"] };
}
