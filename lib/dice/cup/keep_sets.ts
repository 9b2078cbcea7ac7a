import { InputError } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import type { Cup } from "./cup.ts";
import type { Face } from "./hand.ts";

/** This also keeps every key below 2^53. */
const MAX_NODES = 1_000_000;

export function checkKeepCount({ dice, faces, keepCount: count }: Cup): void {
  if (count <= MAX_NODES) return;
  throw new InputError(
    `${dice} dice of ${faces.length} faces can be kept in ${withCommas(count)} ways, and the ` +
      `limit is ${withCommas(MAX_NODES)}`,
  );
}

/**
 * Every set of dice up to a whole hand, linked to the sets with one die more and one die fewer.
 *
 * A node is an index into `keeps`. Smaller sets come first, then those with lower faces, so among
 * keeps of equal value the highest node is the one to advise. Whole hands come last.
 */
export class KeepSets {
  /** The places of each node's faces, ascending. */
  readonly keeps: number[][];
  /** The node of the first whole hand. */
  readonly firstHand: number;
  readonly handCount: number;
  /** `children[node * places + place]` is the node with that die added, or itself if none is left. */
  readonly children: Int32Array;
  /** `parents[node * dice + i]` is the node with die `i` removed; spare slots repeat the last. */
  readonly parents: Int32Array;
  /** The places of the die to roll next from each node: from one up to but not including the other. */
  readonly rollsFrom: Uint8Array;
  readonly rollsTo: Uint8Array;
  /** The number of sides that show each place. */
  readonly weights: Float64Array;
  /** The product of the kept dice's sides, which puts all keeps over one denominator. */
  readonly scale: Float64Array;
  readonly #nodes = new Map<number, number>();

  /** `sets` are those of `setsBySize`, with the whole hands in any order. */
  constructor(readonly cup: Cup, sets: readonly number[][][]) {
    this.keeps = ([] as number[][]).concat(...sets);
    this.handCount = sets.at(-1)!.length;
    this.firstHand = this.keeps.length - this.handCount;
    this.weights = Float64Array.from(cup.weights);
    this.children = new Int32Array(this.firstHand * cup.faces.length);
    this.parents = new Int32Array(this.keeps.length * cup.dice);
    this.rollsFrom = new Uint8Array(this.firstHand);
    this.rollsTo = new Uint8Array(this.firstHand);
    this.scale = new Float64Array(this.keeps.length);
    this.keeps.forEach((_, node) => this.#link(node));
    for (let node = 0; node < this.firstHand; node++) this.#findRoll(node);
  }

  #link(node: number): void {
    const { dice, faces, kindAt } = this.cup;
    const places = this.keeps[node]!;
    this.#nodes.set(this.#keyOf(places), node);
    this.children.fill(node, node * faces.length, (node + 1) * faces.length);
    let parent = 0;
    for (let i = 0; i < dice; i++) {
      if (i < places.length && places[i] !== places[i - 1]) {
        parent = this.#nodes.get(this.#keyOf(places, i))!;
        this.children[parent * faces.length + places[i]!] = node;
      }
      this.parents[node * dice + i] = parent;
    }
    this.scale[node] = node === 0 ? 1 : this.scale[parent]! * kindAt[places.at(-1)!]!.listed.length;
  }

  #findRoll(node: number): void {
    const { kinds, faces } = this.cup;
    const kind = kinds.find(({ from }) => this.children[node * faces.length + from] !== node)!;
    this.rollsFrom[node] = kind.from;
    this.rollsTo[node] = kind.to;
  }

  #keyOf(places: readonly number[], skip: number = -1): number {
    const base = this.cup.faces.length + 1;
    let key = 0;
    for (let i = 0; i < places.length; i++) if (i !== skip) key = key * base + places[i]! + 1;
    return key;
  }

  facesOf(node: number): Face[] {
    return this.cup.facesOf(this.keeps[node]!);
  }

  /** The node of some places in ascending order. */
  nodeOf(places: readonly number[]): number {
    return this.#nodes.get(this.#keyOf(places))!;
  }

  /** The faces of every hand. */
  hands(): Face[][] {
    return this.keeps.slice(this.firstHand).map((places) => this.cup.facesOf(places));
  }

  /** A node and all those within it, the most advisable first. */
  within(whole: number): number[] {
    const { dice } = this.cup;
    const nodes = new Set([whole]);
    for (const node of nodes) {
      for (let i = 0; i < dice; i++) nodes.add(this.parents[node * dice + i]!);
    }
    return [...nodes].sort((x, y) => y - x);
  }

  /** One of the whole hands that hold a keep. */
  handAround(keep: number): number {
    if (keep >= this.firstHand) return keep;
    return this.handAround(this.children[keep * this.cup.faces.length + this.rollsFrom[keep]!]!);
  }

  diceRerolled(keep: number): number {
    return this.cup.dice - this.keeps[keep]!.length;
  }

  /** For each hand, how many outcomes of one roll give it. */
  rollCounts(): number[] {
    return this.keeps.slice(this.firstHand).map((places) => this.cup.waysToRoll(places));
  }

  /** A keep from a hand, in faces. */
  split(hand: number, keep: number): KeptAndRerolled {
    const { cup, keeps } = this;
    const rest = [...keeps[hand]!];
    for (const place of keeps[keep]!) rest.splice(rest.indexOf(place), 1);
    return {
      keep: this.facesOf(keep),
      reroll: cup.facesOf(rest),
      ...cup.isMixed && { keepDice: cup.labelsOf(keeps[keep]!), rerollDice: cup.labelsOf(rest) },
    };
  }
}

export interface KeptAndRerolled<F = Face> {
  /** The faces to keep. */
  keep: F[];
  /** The faces to roll again. */
  reroll: F[];
  /** Where the dice are not all alike, the die that shows each face of `keep`. */
  keepDice?: string[];
  /** The same for `reroll`. */
  rerollDice?: string[];
}
