/**
 * Shortens the sweeps of a loop. They soon close in by the same ratio each time, and then all their
 * further steps can be added up at once. A leap is only a guess, which the sweeps after it check.
 */

/** How nearly two ratios must agree, as a share of their distance from 1. */
const STEADY = 0.01;

export class Leaps {
  #lastMoved = NaN;
  #lastRatio = NaN;
  /** Leaps go on only while they get somewhere. */
  #movedAtLeap = Infinity;
  /** The bounds before the last sweep, if a leap is due. */
  #before?: Float64Array;

  constructor(readonly bounds: Float64Array, readonly nodes: Int32Array) {}

  /** `moved` is the furthest that the sweep moved any bound. */
  afterSweep(moved: number): void {
    const ratio = moved / this.#lastMoved;
    const isSteady = Math.abs(ratio - this.#lastRatio) < STEADY * (1 - ratio);
    this.#lastMoved = moved;
    this.#lastRatio = ratio;
    if (this.#before) {
      if (isSteady) this.#leap(this.#before, ratio / (1 - ratio));
      this.#before = undefined;
    } else if (isSteady && moved < this.#movedAtLeap / 2) this.#before = this.#copy();
  }

  #copy(): Float64Array {
    const { bounds, nodes } = this;
    const copy = new Float64Array(2 * nodes.length);
    for (let i = 0; i < copy.length; i++) copy[i] = bounds[2 * nodes[i >> 1]! + i % 2]!;
    return copy;
  }

  #leap(before: Float64Array, steps: number): void {
    const { bounds, nodes } = this;
    for (let i = 0; i < before.length; i++) {
      const at = 2 * nodes[i >> 1]! + i % 2;
      bounds[at]! += steps * (bounds[at]! - before[i]!);
    }
    this.#movedAtLeap = this.#lastMoved;
    this.#lastMoved = NaN;
  }
}
