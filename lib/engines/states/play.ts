/** How games go when the players follow habits, or best play. */
import { at } from "../../common/input_error.ts";
import { type OnProgress, progressIn, type ProgressOptions } from "../../common/progress.ts";
import { watchingRandom } from "../../common/users_functions.ts";
import type { Menu } from "../../graph/catalogue.ts";
import { type GameHabit, habitNames, readHabits } from "../../graph/habit.ts";
import { narrowed, type Settled } from "../../graph/narrow.ts";
import type { GameFacts, GameWorth, PlayFacts } from "../../graph/results.ts";
import { placeOfState } from "../../graph/routes.ts";
import { endingsOf, type GameEndings } from "./endings.ts";
import { PayoffTable, stabilityOf } from "./payoffs.ts";
import { type GameTally, tallyOf, type TallyOptions } from "./tally.ts";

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

/** `table` is of a game whose habits are already part of it. Some may be those of `best`. */
export function playedIn<State>(
  table: PayoffTable,
  game: GameFacts,
  habits: readonly GameHabit<State>[],
  best?: PayoffTable,
): GamePlay<State> {
  const facts = { ...game, ...stabilityOf([table, best]), habits: habitNames(habits) };
  return { ...table.worthAt(0), ...facts, ...courseOf<State>(table, facts) };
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
  const settle = (node: number, { player, moves }: Menu): Settled => {
    if (habits[player] === "best") return best.choiceAt(node, player);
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
  return playedIn(table, facts, habits, habits.includes("best") ? best : undefined);
}
