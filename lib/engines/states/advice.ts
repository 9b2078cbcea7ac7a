/** What one state is worth, and if there is a choice in it, every move. */
import { type Bounds, costAgainst } from "../../exact/bounds.ts";
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import { choiceIn, edgesOf, menuAt, menusAt, moveName, TOGETHER } from "../../graph/graph.ts";
import type { GameFacts, GameMove, GameWorth, MixedMove } from "../../graph/results.ts";
import type { PayoffTable } from "./payoffs.ts";

/** Payoffs count from this state on. */
export interface GameAdvice<State = unknown> extends GameWorth, GameFacts {
  state: State;
  /** For each player, the most that they could gain, in any state, by playing otherwise while the rest do not. */
  regrets: Fraction[];
  /** At a choice: who moves, and the open moves, best first. Of equals, the first listed is first. */
  player?: number;
  moves?: GameMove[];
  /** Where two move together: for each player, how often to take each move. */
  mixes?: MixedMove[][];
}

export function adviceAt(table: PayoffTable, facts: GameFacts, number: number): GameAdvice {
  const { graph } = table;
  const choice = choiceIn(graph, number);
  const worth = { ...table.worthAt(graph.nodeOf[number]!), regrets: table.regrets };
  const known = { ...facts, state: graph.store.get(number), ...worth };
  if (!choice) return known;
  if (graph.kinds[choice.node] === TOGETHER) {
    return { ...known, mixes: mixesAt(table, choice.node) };
  }
  const { player } = menuAt(graph, choice.node);
  return { ...known, player, moves: movesAt(table, choice.node, choice.gains) };
}

export function mixesAt({ graph, valuation }: PayoffTable, node: number): MixedMove[][] {
  const menus = menusAt(graph, node);
  return valuation.mixesAt(node).map((weights, player) => {
    const total = weights.reduce((x, y) => x + y);
    return menus[player]!.moves.map((name, i) => ({ name, chance: chanceOf(weights[i]!, total) }));
  });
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
