/** The doors to both solvers of whole games. A game that has `sees` goes to the one for secrets. */
import { checkOptions, notAFunction } from "../common/checks.ts";
import { InputError } from "../common/input_error.ts";
import {
  type OnProgress,
  progressIn,
  progressOf,
  type ProgressOptions,
  rising,
  stepOf,
} from "../common/progress.ts";
import { Adviser, type AskedTurn, type SecretAdvice } from "../engines/secrets/advice.ts";
import type { Profile } from "../engines/secrets/plans.ts";
import { type StrategyRow, strategyRows } from "../engines/secrets/rows.ts";
import {
  exactWorth,
  findPlans,
  type FoundPlans,
  habitProfile,
  inChances,
  type WalkedGame,
  walkGame,
} from "../engines/secrets/solve.ts";
import { PayoffTable } from "../engines/states/payoffs.ts";
import type { GameCourse, GamePlay } from "../engines/states/play.ts";
import { playOpen, type SolvedGame, solveOpen } from "../engines/states/solve.ts";
import { checkCloseness, type Closeness } from "../exact/equilibrium.ts";
import type { Fraction } from "../exact/fraction.ts";
import { choiceIn } from "../graph/graph.ts";
import { type GameHabit, habitNames } from "../graph/habit.ts";
import type { GameWorth } from "../graph/results.ts";
import {
  type CheckedRules,
  checkWholeGame,
  type GameOrMaker,
  type SecretGame,
  type WholeGame,
} from "../graph/rules.ts";
import { secretCourse } from "./secret_course.ts";

export interface SolveOptions extends Closeness, ProgressOptions {}

/**
 * A strategy for each player, and the advice at the start if that is a choice. For two opposed players,
 * the first's strategy is sure of `lower`, and the second's gives up no more than `upper`.
 */
export interface SolvedSecrets<State = unknown, View = unknown>
  extends SecretAdvice<State, View>, GameWorth, GameCourse<State> {
  hasSecrets: true;
  /** For each player, exactly what they could gain by playing otherwise while the rest do not. */
  regrets: Fraction[];
  /** What the mover should do and believe, from what they know alone. */
  advise(state: State, options?: AskedTurn<State>): SecretAdvice<State, View>;
  /** A row for each move of each turn whose view passes the test, made as it is read. */
  rows(test?: (view: View, player: number) => boolean): Iterable<StrategyRow<View>>;
  /** What the players get, given a habit for each. */
  play(habits: readonly GameHabit<View>[], options?: ProgressOptions): GamePlay<State>;
}

/**
 * Finds every state of a game, and best play.
 *
 * @throws {InputError} For rules that fail, with the state; a loop that cannot be solved; or a game past a limit.
 */
export function solveGame<State, View>(
  game: GameOrMaker<SecretGame<State, View>>,
  options?: SolveOptions,
): SolvedSecrets<State, View>;
export function solveGame<State>(
  game: GameOrMaker<WholeGame<State>>,
  options?: SolveOptions,
): SolvedGame<State>;
export function solveGame(
  given: GameOrMaker<WholeGame<unknown>>,
  options: SolveOptions = {},
): SolvedGame | SolvedSecrets {
  checkOptions(options, ["accuracy", "timeLimit", "onProgress"]);
  const closeness = checkCloseness(options);
  const onProgress = rising(progressOf(options));
  const game = checkWholeGame(given);
  if (game.sees) return solveSecrets(game, closeness, onProgress);
  // Its bounds are always as close as any accuracy that can be asked.
  if (options.timeLimit === undefined) return solveOpen(game, onProgress);
  throw new InputError(
    "a time limit is for a game with sees; any other is solved in full, or refused",
  );
}

/**
 * What each player gets, given a habit for each. Nothing is solved unless one is `best`.
 *
 * @throws {InputError} As `solveGame` does, and for a habit that fails, with the state.
 */
export function playGame<State, View>(
  game: GameOrMaker<SecretGame<State, View>>,
  habits: readonly GameHabit<NoInfer<View>>[],
  options?: ProgressOptions,
): GamePlay<State>;
export function playGame<State>(
  game: GameOrMaker<WholeGame<State>>,
  habits: readonly GameHabit<NoInfer<State>>[],
  options?: ProgressOptions,
): GamePlay<State>;
export function playGame(
  given: GameOrMaker<WholeGame<unknown>>,
  habits: readonly GameHabit<unknown>[],
  options: ProgressOptions = {},
): GamePlay {
  const onProgress = rising(progressIn(options));
  const game = checkWholeGame(given);
  if (!game.sees) return playOpen(game, habits, onProgress);
  const walked = walkGame(game, stepOf(onProgress, 0, 2));
  let found: FoundPlans | undefined;
  const played = playSecrets(
    walked,
    habits,
    () => found ??= plansFor(walked, checkCloseness({}), stepOf(onProgress, 1, 2)),
  );
  onProgress(1);
  return played;
}

function plansFor(
  game: WalkedGame,
  closeness: Required<Closeness>,
  onProgress: OnProgress,
): FoundPlans {
  return findPlans(game, closeness, (graph) => {
    const table = new PayoffTable(graph, onProgress);
    return (node, player) => table.choiceAt(node, player);
  }, onProgress);
}

function solveSecrets(
  game: CheckedRules,
  closeness: Required<Closeness>,
  onProgress: OnProgress,
): SolvedSecrets {
  const walked = walkGame(game, stepOf(onProgress, 0, 2));
  const found = plansFor(walked, closeness, stepOf(onProgress, 1, 2));
  const { histories, facts } = walked;
  const { profile, ...worth } = found;
  const adviser = new Adviser(histories, profile, facts);
  const { lower: _lower, upper: _upper, value: _value, ...opening } = choiceIn(histories.graph, 0)
    ? adviser.advise(game.start)
    : {} as SecretAdvice;
  onProgress(1);
  const { converged, isOneOfMany } = worth;
  return {
    ...opening,
    ...facts,
    ...worth,
    hasSecrets: true,
    ...secretCourse(histories, profile, {
      ...facts,
      converged,
      isOneOfMany,
      habits: Array(facts.players).fill("best"),
    }),
    advise: (state, options) => adviser.advise(state, options),
    rows(test = () => true): Iterable<StrategyRow> {
      if (typeof test !== "function") throw notAFunction("test", test);
      return { [Symbol.iterator]: () => strategyRows(histories, profile, test) };
    },
    play(habits, options): GamePlay {
      const onProgress = progressIn(options);
      const played = playSecrets(walked, habits, () => found);
      onProgress(1);
      return played;
    },
  };
}

function playSecrets(
  game: WalkedGame,
  habits: readonly GameHabit<unknown>[],
  best: () => FoundPlans,
): GamePlay {
  const profile = habitProfile(game, habits, (): Profile => best().profile);
  const { converged = true, isOneOfMany } = habits.includes("best") ? best() : {};
  const facts = { ...game.facts, converged, isOneOfMany, habits: habitNames(habits) };
  const worth = exactWorth(profile);
  return {
    ...facts.areChances ? inChances(worth) : worth,
    ...facts,
    ...secretCourse(game.histories, profile, facts),
  };
}
