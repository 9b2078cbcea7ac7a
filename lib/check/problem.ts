/** A contest problem, as the checker needs it. */
import type { Passage } from "../answers/answer.ts";
import type { SlipName } from "./words.ts";
import type { Judged } from "./learner.ts";

/** Draws a whole number from `least` to `most`. */
export type Draw = (least: number, most: number) => number;

/** Whether a program with some slip would print `output`, which is tidy. */
export type Slip<Case> = (each: Case, output: string) => boolean;

/** Every `Case` that it makes is within the real judge's limits. */
export interface Problem<Case> {
  judged: Judged;
  /** The official samples, then those that catch the slips, with the largest last. */
  chosen: readonly Case[];
  /** None if the chosen cases are all that there are. */
  random?(draw: Draw): Case;
  /** Cases that are a little simpler than this one, the boldest change first. */
  simpler(each: Case): Iterable<Case>;
  input(each: Case): string;
  /** The right output, tidy. */
  answer(each: Case): string;
  /** Output without what the judge ignores. */
  tidy(output: string): string;
  slips: Partial<Record<SlipName, Slip<Case>>>;
  /** Why the answer is right where `output` is not. */
  explain(each: Case, output: string): Passage[];
}
