/** A whole game as numbered nodes: one for each state, and one for each step nested within one. */
import type { Catalogue, Menu } from "./catalogue.ts";
import { IntList } from "./int_list.ts";
import type { StateStore } from "./store.ts";

/** The kinds of node. One that just leads to another state is a gain of nothing. */
export const END = 0;
export const GAIN = 1;
export const ROLL = 2;
export const CHOICE = 3;

/** Node 0 is the start. */
export interface Graph {
  readonly catalogue: Catalogue;
  readonly store: StateStore;
  /** For each state: its node, and the state that it was first reached from. */
  readonly nodeOf: Int32Array;
  readonly parents: Int32Array;
  /** For each node: its kind, its number in the catalogue, and the state that it is part of. */
  readonly kinds: Int32Array;
  readonly entries: Int32Array;
  readonly owners: Int32Array;
  /** A node's edges run from its first up to but not including its end. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly targets: Int32Array;
  /** The same as they were before any choice was settled. */
  readonly allFirsts: Int32Array;
  readonly allEnds: Int32Array;
}

export function menuAt({ catalogue, entries }: Graph, node: number): Menu {
  return catalogue.menus[entries[node]!]!;
}

export function moveName(graph: Graph, node: number, edge: number): string {
  return menuAt(graph, node).moves[edge - graph.allFirsts[node]!]!;
}

/** Whether more than one move is left to choose from. */
export function isFree({ kinds, firsts, ends }: Graph, node: number): boolean {
  return kinds[node] === CHOICE && ends[node]! - firsts[node]! > 1;
}

/** Whether a habit settled a choice here, which is then a roll. */
export function isHabit({ kinds, entries, catalogue }: Graph, node: number): boolean {
  return kinds[node] === ROLL && catalogue.dice[entries[node]!]!.movePlaces !== undefined;
}

export function edgesOf({ firsts, ends }: Graph, node: number): number[] {
  const edges: number[] = [];
  for (let edge = firsts[node]!; edge < ends[node]!; edge++) edges.push(edge);
  return edges;
}

/**
 * The same game with some choices settled, on the place of one move or on a weight for each. `settle`
 * is asked only at those that can come up.
 */
export function narrowed(
  graph: Graph,
  settle: (node: number) => number | bigint[] | undefined,
): Graph {
  const { catalogue } = graph;
  const kinds = graph.kinds.slice();
  const entries = graph.entries.slice();
  const firsts = graph.firsts.slice();
  const ends = graph.ends.slice();
  const targets = new IntList(graph.targets);
  const seen = new Uint8Array(firsts.length).fill(1, 0, 1);
  const waiting = [0];
  for (const node of waiting) {
    const first = firsts[node]!;
    const choice = isFree(graph, node) ? settle(node) : undefined;
    if (typeof choice === "number") {
      [firsts[node], ends[node]] = [first + choice, first + choice + 1];
    } else if (choice) {
      kinds[node] = ROLL;
      entries[node] = catalogue.habitOf(entries[node]!, choice);
      firsts[node] = targets.length;
      for (const place of catalogue.dice[entries[node]]!.movePlaces!) {
        targets.push(graph.targets[first + place]!);
      }
      ends[node] = targets.length;
    }
    for (let edge = firsts[node]!; edge < ends[node]!; edge++) {
      const target = targets.items[edge]!;
      if (!seen[target]) waiting.push(target);
      seen[target] = 1;
    }
  }
  return { ...graph, kinds, entries, firsts, ends, targets: targets.view() };
}
