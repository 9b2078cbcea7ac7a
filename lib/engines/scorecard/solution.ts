/** What every position of a card is worth, worked out from the last turn back. */
import type { OnProgress } from "../../common/progress.ts";
import { type Bounds, shifted } from "../../exact/bounds.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import type { WeighedTurn } from "./advice.ts";
import { type CheckedCard, isOpen } from "./card.ts";
import type { CardSoFar } from "./filled.ts";
import { LANES } from "./kernel.ts";
import { CardPasses } from "./passes.ts";
import { Positions } from "./positions.ts";
import { boundsAfter, tightTotal } from "./rounding.ts";
import { Turns } from "./turns.ts";

/** Making a double of a fraction, and adding what is to come and any extra. */
const ROUNDINGS_IN_A_BOX = 5;
const STAGES_A_REPORT = 64;

export class CardSolution {
  readonly positions: Positions;
  readonly turns: Turns;
  /** Each box's fewest points if those are negative. They are set aside, so that nothing else is. */
  readonly #debts: Fraction[];

  /** @throws {InputError} If the card is too large. */
  constructor(readonly card: CheckedCard, readonly start: CardSoFar, onProgress: OnProgress) {
    const { boxes, entries } = card;
    this.positions = new Positions(card, start);
    this.#debts = boxes.map((box) => entries[box.entries[0]!]!.points)
      .map((least) => least.numerator < 0n ? least : new Fraction(0));
    const points = Float64Array.from(
      entries,
      ({ box, points }) => points.minus(this.#debts[box]!).toNumber(),
    );
    this.turns = new Turns(this.positions, new CardPasses(card), points);
    this.#solve(onProgress);
  }

  #solve(onProgress: OnProgress): void {
    const { positions, turns, card: { bonus } } = this;
    const { stages, firsts, count } = positions;
    const { passes, toCome } = turns;
    positions.standingsAt(stages - 1).forEach(({ total }, i) => {
      toCome[firsts[stages - 1]! + i] = total === bonus.at ? bonus.points.toNumber() : 0;
    });
    for (let stage = stages - 2; stage >= 0; stage--) {
      const standings = positions.standingsAt(stage);
      for (let from = 0; from < standings.length; from += LANES) {
        const batch = standings.slice(from, from + LANES);
        turns.finish(stage, batch);
        passes.playTurn();
        for (let lane = 0; lane < batch.length; lane++) {
          toCome[firsts[stage]! + from + lane] = passes.values[passes.mean * LANES + lane]!;
        }
      }
      if (stage % STAGES_A_REPORT === 1) onProgress(1 - firsts[stage]! / count);
    }
    onProgress(1);
  }

  /** The mean final total from the start. */
  total(): Bounds {
    const { start, card: { bonus } } = this;
    if (start.open !== 0) return this.#totalWith(start, this.turns.toCome[0]!);
    const total = start.points.plus(start.total === bonus.at ? bonus.points : 0);
    return { lower: total, upper: total };
  }

  /** The turn from a later card, unless that cannot follow from the start. */
  turnAt(soFar: CardSoFar): WeighedTurn | undefined {
    const { turns } = this;
    const stage = this.positions.stageOf(soFar);
    if (stage === undefined) return undefined;
    turns.finish(stage, [soFar]);
    return {
      passes: turns.passes,
      worthOf: (entry, hand) => turns.worth[entry * LANES]! + turns.extraFor(hand, 0),
      boundsOn: (toCome) => this.#totalWith(soFar, toCome),
    };
  }

  /**
   * The mean final total, given a value that was worked out in the turn from `soFar`.
   *
   * @throws {InputError} If the points are too large for its bounds to be tight.
   */
  #totalWith(soFar: CardSoFar, toCome: number): Bounds {
    const debts = this.#debts.filter((_, box) => isOpen(soFar.open, box));
    const { down, hands } = this.turns.passes.roundings;
    const roundings = debts.length * (ROUNDINGS_IN_A_BOX + this.card.rules.rerolls * down + hands);
    const rest = boundsAfter(roundings, toCome);
    return tightTotal(shifted(rest, sumFractions([soFar.points, ...debts])));
  }
}
