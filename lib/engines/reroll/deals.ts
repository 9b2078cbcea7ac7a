/** Solves every deal of a game for two players who play in turn. */
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { chanceOf, Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import type { Solution } from "../../exact/matrix_game.ts";
import type { WideArray } from "../../exact/wide_array.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { rerollsBySeat, stakes } from "./game.ts";
import type { Lattice } from "./lattice.ts";
import { checkSteps, rerollSteps } from "./limits.ts";
import type { Match } from "./match.ts";
import type { KeepChoice } from "./passes.ts";
import { capsOf, NO_LEADER, seatsAt } from "./seats.ts";
import { anyRoll, playOut, type Starts, Turn, type TurnPlan } from "./turn.ts";

const MAX_MEGABYTES = 256;

/** A solved game, by the places of the two opening hands. */
export interface Deals {
  payoff(a: number, b: number): Fraction;
  overall(): Fraction;
  /** Only if the play was to be recorded. */
  play?: Play;
  /** Only in a simultaneous game. */
  solutions?: Solution[][];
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
  habits?: readonly [KeepChoice?, KeepChoice?];
}

/** B's turn against each final hand of A, at `b * (A's hands) + a`. */
interface Replies {
  payoffs: WideArray;
  /** The outcomes in which the hands end level, and B's first keep. Empty unless recorded. */
  ties: WideArray;
  keeps: Int32Array;
}

/** Solves B's turn against each final hand, then A's against each opening hand, in one array. */
export function solveDeals(match: Match, method: DealMethod, onProgress: OnProgress): Deals {
  const { rules, pair: [ofA, ofB] } = match;
  const { handCount } = ofA;
  const [mine, theirs] = rerollsBySeat(rules, 2) as [number, number];
  const rerollOutcomes = ofA.outcomes(mine) * ofB.outcomes(theirs);
  const total = BigInt(stakes(rules).win) * rerollOutcomes;
  const caps = capsOf(rules, mine, mine);
  checkSize(match, total, caps.length);
  const steps = caps.length + 1;
  const replies = caps.map((cap, i) =>
    solveReplies(match, total, Math.min(cap, theirs), method, stepOf(onProgress, i, steps))
  );

  const cells = replies[0]!.payoffs;
  const turn = new Turn(ofA, total);
  const fixed = planOfA(match, [mine, theirs], method.habits?.[0]);
  const dealt = ofA.outcomes(1) * ofB.outcomes(1);
  const record = method.record
    ? new Recorder([ofA, ofB], dealt * rerollOutcomes, replies)
    : undefined;
  for (let b = 0; b < ofB.handCount; b++) {
    const start = b * handCount;
    const payStanding = (left: number): void =>
      turn.hands.forEach((limb, i) =>
        limb.set(replies[left]!.payoffs.limbs[i]!.subarray(start, start + handCount))
      );
    payStanding(0);
    const plan = turn.play(mine, { fixed, record: method.record, payStanding });
    turn.hands.forEach((limb, i) => cells.limbs[i]!.set(limb, start));
    record?.add(b, plan);
    onProgress((steps - 1 + (b + 1) / ofB.handCount) / steps);
  }
  return {
    payoff: (a, b) => chanceOf(cells.get(b * handCount + a), total),
    overall(): Fraction {
      const rolls = ofA.rollCounts();
      const payoff = ofB.rollCounts().reduce(
        (sum, ways, b) => sum + BigInt(ways) * cells.weightedTotal(b * handCount, rolls),
        0n,
      );
      return chanceOf(payoff, total * dealt);
    },
    play: record,
  };
}

function checkSize({ rules, pair: [ofA, ofB] }: Match, total: bigint, copies: number): void {
  const [mine, theirs] = rerollsBySeat(rules, 2) as [number, number];
  const cells = copies * ofA.handCount * ofB.handCount;
  const megabytes = Math.ceil(cells * 8 * ofA.limbsFor(total) / 1e6);
  if (megabytes > MAX_MEGABYTES) throw ERRORS.dealsMemory({ megabytes, limit: MAX_MEGABYTES });
  const turnsOfA = ofB.handCount * mine * rerollSteps(ofA, total);
  const turnsOfB = copies * ofA.handCount * theirs * rerollSteps(ofB, total);
  checkSteps(TERMS.dealTable(), turnsOfA + turnsOfB);
}

/** Unless all the opening rolls are in the open, A plays before B has rolled. */
function planOfA(match: Match, rerolls: number[], habit?: KeepChoice): TurnPlan | undefined {
  if (habit) return Array(rerolls[0]).fill(habit);
  if (match.rules.order === "open") return undefined;
  return seatsAt(match, { rerolls }, () => {}).plan(NO_LEADER);
}

function solveReplies(
  { rules, pair: [ofA, ofB] }: Match,
  total: bigint,
  rerolls: number,
  { record, habits }: DealMethod,
  onProgress: OnProgress,
): Replies {
  const { handCount, levelOf } = ofA;
  const { win, tie } = stakes(rules);
  const most = rerollsBySeat(rules, 2)[1]!;
  // B's counts are smaller than the table's, and often need fewer limbs.
  const largest = BigInt(win) * ofB.outcomes(most);
  const cells = handCount * ofB.handCount;
  const replies = {
    payoffs: ofB.countsUpTo(total, cells),
    ties: ofB.countsUpTo(largest, record ? cells : 0),
    keeps: new Int32Array(record ? cells : 0),
  };
  const payoff = new Turn(ofB, largest);
  const equal = new Turn(ofB, largest);
  const manner = { record, fixed: habits?.[1] && Array(rerolls).fill(habits[1]) };
  const replyTo = (level: number): TurnPlan => {
    // B maximises the negative of A's payoff.
    payoff.payAgainst(level, -win, -tie, 0);
    const plan = payoff.play(rerolls, manner);
    payoff.skipRolls(most - rerolls);
    if (!record) return plan;
    equal.payAgainst(level, 0, 1, 0);
    equal.play(rerolls, { fixed: plan });
    equal.skipRolls(most - rerolls);
    return plan;
  };
  let plan: TurnPlan = [];
  for (let a = 0; a < handCount; a++) {
    if (a === 0 || levelOf[a] !== levelOf[a - 1]) plan = replyTo(levelOf[a]!);
    payoff.hands.forEach((limb, i) => storeColumn(limb, -1, replies.payoffs.limbs[i]!, a));
    if (record) {
      equal.hands.forEach((limb, i) => storeColumn(limb, 1, replies.ties.limbs[i]!, a));
      for (let b = 0; b < ofB.handCount; b++) {
        replies.keeps[b * handCount + a] = firstKeep(ofB, plan, b);
      }
    }
    onProgress((a + 1) / handCount);
  }
  replies.payoffs.carry();
  return replies;
}

function firstKeep({ firstHand }: Lattice, plan: TurnPlan, hand: number): number {
  return plan[0]?.[firstHand + hand] ?? firstHand + hand;
}

function storeColumn(values: Float64Array, sign: number, cells: Float64Array, a: number): void {
  const stride = cells.length / values.length | 0;
  for (let b = 0; b < values.length; b++) cells[b * stride + a] = sign * values[b]!;
}

/** Gathers the play, one opening hand of B at a time. */
class Recorder implements Play {
  readonly #rollsOfA: Starts;
  readonly #rollsOfB: number[];
  readonly #keeps: Int32Array;
  readonly #tallies: bigint[][][];
  #tied = 0n;

  /** `outcomes` are those of all the rolls in a game. */
  constructor(
    readonly pair: [Lattice, Lattice],
    readonly outcomes: bigint,
    readonly replies: readonly Replies[],
  ) {
    const [ofA, ofB] = pair;
    this.#rollsOfA = anyRoll(ofA);
    this.#rollsOfB = ofB.rollCounts();
    this.#keeps = new Int32Array(ofA.handCount * ofB.handCount);
    this.#tallies = pair.map(({ scores, cup }) =>
      scores.map(() => range(0, cup.dice).map(() => 0n))
    );
  }

  add(b: number, plan: TurnPlan): void {
    const [ofA, ofB] = this.pair;
    const { handCount, firstHand } = ofA;
    const [forA, forB] = this.#tallies as [bigint[][], bigint[][]];
    const start = b * handCount;
    const weight = BigInt(this.#rollsOfB[b]!);
    for (const [a, ways] of this.#rollsOfA) {
      const keep = this.#keeps[start + a] = firstKeep(ofA, plan, a);
      forA[a]![ofA.diceRerolled(keep)]! += weight * BigInt(ways);
    }
    for (const { left, ways } of playOut(ofA, plan, this.#rollsOfA)) {
      const { ties, keeps } = this.replies[left]!;
      const padded = weight * ofA.outcomes(left);
      for (let a = 0; a < handCount; a++) {
        const reached = padded * ways.get(firstHand + a);
        forB[b]![ofB.diceRerolled(keeps[start + a]!)]! += reached;
        this.#tied += reached * ties.get(start + a);
      }
    }
  }

  keep(a: number, b: number): number {
    return this.#keeps[b * this.pair[0].handCount + a]!;
  }

  tie(): Fraction {
    return chanceOf(this.#tied, this.outcomes);
  }

  rerolls(): Fraction[][][] {
    return this.#tallies.map((tally) => tally.map((row) => row.map((ways) => new Fraction(ways))));
  }
}
