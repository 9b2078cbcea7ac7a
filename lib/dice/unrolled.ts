/** The dice of some pools that have yet to show a face, as `folding.ts` goes down the faces. */
import type { LikeDice } from "./keeps.ts";
import { compareOutcomes, outcomeKey } from "./outcome.ts";

/** A pool of which only some dice count: `take` of them, after the `skip` highest. */
export interface KeptDice<T> {
  readonly kinds: readonly LikeDice<T>[];
  readonly skip: number;
  readonly take: number;
}

/** How many dice of each kind are left. */
export type Left = readonly number[];

/** One way for a pool's dice to meet a face. */
export interface Showing {
  left: Left;
  /** How many of the dice that count show the face. */
  count: number;
  ways: bigint;
}

/** A kind of die at one face. */
interface AtFace {
  weight: bigint;
  /** The weight of all its lower faces. */
  below: bigint;
  /** The first kind that has the same lower faces, as a d8 below 7 has those of a d6. */
  joins: number;
}

/** All the pools' faces, from the highest down. */
export function facesDown<T>(pools: readonly KeptDice<T>[]): T[] {
  const faces = pools.flatMap(({ kinds }) => kinds.flatMap(({ die }) => die.outcomes));
  const distinct = new Map(faces.map((face) => [outcomeKey(face), face]));
  return [...distinct.values()].sort((x, y) => compareOutcomes(y, x));
}

export class Unrolled<T> {
  readonly start: Left;
  readonly #pool: KeptDice<T>;
  readonly #size: number;
  /** For each kind, a number for each run of its lowest faces. Equal runs have one number. */
  readonly #runs: number[][];
  /** For each kind, how many of its faces are still to come. */
  readonly #toCome: number[];
  #kinds: AtFace[];

  constructor(pool: KeptDice<T>) {
    this.#pool = pool;
    this.start = pool.kinds.map(({ count }) => count);
    this.#size = totalOf(this.start);
    this.#toCome = pool.kinds.map(({ die }) => die.outcomes.length);
    this.#kinds = pool.kinds.map(({ die }, joins) => ({ weight: 0n, below: die.total, joins }));
    const numbers = new Map<string, number>();
    this.#runs = pool.kinds.map(({ die }) => {
      const runs = [0];
      for (const [face, weight] of die.entries()) {
        const run = `${runs.at(-1)} ${weight} ${outcomeKey(face)}`;
        if (!numbers.has(run)) numbers.set(run, numbers.size + 1);
        runs.push(numbers.get(run)!);
      }
      return runs;
    });
  }

  /** Goes down to the next face. */
  moveTo(face: T): void {
    const weights = this.#pool.kinds.map(({ die }, kind) => {
      const top = this.#toCome[kind]! - 1;
      if (top < 0 || compareOutcomes(die.outcomes[top], face) !== 0) return 0n;
      this.#toCome[kind] = top;
      return die.weights[top]!;
    });
    const runs = this.#runs.map((runs, kind) => runs[this.#toCome[kind]!]);
    this.#kinds = weights.map((weight, kind) => (
      { weight, below: this.#kinds[kind]!.below - weight, joins: runs.indexOf(runs[kind]) }
    ));
  }

  /** How many ways `showings` would go through. */
  choices(left: Left): number {
    const choicesOf = ({ weight, below }: AtFace, kind: number): number =>
      weight > 0n && below > 0n ? left[kind]! + 1 : 1;
    return this.#kinds.map(choicesOf).reduce((product, choices) => product * choices, 1);
  }

  showings(before: Left): Showing[] {
    const { skip, take } = this.#pool;
    const higher = this.#size - totalOf(before);
    const found: Showing[] = [];
    const finish = (left: Left, ways: bigint): void => {
      const seen = this.#size - totalOf(left);
      const count = Math.max(0, Math.min(seen, skip + take) - Math.max(higher, skip));
      if (seen < skip + take) found.push({ left, count, ways });
      else found.push({ left: left.map(() => 0), count, ways: ways * this.#anyway(left) });
    };
    const choose = (kind: number, left: Left, waysSoFar: bigint): void => {
      if (kind === before.length) return finish(left, waysSoFar);
      const { weight, below, joins } = this.#kinds[kind]!;
      const dice = before[kind]!;
      if (dice === 0) return choose(kind + 1, left, waysSoFar);
      if (below === 0n) return choose(kind + 1, left, waysSoFar * weight ** BigInt(dice));
      let ways = waysSoFar;
      for (let rest = dice; rest >= 0 && ways > 0n; rest--) {
        choose(kind + 1, rest === 0 ? left : left.with(joins, left[joins]! + rest), ways);
        ways = ways * weight * BigInt(rest) / BigInt(dice - rest + 1);
      }
    };
    choose(0, before.map(() => 0), 1n);
    return found;
  }

  /** Once all the dice that count are seen, the rest may show any lower face. */
  #anyway(left: Left): bigint {
    return left.reduce((ways, dice, kind) => ways * this.#kinds[kind]!.below ** BigInt(dice), 1n);
  }
}

function totalOf(left: Left): number {
  return left.reduce((total, dice) => total + dice, 0);
}
