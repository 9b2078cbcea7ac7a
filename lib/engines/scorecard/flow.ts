/** Plays a card forwards, and adds up how often each thing happens. */
import type { OnProgress } from "../../common/progress.ts";
import { range } from "../../exact/integers.ts";
import type { Standing } from "./filled.ts";
import { LANES } from "./lanes.ts";
import { Totals } from "./rounding.ts";
import { isAbove, type Turns } from "./turns.ts";

const STAGES_A_REPORT = 32;

export class Flow {
  /** The chance to come to each position, and to write each entry. */
  readonly reached: Totals;
  readonly written: Totals;
  /** The mean number of extras. */
  readonly extras: Totals = new Totals(1);
  /** For each reroll, the mean number of turns in which it takes each number of dice. */
  readonly rerolled: Totals[];
  /** The most roundings that any of those went through. */
  readonly roundings: number;
  /** By rerolls left, the keep chosen from each node, at `node * LANES + lane`. */
  readonly #choices: Int32Array[];
  /** Within one turn: the chance to hold each node, to write each entry, and to reroll so many. */
  readonly #held: Float64Array;
  readonly #chosen: Float64Array;
  readonly #counts: Float64Array;
  readonly #diceRerolled: Uint8Array;

  constructor(readonly turns: Turns, onProgress: OnProgress) {
    const { count, stages, firsts, boxes, card: { entries, rules, sets } } = turns.positions;
    const { dice, rerolls } = rules;
    this.reached = new Totals(count);
    this.written = new Totals(entries.length);
    this.rerolled = range(1, rerolls).map(() => new Totals(dice + 1));
    this.#choices = range(0, rerolls).map(() => new Int32Array(sets.keeps.length * LANES));
    this.#held = new Float64Array(sets.keeps.length);
    this.#chosen = new Float64Array(entries.length);
    this.#counts = new Float64Array(dice + 1);
    this.#diceRerolled = Uint8Array.from(sets.keeps.keys(), (node) => sets.diceRerolled(node));
    const inAReroll = sets.handCount + dice * (dice + 2);
    this.roundings = boxes.length * (2 + rerolls * inAReroll + sets.handCount + Totals.ROUNDINGS);

    this.reached.add(0, 1);
    for (let stage = 0; stage < stages - 1; stage++) {
      this.#playStage(stage);
      if (stage % STAGES_A_REPORT === 0) onProgress(firsts[stage]! / count);
    }
    onProgress(1);
  }

  #playStage(stage: number): void {
    const { turns } = this;
    const { positions } = turns;
    const chances = this.reached.sums.subarray(positions.firsts[stage]);
    const standings = positions.standingsAt(stage);
    const reached = [...standings.keys()].filter((i) => chances[i]! > 0);
    for (let from = 0; from < reached.length; from += LANES) {
      const batch = reached.slice(from, from + LANES);
      turns.finish(stage, batch.map((i) => standings[i]!));
      turns.rollBack(positions.card.rules.rerolls, (left) => {
        batch.forEach((_, lane) => this.#choose(this.#choices[left]!, lane));
      });
      batch.forEach((i, lane) => {
        this.#roll(chances[i]!, lane);
        this.#write(stage, standings[i]!, lane);
      });
    }
  }

  /** Of equal keeps it takes the highest node, as advice does. */
  #choose(choice: Int32Array, lane: number): void {
    const { values, parents: { starts, to } } = this.turns.lanes;
    let link = 0;
    for (let node = 0; node < starts.length - 1; node++) {
      let best = node;
      let most = values[node * LANES + lane]!;
      for (const end = starts[node + 1]!; link < end; link++) {
        const rival = choice[to[link]! + lane]!;
        const value = values[rival * LANES + lane]!;
        if (rival > best ? isAbove(most, value) : !isAbove(value, most)) continue;
        best = rival;
        most = value;
      }
      choice[node * LANES + lane] = best;
    }
  }

  /** Leaves the chance of ending the turn on each hand. */
  #roll(chance: number, lane: number): void {
    const { dealt, sets: { firstHand } } = this.turns.lanes;
    const held = this.#held;
    for (let hand = 0; hand < dealt.length; hand++) held[firstHand + hand] = chance * dealt[hand]!;
    this.rerolled.forEach((totals, used) => {
      const choice = this.#choices[this.rerolled.length - used]!;
      const counts = this.#counts.fill(0);
      for (let node = firstHand; node < held.length; node++) {
        const share = held[node]!;
        const keep = choice[node * LANES + lane]!;
        held[node] = 0;
        held[keep]! += share;
        counts[this.#diceRerolled[keep]!]! += share;
      }
      for (let dice = 0; dice < counts.length; dice++) totals.add(dice, counts[dice]!);
      this.#spread();
    });
  }

  #spread(): void {
    const { chances, children: { starts, to } } = this.turns.lanes;
    const held = this.#held;
    for (let node = 0; node < starts.length - 1; node++) {
      const share = held[node]!;
      if (share === 0) continue;
      held[node] = 0;
      for (let link = starts[node]!; link < starts[node + 1]!; link++) {
        held[to[link]! / LANES | 0]! += share * chances[link]!;
      }
    }
  }

  #write(stage: number, standing: Standing, lane: number): void {
    const { turns } = this;
    const { positions, wildEntries } = turns;
    const { entries, sets: { firstHand, handCount } } = positions.card;
    const chosen = this.#chosen.fill(0);
    for (let hand = 0; hand < handCount; hand++) {
      const share = this.#held[firstHand + hand]!;
      if (share > 0) chosen[turns.bestEntry(hand, lane)]! += share;
    }
    for (const hand of standing.armed ? wildEntries.keys() : []) {
      this.extras.add(0, this.#held[firstHand + hand]!);
    }
    for (let entry = 0; entry < chosen.length; entry++) {
      if (chosen[entry] === 0) continue;
      this.written.add(entry, chosen[entry]!);
      this.reached.add(positions.after(stage, standing, entries[entry]!), chosen[entry]!);
    }
  }
}
