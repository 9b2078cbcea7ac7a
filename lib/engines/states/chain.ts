/**
 * The linear equations of one loop whose moves are settled, solved in doubles. Where sweeps take
 * thousands of rounds, BiCGSTAB (van der Vorst, 1992) takes about the square root of that. It may
 * fail, and proves nothing: whoever uses a solution checks it.
 */
import { mixed } from "../../common/hashing.ts";
import { type Graph, ROLL } from "../../graph/graph.ts";

/** The edges that may still be visited, and what to call now and then. */
export interface Effort {
  left: number;
  report(): void;
}

/** The residual that one run aims at, as a share of that at its start. */
const RUN_GAIN = 1e-9;
/** As near as doubles can come. */
const SETTLED = 2 ** -51;
const MAX_RUNS = 6;
const EDGES_A_REPORT = 5e6;

/** An unknown for each of `nodes`, which is a constant plus some others, each times a chance. */
export class Chain {
  /** For each unknown, where its terms start, and then where the last one's end. */
  readonly #starts: Int32Array;
  readonly #others: Int32Array;
  readonly #chances: Float64Array;
  /** Sweeps go with the flow of what is known. */
  readonly #isForward: boolean;

  /**
   * A value depends on the nodes that come next, and `visits` on those that come before. `taken`
   * is the one edge of each node that is no roll. `places` is scratch space, with -1 for each node.
   */
  constructor(
    graph: Graph,
    nodes: Int32Array,
    { taken, places, of }: { taken: Int32Array; places: Int32Array; of: "values" | "visits" },
  ) {
    this.#isForward = of === "values";
    nodes.forEach((node, place) => places[node] = place);
    const eachTerm = (take: (own: number, other: number, chance: number) => void): void =>
      nodes.forEach((node, from) =>
        eachStep(graph, node, taken, (target, chance) => {
          const to = places[target]!;
          if (to >= 0) this.#isForward ? take(from, to, chance) : take(to, from, chance);
        })
      );
    const starts = this.#starts = new Int32Array(nodes.length + 1);
    eachTerm((own) => starts[own]!++);
    for (let own = 1; own < starts.length; own++) starts[own]! += starts[own - 1]!;
    this.#others = new Int32Array(starts.at(-1)!);
    this.#chances = new Float64Array(starts.at(-1)!);
    eachTerm((own, other, chance) => {
      const term = --starts[own]!;
      this.#others[term] = other;
      this.#chances[term] = chance;
    });
    for (const node of nodes) places[node] = -1;
  }

  /** The best solution that is found before the effort is spent. Each run corrects the last. */
  solve(constants: Float64Array, effort: Effort, runs: number = MAX_RUNS): Float64Array {
    const solution = new Float64Array(constants.length);
    let before = Infinity;
    for (let run = 0; run < runs; run++) {
      const residual = this.#sweep(solution.slice(), constants);
      addTimes(residual, -1, solution);
      const size = sizeOf(residual);
      if (!(size > SETTLED * sizeOf(solution) && size < before / 2)) break;
      before = size;
      // Scaled to 1, since the squares of rare chances would vanish.
      addTimes(solution, size, this.#run(residual.map((each) => each / size), effort));
    }
    return solution;
  }

  /** Finds the x that a sweep with no constants lowers by `residual`. */
  #run(residual: Float64Array, effort: Effort): Float64Array {
    const blank = (): Float64Array => new Float64Array(residual.length);
    const [x, direction, lowered, turned] = [blank(), blank(), blank(), blank()];
    // With no pattern to it, no game's symmetry can make it useless.
    const shadow = blank().map((_, i) => 1 + mixed(i, 1) / 2 ** 32);
    const lower = (some: Float64Array, by: Float64Array): void => {
      by.set(some);
      this.#sweep(by);
      for (let i = 0; i < by.length; i++) by[i] = some[i]! - by[i]!;
    };
    const cost = 2 * (this.#others.length + 4 * residual.length);
    let [rho, alpha, omega] = [1, 1, 1];
    while (sizeOf(residual) > RUN_GAIN && (effort.left -= cost) > 0) {
      if (effort.left % EDGES_A_REPORT < cost) effort.report();
      const before = rho;
      rho = dot(shadow, residual);
      const beta = rho / before * alpha / omega;
      for (let i = 0; i < x.length; i++) {
        direction[i] = residual[i]! + beta * (direction[i]! - omega * lowered[i]!);
      }
      lower(direction, lowered);
      alpha = rho / dot(shadow, lowered);
      if (!Number.isFinite(alpha)) break;
      addTimes(x, alpha, direction);
      addTimes(residual, -alpha, lowered);
      lower(residual, turned);
      omega = dot(turned, residual) / dot(turned, turned);
      if (!omega) break;
      addTimes(x, omega, residual);
      addTimes(residual, -omega, turned);
    }
    return x;
  }

  /** In place, so that each unknown has the news of those before it. */
  #sweep(values: Float64Array, constants?: Float64Array): Float64Array {
    const starts = this.#starts;
    const others = this.#others;
    const chances = this.#chances;
    for (let i = 0; i < values.length; i++) {
      const own = this.#isForward ? i : values.length - 1 - i;
      let value = constants ? constants[own]! : 0;
      for (let term = starts[own]!; term < starts[own + 1]!; term++) {
        value += chances[term]! * values[others[term]!]!;
      }
      values[own] = value;
    }
    return values;
  }
}

/** Gives each node that comes next, and its chance. */
function eachStep(
  { kinds, entries, firsts, ends, targets, catalogue }: Graph,
  node: number,
  taken: Int32Array,
  take: (target: number, chance: number) => void,
): void {
  if (firsts[node] === ends[node]) return;
  if (kinds[node] !== ROLL) return take(targets[taken[node]!]!, 1);
  const { chances } = catalogue.dice[entries[node]!]!;
  for (let i = 0; i < chances.length; i++) take(targets[firsts[node]! + i]!, chances[i]!);
}

function dot(some: Float64Array, others: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < some.length; i++) sum += some[i]! * others[i]!;
  return sum;
}

function addTimes(values: Float64Array, times: number, more: Float64Array): void {
  for (let i = 0; i < values.length; i++) values[i]! += times * more[i]!;
}

export function sizeOf(values: Float64Array): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) most = Math.max(most, Math.abs(values[i]!));
  return most;
}
