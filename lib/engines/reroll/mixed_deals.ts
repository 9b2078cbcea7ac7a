/** Solves every deal of a simultaneous game. */
import { ERRORS } from "../../common/errors.ts";
import type { OnProgress } from "../../common/progress.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { type Solution, weightOf } from "../../exact/matrix_game.ts";
import type { Deals } from "./deals.ts";
import { rerollsBySeat } from "./game.ts";
import type { Lattice } from "./lattice.ts";
import { KeepMatrix, overDeals } from "./simultaneous.ts";

/** Each deal keeps a fraction and two mixes. */
const MAX_HANDS = 800;

export interface MixedDeals extends Required<Deals> {
  solution(a: number, b: number): Solution;
}

export function solveMixedDeals(lattice: Lattice, onProgress: OnProgress): MixedDeals {
  const { handCount, game: { rules } } = lattice;
  rerollsBySeat(rules, 2);
  if (handCount > MAX_HANDS) throw ERRORS.simultaneousHands({ limit: MAX_HANDS, count: handCount });
  const matrix = new KeepMatrix(lattice);
  const hands = range(0, handCount - 1);
  const solutions = hands.map((a) => {
    const row = hands.map((b) => matrix.solve(a, b));
    onProgress((a + 1) / handCount);
    return row;
  });
  const solution = (a: number, b: number): Solution => solutions[a]![b]!;
  const rolls = lattice.rollCounts();

  const rerollsOf = (seat: number, own: number): Fraction[] => {
    const terms: Fraction[][] = range(0, rules.dice).map(() => []);
    for (const other of hands) {
      const mix = seat === 0 ? solution(own, other).rows : solution(other, own).columns;
      const ways = BigInt(rolls[own]! * rolls[other]!);
      for (const [keep, weight] of mix) {
        terms[lattice.diceRerolled(keep)]!.push(new Fraction(ways * weight, weightOf(mix)));
      }
    }
    return terms.map(sumFractions);
  };
  let overall: Fraction | undefined;
  return {
    solution,
    payoff: (a, b) => solution(a, b).value,
    overall: () => overall ??= overDeals(lattice, (a, b) => solution(a, b).value),
    play: {
      keep: (a, b) => solution(a, b).rows[0]![0],
      tie: () =>
        overDeals(lattice, (a, b) => matrix.tie(solution(a, b).rows, solution(a, b).columns)),
      rerolls: () => [0, 1].map((seat) => hands.map((own) => rerollsOf(seat, own))),
    },
  };
}
