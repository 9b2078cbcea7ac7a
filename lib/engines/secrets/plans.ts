/** What strategies are worth, exactly. */
import { InputError } from "../../common/input_error.ts";
import { bitsIn } from "../../dice/work.ts";
import { bestPlace, inWholeParts } from "../../exact/equilibrium.ts";
import { chanceOf, Fraction, overCommon } from "../../exact/fraction.ts";
import { lcm } from "../../exact/integers.ts";
import type { EndingList } from "./endings.ts";
import type { Knowledge } from "./knowledge.ts";

/** One player's strategy: a weight for each move, against the others of its turn. */
export type Plan = bigint[];

/** A number for each move of a player, over one denominator. */
export interface ByMove {
  counts: bigint[];
  scale: bigint;
}

/** In the denominator of one reach, and in those of all a player's moves. */
const MAX_BITS = 20_000;
const MAX_ALL_BITS = 5e8;
const ROUNDED_PARTS = 1e12;

function turnWeight({ firsts }: Knowledge, plan: Plan, turn: number): bigint {
  let total = 0n;
  for (let move = firsts.items[turn]!; move < firsts.items[turn + 1]!; move++) total += plan[move]!;
  return total;
}

export function chanceOfMove(
  seat: Knowledge,
  plan: Plan,
  { turn, move }: { turn: number; move: number },
): Fraction {
  return chanceOf(plan[move]!, turnWeight(seat, plan, turn));
}

/** A denominator for the chance of any moves, unless it would be too long. A history has one turn at each depth. */
function scaleOf(seat: Knowledge, plan: Plan): bigint | undefined {
  const { turnCount, moveCount, firsts: { items: firsts }, parents: { items: parents } } = seat;
  const depths = new Int32Array(moveCount);
  const scales: bigint[] = [];
  for (let turn = 0; turn < turnCount; turn++) {
    const depth = depths[parents[turn]!]!;
    depths.fill(depth + 1, firsts[turn], firsts[turn + 1]);
    const total = turnWeight(seat, plan, turn);
    const scale = scales[depth] ??= 1n;
    if (scale % total !== 0n && bitsIn(scales[depth] = lcm(scale, total)) > MAX_BITS) {
      return undefined;
    }
  }
  const scale = scales.reduce((product, scale) => product * scale, 1n);
  return bitsIn(scale) * moveCount <= MAX_ALL_BITS ? scale : undefined;
}

/** The same plan, but rounded if its chances have too many different denominators. */
export function roundedIfLong(seat: Knowledge, plan: Plan): Plan {
  if (scaleOf(seat, plan) !== undefined) return plan;
  return planBy(seat, (turn, first, end) => {
    const total = turnWeight(seat, plan, turn);
    const chances = plan.slice(first, end).map((weight) => chanceOf(weight, total).toNumber());
    return inWholeParts(chances, ROUNDED_PARTS);
  });
}

/** The chance that a player makes all their moves up to each, if the game gives them the turns. */
function reachOf(seat: Knowledge, plan: Plan): ByMove {
  const { turnCount, moveCount, firsts: { items: firsts }, parents: { items: parents } } = seat;
  const scale = scaleOf(seat, plan);
  if (scale === undefined) {
    throw new InputError(
      "these chances have too many different denominators; round them, as to hundredths",
    );
  }
  const counts = Array<bigint>(moveCount).fill(0n).fill(scale, 0, 1);
  for (let turn = 0; turn < turnCount; turn++) {
    const share = counts[parents[turn]!]! / turnWeight(seat, plan, turn);
    if (share === 0n) continue;
    for (let move = firsts[turn]!; move < firsts[turn + 1]!; move++) {
      counts[move] = share * plan[move]!;
    }
  }
  return { counts, scale };
}

/** A plan for each player. */
export class Profile {
  readonly reaches: ByMove[];
  readonly #worths: ByMove[] = [];

