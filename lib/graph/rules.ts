/** A whole game as its user writes it. */
import { checkInteger, checkKeys, checkName } from "../common/checks.ts";
import type { OnProgress } from "../common/progress.ts";
import { checkFunction, unsteady } from "../common/users_functions.ts";
import { range } from "../exact/integers.ts";
import { explore, type GameFlow } from "./explore.ts";
import type { Graph } from "./graph.ts";
import type { Step } from "./steps.ts";

/** A game in which everyone sees everything. A state is plain data, and equal to another by content. */
export interface WholeGame<State> {
  name?: string;
  /** Default 1. */
  players?: number;
  start: State;
  /** What happens in a state. It must not change its argument. */
  next(state: State): Step<NoInfer<State>>;
}

/** A game with secrets. A player knows their own moves, and each view that they have had, in order. */
export interface SecretGame<State, View> extends WholeGame<State> {
  /** What a player can see of a state, as plain data. */
  sees(state: State, player: number): View;
}

/** A function of settings is given none. */
export type GameOrMaker<Game> = Game | ((settings: Record<never, never>) => Game);

export interface CheckedRules extends GameFlow {
  name: string;
  start: unknown;
  sees?(state: unknown, player: number): unknown;
}

const MAX_PLAYERS = 100;
const TRIAL_STATES = 200;

export function checkWholeGame<State>(given: GameOrMaker<WholeGame<State>>): CheckedRules {
  const game = typeof given === "function" ? given({}) : given;
  checkKeys("a whole game", game, ["name", "description", "players", "start", "next", "sees"]);
  const { name = "Your game", players = 1, start, next, sees } = game as CheckedRules;
  checkName(name);
  checkInteger("players", players, 1, MAX_PLAYERS);
  const bound = <F>(key: string, rule: F, gets: string[]): F => {
    checkFunction(key, rule, gets);
    return rule.bind(game) as F;
  };
  const secrets = sees !== undefined && { sees: bound("sees", sees, ["state", "player"]) };
  return { name, players, start, next: bound("next", next, ["state"]), ...secrets };
}

/** Explores twice, the first time only a little. */
export function graphOf(game: CheckedRules, onProgress: OnProgress): Graph {
  const trial = explore(game, game.start, () => {}, ({ count }) => count > TRIAL_STATES);
  const graph = explore(game, game.start, onProgress);
  if (beginsAs(graph, trial)) return graph;
  throw unsteady("the game");
}

/** A variable that one function changes and another reads shows only in a second exploration. */
function beginsAs(graph: Graph, trial: Graph): boolean {
  const { rewards } = graph.catalogue;
  const isKept = (number: number): boolean => graph.store.find(trial.store.get(number)) === number;
  return trial.catalogue.rewards.every((payoffs, i) => `${payoffs}` === `${rewards[i]}`) &&
    range(0, trial.store.count - 1).every(isKept);
}
