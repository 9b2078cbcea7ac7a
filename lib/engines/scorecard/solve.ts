import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { TERMS as COMMON_TERMS } from "../../common/errors.ts";
import { at } from "../../common/input_error.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../../common/progress.ts";
import type { Hand } from "../../dice/cup/hand.ts";
import type { Bounds } from "../../exact/bounds.ts";
import { compareLists } from "../../exact/integers.ts";
import { adviceFor, type ScorecardAdvice } from "./advice.ts";
import { checkCard, type CheckedCard, type Scorecard, type ScorecardRules } from "./card.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type CardSoFar, type Filled, readFilled } from "./filled.ts";
import { CARD_HABITS, playOf, type ScorecardPlay } from "./play.ts";
import { CardSolution } from "./solution.ts";

export interface ScorecardOptions extends ProgressOptions {
  /** The points in the boxes that are filled already. Only the rest of the game is solved. */
  filled?: Filled;
}

/** Best play of a card. Its bounds are on the mean final total, with what is filled already. */
export interface SolvedScorecard<F = number> extends Bounds {
  /** The positions between turns that were solved. */
  states: number;
  /** What was assumed. */
  filled: Filled;
  rules: ScorecardRules;
  /** Every distinct hand, in order of its faces. */
  hands(): F[][];
  /** Ranks every keep and box. `filled` is the whole card now, by default as it was solved. */
  advise(hand: Hand<F>, options?: ScorecardOptions & { rerollsLeft?: number }): ScorecardAdvice<F>;
  /** Each box's mean and more, for the `best` play or the `greedy`. It takes a few solves' time. */
  play(habit?: ScorecardPlay["habit"], options?: ProgressOptions): ScorecardPlay;
}

/**
 * Plays a whole card for the best mean total.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const boxes = { high: ([face]: number[]) => face!, low: ([face]: number[]) => 7 - face! };
 * const solved = solveScorecard({ dice: 1, rerolls: 0, boxes });
 * deepEqual(solved.lower.toFixed(6), "8.500000");
 * deepEqual(solved.advise([2]).options[0]!.box, "low");
 * ```
 *
 * @throws {InputError} For a bad card, points that a box cannot score, or a card that is too large.
 */
export function solveScorecard<F = number>(
  game: Scorecard<F>,
  options: ScorecardOptions = {},
): SolvedScorecard<F> {
  checkOptions(options, ["filled", "onProgress"]);
  const card = checkCard(game as Scorecard<never>);
  const start = readFilled(card, options.filled);
  const solution = new CardSolution(card, start, progressOf(options));
  const plays = new Map<string, ScorecardPlay>();
  return {
    ...solution.total(),
    states: solution.positions.count,
    filled: start.filled,
    rules: card.rules,
    hands(): F[][] {
      const { keeps, firstHand, cup } = card.sets;
      return keeps.slice(firstHand).sort(compareLists).map((places) => cup.facesOf(places) as F[]);
    },
    advise(hand, options = {}): ScorecardAdvice<F> {
      checkOptions(options, ["filled", "rerollsLeft", "onProgress"]);
      const soFar = options.filled === undefined ? start : readFilled(card, options.filled);
      const { rerollsLeft } = options;
      return adviseOn(
        { card, soFar, solution },
        hand,
        rerollsLeft,
        progressOf(options),
      ) as ScorecardAdvice<F>;
    },
    play(habit = "best", options = {}): ScorecardPlay {
      checkChoice("the habit", habit, CARD_HABITS);
      checkOptions(options, ["onProgress"]);
      if (!plays.has(habit)) plays.set(habit, playOf(solution, habit, progressOf(options)));
      return plays.get(habit)!;
    },
  };
}

/** Checks the question first, and then solves what is left unless `solution` already covers it. */
export function adviseOn(
  { card, soFar, solution }: { card: CheckedCard; soFar: CardSoFar; solution?: CardSolution },
  hand: Hand<unknown>,
  rerollsLeft: number = card.rules.rerolls,
  onProgress: OnProgress,
): ScorecardAdvice<unknown> {
  checkInteger(COMMON_TERMS.rerollsLeft(), rerollsLeft, 0, card.rules.rerolls);
  const node = card.sets.nodeOf(at(TERMS.hand(), () => card.reader.read(hand)));
  if (soFar.open === 0) throw ERRORS.cardFull();
  const isCovered = solution?.positions.stageOf(soFar) !== undefined;
  const solved = isCovered ? solution! : new CardSolution(card, soFar, onProgress);
  return adviceFor(solved, soFar, node, rerollsLeft);
}
