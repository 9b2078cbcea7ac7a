/** Seats that play one after another, each for its own payoff, worked out from the last back. */
import type { OnProgress } from "../../common/progress.ts";
import { range } from "../../exact/integers.ts";
import type { WideArray } from "../../exact/wide_array.ts";
import { TERMS } from "./errors.ts";
import { type GameRules, stakes } from "./game.ts";
import type { Lattice } from "./lattice.ts";
import type { Match } from "./match.ts";
import { checkSteps, rerollSteps } from "./limits.ts";
import type { Position } from "./position.ts";
import { anyRoll, type Manner, playOut, type Starts, Turn, type TurnPlan, waysIn } from "./turn.ts";

/** A leader is the level of the best hand so far. The first seat has none to beat. */
export const NO_LEADER = -1;

interface Player {
  lattice: Lattice;
  starts: Starts;
  rerolls: number;
  /** The node of the dice that are locked already. */
  locked?: number;
}

/** How the game ends for a leading hand, in outcomes of the seats still to play. */
interface Ending {
  /** No later seat reaches it. */
  holds: bigint;
  /** A later seat equals it and none beats it. */
  tied: bigint;
  /** Each later seat's payoff, in the units of `stakes`. */
  seats: bigint[];
}

const GAME_OVER: Ending = { holds: 1n, tied: 0n, seats: [] };

/** One seat, and through it all those that follow. */
export class Seat {
  readonly lattice: Lattice;
  /** The outcomes of this seat and the later ones. */
  readonly total: bigint;
  readonly #laterTotal: bigint;
  /** What a certain win is worth, once the rerolls are played. */
  readonly #worth: bigint;
  readonly #turn: Turn;
  /** By leader. */
  readonly #endings = new Map<number, Ending>();
  /** By rerolls left: the limbs of what each hand pays if it leads, and if it only draws level. */
  readonly #payoffs = new Map<number, [lead: Float64Array[], level: Float64Array[]]>();

  /** `next[left]` plays on if this seat leaves that many rerolls unused; with one, it always does. */
  constructor(
    readonly player: Player,
    readonly next: readonly Seat[],
    readonly onSolved: () => void,
  ) {
    const lattice = this.lattice = player.lattice;
    this.#laterTotal = next[0]?.total ?? 1n;
    const outcomes = lattice.outcomes(player.rerolls) * this.#laterTotal;
    this.total = waysIn(player.starts) * outcomes;
    this.#worth = BigInt(stakes(lattice.rules).win) * outcomes;
    this.#turn = new Turn(lattice, this.#worth);
  }

  /** The ending for the best hand so far. With no leader, it is that of this seat's own hand. */
  ending(leader: number): Ending {
    if (!this.#endings.has(leader)) this.#endings.set(leader, this.#solve(leader));
    return this.#endings.get(leader)!;
  }

  plan(leader: number): TurnPlan {
    const { rerolls } = this.player;
    return rerolls === 0 ? [] : this.#turn.play(rerolls, this.#prepare(leader));
  }

  /** The value of every keep at the first reroll, out of `total`. There must be a reroll. */
  weigh(leader: number): { values: WideArray; total: bigint } {
    this.#turn.weigh(this.player.rerolls, this.#prepare(leader));
    return { values: this.#turn.values, total: this.#worth };
  }

  #prepare(leader: number): Manner {
    // Working out the payoffs uses the turn's own values, so that is all done first.
    this.next.forEach((_, left) => this.#payoffsWith(left));
    this.#pay(leader, 0);
    const { locked } = this.player;
    return { record: true, locked, payStanding: (left) => this.#pay(leader, left) };
  }

  #pay(leader: number, left: number): void {
    const [tiesFrom, beatenFrom] = this.#levelWith(leader);
    const [lead, level] = this.#payoffsWith(this.next.length > 1 ? left : 0);
    this.#turn.hands.forEach((limb, i) => {
      limb.set(lead[i]!);
      limb.fill(0, 0, tiesFrom);
      limb.set(level[i]!.subarray(tiesFrom, beatenFrom), tiesFrom);
    });
  }

