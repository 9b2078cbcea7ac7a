/**
 * The passes over the sets of dice, which take nearly all the time. Each works on four positions at
 * once, so that one look at a link serves four sums, and all of it stays in the nearest cache.
 */
import type { KeepSets } from "../../dice/cup/keep_sets.ts";

export const LANES = 4;
/** A long sum is taken in blocks, so that no term goes through many roundings. */
const BLOCK = 16;

/** A flat list of links for each node: its own are from `starts[node]` up to the next node's. */
export interface Links {
  starts: Int32Array;
  /** The other node, times `LANES`. */
  to: Int32Array;
}

function linksOf(lists: readonly number[][]): Links {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach(({ length }, node) => starts[node + 1] = starts[node]! + length);
  return { starts, to: Int32Array.from(lists.flat(), (node) => node * LANES) };
}

export class Lanes {
  /** Lane `i` of a node is at `node * LANES + i`. */
  readonly values: Float64Array;
  /** To the sets with a die fewer, and to those that the next die can make. */
  readonly parents: Links;
  readonly children: Links;
  /** For each link to a child, the chance of that face. */
  readonly chances: Float64Array;
  /** The chance of each hand on the first roll. */
  readonly dealt: Float64Array;
  /** The most roundings that a term goes through in `averageDown`, and in `meanOf`. */
  readonly roundings: { down: number; mean: number };

  constructor(readonly sets: KeepSets) {
    const { cup, keeps, firstHand, handCount, parents, children, rollsFrom, rollsTo } = sets;
    const { dice, faces, kinds, kindAt, weights } = cup;
    const parentsOf = (node: number): number[] =>
      node === 0 ? [] : [...new Set(parents.subarray(node * dice, (node + 1) * dice))];
    const placesOf = (node: number): number[] =>
      [...faces.keys()].slice(rollsFrom[node], rollsTo[node]);
    const rolled = [...keeps.keys()].slice(0, firstHand).map(placesOf);
    this.values = new Float64Array(keeps.length * LANES);
    this.parents = linksOf(keeps.map((_, node) => parentsOf(node)));
    this.children = linksOf(
      rolled.map((places, node) => places.map((place) => children[node * faces.length + place]!)),
    );
    this.chances = Float64Array.from(
      rolled.flat(),
      (at) => weights[at]! / kindAt[at]!.listed.length,
    );
    this.dealt = Float64Array.from(sets.rollCounts(), (ways) => ways / Number(cup.outcomes));
    this.roundings = {
      down: kinds.reduce((sum, { slots, from, to }) => sum + slots.length * (to - from + 1), 0),
      mean: 2 + BLOCK + Math.ceil(handCount / BLOCK),
    };
  }

  /** Gives every hand the same four values. */
  fillHands(worth: Float64Array): void {
    const { values } = this;
    const [a, b, c, d] = [worth[0]!, worth[1]!, worth[2]!, worth[3]!];
    for (let at = this.sets.firstHand * LANES; at < values.length; at += LANES) {
      values[at] = a;
      values[at + 1] = b;
      values[at + 2] = c;
      values[at + 3] = d;
    }
  }

  /** Raises some hands to the four values from `worth[from]` on. */
  raise(hands: Int32Array, worth: Float64Array, from: number): void {
    const { values, sets: { firstHand } } = this;
    const a = worth[from]!;
    const b = worth[from + 1]!;
    const c = worth[from + 2]!;
    const d = worth[from + 3]!;
    for (let i = 0; i < hands.length; i++) {
      const at = (firstHand + hands[i]!) * LANES | 0;
      if (a > values[at]!) values[at] = a;
      if (b > values[at + 1]!) values[at + 1] = b;
      if (c > values[at + 2]!) values[at + 2] = c;
      if (d > values[at + 3]!) values[at + 3] = d;
    }
  }

  /** From the hands' values to every keep's mean over the dice that it lacks. */
  averageDown(): void {
    const { values, chances, children: { starts, to } } = this;
    for (let node = starts.length - 2; node >= 0; node--) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      const end = starts[node + 1]!;
      for (let link = starts[node]!; link < end; link++) {
        const at = to[link]!;
        const chance = chances[link]!;
        a += chance * values[at]!;
        b += chance * values[at + 1 | 0]!;
        c += chance * values[at + 2 | 0]!;
        d += chance * values[at + 3 | 0]!;
      }
      const own = node << 2;
      values[own] = a;
      values[own + 1] = b;
      values[own + 2] = c;
      values[own + 3] = d;
    }
  }

  /** Gives each node the highest value among the keeps within it. */
  bestUp(): void {
    const { values, parents: { starts, to } } = this;
    let link = 0;
    for (let node = 1; node < starts.length - 1; node++) {
      const own = node << 2;
      let a = values[own]!;
      let b = values[own + 1]!;
      let c = values[own + 2]!;
      let d = values[own + 3]!;
      for (const end = starts[node + 1]!; link < end; link++) {
        const at = to[link]!;
        if (values[at]! > a) a = values[at]!;
        if (values[at + 1 | 0]! > b) b = values[at + 1 | 0]!;
        if (values[at + 2 | 0]! > c) c = values[at + 2 | 0]!;
        if (values[at + 3 | 0]! > d) d = values[at + 3 | 0]!;
      }
      values[own] = a;
      values[own + 1] = b;
      values[own + 2] = c;
      values[own + 3] = d;
    }
  }

  /** The mean of one lane's hands, before the first roll. */
  meanOf(lane: number): number {
    const { values, dealt } = this;
    let at = this.sets.firstHand * LANES + lane;
    let total = 0;
    for (let hand = 0; hand < dealt.length;) {
      let block = 0;
      for (const end = Math.min(hand + BLOCK, dealt.length); hand < end; hand++) {
        block += dealt[hand]! * values[at]!;
        at += LANES;
      }
      total += block;
    }
    return total;
  }
}
