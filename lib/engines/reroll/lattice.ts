import { KeepSets } from "../../dice/cup/keep_sets.ts";
import { bitLength } from "../../exact/integers.ts";
import { EXACT_BITS, WideArray } from "../../exact/wide_array.ts";
import type { GameRules } from "./game.ts";
import type { AnyScore, Kit } from "./kit.ts";
import { Pairs } from "./pairs.ts";
import { bansWithoutHand, categoryFor, compareScores, mayBeKept } from "./scores.ts";

/** The sets of dice by size, with the whole hands weakest first, and the scores of those. */
export interface Ranked {
  sets: number[][][];
  scores: AnyScore[];
}

/** What the lattices of one game have in common. */
interface Shared {
  rules: GameRules;
  /** Every score that any seat can make, ascending. A level is an index into it. */
  levels: readonly AnyScore[];
  limbBits: number;
}

/** The keeps of one kit, with its hands weakest first and what its rules allow. */
export class Lattice extends KeepSets {
  readonly rules: GameRules;
  /** The score and the level of each hand. */
  readonly scores: AnyScore[];
  readonly levelOf: Int32Array;
  /** For each level, and one past the last, the first hand that reaches it. */
  readonly firstAt: Int32Array;
  /** 1 for each node that may not be kept for a reroll from any hand. */
  readonly banned: Uint8Array;
  /** Whether what may be kept depends on the hand. */
  readonly banDependsOnHand: boolean;
  /** Only if it does, or the dice lock. */
  readonly pairs?: Pairs;
  readonly #limbBits: number;

  constructor(readonly kit: Kit, { sets, scores }: Ranked, { rules, levels, limbBits }: Shared) {
    super(kit.cup, sets);
    this.rules = rules;
    this.scores = scores;
    this.#limbBits = limbBits;
    this.levelOf = new Int32Array(scores.length);
    this.firstAt = new Int32Array(levels.length + 1);
    let hand = 0;
    levels.forEach((score, level) => {
      while (hand < scores.length && compareScores(scores[hand]!, score) === 0) {
        this.levelOf[hand++] = level;
      }
      this.firstAt[level + 1] = hand;
    });

    const bans = bansWithoutHand(kit, this);
    this.banned = bans ?? new Uint8Array(this.keeps.length);
    this.banDependsOnHand = !bans;
    if (bans && !kit.locks) return;
    const allows = (keep: number, hand: number): boolean =>
      bans ? !bans[keep] : mayBeKept(kit, this.facesOf(keep), () => this.facesOf(hand));
    this.pairs = new Pairs(this, allows);
  }

  categories(): string[] {
    return this.hands().map((faces, hand) => categoryFor(this.kit, faces, this.scores[hand]!));
  }

  /** The nodes that may be kept from a hand, itself included, the most advisable first. */
  keepsOf(hand: number, locked: number = 0): number[] {
    const keeps = this.pairs?.allowedIn(hand) ??
      this.within(this.firstHand + hand).filter((node) => !this.banned[node]);
    return locked === 0 ? keeps : keeps.filter((keep) => this.within(keep).includes(locked));
  }

  /** The outcomes of several rolls. */
  outcomes(rolls: number): bigint {
    return this.cup.outcomes ** BigInt(rolls);
  }

  /** How many limbs hold integers up to `largest`. */
  limbsFor(largest: bigint): number {
    return 1 + Math.max(0, Math.ceil((bitLength(largest) - EXACT_BITS) / this.#limbBits));
  }

  /** Room for `length` integers up to `largest`; by default, one for each node. */
  countsUpTo(largest: bigint, length: number = this.keeps.length): WideArray {
    return new WideArray(length, this.limbsFor(largest), this.#limbBits);
  }
}
