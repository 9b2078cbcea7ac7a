/**
 * The inner loop of a fold: adds up the ways that arrive at one position. It works in doubles while
 * they are exact, which is some twenty times as fast as in bigints.
 */

/** The ways to be in each of some states. */
export class Spread {
  #bigints?: readonly bigint[];
  #before?: bigint[];

  constructor(readonly states: Int32Array, readonly ways: Float64Array | readonly bigint[]) {}

  get bigints(): readonly bigint[] {
    const { ways } = this;
    if (!(ways instanceof Float64Array)) return ways;
    if (!this.#bigints) {
      const bigints: bigint[] = this.#bigints = [];
      for (let i = 0; i < ways.length; i++) bigints.push(BigInt(ways[i]!));
    }
    return this.#bigints;
  }

  /** The ways of the states from the place `start` up to `end`. */
  total(start: number, end: number): bigint {
    if (!this.#before) {
      const before = this.#before = [0n];
      for (const ways of this.bigints) before.push(before.at(-1)! + ways);
    }
    return start === 0 ? this.#before[end]! : this.#before[end]! - this.#before[start]!;
  }
}

/** The ith state of a spread leads to the state `goes[places[i]] - 1`. */
export interface Route {
  readonly places: Int32Array;
  readonly goes: Int32Array;
}

/** A move from every state of a spread, made in `ways` ways. */
export interface Arrival {
  readonly from: Spread;
  readonly ways: bigint;
  readonly route: Route;
}

/** Scratch space for `states` states, which is empty between calls. */
export class Adder {
  readonly #small: Float64Array;
  readonly #large: (bigint | undefined)[];
  readonly #reached: Int32Array;

  constructor(states: number) {
    this.#small = new Float64Array(states);
    this.#large = Array(states).fill(undefined);
    this.#reached = new Int32Array(states);
  }

  sumOf(arrivals: readonly Arrival[]): Spread {
    const areSmall = arrivals.every(({ from, ways }) =>
      from.ways instanceof Float64Array && ways <= Number.MAX_SAFE_INTEGER
    );
    return areSmall && this.#inDoubles(arrivals) || this.#inBigints(arrivals);
  }

  /** Sums only grow, so if the last are small enough to be exact, so were all before them. */
  #inDoubles(arrivals: readonly Arrival[]): Spread | undefined {
    const sums = this.#small;
    const reached = this.#reached;
    let count = 0;
    for (const { from, ways, route: { places, goes } } of arrivals) {
      const before = from.ways as Float64Array;
      const factor = Number(ways);
      for (let i = 0; i < places.length; i++) {
        const state = goes[places[i]!]! - 1;
        if (sums[state] === 0) reached[count++] = state;
        sums[state]! += before[i]! * factor;
      }
    }
    const states = reached.slice(0, count);
    const ways = new Float64Array(count);
    let most = 0;
    for (let i = 0; i < count; i++) {
      most = Math.max(most, ways[i] = sums[states[i]!]!);
      sums[states[i]!] = 0;
    }
    return most <= Number.MAX_SAFE_INTEGER ? new Spread(states, ways) : undefined;
  }

  #inBigints(arrivals: readonly Arrival[]): Spread {
    const sums = this.#large;
    const reached = this.#reached;
    let count = 0;
    for (const { from, ways, route: { places, goes } } of arrivals) {
      const { bigints } = from;
      let end = 0;
      while (end < places.length) {
        const start = end++;
        const place = goes[places[start]!]!;
        // States that go to the same place in a row share one product.
        while (end < places.length && goes[places[end]!] === place) end++;
        const more = ways * (end - start === 1 ? bigints[start]! : from.total(start, end));
        const known = sums[place - 1];
        if (known === undefined) reached[count++] = place - 1;
        sums[place - 1] = known === undefined ? more : known + more;
      }
    }
    // In order, more of them will go to the same place in a row.
    const states = reached.slice(0, count).sort();
    const ways: bigint[] = [];
    for (let i = 0; i < count; i++) {
      ways.push(sums[states[i]!]!);
      sums[states[i]!] = undefined;
    }
    return new Spread(states, ways);
  }
}
