import { checkInteger, checkKeys, checkName, notAFunction } from "../../common/checks.ts";
import { at } from "../../common/input_error.ts";
import {
  type OnProgress,
  progressIn,
  type ProgressOptions,
  rising,
  stepOf,
} from "../../common/progress.ts";
import { checkParameters, unsteady } from "../../common/users_functions.ts";
import { range } from "../../exact/integers.ts";
import { adviceAt, type GameAdvice, type GameFacts } from "./advice.ts";
import { AskedState } from "../../graph/asked.ts";
import { explore, type GameFlow } from "../../graph/explore.ts";
import { exploreDeep } from "./explosions.ts";
import type { Graph } from "../../graph/graph.ts";
import { PayoffTable } from "./payoffs.ts";
import {
  courseOf,
  type GameCourse,
  type GameHabit,
  type GamePlay,
  playedIn,
  playSolved,
  readHabits,
} from "./play.ts";
import type { Step } from "../../graph/steps.ts";
import { NOT_FOUND, type StateStore } from "../../graph/store.ts";
import { type StateRow, stateRowsOf } from "./rows.ts";

/** A game in which nothing is hidden. A state is plain data, and equal to another by content. */
export interface WholeGame<State> {
  name?: string;
  /** Default 1. */
  players?: number;
  start: State;
  /** What happens in a state. It must not change its argument. */
  next(state: State): Step<NoInfer<State>>;
}

/** Best play of a whole game, and the advice at its start. */
export interface SolvedGame<State = unknown> extends GameAdvice<State>, GameCourse<State> {
  /** A state that the start does not lead to is solved afresh, if the game could have it. */
  advise(state: State, options?: ProgressOptions): GameAdvice<State>;
  /** A row for each state that passes the test, the nearest to the start first, made as it is read. */
  rows(test?: (state: State) => boolean): Iterable<StateRow<State>>;
  /** What the players get, given a habit for each. */
  play(habits: readonly GameHabit<State>[], options?: ProgressOptions): GamePlay<State>;
}

/** A function of settings is given none. */
type GameOrMaker<State> = WholeGame<State> | ((settings: Record<never, never>) => WholeGame<State>);

const MAX_PLAYERS = 100;
const TRIAL_STATES = 200;

/**
 * Finds every state of a game, and best play in each.
 *
 * @throws {InputError} For rules that fail, with the state; a loop that cannot be solved; or a game past a limit.
 */
export function solveGame<State>(
  game: GameOrMaker<State>,
  options: ProgressOptions = {},
): SolvedGame<State> {
  const onProgress = rising(progressIn(options));
  const written = typeof game === "function" ? game({}) : game;
  const rules = checkRules(written);
  const { table, facts } = solveFrom(rules, written.start, onProgress);
  const stateRows = stateRowsOf(table);

  const solved: SolvedGame = {
    ...adviceAt(table, facts, 0),
    ...courseOf(table, { ...facts, habits: Array(facts.players).fill("best") }),
    advise(state, options): GameAdvice {
      const onProgress = rising(progressIn(options));
      const { store } = table.graph;
      const isKnown = at("the state", () => store.find(state)) !== NOT_FOUND;
      const meant = isKnown ? state : new AskedState(state).checked(store);
      const number = store.find(meant);
      if (number !== NOT_FOUND) return adviceAt(table, facts, number);
      const afresh = solveFrom(rules, meant, onProgress);
      return adviceAt(afresh.table, afresh.facts, 0);
    },
    rows(test = () => true): Iterable<StateRow> {
      if (typeof test !== "function") throw notAFunction("test", test);
      return { [Symbol.iterator]: () => stateRows(test) };
    },
    play: (habits, options) => playSolved(table, facts, habits, progressIn(options)),
  };
  return solved as SolvedGame<State>;
}

/**
 * What each player gets, given a habit for each. Only the states that the habits reach are visited,
 * unless one is `best`, for which the game is solved first.
 *
 * @throws {InputError} As `solveGame` does, and for a habit that fails, with the state.
 */
export function playGame<State>(
  game: GameOrMaker<State>,
  habits: readonly GameHabit<NoInfer<State>>[],
  options: ProgressOptions = {},
): GamePlay<State> {
  const onProgress = rising(progressIn(options));
  const written = typeof game === "function" ? game({}) : game;
  const rules = checkRules(written);
  const asked = readHabits(habits, rules.players);
  if (habits.includes("best")) {
    const { table, facts } = solveFrom(rules, written.start, stepOf(onProgress, 0, 2));
    return playSolved(table, facts, habits, stepOf(onProgress, 1, 2));
  }
  const { table, facts } = solveFrom({ ...rules, habits: asked }, written.start, onProgress);
  return playedIn(table, facts, habits);
}

/**
 * The same game from a later state, with as little as may be explored of what comes before it.
 *
 * @throws {InputError} If the game cannot have that state.
 */
export function gameFrom<State>(
  game: WholeGame<State>,
  state: State,
  onProgress: OnProgress,
): WholeGame<State> {
  const asked = new AskedState(state);
  const isEnough = (store: StateStore): boolean => asked.isSettledBy(store);
  const start = asked.checked(explore(checkRules(game), game.start, onProgress, isEnough).store);
  onProgress(1);
  return { ...game, start: start as State };
}

type NamedFlow = GameFlow & { name: string };

function checkRules<State>(game: WholeGame<State>): NamedFlow {
  checkKeys("a whole game", game, ["name", "description", "players", "start", "next"]);
  const { name = "Your game", players = 1, next } = game;
  checkName(name);
  if (typeof next !== "function") throw notAFunction("next", next);
  checkParameters("next", next, ["state"]);
  checkInteger("players", players, 1, MAX_PLAYERS);
  return { name, players, next: next.bind(game) as GameFlow["next"] };
}

function solveFrom(
  rules: NamedFlow,
  start: unknown,
  onProgress: OnProgress,
): { table: PayoffTable; facts: GameFacts } {
  const find = (): Graph => explore(rules, start, stepOf(onProgress, 0, 2));
  const trial = explore(rules, start, () => {}, ({ count }) => count > TRIAL_STATES);
  const graph = find();
  if (!beginsAs(graph, trial)) throw unsteady("the game");
  const table = new PayoffTable(
    graph.catalogue.cut ? exploreDeep(find) : graph,
    stepOf(onProgress, 1, 2),
  );
  onProgress(1);
  const { name, players } = rules;
  const { store, catalogue: { cut } } = table.graph;
  return {
    table,
    facts: {
      name,
      players,
      states: store.count,
      areChances: table.areChances,
      ...cut && { cut },
    },
  };
}

/** A variable that one function changes and another reads shows only in a second exploration. */
function beginsAs(graph: Graph, trial: Graph): boolean {
  const { rewards } = graph.catalogue;
  const isKept = (number: number): boolean => graph.store.find(trial.store.get(number)) === number;
  return trial.catalogue.rewards.every((payoffs, i) => `${payoffs}` === `${rewards[i]}`) &&
    range(0, trial.store.count - 1).every(isKept);
}
