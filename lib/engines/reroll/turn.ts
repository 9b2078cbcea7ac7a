import type { WideArray } from "../../exact/wide_array.ts";
import type { Lattice } from "./lattice.ts";
import type { Pairs } from "./pairs.ts";
import {
  argmaxUp,
  type KeepChoice,
  maxUp,
  scaleUp,
  setAside,
  spreadUp,
  sumDown,
} from "./passes.ts";

/** The choices at each reroll, in the order of play. With locks, all but the first go by pairs. */
export type TurnPlan = readonly KeepChoice[];

/** How a turn departs from plain best play. */
export interface Manner {
  /** Keeps that are already decided. */
  fixed?: TurnPlan;
  /** The node of the dice that are locked before the first of these rerolls. */
  locked?: number;
  /** Whether the choices are wanted, and not only the values. */
  record?: boolean;
  /** Writes what each hand pays if the player stands with `left` rerolls unused, if that matters. */
  payStanding?: (left: number) => void;
}

/** Elsewhere, keeping every die only passes up one reroll. */
function standingEnds({ rules }: Lattice): boolean {
  return rules.order === "leader-caps";
}

function lockedPairs({ kit, pairs }: Lattice): Pairs | undefined {
  return kit.locks ? pairs : undefined;
}

/**
 * One player's rerolls, solved backwards.
 *
 * Write what each final hand pays into `values`. Each reroll that is then played replaces it with
 * what each hand is worth before that reroll, multiplied by the outcomes of one roll.
 */
export class Turn {
  /** One entry for each node of the lattice. */
  readonly values: WideArray;
  /** The part of each limb that holds the hands. */
  readonly hands: Float64Array[];

  /** `largest` bounds the values once all the rerolls are played. */
  constructor(readonly lattice: Lattice, largest: bigint) {
    this.values = lattice.countsUpTo(largest);
    this.hands = this.values.limbs.map((limb) => limb.subarray(lattice.firstHand));
  }

  /** Pays `below`, `equal` or `above`, as the final hand compares with a level. */
  payAgainst(level: number, below: number, equal: number, above: number): void {
    const { firstAt } = this.lattice;
    for (let i = 1; i < this.hands.length; i++) this.hands[i]!.fill(0);
    this.hands[0]!.fill(below).fill(equal, firstAt[level]).fill(above, firstAt[level + 1]);
  }

  /** Multiplies the hands' values by the outcomes of some rolls that are not made. */
  skipRolls(rolls: number): void {
    const outcomes = Number(this.lattice.cup.outcomes);
    for (let roll = 0; roll < rolls; roll++) {
      for (const limb of this.hands) limb.forEach((value, hand) => limb[hand] = value * outcomes);
      this.values.carry();
    }
  }

  /** Plays the rerolls. Returns the choices, if they were fixed or are to be recorded. */
  play(rerolls: number, manner: Manner = {}): TurnPlan {
    if (rerolls === 0) return [];
    const later = this.weigh(rerolls, manner);
    return [...this.#choose(rerolls, manner), ...later];
  }

  /** Plays all but the first reroll, and gives each of its keeps a value. */
  weigh(rerolls: number, manner: Manner): TurnPlan {
    const payStanding = standingEnds(this.lattice) && (manner.payStanding ?? this.#payAsNow());
    const plan: KeepChoice[] = [];
    for (let left = 1; left <= rerolls; left++) {
      if (left === 1) this.#sumDown();
      else plan.unshift(...this.#rollBack(left - 1, manner));
      this.values.carry();
      if (payStanding) {
        payStanding(left);
        this.skipRolls(left);
      }
    }
    return plan;
  }

  #sumDown(): void {
    for (const limb of this.values.limbs) sumDown(this.lattice, limb);
  }

  /** From the keeps' values with `left` rerolls to their values one reroll earlier. */
  #rollBack(left: number, manner: Manner): TurnPlan {
    const { values } = this;
    const pairs = lockedPairs(this.lattice);
    if (!pairs) {
      const choice = this.#choose(left, manner);
      this.#sumDown();
      return choice;
    }
    if (!manner.fixed && !manner.record && pairs.sumBestBack(values)) return [];
    const choice = manner.fixed?.at(-left) ?? pairs.best(values);
    for (const limb of values.limbs) pairs.sumBack(choice, limb);
    return [choice];
  }

  #payAsNow(): () => void {
    const saved = this.hands.map((limb) => limb.slice());
    return () => this.hands.forEach((limb, i) => limb.set(saved[i]!));
  }

  /** Gives each hand its best keep's value. Returns the choice, if one had to be made explicit. */
  #choose(left: number, { fixed, record, locked = 0 }: Manner): TurnPlan {
    const { values } = this;
    const { limbs } = values;
    const pairs = this.lattice.banDependsOnHand || locked > 0 ? this.lattice.pairs : undefined;
    if (!fixed && !record && !pairs && limbs.length === 1) {
      maxUp(this.lattice, limbs[0]!);
      return [];
    }
    const choice = fixed?.at(-left) ?? pairs?.byHand(pairs.best(values), locked) ??
      argmaxUp(this.lattice, values);
    for (const limb of limbs) {
      for (let node = this.lattice.firstHand; node < limb.length; node++) {
        limb[node] = limb[choice[node]!]!;
      }
    }
    return [choice];
  }
}

/** A player's hands before the rerolls, each with the number of ways to hold it. */
export type Starts = readonly (readonly [hand: number, ways: number])[];

/** The ways to end a turn on each node, with `left` rerolls unused and not counted. */
interface Finish {
  left: number;
  ways: WideArray;
}

/** A player who has yet to roll. */
export function anyRoll(lattice: Lattice): Starts {
  return [...lattice.rollCounts().entries()];
}

export function waysIn(starts: Starts): bigint {
  return starts.reduce((total, [, ways]) => total + BigInt(ways), 0n);
}

/** Plays a plan forwards. */
export function playOut(lattice: Lattice, plan: TurnPlan, starts: Starts): Finish[] {
  const largest = waysIn(starts) * lattice.outcomes(plan.length);
  const ways = lattice.countsUpTo(largest);
  for (const [hand, count] of starts) ways.limbs[0]![lattice.firstHand + hand] = count;
  ways.carry();
  const onLimbs = (pass: (limb: Float64Array) => void): void => {
    ways.limbs.forEach(pass);
    ways.carry();
  };
  const roll = (): void => {
    onLimbs((limb) => scaleUp(lattice, limb));
    onLimbs((limb) => spreadUp(lattice, limb));
  };
  const pairs = lockedPairs(lattice);
  const finishes: Finish[] = [];
  plan.forEach((choice, used) => {
    if (pairs && used > 0) onLimbs((limb) => pairs.moveOn(choice, limb));
    else onLimbs((limb) => setAside(lattice, choice, limb));
    if (standingEnds(lattice)) {
      finishes.push({ left: plan.length - used, ways: takeStanding(lattice, ways, largest) });
    }
    if (!pairs || used === plan.length - 1) roll();
  });
  return [...finishes, { left: 0, ways }];
}

/** Moves out the ways to have kept a whole hand. */
function takeStanding(lattice: Lattice, ways: WideArray, largest: bigint): WideArray {
  const { firstHand } = lattice;
  const stood = lattice.countsUpTo(largest);
  ways.limbs.forEach((limb, i) => {
    stood.limbs[i]!.set(limb.subarray(firstHand), firstHand);
    limb.fill(0, firstHand);
  });
  return stood;
}
