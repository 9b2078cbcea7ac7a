/** A row for each state of a solved game. */
import { InputError } from "../../common/input_error.ts";
import { type Bounds, toPlaces } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { choiceIn, menuAt, moveName, TOGETHER } from "../../graph/graph.ts";
import type { MixedMove } from "../../graph/results.ts";
import { mixesAt } from "./advice.ts";
import type { PayoffTable } from "./payoffs.ts";
import { counting } from "./stakes.ts";
import { Traffic } from "./traffic.ts";
import { type Solvable, valueRange } from "./valuation.ts";

/** Its bounds and `value` are the first player's, from this state on. */
export interface StateRow<State = unknown> extends Bounds {
  state: State;
  /**
   * The mean number of visits in a game of best play, rounded to as many decimal places as are proven:
   * usually nine or more. It is left out if a loop is too slow for three.
   */
  reached?: Fraction;
  /** At a choice: who moves, the best move, and any others that are or may be as good. */
  player?: number;
  move?: string;
  equals?: string[];
  /** Where two move together: for each player, how often to take each move. */
  mixes?: MixedMove[][];
}

const EFFORT = 2e9;
const [LEAST_PLACES, MOST_PLACES] = [3, 12];

/** The visits are counted once, for the first row that is read. */
export function stateRowsOf(
  table: PayoffTable,
): (test: (state: unknown) => boolean) => Generator<StateRow> {
  const { graph } = table;
  let known: { visitsTo: ReturnType<typeof visitsIn> } | undefined;
  return function* (test): Generator<StateRow> {
    for (let number = 0; number < graph.store.count; number++) {
      if (!test(graph.store.getStrict(number))) continue;
      const { visitsTo } = known ??= { visitsTo: visitsIn(table) };
      const own = graph.nodeOf[number]!;
      const state = graph.store.get(number);
      const worth = { ...table.worthTo(0, own), ...visitsTo && { reached: visitsTo(own) } };
      const { node } = choiceIn(graph, number) ?? {};
      if (node === undefined || graph.kinds[node] === TOGETHER) {
        yield { state, ...node !== undefined && { mixes: mixesAt(table, node) }, ...worth };
        continue;
      }
      const [move, ...equals] = table.bestEdges(node).map((edge) => moveName(graph, node, edge));
      yield { state, player: menuAt(graph, node).player, move, equals, ...worth };
    }
  };
}

function visitsIn(table: PayoffTable): ((node: number) => Fraction) | undefined {
  let game: Solvable;
  try {
    game = table.played();
  } catch (error) {
    // A move that the bounds cannot rule out may be one that waits for ever.
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const traffic = new Traffic(game.graph, game.parts, { left: EFFORT, report: () => {} });
  traffic.passing[0] = 1;
  traffic.flow();
  // Stray chance makes no more visits than there are steps left in the game.
  const steps = valueRange(game, counting(game.graph, () => true))?.most ?? Infinity;
  const places = Math.min(MOST_PLACES, Math.floor(-Math.log10(4 * traffic.error * steps)));
  return places >= LEAST_PLACES ? (node) => toPlaces(traffic.passing[node]!, places) : undefined;
}
