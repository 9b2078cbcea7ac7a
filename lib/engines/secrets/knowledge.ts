/**
 * All that one player can know, numbered. Number 0 is nothing yet, and each other is an earlier one
 * and then a new view or a move of their own. So a player forgets nothing.
 *
 * A turn is some knowledge with which the player must choose. The moves of all the turns are numbered
 * in one run, from 1, and each stands for the player's own moves up to it. Move 0 is none yet.
 */
import { grown, mixed } from "../../common/hashing.ts";
import { IntList } from "../../graph/int_list.ts";
import { ERRORS } from "./errors.ts";

const NONE = -1;

export class Knowledge {
  /** For each piece of knowledge: the one before, and what was added, a view or `~move`. */
  readonly earlier: IntList = new IntList(Int32Array.of(NONE));
  readonly added: IntList = new IntList(Int32Array.of(NONE));
  /** Also for each: its last view and its last move. */
  readonly views: IntList = new IntList(Int32Array.of(NONE));
  readonly moves: IntList = new IntList(Int32Array.of(0));
  readonly #turns = new IntList(Int32Array.of(NONE));
  #slots: Int32Array = new Int32Array(64);

  /** For each turn, its first move, and then the end of the last. A turn comes after its past. */
  readonly firsts: IntList = new IntList(Int32Array.of(1));
  /** For each turn: its knowledge, the player's move before it, its menu, and one of its states. */
  readonly knowledge: IntList = new IntList();
  readonly parents: IntList = new IntList();
  readonly menus: IntList = new IntList();
  readonly states: IntList = new IntList();

  /** It may hold `most` pieces. */
  constructor(readonly most: number) {}

  get turnCount(): number {
    return this.knowledge.length;
  }

  /** Counting move 0. */
  get moveCount(): number {
    return this.firsts.items[this.turnCount]!;
  }

  /** A view that has not changed tells the player nothing. */
  seeing(known: number, view: number): number {
    return view === this.views.items[known]
      ? known
      : this.#adding(known, view, view, this.moves.items[known]!);
  }

  moving(known: number, move: number): number {
    return this.#adding(known, ~move, this.views.items[known]!, move);
  }

  /** A new turn gets this menu, with so many moves, and this state. */
  turnAt(known: number, menu: number, moves: number, state: number): number {
    if (this.#turns.items[known] !== NONE) return this.#turns.items[known]!;
    this.firsts.push(this.moveCount + moves);
    this.parents.push(this.moves.items[known]!);
    this.menus.push(menu);
    this.states.push(state);
    this.knowledge.push(known);
    return this.#turns.items[known] = this.turnCount - 1;
  }

  #adding(known: number, more: number, view: number, move: number): number {
    const hash = mixed(mixed(0, known), more);
    const mask = this.#slots.length - 2;
    let slot = hash << 1 & mask;
    for (let found; (found = this.#slots[slot]!) !== 0; slot = slot + 2 & mask) {
      if (this.earlier.items[found] === known && this.added.items[found] === more) return found;
    }
    if (this.earlier.length >= this.most) throw ERRORS.manyPasts({ limit: this.most });
    const number = this.#slots[slot] = this.earlier.length;
    this.#slots[slot + 1] = hash;
    this.earlier.push(known);
    this.added.push(more);
    this.views.push(view);
    this.moves.push(move);
    this.#turns.push(NONE);
    if (4 * number > this.#slots.length) this.#slots = grown(this.#slots);
    return number;
  }
}
