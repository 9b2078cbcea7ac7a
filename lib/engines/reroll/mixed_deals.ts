/** Solves every deal of a simultaneous game. */
import type { OnProgress } from "../../common/progress.ts";
import { asChance, Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { type Solution, weightOf } from "../../exact/matrix_game.ts";
import type { Deals } from "./deals.ts";
import { ERRORS } from "./errors.ts";
import { rerollsBySeat } from "./game.ts";
import type { Match } from "./match.ts";
import { KeepMatrix } from "./simultaneous.ts";

/** Each deal keeps a fraction and two mixes. */
const MAX_HANDS = 800;

export function solveMixedDeals(match: Match, onProgress: OnProgress): Deals {
  const { pair, rules } = match;
  rerollsBySeat(rules, 2);
  const count = Math.max(...pair.map(({ handCount }) => handCount));
  if (count > MAX_HANDS) throw ERRORS.simultaneousHands({ limit: MAX_HANDS, count });
  const matrix = new KeepMatrix(match);
  const rolls = pair.map((lattice) => lattice.rollCounts());
  const solutions = rolls[0]!.map((_, a, { length }) => {
    const row = rolls[1]!.map((_, b) => matrix.solve(a, b));
    onProgress((a + 1) / length);
    return row;
  });
  const solution = (a: number, b: number): Solution => solutions[a]![b]!;

  const rerollsOf = (seat: number, own: number): Fraction[] => {
    const lattice = pair[seat]!;
    const terms: Fraction[][] = range(0, lattice.cup.dice).map(() => []);
    rolls[1 - seat]!.forEach((otherWays, other) => {
      const mix = seat === 0 ? solution(own, other).rows : solution(other, own).columns;
      const ways = BigInt(rolls[seat]![own]! * otherWays);
      for (const [keep, weight] of mix) {
        terms[lattice.diceRerolled(keep)]!.push(new Fraction(ways * weight, weightOf(mix)));
      }
    });
    return terms.map(sumFractions);
  };
  /** The mean of a value over all deals, each as likely as it is. */
  const overDeals = (valueOf: (solution: Solution) => Fraction): Fraction => {
    const terms = rolls[0]!.flatMap((x, a) =>
      rolls[1]!.map((y, b) => valueOf(solution(a, b)).times(x * y))
    );
    return asChance(sumFractions(terms).dividedBy(pair[0].outcomes(1) * pair[1].outcomes(1)));
  };
  let overall: Fraction | undefined;
  return {
    solutions,
    payoff: (a, b) => solution(a, b).value,
    overall: () => overall ??= overDeals(({ value }) => value),
    play: {
      keep: (a, b) => solution(a, b).rows[0]![0],
      tie: () => overDeals(({ rows, columns }) => matrix.tie(rows, columns)),
      rerolls: () => rolls.map((hands, seat) => hands.map((_, own) => rerollsOf(seat, own))),
    },
  };
}
