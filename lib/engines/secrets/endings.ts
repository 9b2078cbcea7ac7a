/**
 * A game with secrets as a list of its histories. Each needs only its chance, its payoffs and the last
 * move of each player, who must make all their moves up to that one for it to happen.
 */
import { onceEach } from "../../common/lists.ts";
import type { OnProgress } from "../../common/progress.ts";
import { watchingRandom } from "../../common/users_functions.ts";
import { chanceOf, type Fraction, sumFractions } from "../../exact/fraction.ts";
import { GainTotals } from "../../graph/rewards.ts";
import type { Histories, HistoryPoint } from "./histories.ts";
import type { Knowledge } from "./knowledge.ts";

/** The chance of a history's rolls, and what it pays. Many histories share one. */
export interface Prize {
  chance: Fraction;
  payoffs: Fraction[];
}

export interface EndingList {
  seats: Knowledge[];
  prizes: Prize[];
  /** For each history, the number of its prize; and by player, their last move in each. */
  prizeOf: Int32Array;
  lastMoves: Int32Array[];
  /** If there are two players whose payoffs always add up to the same, that sum. */
  shared?: Fraction;
}

const HISTORIES_A_REPORT = 50_000;

/** A chance so far, with what has been made of it. */
interface Odds {
  chance: Fraction;
  times: Map<Fraction, Odds>;
  /** By the number of a total. */
  prizes: Map<number, number>;
}

/** `count` is the number of histories. */
export function listEndings(
  histories: Histories,
  count: number,
  onProgress: OnProgress,
): EndingList {
  const { seats, graph } = histories;
  const totals = new GainTotals(graph);
  const prizes: Prize[] = [];
  const prizeOf = new Int32Array(count);
  const lastMoves = seats.map(() => new Int32Array(count));
  const oddsOf = onceEach(
    String,
    (chance: Fraction): Odds => ({ chance, times: new Map(), prizes: new Map() }),
  );
  let listed = 0;

  const walk = (point: HistoryPoint, odds: Odds, gained: number): void => {
    const total = totals.after(gained, histories.rewardAt(point.node));
    const branches = histories.branchesOf(point);
    for (const branch of branches) {
      const { chance } = branch;
      if (chance && !odds.times.has(chance)) {
        odds.times.set(chance, oddsOf(odds.chance.times(chance)));
      }
      walk(branch, chance ? odds.times.get(chance)! : odds, total);
    }
    if (branches.length > 0) return;
    if (!odds.prizes.has(total)) {
      odds.prizes.set(
        total,
        prizes.push({ chance: odds.chance, payoffs: totals.payoffs[total]! }) - 1,
      );
    }
    prizeOf[listed] = odds.prizes.get(total)!;
    seats.forEach((seat, player) =>
      lastMoves[player]![listed] = seat.moves.items[point.known[player]!]!
    );
    if (++listed % HISTORIES_A_REPORT === 0) onProgress(listed / count);
  };
  watchingRandom(() => walk(histories.start, oddsOf(chanceOf(1)), 0));

  const [sum, ...others] = [...new Set(prizes.map(({ payoffs }) => payoffs))].map(sumFractions);
  const isShared = seats.length === 2 && others.every((other) => other.compare(sum!) === 0);
  return { seats, prizes, prizeOf, lastMoves, shared: isShared ? sum : undefined };
}
