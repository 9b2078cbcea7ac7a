/** Lists of sums and maxima over numbered nodes, each done for several lanes at once. */
import { type Kernel, kernelWith, LINK, NO_TARGET } from "./kernel.ts";

export class Sweeps {
  /** Lane `i` of a node is at `node * lanes + i`. */
  readonly values: Float64Array;
  readonly #bytes: DataView;
  readonly #nodeBytes: number;
  readonly #kernel: Kernel;
  /** The address of the next link. */
  #end: number;

  /** `links` is at least the number of sources in all the steps that will be added. */
  constructor(nodes: number, links: number, lanes: number) {
    this.#nodeBytes = 8 * lanes;
    this.#end = nodes * this.#nodeBytes;
    const { kernel, buffer } = kernelWith(this.#end + links * LINK.size, lanes);
    this.values = new Float64Array(buffer, 0, nodes * lanes);
    this.#bytes = new DataView(buffer);
    this.#kernel = kernel;
  }

  /** Returns a function that takes the steps in order. */
  add(kind: keyof Kernel, steps: Iterable<SweepStep>): () => void {
    const start = this.#end;
    for (const { node, sources, chances } of steps) {
      sources.forEach((source, i) => {
        const target = i === sources.length - 1 ? node * this.#nodeBytes : NO_TARGET;
        this.#bytes.setInt32(this.#end + LINK.source, source * this.#nodeBytes, true);
        this.#bytes.setInt32(this.#end + LINK.target, target, true);
        this.#bytes.setFloat64(this.#end + LINK.chance, chances?.[i] ?? 1, true);
        this.#end += LINK.size;
      });
    }
    const end = this.#end;
    const run = this.#kernel[kind];
    return end > start ? () => run(start, end) : () => {};
  }

  /** The same, but good only until the next steps are added, which take their room. */
  addForNow(kind: keyof Kernel, steps: Iterable<SweepStep>): () => void {
    const start = this.#end;
    const run = this.add(kind, steps);
    this.#end = start;
    return run;
  }
}

/** Gives `node` the greatest of `sources`, or their sum with each times its chance. */
export interface SweepStep {
  node: number;
  sources: readonly number[];
  chances?: readonly number[];
}
