/**
 * What each hand wins against a range, in floats. A range has a weight for each of the opponent's
 * hands. Those that share a card with ours are taken off by way of a total for each card.
 */
import { groupBy } from "../../common/lists.ts";
import type { HandDeck, HandList } from "./deck.ts";

export class Payoffs {
  readonly #byCard: Float64Array;
  readonly #levelEnds: Int32Array;
  /** For each hand that upsets the order of rank, the hands that it meets and what it gains. */
  readonly #upsets: { hand: number; rivals: Int32Array; gains: Float64Array }[];

  constructor(readonly deck: HandDeck) {
    this.#byCard = new Float64Array(deck.rounds[0]!.cardCount);
    this.#levelEnds = Int32Array.from(deck.levelEnds);
    const bothWays = deck.upsets.flatMap(([x, y, gain]) => [[x, y, gain], [y, x, -gain]] as const);
    const byHand = groupBy(bothWays, ([hand]) => hand);
    // Each upset is listed under whichever of its two hands has more of them.
    const owns = ([x, y]: readonly number[]): boolean =>
      (byHand.get(x!)!.length - byHand.get(y!)!.length || x! - y!) > 0;
    this.#upsets = [...groupBy(bothWays.filter(owns), ([hand]) => hand)].map(([hand, list]) => ({
      hand,
      rivals: Int32Array.from(list, ([, rival]) => rival),
      gains: Float64Array.from(list, ([, , gain]) => gain),
    }));
  }

  #addUp({ firsts, seconds }: HandList, range: Float64Array): number {
    const byCard = this.#byCard.fill(0);
    let total = 0;
    for (let hand = 0; hand < firsts.length; hand++) {
      const weight = range[hand]!;
      if (weight === 0) continue;
      total += weight;
      byCard[firsts[hand]!]! += weight;
      byCard[seconds[hand]!]! += weight;
    }
    return total;
  }

  /** Every hand wins `stake`, whatever it meets. */
  fold(hands: HandList, range: Float64Array, stake: number, values: Float64Array): void {
    const { firsts, seconds, completions } = hands;
    const total = this.#addUp(hands, range);
    const byCard = this.#byCard;
    const won = stake * completions;
    for (let hand = 0; hand < firsts.length; hand++) {
      values[hand] = won *
        (total - byCard[firsts[hand]!]! - byCard[seconds[hand]!]! + range[hand]!);
    }
  }

  /** Going up the ranks, a hand counts against ours, then not at all, and then for it. */
  showdown(range: Float64Array, stake: number, values: Float64Array): void {
    const hands = this.deck.rounds.at(-1)!;
    const { firsts, seconds } = hands;
    const byCard = this.#byCard;
    const levelEnds = this.#levelEnds;
    let against = this.#addUp(hands, range);
    let passed = 0;
    let start = 0;
    for (let level = 0; level < levelEnds.length; level++) {
      const end = levelEnds[level]!;
      for (let hand = passed; hand < end; hand++) {
        const weight = range[hand]!;
        if (weight === 0) continue;
        against -= weight;
        byCard[firsts[hand]!]! -= weight;
        byCard[seconds[hand]!]! -= weight;
      }
      for (let hand = start; hand < end; hand++) {
        values[hand] = stake * (byCard[firsts[hand]!]! + byCard[seconds[hand]!]! - against);
      }
      passed = start;
      start = end;
    }
    for (const { hand, rivals, gains } of this.#upsets) {
      const weight = stake * range[hand]!;
      let gained = 0;
      for (let i = 0; i < rivals.length; i++) {
        gained += gains[i]! * range[rivals[i]!]!;
        values[rivals[i]!]! -= gains[i]! * weight;
      }
      values[hand]! += stake * gained;
    }
  }
}
