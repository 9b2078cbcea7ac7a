/** Finds what a player knows in a state that a user asks about. */
import { at, InputError } from "../../common/input_error.ts";
import { AskedState } from "../../graph/asked.ts";
import { edgesOf, type Graph } from "../../graph/graph.ts";
import { stateText } from "../../graph/routes.ts";
import { NOT_FOUND } from "../../graph/store.ts";
import { ERRORS } from "./errors.ts";
import type { Histories, HistoryPoint } from "./histories.ts";

/** @throws {InputError} If the start does not lead to it. */
export function stateNumber({ store }: Graph, given: unknown): number {
  const isKnown = at("the state", () => store.find(given)) !== NOT_FOUND;
  const state = isKnown ? given : new AskedState(given).checked(store);
  const number = store.find(state);
  if (number === NOT_FOUND) throw ERRORS.neverReached({ state: stateText(state) });
  return number;
}

/**
 * What the player knows at a node, after going through the `earlier` states. There is more than one
 * answer only where two of their moves lead through the very same states.
 *
 * @throws {InputError} If that leaves their past open.
 */
export function knowledgeAt(
  histories: Histories,
  target: number,
  player: number,
  earlier: readonly number[],
): number[] {
  const { graph } = histories;
  const textOf = (state: number): string => stateText(graph.store.get(state));
  const state = textOf(graph.owners[target]!);
  let ways = waysTo(histories, target, player, earlier);
  // A way that is part of a longer one is named by giving all its states.
  const named = ways.filter(({ states }) => states.length === earlier.length);
  if (named.length > 0 && earlier.length > 0) ways = named;
  const [way] = ways;
  if (!way) {
    throw new InputError(
      `no game goes through the states of after, in that order, and then comes to ${state}`,
    );
  }
  const rival = ways.find(({ known, states }) =>
    known !== way.known && `${states}` !== `${way.states}`
  );
  if (!rival) return ways.map(({ known }) => known);
  const [one, other] = [[way, rival], [rival, way]].map(([own, theirs]) => {
    const telling = own!.states.filter((state) => !theirs!.states.includes(state)).slice(-1);
    return `[${(telling.length > 0 ? telling : own!.states).map(textOf).join(", ")}]`;
  });
  throw ERRORS.openPast({ player, state, one, other });
}

/** The shortest way for each thing that the player may know, with the states that it goes through. */
function waysTo(
  histories: Histories,
  target: number,
  player: number,
  earlier: readonly number[],
): { known: number; states: number[] }[] {
  const { graph } = histories;
  const leads = new Int8Array(graph.kinds.length).fill(1, target, target + 1);
  const leadsThere = (node: number): boolean =>
    (leads[node] ||= edgesOf(graph, node).some((edge) => leadsThere(graph.targets[edge]!))
      ? 1
      : -1) > 0;
  const ways = new Map<number, number[]>();
  const walk = (point: HistoryPoint, states: number[], passed: number): void => {
    if (point.node === target) {
      const known = point.known[player]!;
      const isShorter = states.length < (ways.get(known)?.length ?? Infinity);
      if (passed === earlier.length && isShorter) ways.set(known, states);
      return;
    }
    const state = graph.owners[point.node]!;
    const isState = graph.nodeOf[state] === point.node;
    for (const branch of histories.branchesOf(point).filter(({ node }) => leadsThere(node))) {
      walk(
        branch,
        isState ? [...states, state] : states,
        passed + Number(isState && state === earlier[passed]),
      );
    }
  };
  walk(histories.start, [], 0);
  return [...ways].map(([known, states]) => ({ known, states }));
}
