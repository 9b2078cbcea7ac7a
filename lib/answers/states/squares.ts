/** The squares of a map over two fields. Each pools its states by how often best play reaches them. */
import { checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { onceEach } from "../../common/lists.ts";
import { describe } from "../../common/phrases.ts";
import { outcomeKey } from "../../dice/outcome.ts";
import { ROUGH_ROWS, type RoughRow } from "../../engines/states/rows.ts";
import type { SolvedGame } from "../../engines/states/solve.ts";
import { type Bounds, middleOf, toPlaces } from "../../exact/bounds.ts";
import { asChance, decimalFraction, type Fraction, isChance } from "../../exact/fraction.ts";
import { checkResult } from "../arguments.ts";
import { type FieldOptions, type Fields, MapFields } from "./map_fields.ts";

export interface MapOptions extends FieldOptions {
  /** The fields along each side. */
  x: string;
  y: string;
}

/** Its bounds hold for each of its states, and `value` is their weighted mean. */
export interface MapSquare extends Required<Bounds> {
  x: unknown;
  y: unknown;
  states: number;
  reached: Fraction;
  /** Who chooses, if that is always the same player. */
  player?: number;
  /** The moves that are best in the greatest share of the visits, and that share. */
  moves: string[];
  share: number;
}

export interface PooledMap {
  squares: MapSquare[];
  labelOf(field: string): string;
  /** The fields that are fixed, in words, and the names of those that vary within a square. */
  held: string[];
  pooled: string[];
  /** False if a loop is too slow to say how often each state is reached. */
  areWeighed: boolean;
}

/** Of a mean whose weights are rounded. */
const DIGITS = 6;

export function pooledMap(
  solved: SolvedGame,
  options: MapOptions,
  onlyChoices: boolean,
): PooledMap {
  if (solved instanceof Object && "hasSecrets" in solved) {
    throw new InputError("a game with sees has no best move for each state; use strategyHeatmap");
  }
  checkResult("solveGame", solved, typeof solved?.[ROUGH_ROWS] === "function");
  checkOptions(options, ["x", "y", "where", "labels"]);
  const { x, y, where = {} } = options;
  if (x === y || typeof x !== "string" || typeof y !== "string") {
    throw new InputError(
      `x and y name two different fields of a state, found ${describe(x)} and ${describe(y)}`,
    );
  }
  const fields = new MapFields([x, y], options);
  if (x in where || y in where) {
    throw new InputError("where is an object of the fields other than x and y");
  }
  const all = new Pools(x, y);
  // A mean over whose turn it is would answer nobody's question, so of several the first is taken.
  const movers = new Set<number>();
  let first = { player: Infinity, states: all };
  let isAnyOnMap = false;
  for (const row of solved[ROUGH_ROWS]((state) => fields.fits(state))) {
    isAnyOnMap = true;
    const { player } = row;
    if (player !== undefined) {
      movers.add(player);
      if (player < first.player) first = { player, states: new Pools(x, y) };
      if (player === first.player) first.states.add(row);
    }
    if (movers.size < 2 && (player !== undefined || !onlyChoices)) all.add(row);
  }
  fields.checkSeen("a field of the state");
  const { pools, pooled, areWeighed } = movers.size < 2 ? all : first.states;
  const { held } = fields;
  if (pools.length > 0) {
    return {
      squares: pools.map((pool) => pool.square(x, y)),
      labelOf: (field) => fields.labelOf(field),
      held: movers.size < 2 ? held : [...held, `player ${first.player} to move`],
      pooled: [...fields.seen].filter((field) => pooled.has(field)),
      areWeighed,
    };
  }
  if (isAnyOnMap) throw new InputError("none of the states on this map opens with a choice");
  throw new InputError(
    `no state has ${(held.length > 0 ? held : [x, y]).join(", ")}; give other values in where`,
  );
}

class Pools {
  readonly pools: StatePool[] = [];
  /** The fields in which two states of one pool differ. */
  readonly pooled = new Set<string>();
  areWeighed = true;
  readonly #column = onceEach(outcomeKey, () => new Map<unknown, StatePool>());

  constructor(readonly x: string, readonly y: string) {}

  add(row: RoughRow): void {
    const state = row.state as Fields;
    const column = this.#column(state[this.x]);
    const key = outcomeKey(state[this.y]);
    if (!column.has(key)) this.pools.push(column.set(key, new StatePool(row)).get(key)!);
    const pool = column.get(key)!;
    pool.add(row);
    this.areWeighed &&= row.reached !== undefined;
    this.#compare(state, pool.first.state as Fields);
    this.#compare(pool.first.state as Fields, state);
  }

  #compare(state: Fields, other: Fields): void {
    for (const field in state) {
      if (state[field] === other[field] || this.pooled.has(field)) continue;
      if (outcomeKey(state[field]) !== outcomeKey(other[field])) this.pooled.add(field);
    }
  }
}

/** Running totals under one way of weighing states. */
class Weighing {
  weight = 0;
  worth = 0;
  readonly byMove = new Map<string, number>();

  add({ lower, moves }: RoughRow, weight: number): void {
    this.weight += weight;
    this.worth += weight * lower;
    for (const name of moves) this.byMove.set(name, (this.byMove.get(name) ?? 0) + weight);
  }
}

/** The states of one square. It keeps only totals, since there may be a million in all. */
class StatePool {
  readonly #byVisits = new Weighing();
  /** For a square that best play never comes to. */
  readonly #evenly = new Weighing();
  #lowest: RoughRow;
  #highest: RoughRow;
  #hasOneMover = true;

  constructor(readonly first: RoughRow) {
    this.#lowest = this.#highest = first;
  }

  add(row: RoughRow): void {
    this.#byVisits.add(row, row.reached ?? 0);
    this.#evenly.add(row, 1);
    if (compareAt("lower", row, this.#lowest) < 0) this.#lowest = row;
    if (compareAt("upper", row, this.#highest) > 0) this.#highest = row;
    this.#hasOneMover &&= row.player === this.first.player;
  }

  square(x: string, y: string): MapSquare {
    const { weight, worth, byMove } = this.#byVisits.weight > 0 ? this.#byVisits : this.#evenly;
    const most = Math.max(...byMove.values());
    const states = this.#evenly.weight;
    const [{ lower }, { upper }] = [this.#lowest.worth(), this.#highest.worth()];
    const near = decimalFraction((worth / weight).toPrecision(DIGITS));
    const mean = near.compare(lower) < 0 ? lower : near.compare(upper) > 0 ? upper : near;
    const value = states === 1 ? middleOf({ lower, upper }) : mean;
    return {
      x: (this.first.state as Fields)[x],
      y: (this.first.state as Fields)[y],
      states,
      reached: toPlaces(this.#byVisits.weight, 12),
      player: this.#hasOneMover ? this.first.player : undefined,
      moves: [...byMove.keys()].filter((move) => byMove.get(move) === most),
      share: most / weight,
      lower,
      upper,
      value: isChance(lower) ? asChance(value) : value,
    };
  }
}

/** Fractions are made only where the doubles cannot tell. */
function compareAt(side: "lower" | "upper", row: RoughRow, other: RoughRow): number {
  if (row === other) return 0;
  return row[side] - other[side] || row.worth()[side].compare(other.worth()[side]);
}
