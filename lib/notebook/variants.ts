/** Telling one solved game from another. */
import type { AnyStrategy } from "../answers/reroll/every_deal.ts";
import { type Subject, subjectOf } from "../answers/reroll/subject.ts";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";

/** Refuses anything but a strategy, such as the plain table that is easily mistaken for one. */
export function checkStrategy(strategy: AnyStrategy): Subject {
  if (typeof strategy?.keep === "function") return subjectOf(strategy);
  throw new InputError(
    `expected the result of dicePokerStrategy or gameStrategy, found ${describe(strategy)}`,
  );
}

/** Several sets of rules in words, or nothing if they are the `usual` ones. */
export function unlessUsual(subjects: readonly Subject[], usual: readonly string[]): string[] {
  const words = subjects.map(({ description }) => description).join(" v ");
  return words === usual.join(" v ") ? [] : [words];
}
