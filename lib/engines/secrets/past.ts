/** Finds what a player knows in a state that a user asks about. */
import { at, InputError } from "../../common/input_error.ts";
import { outcomeKey, quoted } from "../../dice/outcome.ts";
import { AskedState } from "../../graph/asked.ts";
import { targetsOf } from "../../graph/graph.ts";
import { stateText } from "../../graph/routes.ts";
import { NOT_FOUND } from "../../graph/store.ts";
import { ERRORS } from "./errors.ts";
import type { Histories, HistoryPoint } from "./histories.ts";

/** What an asker says of the mover's past: some of the states on the way, and all their own moves. */
export interface Past {
  earlier: readonly number[];
  played?: readonly string[];
}

interface Way {
  known: number;
  states: number[];
  moves: string[];
}

/** @throws {InputError} If the start does not lead to it. */
export function stateNumber({ graph: { store }, views }: Histories, given: unknown): number {
  const isKnown = at("the state", () => store.find(given)) !== NOT_FOUND;
  if (!isKnown && views.find(given) !== NOT_FOUND) {
    throw ERRORS.viewAsState({ state: stateText(given) });
  }
  const state = isKnown ? given : new AskedState(given).checked(store);
  const number = store.find(state);
  if (number === NOT_FOUND) throw ERRORS.neverReached({ state: stateText(state) });
  return number;
}

/**
 * What the player knows at a node.
 *
 * @throws {InputError} If their past is left open.
 */
export function knowledgeAt(
  histories: Histories,
  target: number,
  player: number,
  past: Past,
): number {
  const { graph } = histories;
  const textOf = (state: number): string => stateText(graph.store.get(state));
  const state = textOf(graph.owners[target]!);
  let ways = waysTo(histories, target, player, past);
  // A way that is part of a longer one is named by giving all its states.
  const named = ways.filter(({ states }) => states.length === past.earlier.length);
  if (named.length > 0 && past.earlier.length > 0) ways = named;
  const [way, rival] = ways;
  if (!way) {
    const moves = past.played ? `, with all player ${player}'s moves as in played,` : ",";
    throw new InputError(
      `no game goes through the states of after, in that order${moves} and then comes to ${state}`,
    );
  }
  if (!rival) return way.known;
  if (quoted(way.moves) !== quoted(rival.moves)) {
    throw ERRORS.openMoves({ player, state, one: quoted(way.moves), other: quoted(rival.moves) });
  }
  const [one, other] = [[way, rival], [rival, way]].map(([own, theirs]) => {
    const telling = own!.states.filter((state) => !theirs!.states.includes(state)).slice(-1);
    return `[${(telling.length > 0 ? telling : own!.states).map(textOf).join(", ")}]`;
  });
  throw ERRORS.openPast({ player, state, one, other });
}

/** The shortest way for each thing that the player may know. */
function waysTo(
  histories: Histories,
  target: number,
  player: number,
  { earlier, played }: Past,
): Way[] {
  const { graph } = histories;
  const leads = new Int8Array(graph.kinds.length).fill(1, target, target + 1);
  const leadsThere = (node: number): boolean =>
    (leads[node] ||= targetsOf(graph, node).some(leadsThere) ? 1 : -1) > 0;
  const ways = new Map<number, Way>();
  const walk = (point: HistoryPoint, states: number[], moves: string[], passed: number): void => {
    if (point.node === target) {
      const known = point.known[player]!;
      const fits = passed === earlier.length &&
        (!played || outcomeKey(played) === outcomeKey(moves));
      const isShorter = states.length < (ways.get(known)?.states.length ?? Infinity);
      if (fits && isShorter) ways.set(known, { known, states, moves });
      return;
    }
    const state = graph.owners[point.node]!;
    const isState = graph.nodeOf[state] === point.node;
    for (const branch of histories.branchesOf(point).filter(({ node }) => leadsThere(node))) {
      const own = branch.moves?.find((move) => move.player === player);
      walk(
        branch,
        isState ? [...states, state] : states,
        own ? [...moves, histories.nameOf(own)] : moves,
        passed + Number(isState && state === earlier[passed]),
      );
    }
  };
  walk(histories.start, [], [], 0);
  return [...ways.values()];
}
