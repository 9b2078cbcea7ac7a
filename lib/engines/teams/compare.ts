import { firstOf } from "../../common/lists.ts";
import type { NamedDie } from "../../dice/listing.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import { bitsIn, stepsFor } from "../../dice/work.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { cyclesIn } from "./cycles.ts";
import { ERRORS } from "./errors.ts";
import { teamChances } from "./team.ts";

const MAX_CYCLES = 100;
/** About half a minute. */
const MAX_STEPS = 6e8;

/** A die's centre and spread. */
export interface DieSummary {
  name: string;
  mean: Fraction;
  variance: Fraction;
  /** The square root of the variance, as a double. */
  deviation: number;
  min: number;
  max: number;
  /** How its notation was read, in words. */
  reading?: string;
  /** The chance that an explosion was cut off, if there is one. */
  cut?: Fraction;
}

/** The chances of die `a` against die `b`, both numbered from 1. */
export interface Matchup {
  a: number;
  b: number;
  win: Fraction;
  draw: Fraction;
  loss: Fraction;
  /** The chance that an explosion of either die was cut off, if there is one. */
  cut?: Fraction;
}

/** Dice compared one against one. */
export interface DiceComparison {
  dice: DieSummary[];
  /** Each two dice once, with `a` below `b`. */
  matchups: Matchup[];
  /**
   * The numbers of dice that each beat the next, and the last the first. To beat is to win more
   * often than lose. Shortest first, up to 100.
   */
  cycles: number[][];
  /** Whether there are more cycles than those. */
  moreCycles: boolean;
}

/**
 * Each die's mean and spread, every head-to-head and the cycles, for 2 to 200 dice.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual(`${compareDice(["2d6", "d12"]).matchups[0]!.win}`, "1/2");
 * deepEqual(compareDice([[1, 5, 9], [3, 4, 8], [2, 6, 7]]).cycles, [[1, 2, 3]]);
 * ```
 *
 * @throws {InputError} For a bad die, or fewer than two.
 */
export function compareDice(dice: readonly DieInput[]): DiceComparison {
  const named = readDice(dice);
  if (named.length < 2) throw ERRORS.loneDie();
  const matchups = matchupsOf(named);
  const beaten: number[][] = named.map(() => []);
  for (const { a, b, win, loss } of matchups) {
    if (win.compare(loss) > 0) beaten[a - 1]!.push(b - 1);
    if (win.compare(loss) < 0) beaten[b - 1]!.push(a - 1);
  }
  const cycles = firstOf(cyclesIn(beaten), MAX_CYCLES + 1);
  return {
    dice: named.map(summaryOf),
    matchups,
    cycles: cycles.slice(0, MAX_CYCLES).map((cycle) => cycle.map((i) => i + 1)),
    moreCycles: cycles.length > MAX_CYCLES,
  };
}

function summaryOf(named: NamedDie): DieSummary {
  const { mean, variance, outcomes } = Weighted.from(named);
  const deviation = Math.sqrt(variance.toNumber());
  const { name, reading } = named;
  const ends = { min: outcomes[0]!, max: outcomes.at(-1)! };
  return {
    name,
    mean,
    variance,
    deviation,
    ...ends,
    ...reading && { reading },
    ...cutKey([named]),
  };
}

export function matchupsOf(listed: readonly NamedDie[]): Matchup[] {
  const dice = listed.map(Weighted.from);
  const shapes = shapesOf(dice);
  const pairs = dice.flatMap((_, a) =>
    range(a + 1, dice.length - 1).map((b) => {
      // Dice that differ by a bonus alone meet in the same few ways.
      const key = `${shapes[a]} ${shapes[b]} ${dice[a]!.outcomes[0]! - dice[b]!.outcomes[0]!}`;
      return { a, b, key };
    })
  );
  const distinct = [...new Map(pairs.map((pair) => [pair.key, pair])).values()];
  const steps = distinct.reduce((sum, { a, b }) => sum + duelSteps(dice[a]!, dice[b]!), 0);
  if (steps > MAX_STEPS) throw ERRORS.slowComparison();
  const duels = new Map(distinct.map(({ a, b, key }) => [key, duel(dice[a]!, dice[b]!)]));
  return pairs.map(({ a, b, key }) => (
    { a: a + 1, b: b + 1, ...duels.get(key)!, ...cutKey([listed[a]!, listed[b]!]) }
  ));
}

/** A product of two weights for each outcome, and Euclid's algorithm for the three chances. */
function duelSteps(mine: Weighted, theirs: Weighted): number {
  const myBits = bitsIn(mine.total);
  const theirBits = bitsIn(theirs.total);
  const products = mine.outcomes.length * (3 + myBits * theirBits / 1e5);
  return products + theirs.outcomes.length + stepsFor(4 * (myBits + theirBits), myBits + theirBits);
}

/** For each die, the first that is the same but for a bonus. */
function shapesOf(dice: readonly Weighted[]): number[] {
  const isAlike = (x: Weighted, y: Weighted): boolean =>
    x.outcomes.length === y.outcomes.length &&
    x.outcomes.every((outcome, i) =>
      x.weights[i] === y.weights[i] && outcome - x.outcomes[0]! === y.outcomes[i]! - y.outcomes[0]!
    );
  return dice.map((die) => dice.findIndex((other) => isAlike(die, other)));
}

function duel(mine: Weighted, theirs: Weighted): Pick<Matchup, "win" | "draw" | "loss"> {
  let wins = 0n;
  let draws = 0n;
  let below = 0n;
  let place = 0;
  mine.outcomes.forEach((outcome, i) => {
    while ((theirs.outcomes[place] ?? Infinity) < outcome) below += theirs.weights[place++]!;
    wins += mine.weights[i]! * below;
    if (theirs.outcomes[place] === outcome) draws += mine.weights[i]! * theirs.weights[place]!;
  });
  return teamChances({ wins, draws, losses: mine.total * theirs.total - wins - draws });
}
