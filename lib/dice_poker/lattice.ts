import { strengthOf } from "./ranking.ts";
import { HAND_SIZE, type Rules } from "./rules.ts";

/**
 * Every set of zero to five dice, linked to the sets with one die more and one die fewer.
 *
 * A node is an index into `keeps`. Smaller sets come first, then those with lower faces, so among
 * keeps of equal value the highest node is the one to advise. Whole hands come last, weakest first.
 */
export class Lattice {
  readonly rules: Rules;
  /** The faces of each node, ascending. */
  readonly keeps: number[][];
  /** The node of the weakest hand. */
  readonly firstHand: number;
  readonly handCount: number;
  /** For each hand, the first hand that ties with it, and the first that beats it. */
  readonly tiesFrom: Int32Array;
  readonly beatenFrom: Int32Array;
  /** `children[node * sides + face - 1]` is the node with that face added. */
  readonly children: Int32Array;
  /** `parents[node * 5 + i]` is the node with die `i` removed; spare slots repeat the last. */
  readonly parents: Int32Array;
  /** `sides ** size` for each node, which puts all keeps over one denominator. */
  readonly scale: Float64Array;
  readonly #nodes = new Map<number, number>();

  constructor(rules: Rules) {
    const { sides } = rules;
    const sets = setsBySize(sides);
    const hands = sets.pop()!.map((faces) => ({ faces, strength: strengthOf(faces, rules) }))
      .sort((x, y) => x.strength - y.strength);
    this.rules = rules;
    this.keeps = ([] as number[][]).concat(...sets, hands.map(({ faces }) => faces));
    this.handCount = hands.length;
    this.firstHand = this.keeps.length - hands.length;
    this.tiesFrom = new Int32Array(hands.length);
    this.beatenFrom = new Int32Array(hands.length);
    let start = 0;
    for (let end = 1; start < hands.length; end++) {
      if (hands[end]?.strength === hands[start]!.strength) continue;
      this.tiesFrom.fill(start, start, end);
      this.beatenFrom.fill(end, start, end);
      start = end;
    }

    this.children = new Int32Array(this.firstHand * sides);
    this.parents = new Int32Array(this.keeps.length * HAND_SIZE);
    this.scale = new Float64Array(this.keeps.length);
    this.keeps.forEach((faces, node) => {
      this.#nodes.set(keyOf(faces), node);
      this.scale[node] = sides ** faces.length;
      let parent = 0;
      for (let i = 0; i < HAND_SIZE; i++) {
        if (i < faces.length) {
          parent = this.#nodes.get(keyOf(faces, i))!;
          this.children[parent * sides + faces[i]! - 1] = node;
        }
        this.parents[node * HAND_SIZE + i] = parent;
      }
    });
  }

  /** The node of some faces in ascending order. */
  nodeOf(faces: readonly number[]): number {
    return this.#nodes.get(keyOf(faces))!;
  }

  /** The place of a hand among the hands, from 0 for the weakest. */
  handOf(faces: readonly number[]): number {
    return this.nodeOf(faces) - this.firstHand;
  }

  /** The faces of every hand, weakest first. */
  hands(): number[][] {
    return this.keeps.slice(this.firstHand).map((faces) => [...faces]);
  }

  /** The nodes of everything that can be kept from a hand, itself included. */
  keepsOf(hand: number): number[] {
    const nodes = new Set([this.firstHand + hand]);
    for (const node of nodes) {
      for (let i = 0; i < HAND_SIZE; i++) nodes.add(this.parents[node * HAND_SIZE + i]!);
    }
    return [...nodes];
  }

  /** For each hand, how many single rolls give it. */
  rollCounts(): number[] {
    return this.keeps.slice(this.firstHand).map((faces) =>
      faces.reduce((ways, face, i) => ways * (i + 1) / (i + 1 - faces.indexOf(face)), 1)
    );
  }
}

function keyOf(faces: readonly number[], skip: number = -1): number {
  let key = 0;
  for (let i = 0; i < faces.length; i++) if (i !== skip) key = key * 16 + faces[i]!;
  return key;
}

function setsBySize(sides: number): number[][][] {
  const sets: number[][][] = [[[]]];
  for (let size = 1; size <= HAND_SIZE; size++) {
    const larger: number[][] = [];
    for (const faces of sets[size - 1]!) {
      for (let face = 1; face <= (faces[0] ?? sides); face++) larger.push([face].concat(faces));
    }
    sets.push(larger);
  }
  return sets;
}
