/** How games go when the players follow habits, or best play. */
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import {
  type OnProgress,
  progressIn,
  type ProgressOptions,
  stepOf,
} from "../../common/progress.ts";
import { quoted } from "../../dice/outcome.ts";
import { Fraction } from "../../exact/fraction.ts";
import type { GameFacts } from "./advice.ts";
import { STATE_ERRORS, STATE_TERMS } from "./errors.ts";
import { thrownBy } from "./explore.ts";
import { END, type Graph, menuAt, narrowed } from "./graph.ts";
import { type GameWorth, PayoffTable } from "./payoffs.ts";
import { placeOfState } from "./routes.ts";
import { edgesIn, solvable, Valuation, type Worth } from "./valuation.ts";

/**
 * A function from a state and its open moves to a move. Or `best`, the moves of best play as they
 * are; or `counter`, the best moves for a player who knows the others' habits.
 */
export type GameHabit<State> = ((state: State, moves: string[]) => string) | "best" | "counter";

/** How games end. */
export interface GameEndings extends GameFacts {
  /** By the payoffs that `end` was given, the first player's lowest first. The bounds are on a chance. */
  endings: (Worth & { payoffs: Fraction[] })[];
  /** The mean number of choices of two or more moves, by all the players together. */
  decisions: Worth;
  /** For each player: `best`, `counter` or `habit`. */
  habits: string[];
}

/** What the players get from the start. */
export interface GamePlay extends GameWorth, GameFacts, Pick<GameEndings, "habits"> {
  endings(options?: ProgressOptions): GameEndings;
}

const MAX_ENDING_STEPS = 3e8;
/** Enough to catch a habit that picks at random, whose value would be that of one draw. */
const STATES_ASKED_TWICE = 2000;

export function playHabits<State>(
  best: PayoffTable,
  facts: GameFacts,
  given: readonly GameHabit<State>[],
  onProgress: OnProgress,
): GamePlay {
  checkHabits(given, facts.players);
  const graph = narrowed(best.graph, (node) => {
    const habit = given[menuAt(best.graph, node).player]!;
    if (habit === "counter") return undefined;
    return habit === "best" ? best.valuation.bestEdges(node)[0] : edgeBy(habit, best.graph, node);
  });
  const table = new PayoffTable(graph, onProgress, best.shared);
  onProgress(1);
  const habits = given.map((habit) => typeof habit === "function" ? "habit" : habit);
  return {
    ...facts,
    ...table.worthAt(0),
    habits,
    endings: (options) => ({ ...facts, ...endingsOf(table, progressIn(options)), habits }),
  };
}

function checkHabits(habits: unknown, players: number): void {
  if (!Array.isArray(habits) || habits.length !== players) {
    throw STATE_ERRORS.notHabits({ players, found: habits });
  }
  for (const habit of habits) {
    if (typeof habit === "function" || habit === "best" || habit === "counter") continue;
    throw STATE_ERRORS.notAHabit({ found: habit });
  }
}

function edgeBy<State>(
  habit: (state: State, moves: string[]) => string,
  graph: Graph,
  node: number,
): number {
  const { player, moves } = menuAt(graph, node);
  const state = graph.owners[node]!;
  let fault: InputError;
  try {
    const ask = (): string => habit(graph.store.get(state) as State, [...moves]);
    const found = ask();
    if (state < STATES_ASKED_TWICE && !Object.is(found, ask())) {
      throw STATE_ERRORS.randomHabit({ player });
    }
    const index = moves.indexOf(typeof found === "number" ? `${found}` : found);
    if (index >= 0) return graph.firsts[node]! + index;
    fault = STATE_ERRORS.moveNotOpen({ player, found, moves: moves.map(quoted) });
  } catch (error) {
    fault = thrownBy(STATE_TERMS.habitOf({ player }), error);
  }
  throw InputError.within(placeOfState(graph, state), fault);
}

export function endingsOf(
  { graph: open, valuation }: PayoffTable,
  onProgress: OnProgress,
): Pick<GameEndings, "endings" | "decisions"> {
  const graph = narrowed(open, (node) => valuation.bestEdges(node)[0]);
  const game = solvable(graph, true);
  const { rewards } = graph.catalogue;
  const ends = game.parts.order.filter((node) => graph.kinds[node] === END);
  const entries = [...new Set(ends.map((node) => graph.entries[node]!))];
  // One ending may have been written both as a number and as a fraction.
  const groups = [...groupBy(entries, (entry) => `${rewards[entry]}`).values()];
  if (groups.length * (edgesIn(game) + rewards.length) > MAX_ENDING_STEPS) {
    throw STATE_ERRORS.manyEndings({ count: groups.length });
  }
  const [never, surely] = [new Fraction(0), new Fraction(1)];
  const solve = (counted: readonly number[], step: number): Worth => {
    const amounts = rewards.map((_, entry) => counted.includes(entry) ? surely : never);
    const tally = { amounts, endsOnly: true, countsChoices: counted.length === 0 };
    const share = Math.min(1, 3 / groups.length);
    const options = { share, onProgress: stepOf(onProgress, step, groups.length + 1) };
    return new Valuation(game, [tally], options).worth(0);
  };
  const decisions = solve([], 0);
  const endings = groups.map((group, i) => ({
    payoffs: rewards[group[0]!]!,
    ...solve(group, i + 1),
  }));
  onProgress(1);
  return { endings: endings.sort((x, y) => x.payoffs[0]!.compare(y.payoffs[0]!)), decisions };
}
