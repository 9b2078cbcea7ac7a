/** Solves from a state that a large game never comes to, without solving the rest of it again. */
import { attempt, InputError } from "../../common/input_error.ts";
import { middleOf } from "../../exact/bounds.ts";
import { explore } from "../../graph/explore.ts";
import { constantSum, paysChances } from "../../graph/rewards.ts";
import type { CheckedRules } from "../../graph/rules.ts";
import { end } from "../../graph/steps.ts";
import { NOT_FOUND } from "../../graph/store.ts";
import { PayoffTable } from "./payoffs.ts";

const MAX_NEW_STATES = 100_000;

/**
 * Play stops at the states that are `known`, for about what they are worth. With one player or
 * opposed payoffs, no value is then out by more than those are. Nothing, if that will not do.
 */
export function solveNearby(known: PayoffTable, game: CheckedRules): PayoffTable | undefined {
  const { graph: { store, nodeOf, catalogue }, valuation, shared } = known;
  if (valuation.isExact || valuation.accounts.length > 1 || catalogue.cut) return undefined;
  const standIns = new Set<string>();
  let doubt = 0;
  const next = (state: unknown): unknown => {
    const number = store.find(state);
    if (number === NOT_FOUND) return game.next(state);
    const worth = valuation.worth(nodeOf[number]!);
    doubt = Math.max(doubt, Number(worth.upper.minus(worth.lower)));
    const first = middleOf(worth);
    const payoffs = shared ? [first, shared(nodeOf[number]!).minus(first)] : [first];
    standIns.add(String(payoffs));
    return end(payoffs);
  };
  const graph = explore(
    { ...game, next },
    game.start,
    () => {},
    ({ count }) => count > MAX_NEW_STATES,
  );
  if (graph.store.count > MAX_NEW_STATES || graph.catalogue.cut) return undefined;
  const stillShared = constantSum(graph);
  if (shared && !stillShared) return undefined;
  const areChances = known.areChances && paysChances(graph, standIns);
  const table = attempt(() => new PayoffTable(graph, () => {}, stillShared, { doubt, areChances }));
  return table instanceof InputError ? undefined : table;
}