  constructor(readonly list: EndingList, readonly plans: readonly Plan[]) {
    this.reaches = plans.map((plan, player) => reachOf(list.seats[player]!, plan));
  }

  /** By the player's last move, the sum of an amount for each prize, each times the others' chance of going there. */
  sumsFor(player: number, amounts: readonly Fraction[]): ByMove {
    const { seats, prizeOf, lastMoves } = this.list;
    const { counts: weights, scale } = overCommon(amounts);
    const others = [...seats.keys()].filter((other) => other !== player);
    const own = lastMoves[player]!;
    const counts = Array<bigint>(seats[player]!.moveCount).fill(0n);
    for (let ending = 0; ending < own.length; ending++) {
      let weight = weights[prizeOf[ending]!]!;
      for (let i = 0; i < others.length && weight !== 0n; i++) {
        weight *= this.reaches[others[i]!]!.counts[lastMoves[others[i]!]![ending]!]!;
      }
      if (weight !== 0n) counts[own[ending]!]! += weight;
    }
    return {
      counts,
      scale: others.reduce((product, other) => product * this.reaches[other]!.scale, scale),
    };
  }

  #worthsTo(player: number): ByMove {
    const amounts = (): Fraction[] =>
      this.list.prizes.map(({ chance, payoffs }) => chance.times(payoffs[player]!));
    return this.#worths[player] ??= this.sumsFor(player, amounts());
  }

  payoffOf(player: number): Fraction {
    const { counts, scale } = this.#worthsTo(player);
    const reach = this.reaches[player]!;
    return new Fraction(
      counts.reduce((sum, worth, move) => sum + worth * reach.counts[move]!, 0n),
      scale * reach.scale,
    );
  }

  /** The best that a player can do against the others' plans. */
  bestReply(player: number): { plan: Plan; payoff: Fraction } {
    const { turnCount, firsts: { items: firsts }, parents } = this.list.seats[player]!;
    const { counts, scale } = this.#worthsTo(player);
    const worths = [...counts];
    const plan = worths.map(() => 0n);
    for (let turn = turnCount - 1; turn >= 0; turn--) {
      const best = firsts[turn]! + bestPlace(worths, firsts[turn], firsts[turn + 1]);
      plan[best] = 1n;
      worths[parents.items[turn]!]! += worths[best]!;
    }
    return { plan, payoff: new Fraction(worths[0]!, scale) };
  }

  /** The same, but at the turns that their own plan never leads to, each player makes the best reply. */
  completed(): Profile {
    const plans = this.plans.map((given, player) => {
      const { turnCount, firsts: { items: firsts }, parents } = this.list.seats[player]!;
      const reply = this.bestReply(player).plan;
      const plan = [...given];
      for (let turn = 0; turn < turnCount; turn++) {
        if (this.reaches[player]!.counts[parents.items[turn]!] !== 0n) continue;
        for (let move = firsts[turn]!; move < firsts[turn + 1]!; move++) plan[move] = reply[move]!;
      }
      return plan;
    });
    return new Profile(this.list, plans);
  }
}

/** From the weights of each turn's moves. Where those are all 0, it takes the first move. */
export function planBy(
  seat: Knowledge,
  weightsAt: (turn: number, first: number, end: number) => readonly bigint[],
): Plan {
  const plan = [1n];
  for (let turn = 0; turn < seat.turnCount; turn++) {
    const [first, end] = [seat.firsts.items[turn]!, seat.firsts.items[turn + 1]!];
    const weights = weightsAt(turn, first, end);
    for (let place = 0; place < end - first; place++) plan.push(weights[place] ?? 0n);
    if (weights.every((weight) => weight === 0n)) plan[first] = 1n;
  }
  return plan;
}

/** A choice as the weights of a turn's moves. */
export function asWeights(choice: number | bigint[]): bigint[] {
  return typeof choice === "number" ? [...Array<bigint>(choice).fill(0n), 1n] : choice;
}
