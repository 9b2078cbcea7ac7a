/** Steps through a game's graph, keeping what each player knows on the way. */
import { at, InputError } from "../../common/input_error.ts";
import { onceEach } from "../../common/lists.ts";
import { Asker, thrownBy } from "../../common/users_functions.ts";
import { quoted } from "../../dice/outcome.ts";
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import { CHOICE, END, GAIN, type Graph, ROLL } from "../../graph/graph.ts";
import { placeOfState, stateText } from "../../graph/routes.ts";
import { StateStore } from "../../graph/store.ts";
import { Knowledge } from "./knowledge.ts";

/** A node, and the number of what each player knows there. */
export interface HistoryPoint {
  readonly node: number;
  readonly known: readonly number[];
}

/** Where a step leads: with a `chance` after a roll, or after the `moves` of one player or two. */
export interface Branch extends HistoryPoint {
  readonly chance?: Fraction;
  readonly moves?: readonly SeatMove[];
}

export interface SeatMove {
  readonly player: number;
  readonly turn: number;
  readonly move: number;
}

const UNASKED = -1;
/** For all the players. Each piece takes some 60 bytes. */
const MAX_KNOWLEDGE = 8e6;

export class Histories {
  readonly seats: Knowledge[];
  readonly views: StateStore = new StateStore();
  readonly start: HistoryPoint;
  /** Whether some player must choose without knowing the state. */
  hasSecrets = false;
  /** By state and then by player, the number of the view. */
  readonly #viewNumbers: Int32Array;
  /** By die. Equal chances are one object. */
  readonly #chances: Fraction[][] = [];
  readonly #distinct = onceEach(String, (chance: Fraction) => chance);
  readonly #asker = new Asker("sees");

  constructor(readonly graph: Graph, readonly sees: (state: unknown, player: number) => unknown) {
    const { players } = graph.catalogue;
    this.seats = Array.from(
      { length: players },
      () => new Knowledge(Math.floor(MAX_KNOWLEDGE / players)),
    );
    this.#viewNumbers = new Int32Array(players * graph.store.count).fill(UNASKED);
    this.start = { node: 0, known: this.#arriving(0, this.seats.map(() => 0)) };
  }

  /** The number of the reward that a node adds. */
  rewardAt(node: number): number {
    const { kinds, entries, catalogue } = this.graph;
    return kinds[node] === END || kinds[node] === GAIN ? entries[node]! : catalogue.nothing;
  }

  /** @throws {InputError} If the open moves tell a player more than their view does. */
  branchesOf(point: HistoryPoint): Branch[] {
    const { node, known } = point;
    const { kinds, entries, firsts, targets, catalogue } = this.graph;
    const kind = kinds[node];
    const branch = (place: number, chance?: Fraction, moves?: SeatMove[]): Branch => {
      const target = targets[firsts[node]! + place]!;
      const after = known.slice();
      for (const { player, move } of moves ?? []) {
        after[player] = this.seats[player]!.moving(after[player]!, move);
      }
      return { node: target, known: this.#arriving(target, after), chance, moves };
    };
    if (kind === END) return [];
    if (kind === GAIN) return [branch(0)];
    if (kind === ROLL) {
      return this.#chancesOf(entries[node]!).map((chance, face) => branch(face, chance));
    }
    if (kind === CHOICE) {
      return this.#movesAt(point, entries[node]!).map((move, place) =>
        branch(place, undefined, [move])
      );
    }
    const [rows, columns] = catalogue.meetings[entries[node]!]!.map((menu) =>
      this.#movesAt(point, menu)
    );
    return rows!.flatMap((x, row) =>
      columns!.map((y, column) => branch(row * columns!.length + column, undefined, [x, y]))
    );
  }

  /** In the order of that menu, which may not be the order of their turn's. */
  #movesAt({ node, known }: HistoryPoint, menu: number): SeatMove[] {
    const { owners, catalogue: { menus } } = this.graph;
    const { player, moves } = menus[menu]!;
    const seat = this.seats[player]!;
    const turn = seat.turnAt(known[player]!, menu, moves.length, owners[node]!);
    const first = seat.firsts.items[turn]!;
    if (seat.states.items[turn] !== owners[node]) this.hasSecrets = true;
    if (seat.menus.items[turn] === menu) {
      return moves.map((_, place) => ({ player, turn, move: first + place }));
    }
    const usual = this.namesOf(player, turn);
    if (usual.length === moves.length && moves.every((name) => usual.includes(name))) {
      return moves.map((name) => ({ player, turn, move: first + usual.indexOf(name) }));
    }
    const openIn = (state: number, names: string[]): string =>
      `${stateText(this.graph.store.get(state))}, with the moves ${quoted(names)}`;
    throw new InputError(
      `player ${player} cannot tell ${openIn(seat.states.items[turn]!, usual)}, from ` +
        `${openIn(owners[node]!, moves)}, so the moves give a secret away; ` +
        "offer the same in both, or let sees show the difference",
    );
  }

  /** Of the moves of a turn. */
  namesOf(player: number, turn: number): string[] {
    return this.graph.catalogue.menus[this.seats[player]!.menus.items[turn]!]!.moves;
  }

  nameOf({ player, turn, move }: SeatMove): string {
    return this.namesOf(player, turn)[move - this.seats[player]!.firsts.items[turn]!]!;
  }

  /** The number in `views` of what a player sees at a turn. */
  viewAt(player: number, turn: number): number {
    const seat = this.seats[player]!;
    return seat.views.items[seat.knowledge.items[turn]!]!;
  }

  /** Changes `known`, if the node is a state in which the game goes on. */
  #arriving(node: number, known: number[]): number[] {
    const { kinds, owners, nodeOf } = this.graph;
    const state = owners[node]!;
    if (nodeOf[state] !== node || kinds[node] === END) return known;
    for (let player = 0; player < known.length; player++) {
      const place = state * known.length + player;
      if (this.#viewNumbers[place] === UNASKED) {
        this.#viewNumbers[place] = this.#viewOf(state, player);
      }
      known[player] = this.seats[player]!.seeing(known[player]!, this.#viewNumbers[place]!);
    }
    return known;
  }

  #viewOf(state: number, player: number): number {
    const { graph } = this;
    try {
      const view = this.#asker.ask(() => this.sees(graph.store.getStrict(state), player));
      return at(
        () => `what sees gave player ${player} must be like a state`,
        () => this.views.add(view),
      );
    } catch (error) {
      throw InputError.within(placeOfState(graph, state), thrownBy("sees", error));
    }
  }

  #chancesOf(die: number): Fraction[] {
    const { weights, total } = this.graph.catalogue.dice[die]!.all;
    return this.#chances[die] ??= weights.map((weight) => this.#distinct(chanceOf(weight, total)));
  }
}
