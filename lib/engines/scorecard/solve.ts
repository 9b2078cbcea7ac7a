import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { TERMS as COMMON_TERMS } from "../../common/errors.ts";
import { at, InputError } from "../../common/input_error.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../../common/progress.ts";
import type { Hand } from "../../dice/cup/hand.ts";
import type { Bounds } from "../../exact/bounds.ts";
import { compareLists } from "../../exact/integers.ts";
import { optionsIn, type ScorecardAdvice } from "./advice.ts";
import { aimOf, type AimOptions, type CardAim, readRival, type Rival } from "./aim.ts";
import type { CheckedCard, Scorecard, ScorecardRules } from "./card.ts";
import { checkCard } from "./check_card.ts";
import { Chase } from "./chase.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type CardSoFar, type Filled, readFilled } from "./filled.ts";
import { CARD_HABITS, playOf, type ScorecardPlay } from "./play.ts";
import { CardSolution } from "./solution.ts";

export interface ScorecardOptions extends AimOptions, ProgressOptions {
  /** The points in the boxes that are filled already. Only the rest of the game is solved. */
  filled?: Filled;
}

/** Best play of a card. A total includes what is filled already. */
export interface SolvedScorecard<F = number> extends Bounds, CardAim {
  /** The positions between turns that were solved. */
  states: number;
  /** What was assumed. */
  filled: Filled;
  rules: ScorecardRules;
  /** Every distinct hand, in order of its faces. */
  hands(): F[][];
  /** Ranks every keep and box. `filled` is the whole card now. It and the aim are by default as solved. */
  advise(hand: Hand<F>, options?: ScorecardOptions & { rerollsLeft?: number }): ScorecardAdvice<F>;
  /** Each box's mean and more, for the `best` play or the `greedy`. It takes a few solves' time. */
  play(habit?: ScorecardPlay["habit"], options?: ProgressOptions): ScorecardPlay;
}

/**
 * Plays a whole card for the best mean total, to reach a target, or to beat an opponent.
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
  checkOptions(options, ["filled", "target", "opponent", "onProgress"]);
  const card = checkCard(game as Scorecard<never>);
  const start = readFilled(card, options.filled);
  const rival = readRival(card, options);
  const onProgress = progressOf(options);
  const solution = rival
    ? new Chase(card, start, rival, onProgress)
    : new CardSolution(card, start, onProgress);
  const plays = new Map<string, ScorecardPlay>();
  return {
    ...solution instanceof Chase ? solution.chance() : solution.total(),
    ...aimOf(rival),
    states: solution instanceof Chase ? solution.cases : solution.positions.count,
    filled: start.filled,
    rules: card.rules,
    hands(): F[][] {
      const { keeps, firstHand, cup } = card.sets;
      return keeps.slice(firstHand).sort(compareLists).map((places) => cup.facesOf(places) as F[]);
    },
    advise(hand, options = {}): ScorecardAdvice<F> {
      checkOptions(options, ["filled", "target", "opponent", "rerollsLeft", "onProgress"]);
      const soFar = options.filled === undefined ? start : readFilled(card, options.filled);
      const question = { card, soFar, rival: readRival(card, options) ?? rival, solution };
      return adviseOn(question, hand, options.rerollsLeft, progressOf(options)) as ScorecardAdvice<
        F
      >;
    },
    play(habit = "best", options = {}): ScorecardPlay {
      checkChoice("the habit", habit, CARD_HABITS);
      checkOptions(options, ["onProgress"]);
      if (solution instanceof Chase) {
        throw new InputError(
          "play is for the mean total; solve the card with no target or opponent for that",
        );
      }
      if (!plays.has(habit)) plays.set(habit, playOf(solution, habit, progressOf(options)));
      return plays.get(habit)!;
    },
  };
}

interface CardQuestion {
  card: CheckedCard;
  soFar: CardSoFar;
  rival?: Rival;
  solution?: CardSolution | Chase;
}

/** Checks the question first, and then solves what is left unless `solution` already covers it. */
export function adviseOn(
  { card, soFar, rival, solution }: CardQuestion,
  hand: Hand<unknown>,
  rerollsLeft: number = card.rules.rerolls,
  onProgress: OnProgress,
): ScorecardAdvice<unknown> {
  checkInteger(COMMON_TERMS.rerollsLeft(), rerollsLeft, 0, card.rules.rerolls);
  const node = card.sets.nodeOf(at(TERMS.hand(), () => card.reader.read(hand)));
  if (soFar.open === 0) throw ERRORS.cardFull();
  const turn = rival
    ? solution instanceof Chase && solution.turnAt(soFar, rival) ||
      new Chase(card, soFar, rival, onProgress).turnAt(soFar, rival)!
    : solution instanceof CardSolution && solution.turnAt(soFar) ||
      new CardSolution(card, soFar, onProgress).turnAt(soFar)!;
  return {
    ...optionsIn(card, turn, soFar, node, rerollsLeft),
    ...aimOf(rival),
    hand: card.sets.facesOf(node),
    rerollsLeft,
    filled: soFar.filled,
    rules: card.rules,
  };
}
