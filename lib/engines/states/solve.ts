import { notAFunction } from "../../common/checks.ts";
import { at } from "../../common/input_error.ts";
import {
  type OnProgress,
  progressIn,
  type ProgressOptions,
  rising,
  stepOf,
} from "../../common/progress.ts";
import { AskedState } from "../../graph/asked.ts";
import { explore } from "../../graph/explore.ts";
import { type GameHabit, readHabits } from "../../graph/habit.ts";
import type { GameFacts } from "../../graph/results.ts";
import { type CheckedRules, graphOf } from "../../graph/rules.ts";
import { NOT_FOUND, type StateStore } from "../../graph/store.ts";
import { adviceAt, type GameAdvice } from "./advice.ts";
import { exploreDeep } from "./explosions.ts";
import { solveNearby } from "./nearby.ts";
import { PayoffTable, stabilityOf } from "./payoffs.ts";
import { courseOf, type GameCourse, type GamePlay, playedIn, playSolved } from "./play.ts";
import { ROUGH_ROWS, type StateRow, StateRows } from "./rows.ts";

/** Best play of a whole game, and the advice at its start. */
export interface SolvedGame<State = unknown> extends GameAdvice<State>, GameCourse<State> {
  /** A state that the start does not lead to is solved when it is asked for, if the game could have it. */
  advise(state: State, options?: ProgressOptions): GameAdvice<State>;
  /** A row for each state that passes the test, the nearest to the start first, made as it is read. */
  rows(test?: (state: State) => boolean): Iterable<StateRow<State>>;
  [ROUGH_ROWS]: StateRows["rough"];
  /** What the players get, given a habit for each. */
  play(habits: readonly GameHabit<State>[], options?: ProgressOptions): GamePlay<State>;
}

/** Finds every state of a game, and best play in each. */
export function solveOpen(game: CheckedRules, onProgress: OnProgress): SolvedGame {
  const { table, facts } = solveWhole(game, onProgress);
  const stateRows = new StateRows(table);

  return {
    ...adviceAt(table, facts, 0),
    ...courseOf(table, {
      ...facts,
      ...stabilityOf([table]),
      habits: Array(facts.players).fill("best"),
    }),
    advise(state, options): GameAdvice {
      const onProgress = rising(progressIn(options));
      const { store } = table.graph;
      const isKnown = at("the state", () => store.find(state)) !== NOT_FOUND;
      const meant = isKnown ? state : new AskedState(state).checked(store);
      const number = store.find(meant);
      if (number !== NOT_FOUND) return adviceAt(table, facts, number);
      const nearby = solveNearby(table, { ...game, start: meant });
      if (nearby) return adviceAt(nearby, { ...facts, areChances: nearby.areChances }, 0);
      const afresh = solveWhole({ ...game, start: meant }, onProgress);
      return adviceAt(afresh.table, afresh.facts, 0);
    },
    rows(test = () => true): Iterable<StateRow> {
      if (typeof test !== "function") throw notAFunction("test", test);
      return { [Symbol.iterator]: () => stateRows.exact(test) };
    },
    [ROUGH_ROWS]: (test) => stateRows.rough(test),
    play: (habits, options) => playSolved(table, facts, habits, progressIn(options)),
  };
}

/** Visits only the states that the habits reach, unless one is `best`. */
export function playOpen(
  game: CheckedRules,
  habits: readonly GameHabit<unknown>[],
  onProgress: OnProgress,
): GamePlay {
  const asked = readHabits(habits, game.players);
  if (habits.includes("best")) {
    const { table, facts } = solveWhole(game, stepOf(onProgress, 0, 2));
    return playSolved(table, facts, habits, stepOf(onProgress, 1, 2));
  }
  const { table, facts } = solveWhole({ ...game, habits: asked }, onProgress);
  return playedIn(table, facts, habits);
}

/**
 * The same game from a later state, with as little as may be explored of what comes before it.
 *
 * @throws {InputError} If the game cannot have that state.
 */
export function gameFrom(game: CheckedRules, state: unknown, onProgress: OnProgress): CheckedRules {
  const asked = new AskedState(state);
  const isEnough = (store: StateStore): boolean => asked.isSettledBy(store);
  const start = asked.checked(explore(game, game.start, onProgress, isEnough).store);
  onProgress(1);
  return { ...game, start };
}

function solveWhole(
  game: CheckedRules,
  onProgress: OnProgress,
): { table: PayoffTable; facts: GameFacts } {
  const onExploring = stepOf(onProgress, 0, 2);
  const found = graphOf(game, onExploring);
  const graph = found.catalogue.cut
    ? exploreDeep(() => explore(game, game.start, onExploring))
    : found;
  const table = new PayoffTable(graph, stepOf(onProgress, 1, 2));
  onProgress(1);
  const { name, players } = game;
  const { store, catalogue: { cut } } = graph;
  return {
    table,
    facts: { name, players, states: store.count, areChances: table.areChances, ...cut && { cut } },
  };
}
