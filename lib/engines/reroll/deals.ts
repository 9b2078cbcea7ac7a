/** Solves every deal of a game for two players who play in turn. */
import { ERRORS, TERMS } from "../../common/errors.ts";
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import type { WideArray } from "../../exact/wide_array.ts";
import { rerollsBySeat, stakes } from "./game.ts";
import type { Lattice } from "./lattice.ts";
import { checkSteps, rerollSteps } from "./limits.ts";
import type { Choice } from "./passes.ts";
import { capsOf, firstSeat, NO_LEADER } from "./seats.ts";
import { playOut, Turn, type TurnPlan } from "./turn.ts";

const MAX_MEGABYTES = 256;

/** A solved game, by the places of the two opening hands. */
export interface Deals {
  payoff(a: number, b: number): Fraction;
  overall(): Fraction;
  /** Only if the play was to be recorded. */
  play?: Play;
}

/** How the players play it. */
interface Play {
  /** The node that A keeps first. */
  keep(a: number, b: number): number;
  /** The chance of level hands, before the first roll. */
  tie(): Fraction;
  /** For A and for B, by opening hand and then by dice rerolled first: a weight. */
  rerolls(): Fraction[][][];
}

export interface DealMethod {
  record?: boolean;
  /** For A and for B, a fixed keep that replaces best play. The other knows it and plays best. */
  habits?: readonly [Choice?, Choice?];
}

/** B's turn against each final hand of A, at `b * handCount + a`. */
interface Replies {
  payoffs: WideArray;
  /** The outcomes in which the hands end level, and B's first keep. Empty unless recorded. */
  ties: WideArray;
  keeps: Int32Array;
}

/** Solves B's turn against each final hand, then A's against each opening hand, in one array. */
export function solveDeals(lattice: Lattice, method: DealMethod, onProgress: OnProgress): Deals {
  const { handCount, game: { rules } } = lattice;
  const [mine, theirs] = rerollsBySeat(rules, 2) as [number, number];
  const total = BigInt(stakes(rules).win) * lattice.outcomes(mine + theirs);
  const caps = capsOf(lattice, 0, mine);
  checkSize(lattice, total, caps.length, mine + theirs * caps.length);
  const steps = caps.length + 1;
  const replies = caps.map((cap, i) =>
    solveReplies(lattice, total, Math.min(cap, theirs), method, stepOf(onProgress, i, steps))
  );

  const cells = replies[0]!.payoffs;
  const turn = new Turn(lattice, total);
  const fixed = planOfA(lattice, mine, theirs, method);
  const record = method.record ? new Recorder(lattice, mine + theirs, replies) : undefined;
  for (let b = 0; b < handCount; b++) {
    const start = b * handCount;
    const payStanding = (left: number): void =>
      turn.hands.forEach((limb, i) =>
        limb.set(replies[left]!.payoffs.limbs[i]!.subarray(start, start + handCount))
      );
    payStanding(0);
    const plan = turn.play(mine, { fixed, record: method.record, payStanding });
    turn.hands.forEach((limb, i) => cells.limbs[i]!.set(limb, start));
    record?.add(b, plan);
    onProgress((steps - 1 + (b + 1) / handCount) / steps);
  }
  return {
    payoff: (a, b) => new Fraction(cells.get(b * handCount + a), total),
    overall(): Fraction {
      const rolls = lattice.rollCounts();
      const payoff = rolls.reduce(
        (sum, ways, b) => sum + BigInt(ways) * cells.weightedTotal(b * handCount, rolls),
        0n,
      );
      return new Fraction(payoff, total * lattice.outcomes(2));
    },
    play: record,
  };
}

function checkSize(lattice: Lattice, total: bigint, copies: number, rerolls: number): void {
  const { handCount } = lattice;
  const megabytes = Math.ceil(copies * handCount ** 2 * 8 * lattice.limbsFor(total) / 1e6);
  if (megabytes > MAX_MEGABYTES) throw ERRORS.dealsMemory({ megabytes, limit: MAX_MEGABYTES });
  checkSteps(TERMS.dealTable(), handCount * rerolls * rerollSteps(lattice, total));
}

