/** How games go when the players follow habits, or best play. */
import { at, InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { type OnProgress, progressIn, type ProgressOptions } from "../../common/progress.ts";
import { counted } from "../../common/text.ts";
import { watchingRandom } from "../../common/users_functions.ts";
import { menuAt, narrowed } from "../../graph/graph.ts";
import { AskedHabit, type HabitOf } from "../../graph/habit.ts";
import { placeOfState } from "../../graph/routes.ts";
import type { GameFacts, PlayFacts } from "./advice.ts";
import { endingsOf, type GameEndings } from "./endings.ts";
import { type GameWorth, PayoffTable } from "./payoffs.ts";
import { type GameTally, tallyOf, type TallyOptions } from "./tally.ts";

/**
 * A function from a state and its open moves to a move, or to the chance of each. Or `best`, the moves
 * of best play as they are; or `counter`, the best moves for a player who knows the others' habits.
 */
export type GameHabit<State> = HabitOf<State> | "best" | "counter";

/** What can be asked of the games that some play leads to. */
export interface GameCourse<State = unknown> {
  /** The chance of each ending, and the mean number of decisions. */
  endings(options?: ProgressOptions): GameEndings;
  /** How many of the states in one game pass a test. A state counts each time that it comes up. */
  tally(test: (state: State) => unknown, options?: TallyOptions): GameTally;
}

/** What the players get from the start. */
export interface GamePlay<State = unknown> extends GameWorth, PlayFacts, GameCourse<State> {}

export function courseOf<State>(table: PayoffTable, facts: PlayFacts): GameCourse<State> {
  return {
    endings: (options) => endingsOf(table.played(), facts, progressIn(options)),
    tally: (test, options) => tallyOf(table.played(), facts, test, options),
  };
}

/** `table` is of a game whose habits are already part of it. */
export function playedIn<State>(
  table: PayoffTable,
  game: GameFacts,
  habits: readonly GameHabit<State>[],
): GamePlay<State> {
  const facts = {
    ...game,
    habits: habits.map((habit) => typeof habit === "function" ? "habit" : habit),
  };
  return { ...facts, ...table.worthAt(0), ...courseOf<State>(table, facts) };
}

/** The same for a solved game. */
export function playSolved<State>(
  best: PayoffTable,
  facts: GameFacts,
  habits: readonly GameHabit<State>[],
  onProgress: OnProgress,
): GamePlay<State> {
  const asked = readHabits(habits, facts.players);
  const { graph } = best;
  const settle = (node: number): ReturnType<AskedHabit["choose"]> | undefined => {
    const { player, moves } = menuAt(graph, node);
    if (habits[player] === "best") return best.bestEdges(node)[0]! - graph.firsts[node]!;
    const state = graph.owners[node]!;
    return at(
      () => placeOfState(graph, state),
      () => asked[player]?.choose(() => graph.store.getStrict(state), moves),
    );
  };
  const table = new PayoffTable(
    watchingRandom(() => narrowed(graph, settle)),
    onProgress,
    best.shared,
  );
  onProgress(1);
  return playedIn(table, facts, habits);
}

/** Has nothing in the place of `best` or `counter`. */
export function readHabits(habits: unknown, players: number): (AskedHabit | undefined)[] {
  if (!Array.isArray(habits) || habits.length !== players) {
    throw new InputError(
      `expected a list with a habit for each of ${counted(players, "player")}, found ${
        describe(habits)
      }`,
    );
  }
  return Array.from(habits, (habit, player) => {
    if (typeof habit === "function") return new AskedHabit(habit, player);
    if (habit === "best" || habit === "counter") return undefined;
    throw new InputError(
      `a habit is a function from a state to a move, "best" or "counter", found ${describe(habit)}`,
    );
  });
}
