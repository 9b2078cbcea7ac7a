/** For turns in which it matters both what is held and what was kept on the way to it. */
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { withCommas } from "../../common/text.ts";
import type { Cup } from "../../dice/cup/cup.ts";
import type { KeepSets } from "../../dice/cup/keep_sets.ts";
import type { WideArray } from "../../exact/wide_array.ts";

const MAX_PAIRS = 3_000_000;
const BANNED = -1;
/** Four times this is still exact in a double. */
const SMALL = 2 ** 51;

export function checkPairCount({ keepsInHands: count }: Cup): void {
  if (count > MAX_PAIRS) {
    throw new InputError(
      "with locks, or a mayKeep that looks at the hand, each keep of each hand is weighed: " +
        `these dice have ${withCommas(count)} of those, and the limit is ${withCommas(MAX_PAIRS)}`,
    );
  }
}

/** For every pair, the node to keep from its hand if its own keep is locked. */
type PairChoice = Int32Array;

/** Every hand together with each keep within it. A hand's pairs run from no dice up to all. */
export class Pairs {
  /** The node of each pair's keep. */
  readonly #keeps: Int32Array;
  /** The same, or `BANNED` if it may not be kept from that hand. */
  readonly #allowed: Int32Array;
  /** The outcomes of one whole roll that lead from the keep to the hand. */
  readonly #ways: Float64Array;
  /** The first pair of each hand, and one past the last. */
  readonly #starts: Int32Array;
  /** A pair and then one with a die more, again and again: a hand's links go a face at a time. */
  readonly #links: Int32Array;
  #best?: Float64Array;

  constructor(readonly sets: KeepSets, allows: (keep: number, hand: number) => boolean) {
    const { cup, keeps, firstHand, handCount, scale } = sets;
    const count = cup.keepsInHands;
    checkPairCount(cup);
    this.#keeps = new Int32Array(count);
    this.#allowed = new Int32Array(count);
    this.#ways = new Float64Array(count);
    this.#starts = new Int32Array(handCount + 1);
    const waysToRoll = keeps.map((places) => cup.waysToRoll(places));
    const links: number[] = [];
    for (let hand = 0; hand < handCount; hand++) {
      const start = this.#starts[hand]!;
      const end = this.#starts[hand + 1] = this.#listKeeps(keeps[firstHand + hand]!, start, links);
      for (let pair = start; pair < end; pair++) {
        const keep = this.#keeps[pair]!;
        const rest = this.#keeps[start + end - 1 - pair]!;
        this.#ways[pair] = waysToRoll[rest]! * scale[keep]!;
        this.#allowed[pair] = keep >= firstHand || allows(keep, firstHand + hand) ? keep : BANNED;
      }
    }
    this.#links = Int32Array.from(links);
  }

