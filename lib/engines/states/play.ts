/** How games go when the players follow habits, or best play. */
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { describe } from "../../common/phrases.ts";
import {
  type OnProgress,
  progressIn,
  type ProgressOptions,
  stepOf,
} from "../../common/progress.ts";
import { counted } from "../../common/text.ts";
import { Asker, asSecond, checkParameters } from "../../common/users_functions.ts";
import { quoted } from "../../dice/outcome.ts";
import { asChances, type Bounds } from "../../exact/bounds.ts";
import { Fraction } from "../../exact/fraction.ts";
import type { GameFacts } from "./advice.ts";
import { thrownBy } from "../../graph/explore.ts";
import { END, type Graph, menuAt, narrowed } from "../../graph/graph.ts";
import { type GameWorth, PayoffTable } from "./payoffs.ts";
import { placeOfState } from "../../graph/routes.ts";
import { hasGains } from "./stakes.ts";
import { type GameEnding, wholePayoffs } from "./totals.ts";
import { edgesIn, type Solvable, solvable, Valuation } from "./valuation.ts";

/**
 * A function from a state and its open moves to a move. Or `best`, the moves of best play as they
 * are; or `counter`, the best moves for a player who knows the others' habits.
 */
export type GameHabit<State> = ((state: State, moves: string[]) => string) | "best" | "counter";

/** How games end. */
export interface GameEndings extends GameFacts {
  /** By whole payoffs, gains included, the first player's lowest first. The bounds are on a chance. */
  endings: GameEnding[];
  /** At least the chance of all the payoffs that are too rare to list, if there may be any. */
  beyond?: Fraction;
  /** The mean number of choices of two or more moves, by all the players together. */
  decisions: Bounds;
  /** For each player: `best`, `counter` or `habit`. */
  habits: string[];
}

/** What the players get from the start. */
export interface GamePlay extends GameWorth, GameFacts, Pick<GameEndings, "habits"> {
  endings(options?: ProgressOptions): GameEndings;
}

const MAX_ENDING_STEPS = 3e8;

export function playHabits<State>(
  best: PayoffTable,
  facts: GameFacts,
  given: readonly GameHabit<State>[],
  onProgress: OnProgress,
): GamePlay {
  checkHabits(given, facts.players);
  const askers = given.map((_, player) => new Asker(`the habit of player ${player}`));
  const graph = narrowed(best.graph, (node) => {
    const { player } = menuAt(best.graph, node);
    const habit = given[player]!;
    if (habit === "counter") return undefined;
    if (habit === "best") return best.valuation.bestEdges(node)[0];
    return edgeBy(habit, askers[player]!, best.graph, node);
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
    throw new InputError(
      `play takes a list with a habit for each of ${counted(players, "player")}, found ` +
        `${describe(habits)}`,
    );
  }
  for (const habit of habits) {
    if (typeof habit === "function") checkParameters("a habit", habit, ["state", "moves"]);
    else if (habit !== "best" && habit !== "counter") {
      throw new InputError(
        'a habit is a function from a state to a move, "best" or "counter", found ' +
          `${describe(habit)}`,
      );
    }
  }
}

function edgeBy<State>(
  habit: (state: State, moves: string[]) => string,
  asker: Asker,
  graph: Graph,
  node: number,
): number {
  const { player, moves } = menuAt(graph, node);
  const state = graph.owners[node]!;
  let fault: InputError;
  try {
    const found = asker.ask(() =>
      habit(graph.store.getStrict(state) as State, asSecond(habit, "the open moves", [...moves]))
    );
    const index = moves.indexOf(typeof found === "number" ? `${found}` : found);
    if (index >= 0) return graph.firsts[node]! + index;
    fault = new InputError(
      `the habit of player ${player} chose ${describe(found)}, but the open moves are ` +
        `${moves.map(quoted).join(", ")}`,
    );
  } catch (error) {
    fault = thrownBy(asker.name, error);
  }
  throw InputError.within(placeOfState(graph, state), fault);
}

export function endingsOf(
  { graph: open, valuation }: PayoffTable,
  onProgress: OnProgress,
): Pick<GameEndings, "endings" | "beyond" | "decisions"> {
  const game = solvable(narrowed(open, (node) => valuation.bestEdges(node)[0]), true);
  const nothing = open.catalogue.rewards.map(() => new Fraction(0));
  const counting = { amounts: nothing, countsChoices: true };
  const decisions = new Valuation(game, [counting], { onProgress: stepOf(onProgress, 0, 2) }).worth(
    0,
  );
  const onEndings = stepOf(onProgress, 1, 2);
  const { endings, beyond } = hasGains(open) || open.catalogue.cut
    ? wholePayoffs(game, onEndings)
    : endPayoffs(game, onEndings);
  onProgress(1);
  return {
    endings: endings.sort((x, y) => x.payoffs[0]!.compare(y.payoffs[0]!)),
    ...beyond && { beyond },
    decisions,
  };
}

/** With no gains, each ending is a game of its own that pays 1, and so is exact even in a loop. */
function endPayoffs(game: Solvable, onProgress: OnProgress): ReturnType<typeof wholePayoffs> {
  const { kinds, entries, catalogue: { rewards } } = game.graph;
  const ends = game.parts.order.filter((node) => kinds[node] === END);
  // One ending may have been written both as a number and as a fraction.
  const groups = [
    ...groupBy(new Set(ends.map((node) => entries[node]!)), (entry) => `${rewards[entry]}`)
      .values(),
  ];
  if (groups.length * (edgesIn(game) + rewards.length) > MAX_ENDING_STEPS) {
    return wholePayoffs(game, onProgress);
  }
  const [never, surely] = [new Fraction(0), new Fraction(1)];
  const share = Math.min(1, 3 / groups.length);
  const endings = groups.map((group, i) => {
    const amounts = rewards.map((_, entry) => group.includes(entry) ? surely : never);
    const options = { share, onProgress: stepOf(onProgress, i, groups.length) };
    const tally = { amounts, endsOnly: true };
    return {
      payoffs: rewards[group[0]!]!,
      ...asChances(new Valuation(game, [tally], options).worth(0)),
    };
  });
  return { endings };
}
