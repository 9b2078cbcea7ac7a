/** Numbers the positions that a card can reach between two turns. */
import { InputError } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import { range } from "../../exact/integers.ts";
import { type CardEntry, type CheckedCard, isOpen, openBoxes } from "./card.ts";
import { ERRORS } from "./errors.ts";
import type { Standing } from "./filled.ts";
import { LANES } from "./kernel.ts";

/** About a minute. */
const MAX_STEPS = 2e11;
const MAX_POSITIONS = 1e7;
const MAX_BONUS_CASES = 4e6;
/** Weighing an entry is not done in lanes, and costs as much as this many links. */
const ENTRY_COST = 20;

/** The totals that one set of bonus boxes can leave, in bands that the rest cannot tell apart. */
interface Bands {
  /** One total of each band. */
  totals: number[];
  /** The band of each total, or -1 if none in it can be reached. */
  bandOf: Int32Array;
}

/**
 * A stage is a set of the boxes filled since the start, with those of the bonus in its lowest bits.
 * Its positions stand together: each band, and then each again if it may or may not be armed.
 */
export class Positions {
  /** The box of each bit of a stage. */
  readonly boxes: number[];
  readonly stages: number;
  readonly count: number;
  /** The first position of each stage, and one past the last. */
  readonly firsts: Int32Array;
  readonly #bitOf: number[] = [];
  readonly #bands: Bands[];
  /** The bit of the wild box, or 0 if it is not to be filled. */
  readonly #wildBit: number;

  constructor(readonly card: CheckedCard, readonly start: Standing) {
    const open = openBoxes(card, start.open);
    const counting = open.filter((box) => card.boxes[box]!.inBonus);
    this.boxes = [...new Set([...counting, ...open])];
    this.boxes.forEach((box, i) => this.#bitOf[box] = 1 << i);
    this.stages = 2 ** open.length;
    this.#wildBit = this.#bitOf[card.wild?.box ?? -1] ?? 0;
    checkSize(this.stages, this.stages * turnSteps(card, 1));
    this.#bands = bandsOf(card, counting, start.total);
    const copies = this.stages / this.#bands.length * (this.#wildBit ? 1.5 : 1);
    const overBands = (measure: (count: number) => number): number =>
      copies * this.#bands.reduce((sum, { totals }) => sum + measure(totals.length), 0);
    checkSize(overBands((count) => count), overBands((count) => turnSteps(card, count)));
    this.firsts = new Int32Array(this.stages + 1);
    for (let stage = 0; stage < this.stages; stage++) {
      const size = this.#bandsAt(stage).totals.length * (stage & this.#wildBit ? 2 : 1);
      this.firsts[stage + 1] = this.firsts[stage]! + size;
    }
    this.count = this.firsts[this.stages]!;
  }

  #bandsAt(stage: number): Bands {
    return this.#bands[stage & this.#bands.length - 1]!;
  }

  /** A standing for each position of a stage. */
  standingsAt(stage: number): Standing[] {
    const { start, boxes } = this;
    const open = boxes.reduce((open, box, i) => open ^ (stage >> i & 1) << box, start.open);
    const arms = stage & this.#wildBit ? [false, true] : [start.armed];
    const { totals } = this.#bandsAt(stage);
    return arms.flatMap((armed) => totals.map((total) => ({ open, total, armed })));
  }

  /** The stage of a standing, unless it cannot follow from the start. */
  stageOf({ open, total, armed }: Standing): number | undefined {
    const { start, boxes } = this;
    const stage = boxes.reduce((stage, box, i) => isOpen(open, box) ? stage : stage | 1 << i, 0);
    const follows = (open & ~start.open) === 0 && this.#bandsAt(stage).bandOf[total]! >= 0 &&
      ((stage & this.#wildBit) !== 0 || armed === start.armed);
    return follows ? stage : undefined;
  }

  /** Of a standing at that stage. */
  numberOf(stage: number, { total, armed }: Standing): number {
    const { totals, bandOf } = this.#bandsAt(stage);
    const isArmed = (stage & this.#wildBit) !== 0 && armed;
    return this.firsts[stage]! + bandOf[total]! + (isArmed ? totals.length : 0);
  }

  /** The position once an entry is written. */
  after(stage: number, { total, armed }: Standing, { box, counts, arms }: CardEntry): number {
    const next = stage | this.#bitOf[box]!;
    const { totals, bandOf } = this.#bandsAt(next);
    const band = bandOf[Math.min(total + counts, bandOf.length - 1)]!;
    const isArmed = (next & this.#wildBit) !== 0 && (armed || arms);
    return this.firsts[next]! + band + (isArmed ? totals.length : 0);
  }
}

/** About the steps of a turn from some positions of one stage. */
export function turnSteps({ sets, rules, boxes, entries }: CheckedCard, positions: number): number {
  const links = 2 * rules.rerolls * sets.firstHand * sets.cup.faces.length +
    sets.handCount * (2 + boxes.length / 2);
  return (links + ENTRY_COST * entries.length) * LANES * Math.ceil(positions / LANES);
}

function checkSize(states: number, steps: number): void {
  const limit = Math.floor(Math.min(MAX_POSITIONS, states * MAX_STEPS / steps));
  if (states > limit) throw ERRORS.cardSize({ states, limit });
}

/**
 * For each set of `counting` boxes that is filled. Two totals are in one band if the same sums of
 * the other boxes take both to the mark, as all those do that can no longer reach it.
 */
function bandsOf(
  { boxes, entries, bonus: { at } }: CheckedCard,
  counting: number[],
  first: number,
): Bands[] {
  const subsets = 2 ** counting.length;
  if (subsets * (at + 1) > MAX_BONUS_CASES) {
    throw new InputError(
      `a bonus at ${withCommas(at)} from ${counting.length} open boxes has too many cases; ` +
        "use a lower mark or fewer boxes",
    );
  }
  const sums = [[0]];
  for (const box of counting) {
    const scores = boxes[box]!.entries.map((entry) => entries[entry]!.counts);
    const withBox = (before: number[]): number[] => {
      const reached = new Set<number>();
      for (const sum of before) for (const score of scores) reached.add(Math.min(at, sum + score));
      return [...reached];
    };
    for (const more of sums.map(withBox)) sums.push(more);
  }
  return sums.map((soFar, subset) => {
    const toCome = new Set(sums[subsets - 1 - subset]);
    // A total's key is the least sum still to come that is enough, or -1.
    let enough = -1;
    const keys = range(0, at).map((total) => enough = toCome.has(at - total) ? at - total : enough);
    const reached = soFar.map((sum) => Math.min(at, first + sum)).sort((x, y) => x - y);
    const totalOf = new Map(reached.map((total) => [keys[total]!, total]));
    const bands = new Map([...totalOf.keys()].map((key, band) => [key, band]));
    const bandOf = Int32Array.from(keys, (key) => bands.get(key) ?? -1);
    return { totals: [...totalOf.values()], bandOf };
  });
}
