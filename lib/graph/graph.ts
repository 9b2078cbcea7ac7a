/** A whole game as numbered nodes: one for each state, and one for each step nested within one. */
import type { Catalogue, Menu } from "./catalogue.ts";
import type { StateStore } from "./store.ts";

/** The kinds of node. One that just leads to another state is a gain of nothing. */
export const END = 0;
export const GAIN = 1;
export const ROLL = 2;
export const CHOICE = 3;
/** Its edges are a table, with a row for each move of player 0. */
export const TOGETHER = 4;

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
  /** The first edges as they were before any choice was settled. */
  readonly allFirsts: Int32Array;
}

export function menuAt({ catalogue, entries }: Graph, node: number): Menu {
  return catalogue.menus[entries[node]!]!;
}

/** Of the players who choose at a node: none, one, or two at once. */
export function menusAt({ catalogue, kinds, entries }: Graph, node: number): Menu[] {
  const entry = entries[node]!;
  const numbers = kinds[node] === CHOICE
    ? [entry]
    : kinds[node] === TOGETHER
    ? catalogue.meetings[entry]!
    : [];
  return numbers.map((number) => catalogue.menus[number]!);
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

export function targetsOf(graph: Graph, node: number): number[] {
  return edgesOf(graph, node).map((edge) => graph.targets[edge]!);
}

/** The choice that a state opens with, after any gains of its own, and those gains. */
export function choiceIn(
  graph: Graph,
  state: number,
): { node: number; gains: number[] } | undefined {
  const { kinds, firsts, targets, owners, nodeOf } = graph;
  const gains: number[] = [];
  let node = nodeOf[state]!;
  for (; kinds[node] === GAIN && owners[node] === state; node = targets[firsts[node]!]!) {
    gains.push(node);
  }
  const isChoice = kinds[node] === CHOICE || kinds[node] === TOGETHER;
  return isChoice && owners[node] === state ? { node, gains } : undefined;
}
