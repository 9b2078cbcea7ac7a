/** What one state is worth, and if there is a choice in it, every move. */
import { type Bounds, costAgainst } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { CHOICE, edgesOf, GAIN, type Graph, menuAt, moveName } from "../../graph/graph.ts";
import type { GameWorth, PayoffTable } from "./payoffs.ts";

/** What every result says of its game. */
export interface GameFacts {
  name: string;
  players: number;
  /** The number of states that were solved. */
  states: number;
  /** Whether the payoffs are wins and losses, or shares of a win, and so are shown as chances. */
  areChances: boolean;
  /** The greatest cut in one roll of a die that has no given depth. The bounds allow for it. */
  cut?: Fraction;
}

/** What a result says of a game as it is played. */
export interface PlayFacts extends GameFacts {
  /** For each player: `best`, `counter` or `habit`. */
  habits: string[];
}

/** Its bounds and `value` are for the player who moves. */
export interface GameMove extends Bounds {
  name: string;
  /** What it gives away against the best move. */
  cost: Bounds;
  /** Whether it is best or, without exact values, cannot be told from the best. */
  best: boolean;
}

/** Payoffs count from this state on. */
export interface GameAdvice<State = unknown> extends GameWorth, GameFacts {
  state: State;
  /** For each player, the most that they could gain, in any state, by playing otherwise while the rest do not. */
  regrets: Fraction[];
  /** At a choice: who moves, and the open moves, best first. Of equals, the first listed is first. */
  player?: number;
  moves?: GameMove[];
}

/** The choice that a state opens with, after any gains of its own, and those gains. */
export function choiceIn(
  graph: Graph,
  state: number,
): { node: number; gains: number[] } | undefined {
  const { kinds, firsts, targets, owners, nodeOf } = graph;
  const gains: number[] = [];
  let node = nodeOf[state]!;
  for (; kinds[node] === GAIN && owners[node] === state; node = targets[firsts[node]!]!) {
    gains.push(node);
  }
  return kinds[node] === CHOICE && owners[node] === state ? { node, gains } : undefined;
}

export function adviceAt(table: PayoffTable, facts: GameFacts, number: number): GameAdvice {
  const { graph } = table;
  const choice = choiceIn(graph, number);
  const worth = { ...table.worthAt(graph.nodeOf[number]!), regrets: table.regrets };
  const known = { ...facts, state: graph.store.get(number), ...worth };
  if (!choice) return known;
  const { player } = menuAt(graph, choice.node);
  return { ...known, player, moves: movesAt(table, choice.node, choice.gains) };
}

function movesAt(table: PayoffTable, node: number, gains: readonly number[]): GameMove[] {
  const { graph } = table;
  const { player } = menuAt(graph, node);
  const withGains = (amount: Fraction): Fraction =>
    gains.reduce(
      (sum, gain) => sum.plus(graph.catalogue.rewards[graph.entries[gain]!]![player]!),
      amount,
    );
  const worthOf = (target: number): Bounds => {
    const { lower, upper, value } = table.worthTo(player, target);
    return {
      lower: withGains(lower),
      upper: withGains(upper),
      ...value && { value: withGains(value) },
    };
  };
  const best = worthOf(node);
  const candidates = table.bestEdges(node);
  const others = edgesOf(graph, node).filter((edge) => !candidates.includes(edge));
  const moves = [...candidates, ...others].map((edge): GameMove => {
    const worth = worthOf(graph.targets[edge]!);
    const isBest = candidates.includes(edge);
    const cost = costAgainst(worth, isBest && candidates.length === 1 ? worth : best);
    return { name: moveName(graph, node, edge), ...worth, cost, best: isBest };
  });
  return moves.sort((x, y) =>
    Number(y.best) - Number(x.best) || (x.best ? 0 : y.lower.compare(x.lower))
  );
}
