/**
 * A team's chance to win as a sum of waves, by a discrete Fourier transform.
 *
 * The characteristic function of A's lead is a product over the pool, in which a die that B holds
 * is conjugated. So its modulus is the same for every team, and its phase is the sum of the dice's
 * phases with a sign for each: chance = base + the sum of height * cos(shift + that phase).
 */
import { sum } from "../../exact/integers.ts";
import { type PackedDie, spreadOf } from "./pool.ts";

/** Lower waves are not followed; their heights go into the slack. */
const MIN_HEIGHT = 1e-17;
const MAX_WAVES = 256;
/** There is a wave for each lead that is possible, and each must be measured. */
const MAX_REACH = 1e6;
const ROUNDING = 2 ** -53;

export interface Waves {
  base: number;
  heights: Float64Array;
  shifts: Float64Array;
  /** For each die, what it adds to each wave's phase when A holds it. */
  phases: Float64Array[];
  /** The true chance is within this of the sum, whatever was left out or rounded. */
  slack: number;
}

/** Whether the faces lie close enough together. */
export function hasWaves(pool: readonly PackedDie[]): boolean {
  return reachOf(pool) <= MAX_REACH;
}

/** `check` is called now and then, and may throw. */
export function wavesOf(pool: readonly PackedDie[], check: () => void): Waves {
  const reach = reachOf(pool);
  const faces = sum(pool.map(({ values }) => values.length));
  const circle = new Circle(2 * reach + 1);
  // The transform of "the lead is from 1 to reach", doubled for the mirror frequency.
  const gainAt = (k: number): number =>
    2 * circle.halfSine(k * reach) / circle.halfSine(k) / circle.size;
  const all = Array.from({ length: reach }, (_, i) => {
    if (i % 64 === 0) check();
    const gain = Math.abs(gainAt(i + 1));
    return { k: i + 1, gain, height: heightOf(pool, circle, i + 1, gain) };
  }).sort((x, y) => y.height - x.height);
  const count = Math.min(MAX_WAVES, all.filter(({ height }) => height >= MIN_HEIGHT).length);
  const kept = all.slice(0, count);

  const phases = pool.map(() => new Float64Array(count));
  const shifts = Float64Array.from(kept, ({ k }, wave) => {
    const { turns, rests } = centred(pool.map((die) => Math.atan2(...circle.transform(die, k))));
    rests.forEach((rest, i) => phases[i]![wave] = rest);
    const flipped = turns + Number(gainAt(k) < 0);
    return Math.PI * (flipped % 2 - k * (reach + 1) % (2 * circle.size) / circle.size);
  });

  // Each die's transform is off by a rounding for each face, and a few dozen for its sines and its
  // phase. Moduli are at most 1, so those errors add up. A search then adds a term for each die
  // and each wave, none larger than the wave's height times its phases.
  const transformError = (faces + 40 * pool.length) * sum(all.map(({ gain }) => gain));
  const sizes = kept.map(({ height }, wave) =>
    height * (10 + sum(phases.map((own) => Math.abs(own[wave]!))))
  );
  const searchError = (pool.length + count + 10) * (1 + sum(sizes));
  const leftOut = sum(all.slice(count).map(({ height }) => height));
  return {
    base: reach / circle.size,
    heights: Float64Array.from(kept, ({ height }) => height),
    shifts,
    phases,
    slack: leftOut * (1 + 1e-6) + 8 * ROUNDING * (transformError + searchError),
  };
}

/** No team's lead is further from 0 than this. */
function reachOf(pool: readonly PackedDie[]): number {
  // Taking a die gains its highest face and denies B its lowest.
  const gains = pool.map((die) => 2 * die.values[0]! + spreadOf(die)).sort((x, y) => y - x);
  const lowest = sum(pool.map(({ values }) => values[0]!));
  return Math.max(1, sum(gains.slice(0, pool.length / 2)) - lowest);
}

/** It stops early at a height too low to matter, which is then an upper bound. */
function heightOf(pool: readonly PackedDie[], circle: Circle, k: number, gain: number): number {
  let height = gain;
  for (let i = 0; i < pool.length && height >= MIN_HEIGHT; i++) {
    const [sine, cosine] = circle.transform(pool[i]!, k);
    height *= Math.sqrt(sine * sine + cosine * cosine);
  }
  return height;
}

/**
 * Makes phases as small as they can be. The teams are equal in size, so a phase that all the dice
 * share cancels. Half a turn is the same in either direction, so those are only counted.
 */
function centred(phases: readonly number[]): { turns: number; rests: number[] } {
  const sines = sum(phases.map((phase) => Math.sin(2 * phase)));
  const cosines = sum(phases.map((phase) => Math.cos(2 * phase)));
  const shared = Math.atan2(sines, cosines) / 2;
  const turns = phases.map((phase) => Math.round((phase - shared) / Math.PI));
  const rests = phases.map((phase, i) => phase - shared - Math.PI * turns[i]!);
  // One odd die would pull a mean away from all the others.
  const median = rests.toSorted((x, y) => x - y)[rests.length / 2]!;
  return { turns: sum(turns), rests: rests.map((rest) => rest - median) };
}

/** Sines at whole steps round a circle. Angles are reduced as integers, so none loses precision. */
class Circle {
  readonly #sines: Float64Array;
  readonly #cosines: Float64Array;

  constructor(readonly size: number) {
    const angles = new Float64Array(size).map((_, step) => 2 * Math.PI * step / size);
    this.#sines = angles.map(Math.sin);
    this.#cosines = angles.map(Math.cos);
  }

  /** The sine of half the angle of `steps`, to a small relative error. */
  halfSine(steps: number): number {
    const rest = steps % this.size;
    const sign = Math.floor(steps / this.size) % 2 === 0 ? 1 : -1;
    return sign * Math.sin(Math.PI * Math.min(rest, this.size - rest) / this.size);
  }

  /** A die's characteristic function at frequency `k`. */
  transform({ values, weights, sides }: PackedDie, k: number): [sine: number, cosine: number] {
    let sine = 0;
    let cosine = 0;
    for (let i = 0; i < values.length; i++) {
      const rest = k * values[i]! % this.size;
      const step = rest < 0 ? rest + this.size : rest;
      sine += weights[i]! * this.#sines[step]!;
      cosine += weights[i]! * this.#cosines[step]!;
    }
    return [sine / sides, cosine / sides];
  }
}
