/**
 * Discounted regret minimisation, in floats, with the players taking turns. An iteration is one pass
 * over the histories that the others may play to, and two over a player's own turns.
 */
import {
  inWholeParts,
  NEGATIVE_KEPT,
  positiveKept,
  type RegretLearner,
} from "../../exact/equilibrium.ts";
import type { EndingList } from "./endings.ts";
import { type Plan, planBy } from "./plans.ts";
import type { Knowledge } from "./knowledge.ts";

export class SecretsLearner implements RegretLearner {
  iterations = 0;
  readonly #players: Player[];

  constructor(readonly list: EndingList) {
    this.#players = list.seats.map((_, player) => new Player(list, player));
  }

  iterate(): void {
    const count = ++this.iterations;
    const reaches = this.#players.map(({ reach }) => reach);
    for (const player of this.#players) player.learn(reaches, positiveKept(count), count ** 3);
  }

  /** What best replies gain: together if the players are opposed, and otherwise the most that one does. */
  gap(): number {
    const averages = this.#players.map(({ sums }) => sums.map((sum) => sum / sums[0]!));
    const regrets = this.#players.map((player) => player.regretAgainst(averages));
    return this.list.shared ? regrets[0]! + regrets[1]! : Math.max(...regrets);
  }

  /** The average strategies, in whole parts of `scale`. */
  plans(scale: number): Plan[] {
    return this.#players.map(({ seat, sums }) =>
      planBy(seat, (turn, first, end) => {
        const total = sums[seat.parents.items[turn]!]!;
        if (!(total > 0)) return [];
        return inWholeParts(Array.from(sums.subarray(first, end), (sum) => sum / total), scale);
      })
    );
  }
}

/** Its arrays have a number for each move. */
class Player {
  readonly seat: Knowledge;
  /** The chance of making every move up to each: now, and summed over the iterations. */
  readonly reach: Float64Array;
  readonly sums: Float64Array;
  readonly #chances: Float64Array;
  readonly #regrets: Float64Array;
  readonly #worths: Float64Array;
  /**
   * The histories, by the last move of the next player, so that those which that player never plays to
   * are skipped. For each: its worth, this player's last move, and those of any further players.
   */
  readonly #starts: Int32Array;
  readonly #amounts: Float64Array;
  readonly #own: Int32Array;
  readonly #further: { player: number; moves: Int32Array }[];
  readonly #next: number;

  constructor({ seats, prizes, prizeOf, lastMoves }: EndingList, readonly player: number) {
    const { moveCount, turnCount, firsts } = this.seat = seats[player]!;
    this.reach = new Float64Array(moveCount);
    this.sums = new Float64Array(moveCount);
    this.#chances = new Float64Array(moveCount);
    this.#regrets = new Float64Array(moveCount);
    this.#worths = new Float64Array(moveCount);
    for (let turn = 0; turn < turnCount; turn++) {
      const [first, end] = [firsts.items[turn]!, firsts.items[turn + 1]!];
      this.#chances.fill(1 / (end - first), first, end);
    }
    this.#spread(0);

    const next = this.#next = (player + 1) % seats.length;
    const starts = this.#starts = new Int32Array(seats[next]!.moveCount + 1);
    for (const move of lastMoves[next]!) starts[move]!++;
    for (let move = 1; move < starts.length; move++) starts[move]! += starts[move - 1]!;
    const order = new Int32Array(prizeOf.length);
    for (let ending = order.length - 1; ending >= 0; ending--) {
      order[--starts[lastMoves[next]![ending]!]!] = ending;
    }
    const amounts = prizes.map(({ chance, payoffs }) => Number(chance) * Number(payoffs[player]));
    this.#amounts = new Float64Array(order.length).map((_, i) => amounts[prizeOf[order[i]!]!]!);
    const movesOf = (player: number): Int32Array =>
      order.map((ending) => lastMoves[player]![ending]!);
    this.#own = movesOf(player);
    this.#further = [...seats.keys()].filter((other) => other !== player && other !== next)
      .map((other) => ({ player: other, moves: movesOf(other) }));
  }

  /** Plays the current strategy, then moves it towards the moves that would have done better. */
  learn(reaches: readonly Float64Array[], kept: number, weight: number): void {
    const worths = this.#worthsAgainst(reaches);
    const { turnCount, firsts: { items: firsts }, parents: { items: parents } } = this.seat;
    const chances = this.#chances;
    const regrets = this.#regrets;
    for (let turn = turnCount - 1; turn >= 0; turn--) {
      const first = firsts[turn]!;
      const end = firsts[turn + 1]!;
      let worth = 0;
      let isPlayed = false;
      for (let move = first; move < end; move++) {
        worth += chances[move]! * worths[move]!;
        isPlayed ||= worths[move] !== 0;
      }
      if (!isPlayed) continue;
      worths[parents[turn]!]! += worth;
      let total = 0;
      for (let move = first; move < end; move++) {
        const regret = regrets[move]! + worths[move]! - worth;
        regrets[move] = regret * (regret > 0 ? kept : NEGATIVE_KEPT);
        if (regret > 0) total += regrets[move]!;
      }
      if (total === 0) continue;
      for (let move = first; move < end; move++) {
        chances[move] = Math.max(0, regrets[move]!) / total;
      }
    }
    this.#spread(weight);
  }

  regretAgainst(reaches: readonly Float64Array[]): number {
    const worths = this.#worthsAgainst(reaches);
    const payoff = worths.reduce(
      (sum, worth, move) => sum + worth * reaches[this.player]![move]!,
      0,
    );
    const { turnCount, firsts: { items: firsts }, parents } = this.seat;
    for (let turn = turnCount - 1; turn >= 0; turn--) {
      let best = -Infinity;
      for (let move = firsts[turn]!; move < firsts[turn + 1]!; move++) {
        best = Math.max(best, worths[move]!);
      }
      worths[parents.items[turn]!]! += best;
    }
    return worths[0]! - payoff;
  }

  /** Works out the reach, and adds it to the sums. */
  #spread(weight: number): void {
    const {
      reach,
      sums,
      seat: { turnCount, firsts: { items: firsts }, parents: { items: parents } },
    } = this;
    const chances = this.#chances;
    reach[0] = 1;
    sums[0]! += weight;
    for (let turn = 0; turn < turnCount; turn++) {
      const before = reach[parents[turn]!]!;
      for (let move = firsts[turn]!; move < firsts[turn + 1]!; move++) {
        sums[move]! += weight * (reach[move] = before * chances[move]!);
      }
    }
  }

  /** What the histories that end with each move are worth. */
  #worthsAgainst(reaches: readonly Float64Array[]): Float64Array {
    const worths = this.#worths.fill(0);
    const starts = this.#starts;
    const amounts = this.#amounts;
    const own = this.#own;
    const further = this.#further;
    const theirs = reaches[this.#next]!;
    for (let move = 0; move < theirs.length; move++) {
      const reach = theirs[move]!;
      if (reach === 0) continue;
      for (let i = starts[move]!; i < starts[move + 1]!; i++) {
        let worth = reach * amounts[i]!;
        for (let j = 0; j < further.length; j++) {
          worth *= reaches[further[j]!.player]![further[j]!.moves[i]!]!;
        }
        worths[own[i]!]! += worth;
      }
    }
    return worths;
  }
}
