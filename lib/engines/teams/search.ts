/** Two searches that fill one podium. Either proves it alone; which is faster depends on the pool. */
import type { Finalists } from "./finalists.ts";
import { searchByFloors } from "./floor_search.ts";
import { lineUp } from "./lineup.ts";
import { searchByPhases } from "./phase_search.ts";
import { hasWaves } from "./waves.ts";

/** By the best team's mean lead, in standard deviations: phases lead below one, and quit at the other. */
const BALANCED_EDGE = 0.8;
const LOPSIDED_EDGE = 2;
/** The turns that the likelier search and the other one take. */
const TURN_MILLISECONDS = [300, 100];

/** Returns when the podium is proven. */
export function search(finalists: Finalists): void {
  const { pool, kinds } = finalists;
  if (finalists.offerCertainWinners()) return;
  const lineup = lineUp(pool);
  finalists.count(lineup.favourite);
  if (new Set(kinds).size === 1) return;
  const searches = [searchByFloors(finalists, lineup)];
  if (lineup.edge < LOPSIDED_EDGE && hasWaves(pool)) searches.push(searchByPhases(finalists));
  if (lineup.edge < BALANCED_EDGE) searches.reverse();

  for (let turn = 0;; turn = (turn + 1) % searches.length) {
    const end = performance.now() + TURN_MILLISECONDS[turn]!;
    do {
      finalists.check();
      if (searches[turn]!.next().done) return;
    } while (performance.now() < end);
  }
}
