/**
 * A floor under A's chance of not winning, whatever becomes of the undecided dice.
 *
 * It is the best that a cheat could do, who watches the running total and gives each die to a team
 * just before it is rolled. A real team is one of the cheat's options, so it can do no better.
 */
import { sum } from "../../exact/integers.ts";
import { addScaled } from "./packed_sum.ts";
import { negated, type PackedDie, spreadOf } from "./pool.ts";

/** The running totals of all depths together take at most this many doubles. */
const MAX_CELLS = 6e6;
/** Pips are divided more finely only while the floors stay this cheap to work out. */
const FINE_STEPS = 3e7;
const MAX_FINENESS = 8;

/** The chance of each total from `low` up. */
export interface TotalChances {
  low: number;
  values: Float64Array;
}

/** What a die adds to A's lead when A holds it, and when B does. */
export type Sides = readonly [forA: PackedDie, forB: PackedDie];

/** The dice on a grid that fits in memory. Any rounding is in A's favour, so floors stay floors. */
export function onGrid(dice: readonly PackedDie[]): { sides: Sides[]; pips: number } {
  const cells = sum(dice.map((die, i) => spreadOf(die) * (dice.length - i)));
  const pips = Math.max(1, Math.ceil(cells / MAX_CELLS));
  const round = (die: PackedDie): PackedDie => ({
    ...die,
    values: die.values.map((v) => Math.ceil(v / pips)),
  });
  return { sides: dice.map((die) => [round(die), round(negated(die))]), pips };
}

/** Rolls one more die, writing the result at the start of `room`. */
export function withOneMore(
  { low, values }: TotalChances,
  die: PackedDie,
  room: Float64Array,
): TotalChances {
  const next = room.subarray(0, values.length + spreadOf(die)).fill(0);
  const lowest = die.values[0]!;
  for (let i = 0; i < die.values.length; i++) {
    addScaled(values, die.weights[i]! / die.sides, die.values[i]! - lowest, next);
  }
  return { low: low + lowest, values: next };
}

/** The cheat's chance of not winning from each total and depth. */
export class Floors {
  /** Every die costs its holder this much, in fine steps. Equal teams pay the same in the end. */
  readonly #price: number;
  /** Steps to a pip, so that the price need not be a whole number of pips. */
  readonly #fineness: number;
  /** Below its range a floor is read as its first value, and above it as 0. */
  readonly #floors: TotalChances[] = [];

  /**
   * The cheat may take unequal teams; a price near `par` makes that worthless. `teams[depth]` lists
   * who may have that die, 0 for A and 1 for B. `check` is called at each depth and may throw.
   */
  constructor(sides: readonly Sides[], teams: readonly number[][], par: number, check: () => void) {
    const steps = sum(
      reaches(priced(sides, 1, Math.round(par))).map(([low, high], depth) =>
        (high - low) * sides[depth]![0].values.length
      ),
    );
    this.#fineness = Math.max(1, Math.min(MAX_FINENESS, Math.floor(FINE_STEPS / steps)));
    this.#price = Math.round(par * this.#fineness);
    const moves = priced(sides, this.#fineness, this.#price);
    const ranges = reaches(moves);
    let next: TotalChances = this.#floors[sides.length] = { low: 0, values: Float64Array.of(1) };
    for (let depth = sides.length - 1; depth >= 0; depth--) {
      check();
      const [low, high] = ranges[depth]!;
      const [values, other] = teams[depth]!.map((team) =>
        expected(next, moves[depth]![team]!, low, high)
      );
      for (let i = 0; other && i < other.length; i++) values![i] = Math.min(values![i]!, other[i]!);
      next = this.#floors[depth] = { low, values: values! };
    }
  }

  /**
   * The floor when the first `depth` dice total `totals` and A holds `lead` more of them than B.
   */
  under(totals: TotalChances, depth: number, lead: number): number {
    const { low, values: floor } = this.#floors[depth]!;
    const { values } = totals;
    const step = this.#fineness;
    const start = totals.low * step - lead * this.#price - low;
    const end = Math.min(values.length, Math.ceil((floor.length - start) / step));
    let i = 0;
    let below = 0;
    let chance = 0;
    for (; i < end && start + i * step < 0; i++) below += values[i]!;
    for (; i < end; i++) chance += values[i]! * floor[start + i * step]!;
    return chance + below * floor[0]!;
  }
}

function priced(sides: readonly Sides[], fineness: number, price: number): Sides[] {
  const charge = (die: PackedDie, cost: number): PackedDie => ({
    ...die,
    values: die.values.map((value) => value * fineness - cost),
  });
  return sides.map(([forA, forB]) => [charge(forA, price), charge(forB, -price)]);
}

/** At each depth, the totals that can arise and can still end either way. */
function reaches(moves: readonly Sides[]): [low: number, high: number][] {
  const falls = moves.map(([a, b]) => -Math.min(a.values[0]!, b.values[0]!));
  const rises = moves.map(([a, b]) => Math.max(a.values.at(-1)!, b.values.at(-1)!));
  return moves.map((_, depth) => {
    const low = -Math.min(sum(falls.slice(0, depth)), sum(rises.slice(depth)));
    const high = Math.min(sum(rises.slice(0, depth)), sum(falls.slice(depth)));
    return [low, Math.max(low, high)];
  });
}

/** The mean of `floor` after rolling `die`, from each total between `low` and `high`. */
function expected(floor: TotalChances, die: PackedDie, low: number, high: number): Float64Array {
  const values = new Float64Array(high - low + 1);
  die.values.forEach((value, face) => {
    const chance = die.weights[face]! / die.sides;
    const start = low + value - floor.low;
    const inside = Math.min(values.length, Math.max(0, -start));
    const below = chance * floor.values[0]!;
    for (let i = 0; i < inside; i++) values[i]! += below;
    if (inside === values.length) return;
    const overlap = floor.values.subarray(start + inside, start + values.length);
    addScaled(overlap, chance, inside, values);
  });
  return values;
}
