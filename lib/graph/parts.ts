/** Cuts a graph into its strongly connected parts, by Tarjan's method without recursion. */
import type { Graph } from "./graph.ts";
import { IntList } from "./int_list.ts";

/** Each part comes after all that it leads to. Nodes that no root leads to are in none. */
export interface GraphParts {
  /** Part by part. Within one, a node comes after those that it leads to, loops aside. */
  readonly order: Int32Array;
  /** The nodes of each part that has a loop, by where it starts in `order`. */
  readonly loops: ReadonlyMap<number, Int32Array>;
}

const SETTLED = 2 ** 31 - 1;

export function partsOf(
  { firsts, ends, targets }: Graph,
  roots: ArrayLike<number> = [0],
): GraphParts {
  const count = firsts.length;
  const order = new Int32Array(count);
  const loops = new Map<number, Int32Array>();
  let ordered = 0;
  // The earliest visit that each node is known to lead back to; 0 until it is visited itself.
  const earliest = new Int32Array(count);
  let visits = 0;
  // Three numbers for each node on the path: the node, its next edge, and its own visit.
  const path = new IntList();
  const finished = new IntList();
  const visit = (node: number): void => {
    path.push(node);
    path.push(firsts[node]!);
    path.push(earliest[node] = ++visits);
  };
  for (let root = 0; path.length > 0 || root < roots.length;) {
    if (path.length === 0) {
      if (earliest[roots[root++]!] === 0) visit(roots[root - 1]!);
      continue;
    }
    const top = path.length - 3;
    const node = path.items[top]!;
    const end = ends[node]!;
    let edge = path.items[top + 1]!;
    for (; edge < end && earliest[targets[edge]!] !== 0; edge++) {
      earliest[node] = Math.min(earliest[node]!, earliest[targets[edge]!]!);
    }
    if (edge < end) {
      path.items[top + 1] = edge;
      visit(targets[edge]!);
      continue;
    }
    const ownVisit = path.items[top + 2]!;
    path.length = top;
    finished.push(node);
    if (earliest[node] !== ownVisit) continue;
    let from = finished.length - 1;
    while (from > 0 && earliest[finished.items[from - 1]!]! >= ownVisit) from--;
    const start = ordered;
    for (let i = from; i < finished.length; i++) {
      earliest[order[ordered++] = finished.items[i]!] = SETTLED;
    }
    finished.length = from;
    if (ordered - start > 1 || leadsToItself(node)) {
      loops.set(start, order.subarray(start, ordered));
    }
  }
  return { order: order.subarray(0, ordered), loops };

  function leadsToItself(node: number): boolean {
    for (let edge = firsts[node]!; edge < ends[node]!; edge++) {
      if (targets[edge] === node) return true;
    }
    return false;
  }
}

/** Either one loop, or a run of nodes that are on none. `done` is the share of all nodes before it. */
interface Stretch {
  nodes: Int32Array;
  isLoop: boolean;
  done: number;
}

export function* stretchesOf({ order, loops }: GraphParts): Generator<Stretch> {
  let at = 0;
  for (const [start, nodes] of loops) {
    if (start > at) {
      yield { nodes: order.subarray(at, start), isLoop: false, done: at / order.length };
    }
    yield { nodes, isLoop: true, done: start / order.length };
    at = start + nodes.length;
  }
  yield { nodes: order.subarray(at), isLoop: false, done: at / order.length };
}
