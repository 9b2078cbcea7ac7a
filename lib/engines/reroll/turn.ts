import type { WideArray } from "../../exact/wide_array.ts";
import type { Lattice } from "./lattice.ts";
import { argmaxUp, type Choice, maxUp, setAside, spreadUp, sumDown } from "./passes.ts";

/** The choices at each reroll, in the order of play. */
export type TurnPlan = readonly Choice[];

/** How a turn departs from plain best play. */
export interface Manner {
  /** Keeps that are already decided. */
  fixed?: TurnPlan;
  /** Whether the choices are wanted, and not only the values. */
  record?: boolean;
  /** Writes what each hand pays if the player stands with `left` rerolls unused, if that matters. */
  payStanding?: (left: number) => void;
}

/** Elsewhere, keeping every die only passes up one reroll. */
function standingEnds({ game }: Lattice): boolean {
  return game.rules.order === "leader-caps";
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
  readonly #lattice: Lattice;

  /** `largest` bounds the values once all the rerolls are played. */
  constructor(lattice: Lattice, largest: bigint) {
    this.#lattice = lattice;
    this.values = lattice.countsUpTo(largest);
    this.hands = this.values.limbs.map((limb) => limb.subarray(lattice.firstHand));
  }

  /** Pays `below`, `level` or `above`, as the final hand compares with `hand`. */
  payAgainst(hand: number, below: number, level: number, above: number): void {
    const { tiesFrom, beatenFrom } = this.#lattice;
    for (let i = 1; i < this.hands.length; i++) this.hands[i]!.fill(0);
    this.hands[0]!.fill(below).fill(level, tiesFrom[hand]).fill(above, beatenFrom[hand]);
  }

  /** Multiplies the hands' values by the outcomes of some rolls that are not made. */
  skipRolls(rolls: number): void {
    const outcomes = Number(this.#lattice.game.outcomes);
    for (let roll = 0; roll < rolls; roll++) {
      for (const limb of this.hands) limb.forEach((value, hand) => limb[hand] = value * outcomes);
      this.values.carry();
    }
  }

  /** Plays the rerolls. Returns the choices, if they were fixed or are to be recorded. */
  play(rerolls: number, manner: Manner = {}): TurnPlan {
    if (rerolls === 0) return [];
    const later = this.weigh(rerolls, manner);
    const first = this.#choose(rerolls, manner);
    return first ? [first, ...later] : [];
  }

  /** Plays all but the first reroll, and gives each of its keeps a value. */
  weigh(rerolls: number, manner: Manner): TurnPlan {
    const payStanding = standingEnds(this.#lattice) && (manner.payStanding ?? this.#payAsNow());
    const plan: Choice[] = [];
    for (let left = 1;; left++) {
      for (const limb of this.values.limbs) sumDown(this.#lattice, limb);
      this.values.carry();
      if (payStanding) {
        payStanding(left);
        this.skipRolls(left);
      }
      if (left === rerolls) return plan;
      const choice = this.#choose(left, manner);
      if (choice) plan.unshift(choice);
    }
  }

  #payAsNow(): () => void {
    const saved = this.hands.map((limb) => limb.slice());
    return () => this.hands.forEach((limb, i) => limb.set(saved[i]!));
  }

  #choose(left: number, { fixed, record }: Manner): Choice | undefined {
    const { limbs } = this.values;
    if (!fixed && !record && limbs.length === 1) return void maxUp(this.#lattice, limbs[0]!);
    const choice = fixed?.at(-left) ?? argmaxUp(this.#lattice, this.values);
    for (const limb of limbs) {
      for (let node = this.#lattice.firstHand; node < limb.length; node++) {
        limb[node] = limb[choice[node]!]!;
      }
    }
    return choice;
  }
}

/** A player's hands before the rerolls, each with the number of ways to hold it. */
export type Starts = readonly (readonly [hand: number, ways: number])[];

/** The ways to end a turn on each node, with `left` rerolls unused and not counted. */
export interface Finish {
  left: number;
  ways: WideArray;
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
  const finishes: Finish[] = [];
  plan.forEach((choice, used) => {
    if (standingEnds(lattice)) {
      const stood = lattice.countsUpTo(largest);
      ways.limbs.forEach((limb, i) => {
        for (let node = lattice.firstHand; node < limb.length; node++) {
          if (choice[node] === node) [stood.limbs[i]![node], limb[node]] = [limb[node]!, 0];
        }
      });
      finishes.push({ left: plan.length - used, ways: stood });
    }
    for (const limb of ways.limbs) setAside(lattice, choice, limb);
    ways.carry();
    for (const limb of ways.limbs) spreadUp(lattice, limb);
    ways.carry();
  });
  return [...finishes, { left: 0, ways }];
}
