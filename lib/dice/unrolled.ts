/** The dice of a pool that have yet to show a face, as a fold goes through the faces. */
import { outcomeKey } from "./outcome.ts";
import {
  type End,
  facesToCome,
  type FoldSource,
  Kept,
  type KeptDice,
  type Left,
  type Showing,
  totalOf,
  weightTaken,
} from "./source.ts";
import type { Weighing } from "./weighted.ts";
import { bitsIn } from "./work.ts";

/** A kind of die at one face. */
interface AtFace {
  weight: bigint;
  /** The weight of all its faces that are still to come. */
  later: bigint;
  /** The first kind that has the same faces to come, as a d8 below 7 has those of a d6. */
  joins: number;
}

export class Unrolled<T> implements FoldSource<T> {
  readonly start: Left;
  readonly bits: number;
  readonly #kept: Kept;
  /** For each kind, its faces that are still to come, with the next at the end. */
  readonly #toCome: Weighing<T>[][];
  /** For each kind, a number for each run of its last faces. Equal runs have one number. */
  readonly #runs: number[][];
  #kinds: AtFace[];

  constructor(pool: KeptDice<T>, from: End) {
    const { kinds } = pool;
    this.start = kinds.map(({ count }) => count);
    this.bits = kinds.reduce((sum, { die, count }) => sum + count * bitsIn(die.total), 0);
    this.#kept = new Kept(pool, from);
    this.#toCome = kinds.map(({ die }) => facesToCome(die, from));
    this.#kinds = kinds.map(({ die }, joins) => ({ weight: 0n, later: die.total, joins }));
    const numbers = new Map<string, number>();
    this.#runs = this.#toCome.map((faces) => {
      const runs = [0];
      for (const [face, weight] of faces) {
        const run = `${runs.at(-1)} ${weight} ${outcomeKey(face)}`;
        if (!numbers.has(run)) numbers.set(run, numbers.size + 1);
        runs.push(numbers.get(run)!);
      }
      return runs;
    });
  }

  moveTo(face: T): void {
    const weights = this.#toCome.map((faces) => weightTaken(faces, face));
    const runs = this.#runs.map((runs, kind) => runs[this.#toCome[kind]!.length]);
    this.#kinds = weights.map((weight, kind) => (
      { weight, later: this.#kinds[kind]!.later - weight, joins: runs.indexOf(runs[kind]) }
    ));
  }

  choices(left: Left): number {
    const choicesOf = ({ weight, later }: AtFace, kind: number): number =>
      weight > 0n && later > 0n ? left[kind]! + 1 : 1;
    return this.#kinds.map(choicesOf).reduce((product, choices) => product * choices, 1);
  }

  showings(before: Left): Showing[] {
    const unseen = totalOf(before);
    const none = before.map(() => 0);
    const found: Showing[] = [];
    const finish = (left: Left, ways: bigint): void => {
      const rest = totalOf(left);
      const counts = [this.#kept.countBetween(unseen, rest)];
      if (!this.#kept.areAllSeen(rest)) found.push({ left, counts, ways });
      else found.push({ left: none, counts, ways: ways * this.#anyway(left) });
    };
    const choose = (kind: number, left: Left, waysSoFar: bigint): void => {
      if (kind === before.length) return finish(left, waysSoFar);
      const { weight, later, joins } = this.#kinds[kind]!;
      const dice = before[kind]!;
      if (dice === 0) return choose(kind + 1, left, waysSoFar);
      if (later === 0n) return choose(kind + 1, left, waysSoFar * weight ** BigInt(dice));
      let ways = waysSoFar;
      for (let rest = dice; rest >= 0 && ways > 0n; rest--) {
        const after = left.slice();
        after[joins]! += rest;
        choose(kind + 1, after, ways);
        ways = ways * (weight * BigInt(rest)) / BigInt(dice - rest + 1);
      }
    };
    choose(0, none, 1n);
    return found;
  }

  #anyway(left: Left): bigint {
    return left.reduce((ways, dice, kind) => ways * this.#kinds[kind]!.later ** BigInt(dice), 1n);
  }
}
