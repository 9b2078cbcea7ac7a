/** One player, who plays for the highest mean score or for a target. */
import { checkOptions } from "../../common/checks.ts";
import { progressOf, type ProgressOptions } from "../../common/progress.ts";
import { chanceOf, Fraction, sumFractions } from "../../exact/fraction.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { checkGame, cutOver, type GameRules, type RerollGame, rerollsBySeat } from "./game.ts";
import { type AnyScore, handWords, type Score } from "./kit.ts";
import type { Face } from "../../dice/cup/hand.ts";
import type { Lattice } from "./lattice.ts";
import { Match } from "./match.ts";
import { checkSteps, commonUnit, rerollSteps } from "./limits.ts";
import { compareScores, denoisedScore, isFiniteScore, isScorePart } from "./scores.ts";
import { anyRoll, playOut, type Starts, Turn, waysIn } from "./turn.ts";

/** How often a turn ends on a score. */
type ScoreRow<S = AnyScore> = { score: S; chance: Fraction };

/** A turn played alone, from before the first roll. */
export interface GameAlone<S = Score> {
  /** The rules that were assumed, defaults filled in. */
  rules: GameRules;
  /** The mean score: the highest possible, unless there is a target. Lists have none. */
  score?: Fraction;
  /** The score that is played for, if any. */
  target?: S;
  /** The chance to reach the target. */
  chance?: Fraction;
  /** The scores that this play ends on, lowest first. */
  distribution: ScoreRow<S>[];
  /** At least the chance that an explosion is cut off in the game, if there is one. */
  cut?: Fraction;
}

/**
 * The best mean score and its distribution or, given a `target`, the best chance to reach it.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const sum = { rerolls: 2, score: (faces: number[]) => faces.reduce((x, y) => x + y) };
 * deepEqual(`${gameAlone(sum).score}`, "70/3");
 * ```
 *
 * @throws {InputError} For a bad game, or for scores that are lists when there is no target.
 */
export function gameAlone<F = Face, S extends AnyScore = Score>(
  game: RerollGame<F, S>,
  options: { target?: AnyScore } & ProgressOptions = {},
): GameAlone<[S] extends [Score] ? Score : AnyScore> {
  checkOptions(options, ["target", "onProgress"]);
  const { target } = options;
  const checked = checkGame(game);
  const { rules } = checked;
  const lattice = new Match(checked).lattice(0);
  const solitaire = new Solitaire(lattice, rerollsBySeat(rules, 1)[0]!, target);
  const { value, distribution } = solitaire.play(anyRoll(lattice));
  progressOf(options)(1);
  const hasMean = distribution.every(({ score }) => isFiniteScore(score));
  const weighted = ({ score, chance }: ScoreRow): Fraction => chance.times(score as number);
  return {
    rules,
    ...hasMean && { score: sumFractions(distribution.map(weighted)) },
    ...target !== undefined && { target, chance: value },
    distribution,
    ...cutOver(checked, [solitaire.rerolls]),
  } as GameAlone<never>;
}

export class Solitaire {
  /** What each final hand is worth. */
  readonly #payoffs: Fraction[];
  /** The denominator of the payoffs. */
  readonly #unit: bigint;
  readonly #turn: Turn;
  readonly hasTarget: boolean;

  constructor(readonly lattice: Lattice, readonly rerolls: number, target?: AnyScore) {
    this.hasTarget = target !== undefined;
    this.#payoffs = target === undefined ? scoresAsPayoffs(lattice) : reaching(lattice, target);
    this.#unit = commonUnit(this.#payoffs);
    const ends = [this.#payoffs[0]!, this.#payoffs.at(-1)!].map((end) =>
      end.times(this.#unit).numerator
    );
    const largest = ends.reduce((sum, end) => sum + (end < 0n ? -end : end), 1n) *
      lattice.outcomes(rerolls);
    checkSteps(TERMS.thisGame(), rerolls * rerollSteps(lattice, largest));
    this.#turn = new Turn(lattice, largest);
  }

  #pay(): void {
    this.#payoffs.forEach(({ numerator, denominator }, hand) =>
      this.#turn.values.set(this.lattice.firstHand + hand, numerator * this.#unit / denominator)
    );
  }

  /** The value of each keep at the first reroll. */
  weigh(): (keep: number) => Fraction {
    this.#pay();
    if (this.rerolls > 0) this.#turn.weigh(this.rerolls, {});
    const total = this.#unit * this.lattice.outcomes(this.rerolls);
    return (keep) => {
      const worth = this.#turn.values.get(keep);
      return this.hasTarget ? chanceOf(worth, total) : new Fraction(worth, total);
    };
  }

  play(starts: Starts, locked?: number): { value: Fraction; distribution: ScoreRow[] } {
    const { lattice, rerolls } = this;
    const { firstHand, firstAt, levelOf } = lattice;
    this.#pay();
    const finishes = playOut(lattice, this.#turn.play(rerolls, { record: true, locked }), starts);
    const total = waysIn(starts) * lattice.outcomes(rerolls);
    const levels = [...new Set(levelOf)].map((level) => {
      const hand = firstAt[level]!;
      const count = finishes.reduce(
        (sum, { left, ways }) =>
          sum +
          lattice.outcomes(left) * ways.total(firstHand + hand, firstHand + firstAt[level + 1]!),
        0n,
      );
      return { hand, chance: chanceOf(count, total) };
    }).filter(({ chance }) => chance.numerator > 0n);
    return {
      value: sumFractions(levels.map(({ hand, chance }) => chance.times(this.#payoffs[hand]!))),
      distribution: levels.map(({ hand, chance }) => ({ score: lattice.scores[hand]!, chance })),
    };
  }
}

function scoresAsPayoffs(lattice: Lattice): Fraction[] {
  const odd = lattice.scores.findIndex((score) => !isFiniteScore(score));
  if (odd < 0) return lattice.scores.map((score) => Fraction.from(score as number));
  const hand = handWords(lattice.facesOf(lattice.firstHand + odd));
  throw ERRORS.noMeanScore({ hand, found: lattice.scores[odd] });
}

function reaching({ scores }: Lattice, target: AnyScore): Fraction[] {
  const areLists = Array.isArray(scores[0]);
  // Against lists, a number is a target for their first part.
  const aim = areLists && isScorePart(target) ? [target] : target;
  if (areLists ? !Array.isArray(aim) || !aim.every(isScorePart) : !isScorePart(aim)) {
    throw ERRORS.targetNotAScore({ found: target });
  }
  const [missed, reached] = [chanceOf(0), chanceOf(1)];
  return scores.map((score) => compareScores(score, denoisedScore(aim)) >= 0 ? reached : missed);
}
