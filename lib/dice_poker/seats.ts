/** What the seats still to play will do to a leading hand, worked out from the last seat back. */
import type { WideArray } from "../exact/wide_array.ts";
import { type OnProgress, stepOf } from "../progress.ts";
import type { Lattice } from "./lattice.ts";
import { outcomes, stakes } from "./rules.ts";
import { finalHands, Turn } from "./turn.ts";

/** How the game ends for a leading hand, in outcomes of the later seats' rerolls. */
export interface Ending {
  /** No later seat reaches it. */
  holds: bigint;
  /** A later seat equals it and none beats it. */
  tied: bigint;
  /** For each later seat, the outcomes in which it is the last to show the best hand. */
  seats: bigint[];
}

/** The ending for each possible leading hand, when `openings` are the hands still to play. */
export function endings(
  lattice: Lattice,
  openings: readonly number[],
  onProgress: OnProgress,
): Ending[] {
  const { rules, handCount, tiesFrom } = lattice;
  let later: Ending[] = [];
  openings.toReversed().forEach((opening, seatsAfter) => {
    const report = stepOf(onProgress, seatsAfter, openings.length);
    const turn = new Turn(lattice, 2n * outcomes(rules, rules.rerolls * (seatsAfter + 1)));
    const solve = seatsAfter === 0
      ? (leader: number): Ending => lastSeat(lattice, turn, opening, leader)
      : middleSeat(lattice, turn, opening, later);
    later = [];
    for (let leader = 0; leader < handCount; leader++) {
      later.push(later[tiesFrom[leader]!] ?? solve(leader));
      report((leader + 1) / handCount);
    }
  });
  return later;
}

/** Sets what each final hand pays the last seat against `leader`. */
export function payLastSeat(lattice: Lattice, turn: Turn, leader: number): void {
  const { win, tie } = stakes(lattice.rules);
  turn.payAgainst(leader, 0, win - tie, win);
}

/** The ending for `leader` when the last seat reaches its final hands in `ways` ways. */
export function lastEnding(lattice: Lattice, ways: WideArray, leader: number): Ending {
  const { firstHand, tiesFrom, beatenFrom } = lattice;
  const level = firstHand + tiesFrom[leader]!;
  return {
    holds: ways.total(firstHand, level),
    tied: ways.total(level, firstHand + beatenFrom[leader]!),
    seats: [ways.total(level, ways.length)],
  };
}

/** Adds up the endings of the hands from `first` up, each as often as `ways` reaches it. */
export function mixEndings(
  lattice: Lattice,
  ways: WideArray,
  later: readonly Ending[],
  first: number,
): Ending {
  const mixed = { holds: 0n, tied: 0n, seats: later[0]!.seats.map(() => 0n) };
  for (let hand = first; hand < lattice.handCount; hand++) {
    if (ways.isZero(lattice.firstHand + hand)) continue;
    const count = ways.get(lattice.firstHand + hand);
    const { holds, tied, seats } = later[hand]!;
    mixed.holds += count * holds;
    mixed.tied += count * tied;
    for (let seat = 0; seat < seats.length; seat++) mixed.seats[seat]! += count * seats[seat]!;
  }
  return mixed;
}

function lastSeat(lattice: Lattice, turn: Turn, opening: number, leader: number): Ending {
  payLastSeat(lattice, turn, leader);
  const ways = finalHands(lattice, turn.plan(lattice.rules.rerolls), [[opening, 1]]);
  return lastEnding(lattice, ways, leader);
}

/** A middle seat wins by reaching the leader and then holding against the seats after it. */
function middleSeat(
  lattice: Lattice,
  turn: Turn,
  opening: number,
  later: readonly Ending[],
): (leader: number) => Ending {
  const { firstHand, rules } = lattice;
  later.forEach(({ holds }, hand) => turn.values.set(firstHand + hand, holds));
  const payoffs = turn.values.limbs.map((limb) => limb.slice());
  return (leader) => {
    turn.values.limbs.forEach((limb, i) => {
      limb.set(payoffs[i]!);
      limb.fill(0, 0, firstHand + leader);
    });
    const ways = finalHands(lattice, turn.plan(rules.rerolls), [[opening, 1]]);
    const { holds: short, tied: level } = lastEnding(lattice, ways, leader);
    const after = later[leader]!;
    const leading = mixEndings(lattice, ways, later, leader);
    return {
      holds: short * after.holds,
      tied: short * after.tied + level * (after.holds + after.tied),
      seats: [leading.holds, ...leading.seats.map((wins, i) => wins + short * after.seats[i]!)],
    };
  };
}
