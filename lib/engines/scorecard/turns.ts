/** One turn of a card, solved backwards from what each next position is worth. */
import { type CheckedCard, entriesFor, isOpen } from "./card.ts";
import type { Standing } from "./filled.ts";
import { LANES, type Lanes } from "./lanes.ts";
import type { Positions } from "./positions.ts";

/** What a player plays for. */
export interface Aim {
  /** For each entry. */
  points: Float64Array;
  /** For each position, the mean of all that is still to come. */
  toCome: Float64Array;
}

/** Values this close, as a share of their size, differ by rounding alone and count as equal. */
const LEVEL = 2 ** -44;

export function isAbove(value: number, other: number): boolean {
  return value - other > LEVEL * Math.abs(value);
}

/** About the steps of a turn from some positions of one stage. */
export function turnSteps({ sets, rules, boxes }: CheckedCard, positions: number): number {
  const links = sets.firstHand * sets.cup.faces.length;
  const each = 2 * rules.rerolls * links + sets.handCount * (2 + boxes.length / 4);
  return each * LANES * Math.ceil(positions / LANES);
}

export class Turns {
  /** What each entry is worth with all that follows it, at `entry * LANES + lane`. */
  readonly worth: Float64Array;
  /** For the stage in hand: its open boxes, and what may be written for each wild hand. */
  openBoxes: number[] = [];
  wildEntries: Map<number, number[]> = new Map();
  readonly #card: CheckedCard;
  readonly #extra: number;
  readonly #floor = new Float64Array(LANES);
  #stage = -1;
  #standings: readonly Standing[] = [];

  constructor(readonly positions: Positions, readonly lanes: Lanes, readonly aim: Aim) {
    this.#card = positions.card;
    this.#extra = this.#card.wild?.extra.toNumber() ?? 0;
    this.worth = new Float64Array(this.#card.entries.length * LANES);
  }

  /** Gives each hand what its best box is worth, for up to four standings of one stage. */
  finish(stage: number, standings: readonly Standing[]): void {
    if (stage !== this.#stage) this.#enter(stage, standings[0]!.open);
    this.#standings = standings;
    const { lanes, worth, openBoxes } = this;
    const { boxes, entries } = this.#card;
    // Any hand gets at least a box's fewest points, so only the hands that get more need a look.
    const floor = this.#floor.fill(-Infinity);
    for (const box of openBoxes) {
      const own = boxes[box]!.entries;
      for (const entry of own) this.#weigh(entry);
      for (let lane = 0; lane < LANES; lane++) {
        floor[lane] = Math.max(floor[lane]!, worth[own[0]! * LANES + lane]!);
      }
    }
    lanes.fillHands(floor);
    for (const box of openBoxes) {
      const own = boxes[box]!.entries;
      for (let i = 1; i < own.length; i++) {
        lanes.raise(entries[own[i]!]!.hands, worth, own[i]! * LANES);
      }
    }
    for (const [hand, allowed] of this.wildEntries) this.#finishWild(hand, allowed);
  }

  #enter(stage: number, open: number): void {
    const card = this.#card;
    const { wild } = card;
    const hands = wild && !isOpen(open, wild.box) ? [...wild.homes.keys()] : [];
    this.#stage = stage;
    this.openBoxes = [...card.boxes.keys()].filter((box) => isOpen(open, box));
    this.wildEntries = new Map(hands.map((hand) => [hand, entriesFor(card, open, hand)]));
  }

  #weigh(entry: number): void {
    const { positions, worth, aim: { points, toCome } } = this;
    const standings = this.#standings;
    const written = this.#card.entries[entry]!;
    for (let lane = 0; lane < standings.length; lane++) {
      const next = positions.after(this.#stage, standings[lane]!, written);
      worth[entry * LANES + lane] = points[entry]! + toCome[next]!;
    }
  }

  #finishWild(hand: number, allowed: readonly number[]): void {
    const { values, sets } = this.lanes;
    for (let lane = 0; lane < this.#standings.length; lane++) {
      let best = -Infinity;
      for (const entry of allowed) best = Math.max(best, this.worth[entry * LANES + lane]!);
      values[(sets.firstHand + hand) * LANES + lane] = best + this.extraFor(hand, lane);
    }
  }

  /** Of equal entries it takes that of the first box. */
  bestEntry(hand: number, lane: number): number {
    const { worth, openBoxes, wildEntries } = this;
    const { boxes } = this.#card;
    const wild = wildEntries.size > 0 ? wildEntries.get(hand) : undefined;
    let best = -1;
    for (let i = 0; i < (wild ?? openBoxes).length; i++) {
      const entry = wild ? wild[i]! : boxes[openBoxes[i]!]!.entryOf[hand]!;
      if (i === 0 || isAbove(worth[entry * LANES + lane]!, worth[best * LANES + lane]!)) {
        best = entry;
      }
    }
    return best;
  }

  /** What a hand earns on top of its box. */
  extraFor(hand: number, lane: number): number {
    return this.#standings[lane]!.armed && this.wildEntries.has(hand) ? this.#extra : 0;
  }

  /** Goes back through some rerolls. `onWeighed` sees every keep's value, the last reroll first. */
  rollBack(rerolls: number, onWeighed?: (left: number) => void): void {
    for (let left = 1; left <= rerolls; left++) {
      this.lanes.averageDown();
      onWeighed?.(left);
      this.lanes.bestUp();
    }
  }
}
