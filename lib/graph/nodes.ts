/** The nodes and edges of a graph that is being made or changed. */
import type { Graph } from "./graph.ts";
import { IntList } from "./int_list.ts";

type Lists = Pick<Graph, "kinds" | "entries" | "owners" | "firsts" | "ends" | "targets">;

export class Nodes {
  readonly kinds: IntList;
  readonly entries: IntList;
  readonly owners: IntList;
  readonly firsts: IntList;
  readonly ends: IntList;
  readonly targets: IntList;

  /** It leaves `from` as it is. Owners and targets are only ever added to, so those are not copied. */
  constructor(from?: Lists) {
    this.kinds = new IntList(from?.kinds.slice());
    this.entries = new IntList(from?.entries.slice());
    this.owners = new IntList(from?.owners);
    this.firsts = new IntList(from?.firsts.slice());
    this.ends = new IntList(from?.ends.slice());
    this.targets = new IntList(from?.targets);
  }

  /** A node of that state, which is yet to be opened. */
  add(owner: number): number {
    this.kinds.reserve(1);
    this.entries.reserve(1);
    this.firsts.reserve(1);
    this.ends.reserve(1);
    this.owners.push(owner);
    return this.owners.length - 1;
  }

  /** Gives a node its kind and room for its edges, and returns the first of those. */
  open(node: number, kind: number, entry: number, edges: number): number {
    const first = this.firsts.items[node] = this.targets.reserve(edges);
    this.kinds.items[node] = kind;
    this.entries.items[node] = entry;
    this.ends.items[node] = first + edges;
    return first;
  }

  view(): Lists {
    const lists = Object.entries(this).map(([name, list]) => [name, list.view()]);
    return Object.fromEntries(lists);
  }
}
