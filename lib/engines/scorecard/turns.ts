/** One turn of a card, solved backwards from what each next position is worth. */
import { type CheckedCard, entriesFor, openBoxes, wildHands } from "./card.ts";
import type { Standing } from "./filled.ts";
import { LANES } from "./kernel.ts";
import type { CardPasses } from "./passes.ts";
import type { Positions } from "./positions.ts";

/** Values this close, as a share of their size, differ by rounding alone and count as equal. */
const LEVEL = 2 ** -44;

export function isAbove(value: number, other: number): boolean {
  return value - other > LEVEL * Math.abs(value);
}

/** Each position has a lane, and those that are solved together are of one stage. */
export class Turns {
  /** For the stage in hand, what may be written for each wild hand. */
  wildEntries: Map<number, number[]> = new Map();
  /** What each entry is worth with all that follows it, at `entry * LANES + lane`. */
  readonly worth: Float64Array;
  /** For each position, the mean of all that is still to come. It starts at 0. */
  readonly toCome: Float64Array;
  readonly #card: CheckedCard;
  readonly #extra: number;
  #stage = -1;
  #openBoxes: number[] = [];
  /** By hand, its entry in each of those. */
  #openEntries: number[][] = [];
  #standings: readonly Standing[] = [];

  /** `points` is what the player takes each entry to be worth. */
  constructor(
    readonly positions: Positions,
    readonly passes: CardPasses,
    readonly points: Float64Array,
  ) {
    this.toCome = new Float64Array(positions.count);
    this.#card = positions.card;
    this.#extra = this.#card.wild?.extra.toNumber() ?? 0;
    this.worth = passes.values.subarray(passes.firstEntry * LANES);
  }

  /** Gives each hand what its best box is worth. */
  finish(stage: number, standings: readonly Standing[]): void {
    if (stage !== this.#stage) this.#enter(stage, standings[0]!.open);
    this.#standings = standings;
    const { passes } = this;
    // Any hand gets at least a box's fewest points, so only the hands that get more need a look.
    for (let lane = 0; lane < standings.length; lane++) {
      let floor = -Infinity;
      for (const box of this.#openBoxes) floor = Math.max(floor, this.#weigh(box, lane));
      passes.values[passes.floor * LANES + lane] = floor;
    }
    passes.levelHands();
    for (const box of this.#openBoxes) passes.raiseHands[box]!();
    for (const [hand, allowed] of this.wildEntries) this.#finishWild(hand, allowed);
  }

  #enter(stage: number, open: number): void {
    const card = this.#card;
    const hands = wildHands(card, open);
    this.#stage = stage;
    this.#openEntries = [];
    this.#openBoxes = openBoxes(card, open);
    this.wildEntries = new Map(hands.map((hand) => [hand, entriesFor(card, open, hand)]));
  }

  /** Works out the worth of a box's entries, and returns that of its fewest points. */
  #weigh(box: number, lane: number): number {
    const { positions, worth, points, toCome } = this;
    const { entries, boxes } = this.#card;
    const own = boxes[box]!.entries;
    const standing = this.#standings[lane]!;
    let rest = 0;
    for (let i = 0; i < own.length; i++) {
      const entry = own[i]!;
      const written = entries[entry]!;
      const leadsElsewhere = i === 0 || written.counts > 0 || written.arms;
      if (leadsElsewhere) rest = toCome[positions.after(this.#stage, standing, written)]!;
      worth[entry * LANES + lane] = points[entry]! + rest;
    }
    return worth[own[0]! * LANES + lane]!;
  }

  #finishWild(hand: number, allowed: readonly number[]): void {
    const node = this.#card.sets.firstHand + hand;
    for (let lane = 0; lane < this.#standings.length; lane++) {
      let best = -Infinity;
      for (const entry of allowed) best = Math.max(best, this.worth[entry * LANES + lane]!);
      this.passes.values[node * LANES + lane] = best + this.extraFor(hand, lane);
    }
  }

  /** Of equal entries it takes that of the first box. */
  bestEntry(hand: number, lane: number): number {
    const { worth, wildEntries } = this;
    const allowed = wildEntries.size > 0 && wildEntries.get(hand) || this.#entriesOf(hand);
    let best = allowed[0]!;
    let most = worth[best * LANES + lane]!;
    for (let i = 1; i < allowed.length; i++) {
      const value = worth[allowed[i]! * LANES + lane]!;
      if (!isAbove(value, most)) continue;
      best = allowed[i]!;
      most = value;
    }
    return best;
  }

  #entriesOf(hand: number): number[] {
    const { boxes } = this.#card;
    return this.#openEntries[hand] ??= this.#openBoxes.map((box) => boxes[box]!.entryOf[hand]!);
  }

  /** What a hand earns on top of its box. */
  extraFor(hand: number, lane: number): number {
    return this.#standings[lane]!.armed && this.wildEntries.has(hand) ? this.#extra : 0;
  }
}
