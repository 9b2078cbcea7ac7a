/** A row for each state of a solved game. */
import type { Bounds } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { menuAt, moveName } from "../../graph/graph.ts";
import { choiceIn } from "./advice.ts";
import type { PayoffTable } from "./payoffs.ts";
import { visitsIn } from "./visits.ts";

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
}

/** The visits are counted once, for the first row that is read. */
export function stateRowsOf(
  table: PayoffTable,
): (test: (state: unknown) => boolean) => Generator<StateRow> {
  const { graph } = table;
  let known: { visitsTo: ReturnType<typeof visitsIn> } | undefined;
  return function* (test): Generator<StateRow> {
    for (let number = 0; number < graph.store.count; number++) {
      if (!test(graph.store.getStrict(number))) continue;
      const { visitsTo } = known ??= { visitsTo: visitsIn(table.played()) };
      const own = graph.nodeOf[number]!;
      const state = graph.store.get(number);
      const worth = { ...table.worthTo(0, own), ...visitsTo && { reached: visitsTo(own) } };
      const { node } = choiceIn(graph, number) ?? {};
      if (node === undefined) {
        yield { state, ...worth };
        continue;
      }
      const [move, ...equals] = table.bestEdges(node).map((edge) => moveName(graph, node, edge));
      yield { state, player: menuAt(graph, node).player, move, equals, ...worth };
    }
  };
}