  /**
   * Counts through a hand's keeps with a digit for each distinct face, so that a keep and the dice
   * that it leaves stand equally far from the two ends. Returns where they end.
   */
  #listKeeps(hand: readonly number[], start: number, links: number[]): number {
    const { children, cup } = this.sets;
    const digits: { stride: number; base: number }[] = [];
    let count = 1;
    for (const [place, { length }] of groupBy(hand, (place) => place)) {
      const stride = count;
      count *= length + 1;
      digits.push({ stride, base: length + 1 });
      for (let pair = start + stride; pair < start + count; pair++) {
        this.#keeps[pair] = children[this.#keeps[pair - stride]! * cup.faces.length + place]!;
      }
    }
    for (const { stride, base } of digits) {
      for (let i = count - 2; i >= 0; i--) {
        if (Math.floor(i / stride) % base < base - 1) links.push(start + i, start + i + stride);
      }
    }
    return start + count;
  }

  /** About the steps of one reroll. */
  get steps(): number {
    return this.#links.length + this.#keeps.length;
  }

  /** The nodes that may be kept from a hand, the most advisable first. */
  allowedIn(hand: number): number[] {
    const own = this.#allowed.subarray(this.#starts[hand], this.#starts[hand + 1]);
    return [...own].filter((keep) => keep !== BANNED).sort((x, y) => y - x);
  }

  /** Of equal keeps it takes the highest node. */
  best(values: WideArray): PairChoice {
    const links = this.#links;
    const rough = values.rounded();
    const choice = this.#allowed.slice();
    for (let link = 0; link < links.length; link += 2) {
      const pair = links[link]!;
      const own = choice[pair]!;
      const rival = choice[links[link + 1]!]!;
      if (own === rival || rival === BANNED) continue;
      const lead = own === BANNED ? 1 : rough[rival]! - rough[own]!;
      if ((lead || values.compare(rival, own) || rival - own) > 0) choice[pair] = rival;
    }
    return choice;
  }

  /** The same choice by the node of each hand, with `locked` held. A hand without those stands. */
  byHand(choice: PairChoice, locked: number): Int32Array {
    const { firstHand, handCount } = this.sets;
    const starts = this.#starts;
    const byNode = new Int32Array(firstHand + handCount);
    for (let hand = 0; hand < handCount; hand++) {
      let pair = starts[hand]!;
      while (this.#keeps[pair] !== locked && pair < starts[hand + 1]! - 1) pair++;
      byNode[firstHand + hand] = choice[pair]!;
    }
    return byNode;
  }

  /** From each keep's value at one reroll to its total over the outcomes of the reroll before. */
  sumBack(choice: PairChoice, values: Float64Array): void {
    this.#move(choice, this.#keeps, values);
  }

  /**
   * `sumBack` of `best`, several times quicker for not saying which keeps those are. It does
   * nothing, and returns false, unless each value fits a double with room to spare.
   */
  sumBestBack(values: WideArray): boolean {
    const exact = values.rounded();
    if (values.limbs.length > 2 || !areSmall(exact)) return false;
    const best = this.#best ??= new Float64Array(this.#keeps.length);
    gather(exact, this.#allowed, best);
    maxAlong(this.#links, best);
    const [low, high] = values.limbs.map((limb) => limb.fill(0));
    if (high) this.#addInTwoLimbs(best, low!, high, 2 ** values.limbBits);
    else this.#add(best, low!);
    return true;
  }

  /** Adds each pair's value, times its ways, to its keep. */
  #add(values: Float64Array, totals: Float64Array): void {
    const keeps = this.#keeps;
    const ways = this.#ways;
    for (let pair = 0; pair < values.length; pair++) {
      totals[keeps[pair]!]! += ways[pair]! * values[pair]!;
    }
  }

  #addInTwoLimbs(values: Float64Array, low: Float64Array, high: Float64Array, base: number): void {
    const keeps = this.#keeps;
    const ways = this.#ways;
    const inverse = 1 / base;
    for (let pair = 0; pair < values.length; pair++) {
      const keep = keeps[pair]!;
      const carried = Math.floor(values[pair]! * inverse);
      low[keep]! += ways[pair]! * (values[pair]! - carried * base);
      high[keep]! += ways[pair]! * carried;
    }
  }

  /** Moves the ways to hold each keep through one roll, to the keep that is chosen next. */
  moveOn(choice: PairChoice, ways: Float64Array): void {
    this.#move(this.#keeps, choice, ways);
  }

  #move(from: Int32Array, to: Int32Array, counts: Float64Array): void {
    const ways = this.#ways;
    const before = counts.slice();
    counts.fill(0);
    for (let pair = 0; pair < ways.length; pair++) {
      counts[to[pair]!]! += ways[pair]! * before[from[pair]!]!;
    }
  }
}

function maxAlong(links: Int32Array, values: Float64Array): void {
  for (let link = 0; link < links.length; link += 2) {
    const own = values[links[link]!]!;
    const rival = values[links[link + 1]!]!;
    // The greater, with no branch for the processor to guess wrong.
    values[links[link]!] = (own + rival + Math.abs(own - rival)) * 0.5;
  }
}

function areSmall(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]!) >= SMALL) return false;
  return true;
}

function gather(values: Float64Array, nodes: Int32Array, into: Float64Array): void {
  for (let i = 0; i < nodes.length; i++) {
    into[i] = nodes[i] === BANNED ? -SMALL : values[nodes[i]!]!;
  }
}
