import { ERRORS, TERMS } from "../../common/errors.ts";
import { at, type Words } from "../../common/input_error.ts";
import { bitLength, choose } from "../../exact/integers.ts";
import { EXACT_BITS, WideArray } from "../../exact/wide_array.ts";
import { type CheckedGame, type Score, seatName } from "./game.ts";
import type { Face, Hand } from "./hand.ts";
import { categoryFor, compareScores, mayBeKept, scoresOf } from "./scores.ts";

const MAX_NODES = 1_000_000;
/** A limb must leave room to be added up over all the hands. */
const MAX_LIMB_BITS = 32;

/** The number of distinct sets of `size` dice. */
export function setCount({ faces }: CheckedGame, size: number): number {
  return Number(choose(faces.length + size - 1, size));
}

/**
 * Every set of dice up to a whole hand, linked to the sets with one die more and one die fewer.
 *
 * A node is an index into `keeps`. Smaller sets come first, then those with lower faces, so among
 * keeps of equal value the highest node is the one to advise. Whole hands come last, weakest first.
 */
export class Lattice {
  /** The places of each node's faces, ascending. */
  readonly keeps: number[][];
  /** The node of the weakest hand. */
  readonly firstHand: number;
  readonly handCount: number;
  /** The score of each hand. */
  readonly scores: Score[];
  /** For each hand, the first hand that ties with it, and the first that beats it. */
  readonly tiesFrom: Int32Array;
  readonly beatenFrom: Int32Array;
  /** `children[node * faces + place]` is the node with that face added. */
  readonly children: Int32Array;
  /** `parents[node * dice + i]` is the node with die `i` removed; spare slots repeat the last. */
  readonly parents: Int32Array;
  /** How often each face is listed. */
  readonly weights: Float64Array;
  /** `sides ** size` for each node, which puts all keeps over one denominator. */
  readonly scale: Float64Array;
  /** 1 for each node that may not be kept for a reroll. */
  readonly banned: Uint8Array;
  readonly #nodes = new Map<number, number>();
  /** A limb can be multiplied by the outcomes of one roll, and stay exact. */
  readonly #limbBits: number;

  /** @throws {InputError} For a game that is too large, or whose functions misbehave. */
  constructor(readonly game: CheckedGame) {
    const { dice } = game.rules;
    checkSize(game);
    const sets = setsBySize(game.faces.length, dice);
    const hands = sets.pop()!;
    const scores = scoresOf(game, hands.map((places) => this.#faces(places)));
    const ranking = [...hands.keys()].sort((x, y) => compareScores(scores[x]!, scores[y]!));
    this.keeps = ([] as number[][]).concat(...sets, ranking.map((i) => hands[i]!));
    this.scores = ranking.map((i) => scores[i]!);
    this.handCount = hands.length;
    this.firstHand = this.keeps.length - hands.length;
    this.tiesFrom = new Int32Array(hands.length);
    this.beatenFrom = new Int32Array(hands.length);
    this.#findLevels();

    this.weights = Float64Array.from(game.die.weights, Number);
    this.children = new Int32Array(this.firstHand * game.faces.length);
    this.parents = new Int32Array(this.keeps.length * dice);
    this.scale = new Float64Array(this.keeps.length);
    this.keeps.forEach((_, node) => this.#link(node));
    this.banned = new Uint8Array(this.keeps.length);
    for (let node = 0; game.mayKeep && node < this.firstHand; node++) {
      this.banned[node] = Number(!mayBeKept(game, this.facesOf(node)));
    }
    this.#limbBits = Math.min(MAX_LIMB_BITS, EXACT_BITS - 1 - bitLength(game.outcomes));
  }

  #findLevels(): void {
    let start = 0;
    for (let end = 1; start < this.handCount; end++) {
      if (end < this.handCount && compareScores(this.scores[end]!, this.scores[start]!) === 0) {
        continue;
      }
      this.tiesFrom.fill(start, start, end);
      this.beatenFrom.fill(end, start, end);
      start = end;
    }
  }

  #link(node: number): void {
    const { rules: { dice, faces: sides }, faces } = this.game;
    const places = this.keeps[node]!;
    this.#nodes.set(this.#keyOf(places), node);
    let parent = 0;
    for (let i = 0; i < dice; i++) {
      if (i < places.length && places[i] !== places[i - 1]) {
        parent = this.#nodes.get(this.#keyOf(places, i))!;
        this.children[parent * faces.length + places[i]!] = node;
      }
      this.parents[node * dice + i] = parent;
    }
    this.scale[node] = node === 0 ? 1 : this.scale[parent]! * sides.length;
  }

  #keyOf(places: readonly number[], skip: number = -1): number {
    const base = this.game.faces.length + 1;
    let key = 0;
    for (let i = 0; i < places.length; i++) if (i !== skip) key = key * base + places[i]! + 1;
    return key;
  }