/** Unless all the opening rolls are in the open, A plays before B has rolled. */
function planOfA(
  lattice: Lattice,
  mine: number,
  theirs: number,
  { habits }: DealMethod,
): TurnPlan | undefined {
  if (habits?.[0]) return Array(mine).fill(habits[0]);
  if (lattice.game.rules.order === "open") return undefined;
  const starts = [...lattice.rollCounts().entries()];
  const players = [mine, theirs].map((rerolls) => ({ starts, rerolls }));
  return firstSeat(lattice, players, capsOf(lattice, 0, mine), () => {}).plan(NO_LEADER);
}

function solveReplies(
  lattice: Lattice,
  total: bigint,
  rerolls: number,
  { record, habits }: DealMethod,
  onProgress: OnProgress,
): Replies {
  const { handCount, firstHand, game: { rules } } = lattice;
  const { win, tie } = stakes(rules);
  const most = rerollsBySeat(rules, 2)[1]!;
  // B's counts are smaller than the table's, and often need fewer limbs.
  const largest = BigInt(win) * lattice.outcomes(most);
  const size = record ? handCount ** 2 : 0;
  const replies = {
    payoffs: lattice.countsUpTo(total, handCount ** 2),
    ties: lattice.countsUpTo(largest, size),
    keeps: new Int32Array(size),
  };
  const payoff = new Turn(lattice, largest);
  const level = new Turn(lattice, largest);
  const manner = { record, fixed: habits?.[1] && Array(rerolls).fill(habits[1]) };
  for (let a = 0; a < handCount; a++) {
    // B maximises the negative of A's payoff.
    payoff.payAgainst(a, -win, -tie, 0);
    const plan = payoff.play(rerolls, manner);
    payoff.skipRolls(most - rerolls);
    payoff.hands.forEach((limb, i) => storeColumn(limb, -1, replies.payoffs.limbs[i]!, a));
    if (record) {
      level.payAgainst(a, 0, 1, 0);
      level.play(rerolls, { fixed: plan });
      level.skipRolls(most - rerolls);
      level.hands.forEach((limb, i) => storeColumn(limb, 1, replies.ties.limbs[i]!, a));
      for (let b = 0; b < handCount; b++) {
        replies.keeps[b * handCount + a] = plan[0]?.[firstHand + b] ?? firstHand + b;
      }
    }
    onProgress((a + 1) / handCount);
  }
  replies.payoffs.carry();
  return replies;
}

function storeColumn(values: Float64Array, sign: number, cells: Float64Array, a: number): void {
  for (let b = 0; b < values.length; b++) cells[b * values.length + a] = sign * values[b]!;
}

/** Gathers the play, one opening hand of B at a time. */
class Recorder implements Play {
  readonly #rolls: number[];
  readonly #keeps: Int32Array;
  readonly #tallies: bigint[][][];
  #tied = 0n;

  /** `rolls` is both players' rerolls together. */
  constructor(
    readonly lattice: Lattice,
    readonly rolls: number,
    readonly replies: readonly Replies[],
  ) {
    this.#rolls = lattice.rollCounts();
    this.#keeps = new Int32Array(lattice.handCount ** 2);
    const counts = range(0, lattice.game.rules.dice);
    this.#tallies = [0, 1].map(() => this.#rolls.map(() => counts.map(() => 0n)));
  }

  add(b: number, plan: TurnPlan): void {
    const { lattice } = this;
    const { handCount, firstHand } = lattice;
    const [forA, forB] = this.#tallies as [bigint[][], bigint[][]];
    const start = b * handCount;
    const weight = BigInt(this.#rolls[b]!);
    this.#rolls.forEach((ways, a) => {
      const keep = this.#keeps[start + a] = plan[0]?.[firstHand + a] ?? firstHand + a;
      forA[a]![lattice.diceRerolled(keep)]! += weight * BigInt(ways);
    });
    for (const { left, ways } of playOut(lattice, plan, [...this.#rolls.entries()])) {
      const { ties, keeps } = this.replies[left]!;
      const padded = weight * lattice.outcomes(left);
      for (let a = 0; a < handCount; a++) {
        const reached = padded * ways.get(firstHand + a);
        forB[b]![lattice.diceRerolled(keeps[start + a]!)]! += reached;
        this.#tied += reached * ties.get(start + a);
      }
    }
  }

  keep(a: number, b: number): number {
    return this.#keeps[b * this.lattice.handCount + a]!;
  }

  tie(): Fraction {
    return new Fraction(this.#tied, this.lattice.outcomes(2 + this.rolls));
  }

  rerolls(): Fraction[][][] {
    return this.#tallies.map((tally) => tally.map((row) => row.map((ways) => new Fraction(ways))));
  }
}
