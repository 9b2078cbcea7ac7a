/**
 * Exact best play of a small game for two opposed players, as a linear programme in the chances of
 * their moves (Koller, Megiddo and von Stengel, 1994).
 *
 * Each turn has a usual move, whose chance is what the others leave. If the second player's usual moves
 * are a best reply to the first's, no limit is negative, and the simplex method can start at once.
 */
import { bitsIn } from "../../dice/work.ts";
import { OutOfBudget, withinBudget } from "../../exact/budget.ts";
import { overCommon } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { maximise } from "../../exact/simplex.ts";
import type { EndingList } from "./endings.ts";
import { type Plan, planBy, Profile } from "./plans.ts";
import type { Knowledge } from "./knowledge.ts";

/** Of both players together, and in operations on small numbers, which take about two seconds. */
const MAX_MOVES = 500;
const BUDGET = 3e7;
const DOUBLING_BITS = 200;

/** A constant, and then a factor for each unusual move of a player. */
type Terms = bigint[];

/** Nothing, if the game is too large. */
export function exactPlans(list: EndingList): Plan[] | undefined {
  const [first, second] = list.seats as [Knowledge, Knowledge];
  if (first.moveCount + second.moveCount > MAX_MOVES) return undefined;
  const anyPlans = list.seats.map((seat) => planBy(seat, () => []));
  const mine = termsOf(first, anyPlans[0]!);
  const theirs = termsOf(second, new Profile(list, anyPlans).bestReply(1).plan);
  const [constants, ...table] = payoffTerms(list, mine.byMove, theirs.byMove) as [
    Terms,
    ...Terms[],
  ];
  const none = theirs.usual.map(() => 0n);
  let spent = 0;
  const spend = (operations: number, size: bigint): void => {
    spent += operations * (1 + bitsIn(size) / DOUBLING_BITS);
    if (spent > BUDGET) throw new OutOfBudget();
  };
  const replyLine = (
    place: number,
  ): bigint[] => [
    ...table.map((row) => -row[place]!),
    ...theirs.usual.map((terms) => terms[place]!),
  ];
  const programme = {
    gains: replyLine(0).map((factor) => -factor),
    lines: [
      ...range(1, constants.length - 1).map(replyLine),
      ...mine.usual.map((terms) => [...terms.slice(1).map((factor) => -factor), ...none]),
    ],
    limits: [...constants.slice(1), ...mine.usual.map((terms) => terms[0]!)],
  };
  const best = withinBudget(() => maximise(programme, spend));
  return best && [
    planFrom(first, mine.byMove, [best.divisor, ...best.x]),
    planFrom(second, theirs.byMove, [best.divisor, ...best.prices]),
  ];
}

/** The reach of each move, and of the usual ones that could fall below 0. `plan` has the usual moves. */
function termsOf(
  { turnCount, moveCount, firsts, parents }: Knowledge,
  plan: Plan,
): { byMove: Terms[]; usual: Terms[] } {
  const unit = (place: number): Terms =>
    Array.from({ length: moveCount - turnCount }, (_, i) => BigInt(i === place));
  const byMove = [unit(0)];
  const usual: Terms[] = [];
  let places = 1;
  for (let turn = 0; turn < turnCount; turn++) {
    const left = [...byMove[parents.items[turn]!]!];
    const [first, end] = [firsts.items[turn]!, firsts.items[turn + 1]!];
    for (let move = first; move < end; move++) {
      if (plan[move] === 0n) left[places] = -1n;
      byMove[move] = plan[move] === 0n ? unit(places++) : left;
    }
    if (end - first > 1) usual.push(left);
  }
  return { byMove, usual };
}

/** The first player's payoff, with a factor for each of their terms times each of the second's. */
function payoffTerms(
  { prizes, prizeOf, lastMoves }: EndingList,
  mine: Terms[],
  theirs: Terms[],
): Terms[] {
  const { counts } = overCommon(prizes.map(({ chance, payoffs }) => chance.times(payoffs[0]!)));
  const byMoves = mine.map(() => theirs.map(() => 0n));
  prizeOf.forEach((prize, ending) =>
    byMoves[lastMoves[0]![ending]!]![lastMoves[1]![ending]!]! += counts[prize]!
  );
  const byMine = byMoves.map((amounts) => combined(amounts, theirs));
  return mine[0]!.map((_, i) => combined(mine.map((terms) => terms[i]!), byMine));
}

function combined(factors: readonly bigint[], lists: readonly Terms[]): Terms {
  const sums = lists[0]!.map(() => 0n);
  factors.forEach((factor, i) => {
    if (factor !== 0n) lists[i]!.forEach((term, j) => sums[j]! += factor * term);
  });
  return sums;
}

function planFrom(seat: Knowledge, byMove: readonly Terms[], values: readonly bigint[]): Plan {
  const reachOf = (terms: Terms): bigint =>
    terms.reduce((sum, factor, i) => sum + factor * values[i]!, 0n);
  return planBy(seat, (_, first, end) => byMove.slice(first, end).map(reachOf));
}
