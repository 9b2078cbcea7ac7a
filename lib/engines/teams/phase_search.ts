/**
 * Branch and bound for a balanced pool, whose dice have small phases. Each wave is then nearly a
 * straight line in them, so each undecided die has a score, and the best completion is a sort.
 */
import { sum } from "../../exact/integers.ts";
import type { Finalists } from "./finalists.ts";
import { type Waves, wavesOf } from "./waves.ts";

/** A ceiling over the chance to win, for the teams that share their first dice. */
export class Ceilings {
  /** Indexes into the pool, the largest phases first, so that the line soon fits well. */
  readonly order: number[];
  /** At each depth, the most that the undecided dice can move each wave's phase. */
  readonly #swings: Float64Array[];

  constructor(readonly waves: Waves) {
    const { heights, phases } = waves;
    const sizes = phases.map((own) => sum(own.map((phase, i) => Math.abs(phase) * heights[i]!)));
    this.order = [...phases.keys()].sort((x, y) => sizes[y]! - sizes[x]!);
    this.#swings = [new Float64Array(heights.length)];
    for (const die of this.order.toReversed()) {
      this.#swings.unshift(this.#swings[0]!.map((swing, i) => swing + Math.abs(phases[die]![i]!)));
    }
  }

  /** The waves' angles once the die at `depth` has gone to A (1) or to B (-1). */
  turned(angles: Float64Array, depth: number, sign: number): Float64Array {
    const phases = this.waves.phases[this.order[depth]!]!;
    return angles.map((angle, i) => angle + sign * phases[i]!);
  }

  /** The ceiling when `depth` dice have made these `angles`, and A has `places` left. */
  over(angles: Float64Array, depth: number, places: number): number {
    const { base, heights, phases, slack } = this.waves;
    const swings = this.#swings[depth]!;
    const slopes = new Float64Array(heights.length);
    let ceiling = base + slack;
    for (let i = 0; i < heights.length; i++) {
      const cosine = Math.cos(angles[i]!);
      const sine = Math.sin(angles[i]!);
      const swing = swings[i]!;
      // How far the wave can rise above its tangent, by Taylor's theorem.
      const bend = Math.max(0, -cosine) * swing ** 2 / 2 + Math.abs(sine) * swing ** 3 / 6;
      ceiling += heights[i]! * Math.min(1, cosine + bend);
      if (cosine + bend < 1) slopes[i] = -heights[i]! * sine;
    }
    const scores = new Float64Array(phases.length - depth)
      .map((_, i) => dot(slopes, phases[this.order[depth + i]!]!)).sort();
    scores.forEach((score, i) => ceiling += i < scores.length - places ? -score : score);
    return ceiling;
  }
}

function dot(left: Float64Array, right: Float64Array): number {
  let total = 0;
  for (let i = 0; i < left.length; i++) total += left[i]! * right[i]!;
  return total;
}

/** Yields at each node, and returns when the podium is proven. */
export function* searchByPhases(finalists: Finalists): Generator<void> {
  const ceilings = new Ceilings(wavesOf(finalists.pool, finalists.check));
  const { order, waves } = ceilings;
  const previousAlike = finalists.previousAlike(order);
  const signs = order.map(() => 0);

  function* visit(depth: number, angles: Float64Array, places: number): Generator<void> {
    yield;
    if (depth === order.length) {
      return finalists.count(order.filter((_, i) => signs[i] === 1).map((i) => i + 1));
    }
    // Among dice of one kind, A's come first: any other way is an equivalent team.
    const forA = places > 0 && signs[previousAlike[depth]!] !== -1;
    const forB = places < order.length - depth;
    const branches = [...forA ? [1] : [], ...forB ? [-1] : []].map((sign) => {
      const next = ceilings.turned(angles, depth, sign);
      const left = sign === 1 ? places - 1 : places;
      return { sign, next, left, ceiling: ceilings.over(next, depth + 1, left) };
    });
    for (const { sign, next, left, ceiling } of branches.sort((x, y) => y.ceiling - x.ceiling)) {
      if (ceiling < 1 - finalists.mostNotWinning) return;
      signs[depth] = sign;
      yield* visit(depth + 1, next, left);
    }
  }
  yield* visit(0, waves.shifts, order.length / 2);
}
