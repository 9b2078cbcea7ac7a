/** Refuses the loops that cannot be solved, and shows one of them. */
import { InputError, type Words } from "../../common/input_error.ts";
import { CHOICE, GAIN, type Graph, isHabit, targetsOf, TOGETHER } from "../../graph/graph.ts";
import { loopWords, wayBetween } from "../../graph/routes.ts";

export class LoopCheck {
  /** 1 for each node of the set in hand. */
  readonly #inside: Uint8Array;

  constructor(readonly graph: Graph) {
    this.#inside = new Uint8Array(graph.kinds.length);
  }

  /**
   * Checks a strongly connected part. A lone player may be able to stay in it by paying and also
   * gaining, and then only solving tells if that loses; it returns the error for if it does not.
   *
   * @throws {InputError} If play could stay in it for ever, and for a lone player at no cost.
   */
  checkEnds(nodes: Int32Array): InputError | undefined {
    const trap = this.#trapIn(nodes);
    if (trap.length === 0) return undefined;
    const { graph } = this;
    const hasHabits = graph.firsts !== graph.allFirsts || trap.some((node) => isHabit(graph, node));
    if (hasHabits && !this.#hasExit(nodes)) {
      throw new InputError(
        `under these habits the game could go on for ever: ${this.#loopIn(trap)}`,
      );
    }
    if (this.graph.catalogue.players > 1) {
      throw new InputError(
        `this game could go on for ever: ${this.#loopIn(trap)}. Give it a rule that ends it`,
      );
    }
    const free = this.#hasExit(nodes)
      ? this.#trapIn(trap.filter((node) => this.#gainAt(node) >= 0))
      : trap;
    if (free.length > 0) throw endlessAlone(this.#loopIn(free));
    const gaining = trap.find((node) => this.#gainAt(node) > 0);
    if (gaining === undefined) return undefined;
    return endlessAlone(this.#loopIn(trap, gaining));
  }

  #gainAt(node: number): number {
    const { kinds, entries, catalogue } = this.graph;
    return kinds[node] === GAIN ? catalogue.rewards[entries[node]!]![0]!.compare(0) : 0;
  }

  #hasExit(nodes: Int32Array): boolean {
    const inside = new Set(nodes);
    return nodes.some((node) => targetsOf(this.graph, node).some((next) => !inside.has(next)));
  }

  /** The nodes from which the players together could stay among these, whatever the dice do. */
  #trapIn(nodes: Int32Array): Int32Array {
    const { kinds, firsts, ends, targets } = this.graph;
    const inside = this.#inside;
    const left = nodes.slice();
    for (let i = 0; i < left.length; i++) inside[left[i]!] = 1;
    let count = left.length;
    for (let before = -1; count !== before; left.subarray(0, count).reverse()) {
      before = count;
      count = 0;
      for (let i = 0; i < before; i++) {
        const node = left[i]!;
        let within = 0;
        for (let edge = firsts[node]!; edge < ends[node]!; edge++) {
          within += inside[targets[edge]!]!;
        }
        const canStay = kinds[node] === CHOICE || kinds[node] === TOGETHER
          ? within > 0
          : within === ends[node]! - firsts[node]!;
        if (canStay) left[count++] = node;
        else inside[node] = 0;
      }
    }
    const trap = left.subarray(0, count);
    for (const node of trap) inside[node] = 0;
    return trap;
  }

  /** A loop among nodes that each lead to another of them: through `wanted`, if there is one. */
  #loopIn(nodes: Int32Array, wanted: number = nodes.reduce((x, y) => Math.min(x, y))): Words {
    const { graph } = this;
    const inside = new Set(nodes);
    const loopFrom = (node: number): ReturnType<typeof wayBetween> =>
      wayBetween(graph, node, node, (other) => inside.has(other));
    const walked = new Set<number>();
    let node = wanted;
    while (!walked.has(node)) {
      walked.add(node);
      node = targetsOf(graph, node).find((next) => inside.has(next))!;
    }
    return loopWords(graph, loopFrom(wanted) ?? loopFrom(node)!);
  }
}

function endlessAlone(loop: Words): InputError {
  return new InputError(
    `this game could go on for ever, or at no sure cost: ${loop}. Give it a rule that ends it, ` +
      "or make each time round cost points",
  );
}
