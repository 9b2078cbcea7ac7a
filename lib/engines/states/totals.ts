/**
 * The chance of each whole payoff in a game with gains, once every move is settled. Whole units of
 * chance flow from the start, apart for each total gained so far. A roll shares them out rounding
 * down, so what arrives is a lower bound, and what is lost is the gap to the upper.
 */
import { InputError } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import { bitsIn } from "../../dice/work.ts";
import { asChances, type Bounds, MAX_GAP, outward } from "../../exact/bounds.ts";
import { asChance, chanceOf, type Fraction } from "../../exact/fraction.ts";
import { lcm } from "../../exact/integers.ts";
import { END, GAIN, type Graph, ROLL, targetsOf } from "../../graph/graph.ts";
import { stretchesOf } from "../../graph/parts.ts";
import { GainTotals } from "../../graph/rewards.ts";
import { needsDepth, type Solvable } from "./valuation.ts";

export type GameEnding = Bounds & { payoffs: Fraction[] };

/** Each step loses less than one of these units, so all of them together lose under 1e-11. */
const FINE_UNITS = 2n ** 64n;
/** Where chances are not exact, a payoff that is rarer than one in this is not listed. */
const RAREST = 10n ** 12n;
const MAX_STEPS = 1e8;
const MAX_HELD = 5e6;
const MAX_EXACT_BITS = 1000;
const STEPS_A_REPORT = 1e6;

/** By the number of a total, the units that have gained it. */
type Flow = Map<number, bigint>;

/** `beyond` is at least the chance of all the payoffs that are not listed, if there may be any. */
export function wholePayoffs(
  game: Solvable,
  onProgress: OnProgress,
): { endings: GameEnding[]; beyond?: Fraction } {
  const units = exactUnits(game) ?? FINE_UNITS;
  const totals = new GainTotals(game.graph);
  const flows = new Flows(game.graph, totals, units);
  let done = 0;
  for (const { nodes } of [...stretchesOf(game.parts)].reverse()) {
    flows.drain(nodes.toReversed(), () => onProgress(done / game.parts.order.length));
    done += nodes.length;
  }
  const ended = [...flows.ended];
  const lostBy = (ends: typeof ended): bigint => ends.reduce((left, [, own]) => left - own, units);
  const lost = lostBy(ended);
  if (chanceOf(2n * lost, units).compare(MAX_GAP) > 0) throw needsDepth();
  const listed = ended.filter(([, own]) => lost === 0n || own * RAREST >= units);
  const endings = listed.map(([total, own]): GameEnding => {
    const payoffs = totals.payoffs[total]!;
    const lower = chanceOf(own, units);
    if (lost === 0n) return { payoffs, lower, upper: lower, value: lower };
    return { payoffs, ...asChances(outward({ lower, upper: chanceOf(own + lost, units) })) };
  });
  if (lost === 0n) return { endings };
  const rest = chanceOf(lostBy(listed), units);
  return { endings, beyond: asChance(outward({ lower: rest, upper: rest }).upper) };
}

/** A number of units that every roll shares out evenly, if there is one of a fair size. */
function exactUnits({ graph, parts }: Solvable): bigint | undefined {
  const { kinds, entries, catalogue } = graph;
  if (parts.loops.size > 0 || catalogue.cut) return undefined;
  const units: bigint[] = Array(kinds.length);
  for (const node of parts.order) {
    const after = targetsOf(graph, node).map((next) => units[next]!).reduce(lcm, 1n);
    units[node] = kinds[node] === ROLL ? after * catalogue.dice[entries[node]!]!.all.total : after;
    if (bitsIn(units[node]) > MAX_EXACT_BITS) return undefined;
  }
  return units[0];
}

class Flows {
  readonly ended: Flow = new Map();
  readonly #waiting = new Map<number, Flow>();
  #steps = 0;
  #held = 0;

  constructor(readonly graph: Graph, readonly totals: GainTotals, units: bigint) {
    this.#add(this.#flowAt(0), 0, units);
  }

  /** Passes on all that waits at some nodes, round and round if they are a loop. */
  drain(nodes: Int32Array, report: () => void): void {
    while (nodes.some((node) => this.#waiting.has(node))) {
      for (const node of nodes) {
        const reports = Math.floor(this.#steps / STEPS_A_REPORT);
        this.#passOn(node);
        if (++this.#steps > MAX_STEPS || this.#held > MAX_HELD) throw manyEndings();
        if (Math.floor(this.#steps / STEPS_A_REPORT) > reports) report();
      }
    }
  }

  #passOn(node: number): void {
    const { kinds, entries, firsts, targets, catalogue } = this.graph;
    const flow = this.#waiting.get(node);
    this.#waiting.delete(node);
    if (!flow?.size) return;
    this.#held -= flow.size;
    const kind = kinds[node];
    if (kind !== ROLL) {
      const onward = kind === END ? this.ended : this.#flowAt(targets[firsts[node]!]!);
      const reward = kind === END || kind === GAIN ? entries[node]! : catalogue.nothing;
      for (const [total, units] of flow) this.#add(onward, this.totals.after(total, reward), units);
      return;
    }
    const { all, cut } = catalogue.dice[entries[node]!]!;
    all.weights.forEach((weight, face) => {
      const onward = this.#flowAt(targets[firsts[node]! + face]!);
      for (const [total, units] of flow) {
        // Had the explosions gone on, a face could have been less likely by up to the cut.
        const doubtful = cut ? units * cut.numerator / cut.denominator + 1n : 0n;
        this.#add(onward, total, units * weight / all.total - doubtful);
      }
    });
  }

  #flowAt(node: number): Flow {
    return this.#waiting.get(node) ?? this.#waiting.set(node, new Map()).get(node)!;
  }

  #add(flow: Flow, total: number, units: bigint): void {
    this.#steps++;
    if (units <= 0n) return;
    const known = flow.get(total);
    if (known === undefined) this.#held++;
    flow.set(total, (known ?? 0n) + units);
  }
}

function manyEndings(): InputError {
  return new InputError(
    "this game has too many payoffs, or goes on too long, to count its endings",
  );
}
