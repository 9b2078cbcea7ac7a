/** The squares of a map over two fields. Each pools its states by how often best play reaches them. */
import { checkChoice, checkName, checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import { outcomeKey, quoted } from "../../dice/outcome.ts";
import type { StateRow } from "../../engines/states/rows.ts";
import type { SolvedGame } from "../../engines/states/solve.ts";
import { type Bounds, middleOf, toPlaces } from "../../exact/bounds.ts";
import { asChance, decimalFraction, type Fraction, isChance } from "../../exact/fraction.ts";
import { isRecord } from "../../exact/values.ts";
import { checkResult } from "../arguments.ts";

export interface MapOptions {
  /** The fields along each side. */
  x: string;
  y: string;
  /** Fields to fix. All the others are pooled. */
  where?: Readonly<Record<string, unknown>>;
  /** What to call any of the fields. */
  labels?: Readonly<Record<string, string>>;
}

type Fields = Record<string, unknown>;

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
  checkResult("solveGame", solved, typeof solved?.rows === "function");
  const { x, y, where, labels } = checkMapOptions(options);
  const labelOf = (field: string): string =>
    printable(Object.hasOwn(labels, field) ? labels[field]! : field);
  const wanted = Object.entries(where).map(([field, value]) => [field, outcomeKey(value)] as const);
  const fields = new Set<string>();
  const isOnMap = (state: unknown): boolean => {
    if (!(state instanceof Object)) return false;
    for (const field of Object.keys(state)) fields.add(field);
    return x in state && y in state &&
      wanted.every(([field, key]) =>
        field in state && outcomeKey((state as Fields)[field]) === key
      );
  };
  const all = new Pools(x, y);
  const byMover = new Map<number, Pools>();
  let isAnyOnMap = false;
  for (const row of solved.rows(isOnMap) as Iterable<StateRow<Fields>>) {
    isAnyOnMap = true;
    if (row.player !== undefined) {
      (byMover.get(row.player) ?? byMover.set(row.player, new Pools(x, y)).get(row.player)!).add(
        row,
      );
    }
    if (byMover.size < 2 && (row.player !== undefined || !onlyChoices)) all.add(row);
  }
  // A mean over whose turn it is would answer nobody's question.
  const mover = byMover.size > 1 ? Math.min(...byMover.keys()) : undefined;
  const { pools, pooled, areWeighed } = mover === undefined ? all : byMover.get(mover)!;
  for (const field of [x, y, ...Object.keys(where), ...Object.keys(labels)]) {
    checkChoice("a field of the state", field, [...fields]);
  }
  const held = Object.entries(where).map(([field, value]) => `${labelOf(field)} ${quoted(value)}`);
  if (pools.size > 0) {
    if (mover !== undefined) held.push(`player ${mover} to move`);
    const squares = [...pools.values()].map((pool) => pool.square(x, y));
    return {
      squares,
      labelOf,
      held,
      areWeighed,
      pooled: [...fields].filter((field) => pooled.has(field)),
    };
  }
  if (isAnyOnMap) throw new InputError("none of the states on this map opens with a choice");
  throw new InputError(
    `no state has ${(held.length > 0 ? held : [x, y]).join(", ")}; give other values in where`,
  );
}

function checkMapOptions(options: MapOptions): Required<MapOptions> {
  checkOptions(options, ["x", "y", "where", "labels"]);
  const { x, y, where = {}, labels = {} } = options;
  if (!isRecord(where) || x in where || y in where) {
    throw new InputError("where is an object of the fields other than x and y");
  }
  if (x === y || typeof x !== "string" || typeof y !== "string") {
    throw new InputError(
      `x and y name two different fields of a state, found ${describe(x)} and ${describe(y)}`,
    );
  }
  if (!isRecord(labels)) throw new InputError("labels is an object with a name for any field");
  Object.values(labels).forEach(checkName);
  return { x, y, where, labels };
}

class Pools {
  readonly pools = new Map<unknown, StatePool>();
  readonly pooled = new Set<string>();
  areWeighed = true;

  constructor(readonly x: string, readonly y: string) {}

  add(row: StateRow<Fields>): void {
    const key = outcomeKey([row.state[this.x], row.state[this.y]]);
    if (!this.pools.has(key)) this.pools.set(key, new StatePool(row, this.pooled));
    this.pools.get(key)!.add(row);
    this.areWeighed &&= row.reached !== undefined;
  }
}

/** Running totals under one way of weighing states. */
class Weighing {
  weight = 0;
  worth = 0;
  readonly byMove = new Map<string, number>();

  add({ lower, move, equals = [] }: StateRow, weight: number): void {
    this.weight += weight;
    this.worth += weight * lower.toNumber();
    for (const name of move === undefined ? [] : [move, ...equals]) {
      this.byMove.set(name, (this.byMove.get(name) ?? 0) + weight);
    }
  }
}

/** The states of one square. It keeps only totals, since there may be a million in all. */
class StatePool {
  readonly #byVisits = new Weighing();
  /** For a square that best play never comes to. */
  readonly #evenly = new Weighing();
  #bounds: Bounds;
  #player?: number;

  /** The fields in which a later state differs from the `first` are added to `pooled`. */
  constructor(readonly first: StateRow<Fields>, readonly pooled: Set<string>) {
    this.#bounds = first;
    this.#player = first.player;
  }

  add(row: StateRow<Fields>): void {
    this.#byVisits.add(row, Number(row.reached ?? 0));
    this.#evenly.add(row, 1);
    const { lower, upper } = this.#bounds;
    this.#bounds = {
      lower: row.lower.compare(lower) < 0 ? row.lower : lower,
      upper: row.upper.compare(upper) > 0 ? row.upper : upper,
    };
    if (row.player !== this.#player) this.#player = undefined;
    for (const field in { ...this.first.state, ...row.state }) {
      if (this.pooled.has(field)) continue;
      if (outcomeKey(row.state[field]) !== outcomeKey(this.first.state[field])) {
        this.pooled.add(field);
      }
    }
  }

  square(x: string, y: string): MapSquare {
    const { weight, worth, byMove } = this.#byVisits.weight > 0 ? this.#byVisits : this.#evenly;
    const most = Math.max(...byMove.values());
    const states = this.#evenly.weight;
    const { lower, upper } = this.#bounds;
    const near = decimalFraction((worth / weight).toPrecision(DIGITS));
    const mean = near.compare(lower) < 0 ? lower : near.compare(upper) > 0 ? upper : near;
    return {
      x: this.first.state[x],
      y: this.first.state[y],
      states,
      reached: toPlaces(this.#byVisits.weight, 12),
      player: this.#player,
      moves: [...byMove.keys()].filter((move) => byMove.get(move) === most),
      share: most / weight,
      lower,
      upper,
      value: states === 1
        ? middleOf(this.first)
        : isChance(this.first.lower)
        ? asChance(mean)
        : mean,
    };
  }
}
