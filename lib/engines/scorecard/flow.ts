/** Plays a card forwards, and adds up how often each thing happens. */
import type { OnProgress } from "../../common/progress.ts";
import { range } from "../../exact/integers.ts";
import type { Standing } from "./filled.ts";
import { LANES } from "./kernel.ts";
import { Totals } from "./rounding.ts";
import { isAbove, type Turns } from "./turns.ts";

const STAGES_A_REPORT = 32;

/** Hears the share of a position's games that write an entry there, with or without the extra. */
export type OnWriting = (
  position: number,
  next: number,
  entry: number,
  isExtra: boolean,
  share: number,
) => void;

export class Flow {
  /** The chance to come to each position, and to write each entry. */
  readonly reached: Totals;
  readonly written: Totals;
  /** The mean number of extras. */
  readonly extras: Totals = new Totals(1);
  /** For each reroll, the mean number of turns in which it takes each number of dice. */
  readonly rerolled: Totals[];
  /** The most roundings that any of those went through. Rerolls have one more for each set. */
  readonly roundings: number;
  /** For each reroll in the order of play: the keeps' values, and the best within each set. */
  readonly #weighed: { own: Float64Array; best: Float64Array }[];
  /** Within one turn: the chance to hold each node, to write each entry without the extra and then
   * with it, and to reroll so many. */
  readonly #held: Float64Array;
  readonly #chosen: Totals;
  readonly #counts: Float64Array;
  readonly #diceRerolled: Uint8Array;

  constructor(readonly turns: Turns, onProgress: OnProgress, readonly onWriting?: OnWriting) {
    const { count, stages, firsts, boxes, card: { entries, rules, sets } } = turns.positions;
    const { dice, rerolls } = rules;
    this.reached = new Totals(count);
    this.written = new Totals(entries.length);
    this.rerolled = range(1, rerolls).map(() => new Totals(dice + 1));
    const forSets = (): Float64Array => new Float64Array(sets.keeps.length * LANES);
    this.#weighed = this.rerolled.map(() => ({ own: forSets(), best: forSets() }));
    this.#held = new Float64Array(sets.keeps.length);
    this.#chosen = new Totals(2 * entries.length);
    this.#counts = new Float64Array(dice + 1);
    this.#diceRerolled = Uint8Array.from(sets.keeps.keys(), (node) => sets.diceRerolled(node));
    const inAReroll = dice * (sets.cup.faces.length + dice + 3);
    const inATurn = 2 + rerolls * inAReroll + 2 * Totals.ROUNDINGS;
    this.roundings = boxes.length * inATurn;

    this.reached.add(0, 1);
    for (let stage = 0; stage < stages - 1; stage++) {
      this.#playStage(stage);
      if (stage % STAGES_A_REPORT === 0) onProgress(firsts[stage]! / count);
    }
    onProgress(1);
  }

  #playStage(stage: number): void {
    const { turns } = this;
    const { positions, passes } = turns;
    const chances = this.reached.sums.subarray(positions.firsts[stage]);
    const standings = positions.standingsAt(stage);
    const reached = [...standings.keys()].filter((i) => chances[i]! > 0);
    for (let from = 0; from < reached.length; from += LANES) {
      const batch = reached.slice(from, from + LANES);
      turns.finish(stage, batch.map((i) => standings[i]!));
      for (const { own, best } of this.#weighed.toReversed()) {
        passes.averageDown();
        own.set(passes.values.subarray(0, own.length));
        passes.bestUp();
        best.set(passes.values.subarray(0, best.length));
      }
      batch.forEach((i, lane) => {
        this.#roll(chances[i]!, lane);
        this.#write(stage, standings[i]!, positions.firsts[stage]! + i, lane);
      });
    }
  }

  /** Leaves the chance of ending the turn on each hand. */
  #roll(chance: number, lane: number): void {
    const { dealt, rolls } = this.turns.passes;
    const held = this.#held;
    for (let hand = 0; hand < dealt.length; hand++) {
      held[rolls.length + hand] = chance * dealt[hand]!;
    }
    for (let used = 0; used < this.rerolled.length; used++) {
      this.#setAside(used, lane);
      this.#spread();
    }
  }

  /** From each hand, drops a die at a time for as long as that leads to a better keep. */
  #setAside(used: number, lane: number): void {
    const { parents } = this.turns.passes;
    const { own, best } = this.#weighed[used]!;
    const held = this.#held;
    const counts = this.#counts.fill(0);
    for (let node = held.length - 1; node >= 0; node--) {
      const share = held[node]!;
      if (share === 0) continue;
      const most = best[node * LANES + lane]!;
      if (!isAbove(most, own[node * LANES + lane]!)) {
        counts[this.#diceRerolled[node]!]! += share;
        continue;
      }
      const fewer = parents[node]!;
      let i = 0;
      while (isAbove(most, best[fewer[i]! * LANES + lane]!)) i++;
      held[node] = 0;
      held[fewer[i]!]! += share;
    }
    for (let dice = 0; dice < counts.length; dice++) this.rerolled[used]!.add(dice, counts[dice]!);
  }

  #spread(): void {
    const { rolls } = this.turns.passes;
    const held = this.#held;
    for (let node = 0; node < rolls.length; node++) {
      const share = held[node]!;
      if (share === 0) continue;
      held[node] = 0;
      const { sources, chances } = rolls[node]!;
      for (let i = 0; i < sources.length; i++) held[sources[i]!]! += share * chances[i]!;
    }
  }

  #write(stage: number, standing: Standing, position: number, lane: number): void {
    const { turns } = this;
    const { positions, wildEntries } = turns;
    const { entries, sets: { firstHand, handCount } } = positions.card;
    const chosen = this.#chosen.sums;
    this.#chosen.clear();
    for (let hand = 0; hand < handCount; hand++) {
      const share = this.#held[firstHand + hand]!;
      if (share === 0) continue;
      const isExtra = standing.armed && wildEntries.has(hand);
      this.#chosen.add(turns.bestEntry(hand, lane) + (isExtra ? entries.length : 0), share);
      if (isExtra) this.extras.add(0, share);
    }
    for (let way = 0; way < chosen.length; way++) {
      if (chosen[way] === 0) continue;
      const entry = way % entries.length;
      const next = positions.after(stage, standing, entries[entry]!);
      this.written.add(entry, chosen[way]!);
      this.reached.add(next, chosen[way]!);
      this.onWriting?.(
        position,
        next,
        entry,
        way > entry,
        chosen[way]! / this.reached.sums[position]!,
      );
    }
  }
}
