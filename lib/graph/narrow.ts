/** A game with some of its choices settled. */
import type { Menu } from "./catalogue.ts";
import { CHOICE, type Graph, isFree, menuAt, menusAt, ROLL, TOGETHER } from "./graph.ts";
import { IntList } from "./int_list.ts";
import { Nodes } from "./nodes.ts";

/** The place of one move in its menu, or a weight for each. Nothing leaves the player free. */
export type Settled = number | bigint[] | undefined;

/** `settle` is asked only at the choices that can come up. */
export function narrowed(graph: Graph, settle: (node: number, menu: Menu) => Settled): Graph {
  const narrowing = new Narrowing(graph);
  const { firsts, ends, targets } = narrowing.nodes;
  const seen = new Uint8Array(graph.kinds.length).fill(1, 0, 1);
  const waiting = [0];
  // The nodes that are added are past the end of `graph` and `seen`, and are settled already.
  for (const node of waiting) {
    if (isFree(graph, node)) narrowing.settle(node, settle(node, menuAt(graph, node)));
    else if (graph.kinds[node] === TOGETHER) {
      narrowing.settleBoth(
        node,
        menusAt(graph, node).map((menu) => menu.moves.length > 1 ? settle(node, menu) : 0),
      );
    }
    for (let edge = firsts.items[node]!; edge < ends.items[node]!; edge++) {
      const target = targets.items[edge]!;
      if (!seen[target]) waiting.push(target);
      seen[target] = 1;
    }
  }
  return { ...graph, ...narrowing.nodes.view(), allFirsts: narrowing.allFirsts.view() };
}

class Narrowing {
  readonly nodes: Nodes;
  readonly allFirsts: IntList;

  constructor(readonly graph: Graph) {
    const { catalogue, allFirsts } = graph;
    this.nodes = new Nodes(graph);
    this.allFirsts = new IntList(catalogue.meetings.length > 0 ? allFirsts.slice() : allFirsts);
  }

  /** A mix makes a choice into a roll. */
  settle(node: number, choice: Settled): void {
    if (choice === undefined) return;
    const { firsts, ends, entries, targets } = this.nodes;
    const first = firsts.items[node]!;
    if (typeof choice === "number") {
      firsts.items[node] = first + choice;
      ends.items[node] = first + choice + 1;
      return;
    }
    const { catalogue } = this.graph;
    const entry = catalogue.habitOf(entries.items[node]!, choice);
    const taken = catalogue.dice[entry]!.movePlaces!.map((place) => targets.items[first + place]!);
    this.#write(node, ROLL, entry, taken);
  }

  /** A player who is settled can as well move after the other. */
  settleBoth(node: number, choices: Settled[]): void {
    const later = choices.findLastIndex((choice) => choice !== undefined);
    if (later < 0) return;
    const { catalogue, entries, firsts, targets, owners } = this.graph;
    const menus = catalogue.meetings[entries[node]!]!;
    const earlyMoves = catalogue.menus[menus[1 - later]!]!.moves;
    const lateMoves = catalogue.menus[menus[later]!]!.moves;
    const edgeOf = (early: number, late: number): number =>
      firsts[node]! +
      (later === 1 ? early * lateMoves.length + late : late * earlyMoves.length + early);
    const replies = earlyMoves.map((_, early) => {
      const reply = this.nodes.add(owners[node]!);
      this.allFirsts.reserve(1);
      const after = lateMoves.map((_, late) => targets[edgeOf(early, late)]!);
      this.#write(reply, CHOICE, menus[later]!, after);
      this.settle(reply, choices[later]);
      return reply;
    });
    this.#write(node, CHOICE, menus[1 - later]!, replies);
    this.settle(node, choices[1 - later]);
  }

  #write(node: number, kind: number, entry: number, targets: readonly number[]): void {
    const first = this.nodes.open(node, kind, entry, targets.length);
    this.nodes.targets.items.set(targets, first);
    if (kind === CHOICE) this.allFirsts.items[node] = first;
  }
}