  /** The first hand that ties with the leader, and the first that beats it. */
  #levelWith(leader: number): [number, number] {
    const { firstAt } = this.lattice;
    return [firstAt[Math.max(0, leader)]!, firstAt[leader + 1]!];
  }

  #payoffsWith(left: number): [Float64Array[], Float64Array[]] {
    if (this.#payoffs.has(left)) return this.#payoffs.get(left)!;
    const { firstHand, levelOf } = this.lattice;
    const endings = Array.from(levelOf, (level) => this.#after(level, left));
    const limbsOf = (level: boolean): Float64Array[] => {
      endings.forEach((ending, hand) => {
        this.#turn.values.set(firstHand + hand, this.#payoff(ending, level) * this.#padding(left));
      });
      return this.#turn.hands.map((limb) => limb.slice());
    };
    this.#payoffs.set(left, [limbsOf(false), limbsOf(true)]);
    return this.#payoffs.get(left)!;
  }

  /** This seat's payoff from the ending of its own hand. */
  #payoff({ holds, tied }: Ending, onlyLevel: boolean): bigint {
    const { win, tie } = stakes(this.lattice.rules);
    return onlyLevel ? BigInt(win - tie) * holds : BigInt(win) * holds + BigInt(tie) * tied;
  }

  #after(leader: number, left: number): Ending {
    return (this.next[left] ?? this.next[0])?.ending(leader) ?? GAME_OVER;
  }

  /** Seats with fewer rerolls have fewer outcomes, so each counts for more. */
  #padding(left: number): bigint {
    return this.#laterTotal / (this.next[left]?.total ?? this.#laterTotal);
  }

  #solve(leader: number): Ending {
    const { lattice, player } = this;
    const { firstHand, firstAt, levelOf } = lattice;
    const [tiesFrom, beatenFrom] = this.#levelWith(leader);
    const levelFrom = firstHand + tiesFrom;
    const aboveFrom = firstHand + beatenFrom;
    const sum: Ending = { holds: 0n, tied: 0n, seats: [] };
    const add = (count: bigint, own: bigint, { seats }: Ending): void =>
      [own, ...seats].forEach((payoff, i) => sum.seats[i] = (sum.seats[i] ?? 0n) + count * payoff);

    for (const { left, ways } of playOut(lattice, this.plan(leader), player.starts)) {
      const weight = lattice.outcomes(left) * this.#padding(left);
      const below = weight * ways.total(firstHand, levelFrom);
      const level = weight * ways.total(levelFrom, aboveFrom);
      if (below + level > 0n) {
        const after = this.#after(leader, left);
        sum.holds += below * after.holds;
        sum.tied += below * after.tied + level * (after.holds + after.tied);
        add(below, 0n, after);
        add(level, this.#payoff(after, true), after);
      }
      for (let node = aboveFrom; node < ways.length;) {
        // With no seat to come, all the hands that take the lead end alike.
        const own = levelOf[node - firstHand]!;
        const end = this.next.length > 0 ? firstHand + firstAt[own + 1]! : ways.length;
        const count = end - node === 1 && ways.isZero(node) ? 0n : weight * ways.total(node, end);
        if (count > 0n) {
          const after = this.#after(own, left);
          add(count, this.#payoff(after, false), after);
          if (leader === NO_LEADER) sum.holds += count * after.holds;
          if (leader === NO_LEADER) sum.tied += count * after.tied;
        }
        node = end;
      }
    }
    this.onSolved();
    return sum;
  }
}

/**
 * The first of `players`. `caps[left]` is the most rerolls that the others get if the first leaves
 * that many unused; a single cap holds whatever the first does.
 *
 * @throws {InputError} If the work is past the limit.
 */
export function firstSeat(
  [first, ...others]: readonly Player[],
  caps: readonly number[],
  onProgress: OnProgress,
): Seat {
  const tables = caps.map((cap) =>
    others.map((player) => ({ ...player, rerolls: Math.min(player.rerolls, cap) }))
  );
  const solves = checkWork(first!, tables);
  let solved = 0;
  const onSolved = (): void => onProgress(Math.min(0.99, ++solved / solves));
  const chain = (players: readonly Player[]): Seat[] =>
    players.reduceRight<Seat[]>((next, player) => [new Seat(player, next, onSolved)], []);
  return new Seat(first!, tables.flatMap(chain), onSolved);
}

/** Returns about how many turns will be solved. After any choice, every level of hand can lead. */
function checkWork(first: Player, tables: readonly Player[][]): number {
  const levels = first.lattice.firstAt.length - 1;
  const varies = ({ starts, rerolls }: Player): boolean => rerolls > 0 || starts.length > 1;
  let solves = 1;
  let steps = 0;
  for (const players of tables) {
    players.forEach(({ lattice, rerolls }, i) => {
      const leaders = [first, ...players.slice(0, i)].some(varies) ? levels : 1;
      const largest = players.slice(i).reduce(
        (product, later) => product * later.lattice.outcomes(later.rerolls),
        lattice.outcomes(1),
      );
      solves += leaders;
      steps += leaders * Math.max(0.2, rerolls) * rerollSteps(lattice, largest);
    });
  }
  checkSteps(TERMS.thisGame(), steps);
  return solves;
}

/** The caps for a first seat that has `left` of its `rerolls` still to use. */
export function capsOf({ order }: GameRules, rerolls: number, left: number): number[] {
  if (order !== "leader-caps") return [Infinity];
  return range(0, left).map((unused) => rerolls - unused);
}

/** The first seat of a game in turn. Those with no hand in `hands` have yet to roll. */
export function seatsAt(
  match: Match,
  { rerolls, seat = 0, rerollsLeft = rerolls[0]! }: Partial<Position> & Pick<Position, "rerolls">,
  onProgress: OnProgress,
  hands: readonly number[] = [],
  locked: number = 0,
): Seat {
  const players = rerolls.map((count, i) => ({
    lattice: match.lattice(i),
    starts: i < hands.length ? [[hands[i]!, 1] as const] : anyRoll(match.lattice(i)),
    rerolls: i < seat ? 0 : i === seat ? rerollsLeft : count,
    locked: i === seat ? locked : 0,
  }));
  const caps = seat === 0 ? capsOf(match.rules, rerolls[0]!, rerollsLeft) : [Infinity];
  return firstSeat(players, caps, onProgress);
}