  #faces(places: readonly number[]): Face[] {
    return places.map((place) => this.game.faces[place]!);
  }

  facesOf(node: number): Face[] {
    return this.#faces(this.keeps[node]!);
  }

  /** The node of some places in ascending order. */
  nodeOf(places: readonly number[]): number {
    return this.#nodes.get(this.#keyOf(places))!;
  }

  /** Checks a seat's hand, and returns its place among the hands, from 0 for the weakest. */
  handOf(hand: Hand, seat: number): number {
    const whose = (): Words => TERMS.playersHand({ player: seatName(seat) });
    const places = at(whose, () => this.game.reader.read(hand));
    return this.nodeOf(places) - this.firstHand;
  }

  /** The faces of every hand, weakest first. */
  hands(): Face[][] {
    return this.scores.map((_, hand) => this.facesOf(this.firstHand + hand));
  }

  categories(): string[] {
    return this.hands().map((faces, hand) => categoryFor(this.game, faces, this.scores[hand]!));
  }

  /** The nodes that may be kept from a hand, itself included, the most advisable first. */
  keepsOf(hand: number): number[] {
    const { dice } = this.game.rules;
    const nodes = new Set([this.firstHand + hand]);
    for (const node of nodes) {
      for (let i = 0; i < dice; i++) nodes.add(this.parents[node * dice + i]!);
    }
    return [...nodes].filter((node) => !this.banned[node]).sort((x, y) => y - x);
  }

  diceRerolled(keep: number): number {
    return this.game.rules.dice - this.keeps[keep]!.length;
  }

  /** For each hand, how many outcomes of one roll give it. */
  rollCounts(): number[] {
    return this.keeps.slice(this.firstHand).map((places) =>
      places.reduce(
        (ways, place, i) => ways * (i + 1) / (i + 1 - places.indexOf(place)) * this.weights[place]!,
        1,
      )
    );
  }

  /** The outcomes of several rolls. */
  outcomes(rolls: number): bigint {
    return this.game.outcomes ** BigInt(rolls);
  }

  /** How many limbs hold integers up to `largest`. */
  limbsFor(largest: bigint): number {
    return 1 + Math.max(0, Math.ceil((bitLength(largest) - EXACT_BITS) / this.#limbBits));
  }

  /** Room for `length` integers up to `largest`; by default, one for each node. */
  countsUpTo(largest: bigint, length: number = this.keeps.length): WideArray {
    return new WideArray(length, this.limbsFor(largest), this.#limbBits);
  }
}

function checkSize({ faces, rules: { dice } }: CheckedGame): void {
  const nodes = choose(faces.length + dice, dice);
  if (nodes <= MAX_NODES) return;
  throw ERRORS.keepCount({ dice, faces: faces.length, count: nodes, limit: MAX_NODES });
}

function setsBySize(faces: number, dice: number): number[][][] {
  const sets: number[][][] = [[[]]];
  for (let size = 1; size <= dice; size++) {
    const larger: number[][] = [];
    for (const places of sets[size - 1]!) {
      for (let place = 0; place <= (places[0] ?? faces - 1); place++) {
        larger.push([place, ...places]);
      }
    }
    sets.push(larger);
  }
  return sets;
}
