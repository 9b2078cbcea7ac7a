/** A row for each state of a solved game. */
import { attempt, InputError } from "../../common/input_error.ts";
import { type Bounds, toPlaces } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { CHOICE, choiceIn, menuAt, moveName, TOGETHER } from "../../graph/graph.ts";
import type { MixedMove } from "../../graph/results.ts";
import { mixesAt } from "./advice.ts";
import type { PayoffTable } from "./payoffs.ts";
import { counting } from "./stakes.ts";
import { Traffic } from "./traffic.ts";
import { valueRange } from "./valuation.ts";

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

/** A state's numbers as doubles, for a map of millions, where fractions would take most of the time. */
export interface RoughRow {
  state: unknown;
  player?: number;
  /** The best move, and any that are or may be as good. */
  moves: string[];
  lower: number;
  upper: number;
  reached?: number;
  worth(): Bounds;
}

/** The key under which a solved game has `StateRows.rough`. */
export const ROUGH_ROWS: unique symbol = Symbol("rough rows");

export class StateRows {
  /** They are counted once, for the first row that is read. */
  #visits?: { passing: Float64Array; places: number } | null;

  constructor(readonly table: PayoffTable) {}

  *exact(test: (state: unknown) => boolean): Generator<StateRow> {
    const { table, table: { graph } } = this;
    for (let number = 0; number < graph.store.count; number++) {
      if (!test(graph.store.getStrict(number))) continue;
      const { state, player, moves: [move, ...equals], worth, reached } = this.#rowOf(number);
      const node = choiceIn(graph, number)?.node ?? -1;
      yield {
        state,
        ...player !== undefined && { player, move, equals },
        ...graph.kinds[node] === TOGETHER && { mixes: mixesAt(table, node) },
        ...worth(),
        ...reached !== undefined && { reached: toPlaces(reached, this.#visits!.places) },
      };
    }
  }

  *rough(test: (state: unknown) => boolean): Generator<RoughRow> {
    const { store } = this.table.graph;
    for (let number = 0; number < store.count; number++) {
      const state = store.get(number);
      if (test(state)) yield this.#rowOf(number, state);
    }
  }

  #rowOf(number: number, state: unknown = this.table.graph.store.get(number)): RoughRow {
    const { table, table: { graph, valuation } } = this;
    if (this.#visits === undefined) this.#visits = visitsIn(table);
    const own = graph.nodeOf[number]!;
    const node = choiceIn(graph, number)?.node ?? -1;
    const isChoice = graph.kinds[node] === CHOICE;
    const scale = 10 ** (this.#visits?.places ?? 0);
    return {
      state,
      player: isChoice ? menuAt(graph, node).player : undefined,
      moves: isChoice ? table.bestEdges(node).map((edge) => moveName(graph, node, edge)) : [],
      lower: valuation.doubleAt(own, 0, 0),
      upper: valuation.doubleAt(own, 0, 1),
      reached: this.#visits ? Math.round(this.#visits.passing[own]! * scale) / scale : undefined,
      worth: () => table.worthTo(0, own),
    };
  }
}

/** By node, with the decimal places that are proven. */
function visitsIn(table: PayoffTable): { passing: Float64Array; places: number } | null {
  const game = attempt(() => table.played());
  // A move that the bounds cannot rule out may be one that waits for ever.
  if (game instanceof InputError) return null;
  const traffic = new Traffic(game.graph, game.parts, { left: EFFORT, report: () => {} });
  traffic.passing[0] = 1;
  traffic.flow();
  // Stray chance makes no more visits than there are steps left in the game.
  const steps = valueRange(game, counting(game.graph, () => true))?.most ?? Infinity;
  const places = Math.min(MOST_PLACES, Math.floor(-Math.log10(4 * traffic.error * steps)));
  return places >= LEAST_PLACES ? { passing: traffic.passing, places } : null;
}
