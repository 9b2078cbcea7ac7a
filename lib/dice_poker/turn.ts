import { bitLength } from "../exact/integers.ts";
import { EXACT_BITS, WideArray } from "../exact/wide_array.ts";
import type { Lattice } from "./lattice.ts";
import { HAND_SIZE, outcomes } from "./rules.ts";

/** One roll multiplies a limb by at most 12^5 < 2^18, and 32 + 18 bits fit in a double. */
const LIMB_BITS = 32;

/** For every node, the node to keep from it. */
export type Choice = Int32Array;

/** How many limbs hold integers up to `largest`. */
export function limbsFor(largest: bigint): number {
  return 1 + Math.max(0, Math.ceil((bitLength(largest) - EXACT_BITS) / LIMB_BITS));
}

/** Room for `length` integers up to `largest`. */
export function countsUpTo(largest: bigint, length: number): WideArray {
  return new WideArray(length, limbsFor(largest), LIMB_BITS);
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
  readonly #lattice: Lattice;

  /** `largest` bounds the values once all the rerolls are played. */
  constructor(lattice: Lattice, largest: bigint) {
    this.#lattice = lattice;
    this.values = countsUpTo(largest, lattice.keeps.length);
  }

  /** Pays `below`, `level` or `above`, as the final hand compares with `hand`. */
  payAgainst(hand: number, below: number, level: number, above: number): void {
    const { firstHand, tiesFrom, beatenFrom } = this.#lattice;
    for (const limb of this.values.limbs) limb.fill(0, firstHand);
    this.values.limbs[0]!.fill(below, firstHand).fill(level, firstHand + tiesFrom[hand]!)
      .fill(above, firstHand + beatenFrom[hand]!);
  }

  /** Gives every keep its expected value. */
  expect(): void {
    for (const limb of this.values.limbs) sumDown(this.#lattice, limb);
    this.values.carry();
  }

  /** Plays one reroll for the highest value. */
  playBest(): void {
    if (this.values.limbs.length > 1) return void this.choose();
    this.expect();
    maxUp(this.#lattice, this.values.limbs[0]!);
  }

  /** Plays one reroll for the highest value, and says what to keep. */
  choose(): Choice {
    this.expect();
    const choice = argmaxUp(this.#lattice, this.values);
    this.#adopt(choice);
    return choice;
  }

  /** Plays one reroll with keeps that are already decided. */
  follow(choice: Choice): void {
    this.expect();
    this.#adopt(choice);
  }

  /** Plays `rerolls` rerolls for the highest value. The choices come in the order of play. */
  plan(rerolls: number): Choice[] {
    return Array.from({ length: rerolls }, () => this.choose()).reverse();
  }

  #adopt(choice: Choice): void {
    for (const limb of this.values.limbs) {
      for (let node = this.#lattice.firstHand; node < limb.length; node++) {
        limb[node] = limb[choice[node]!]!;
      }
    }
  }
}

/** How many ways `plan` leads to each final hand, by node, from `[hand, weight]` openings. */
export function finalHands(
  lattice: Lattice,
  plan: readonly Choice[],
  openings: readonly (readonly [number, number])[],
): WideArray {
  const weight = openings.reduce((total, [, ways]) => total + BigInt(ways), 0n);
  const ways = countsUpTo(weight * outcomes(lattice.rules, plan.length), lattice.keeps.length);
  for (const [hand, count] of openings) ways.set(lattice.firstHand + hand, BigInt(count));
  for (const choice of plan) {
    for (const limb of ways.limbs) spreadUp(lattice, choice, limb);
    ways.carry();
  }
  return ways;
}

function sumDown({ children, firstHand, scale, rules }: Lattice, values: Float64Array): void {
  const { sides } = rules;
  for (let node = firstHand - 1; node >= 0; node--) {
    let total = 0;
    const end = (node + 1) * sides;
    for (let link = end - sides; link < end; link++) {
      total += values[children[link]!]!;
    }
    values[node] = total;
  }
  for (let node = 0; node < values.length; node++) values[node]! *= scale[node]!;
}

function maxUp({ children, firstHand, rules: { sides } }: Lattice, values: Float64Array): void {
  let link = 0;
  for (let node = 0; node < firstHand; node++) {
    const value = values[node]!;
    for (const end = link + sides; link < end; link++) {
      const child = children[link]!;
      if (value > values[child]!) values[child] = value;
    }
  }
}

function argmaxUp({ parents }: Lattice, values: WideArray): Choice {
  const choice = new Int32Array(values.length);
  for (let node = 1; node < choice.length; node++) {
    let best = node;
    const end = (node + 1) * HAND_SIZE;
    for (let link = end - HAND_SIZE; link < end; link++) {
      const rival = choice[parents[link]!]!;
      if (rival !== best && (values.compare(rival, best) || rival - best) > 0) best = rival;
    }
    choice[node] = best;
  }
  return choice;
}

function spreadUp(lattice: Lattice, choice: Choice, ways: Float64Array): void {
  const { children, firstHand, scale, rules: { sides } } = lattice;
  for (let node = firstHand; node < ways.length; node++) {
    const count = ways[node]!;
    const keep = choice[node]!;
    ways[node] = 0;
    ways[keep]! += count * scale[keep]!;
  }
  for (let node = 0; node < firstHand; node++) {
    const count = ways[node]!;
    if (count === 0) continue;
    ways[node] = 0;
    const end = (node + 1) * sides;
    for (let link = end - sides; link < end; link++) {
      ways[children[link]!]! += count;
    }
  }
}
