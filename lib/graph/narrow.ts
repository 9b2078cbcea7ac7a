/** A game with some of its choices settled. */
import type { Menu } from "./catalogue.ts";
import { CHOICE, type Graph, isFree, menuAt, menusAt, ROLL, TOGETHER } from "./graph.ts";
import { IntList } from "./int_list.ts";

/** The place of one move in its menu, or a weight for each. Nothing leaves the player free. */
export type Settled = number | bigint[] | undefined;

/** `settle` is asked only at the choices that can come up. */
export function narrowed(graph: Graph, settle: (node: number, menu: Menu) => Settled): Graph {
  const narrowing = new Narrowing(graph);
  const { firsts, ends, targets } = narrowing;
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
  return narrowing.view();
}

class Narrowing {
  readonly firsts: IntList;
  readonly ends: IntList;
  readonly targets: IntList;
  readonly #kinds: IntList;
  readonly #entries: IntList;
  readonly #owners: IntList;
  readonly #allFirsts: IntList;

  constructor(readonly graph: Graph) {
    this.firsts = new IntList(graph.firsts.slice());
    this.ends = new IntList(graph.ends.slice());
    this.targets = new IntList(graph.targets);
    this.#kinds = new IntList(graph.kinds.slice());
    this.#entries = new IntList(graph.entries.slice());
    this.#owners = new IntList(graph.owners);
    this.#allFirsts = new IntList(
      graph.catalogue.meetings.length > 0 ? graph.allFirsts.slice() : graph.allFirsts,
    );
  }

  /** A mix makes a choice into a roll. */
  settle(node: number, choice: Settled): void {
    const first = this.firsts.items[node]!;
    if (choice === undefined) return;
    if (typeof choice === "number") {
      this.firsts.items[node] = first + choice;
      this.ends.items[node] = first + choice + 1;
      return;
    }
    const { catalogue } = this.graph;
    const entry = catalogue.habitOf(this.#entries.items[node]!, choice);
    const targets = catalogue.dice[entry]!.movePlaces!.map((place) =>
      this.targets.items[first + place]!
    );
    this.#write(node, ROLL, entry, targets);
  }

  /** A player who is settled can as well move after the other. */
  settleBoth(node: number, choices: Settled[]): void {
    const later = choices.findLastIndex((choice) => choice !== undefined);
    if (later < 0) return;
    const { catalogue, entries, firsts, targets, owners } = this.graph;
    const menus = catalogue.meetings[entries[node]!]!;
    const [earlyMoves, lateMoves] = [1 - later, later].map((player) =>
      catalogue.menus[menus[player]!]!.moves
    ) as [string[], string[]];
    const edgeOf = (early: number, late: number): number =>
      firsts[node]! +
      (later === 1 ? early * lateMoves.length + late : late * earlyMoves.length + early);
    const replies = earlyMoves.map((_, early) => {
      const reply = this.#owners.length;
      this.#owners.push(owners[node]!);
      for (const list of [this.firsts, this.ends, this.#kinds, this.#entries, this.#allFirsts]) {
        list.reserve(1);
      }
      this.#write(
        reply,
        CHOICE,
        menus[later]!,
        lateMoves.map((_, late) => targets[edgeOf(early, late)]!),
      );
      this.settle(reply, choices[later]);
      return reply;
    });
    this.#write(node, CHOICE, menus[1 - later]!, replies);
    this.settle(node, choices[1 - later]);
  }

  #write(node: number, kind: number, entry: number, targets: readonly number[]): void {
    this.#kinds.items[node] = kind;
    this.#entries.items[node] = entry;
    this.firsts.items[node] = this.targets.length;
    if (kind === CHOICE) this.#allFirsts.items[node] = this.targets.length;
    for (const target of targets) this.targets.push(target);
    this.ends.items[node] = this.targets.length;
  }

  view(): Graph {
    return {
      ...this.graph,
      kinds: this.#kinds.view(),
      entries: this.#entries.view(),
      owners: this.#owners.view(),
      firsts: this.firsts.view(),
      ends: this.ends.view(),
      targets: this.targets.view(),
      allFirsts: this.#allFirsts.view(),
    };
  }
}
