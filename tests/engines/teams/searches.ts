/** Each search alone, with nothing to fall back on: `bestTeams` hands small pools to the table. */
import type { DieInput } from "../../../lib/dice/read.ts";
import { Finalists } from "../../../lib/engines/teams/finalists.ts";
import { searchByFloors } from "../../../lib/engines/teams/floor_search.ts";
import { lineUp } from "../../../lib/engines/teams/lineup.ts";
import { searchByPhases } from "../../../lib/engines/teams/phase_search.ts";
import { Podium } from "../../../lib/engines/teams/podium.ts";
import { readPool } from "../../../lib/engines/teams/pool.ts";
import { search as searchBothWays } from "../../../lib/engines/teams/search.ts";
import { approved, planTeam } from "../../../lib/engines/teams/split.ts";

const alone =
  (run: (finalists: Finalists) => unknown) =>
  (dice: DieInput[], places: number, tiesOnly = false) => {
    const pool = readPool(dice, "a test", 200);
    const podium = new Podium(places, tiesOnly);
    run(new Finalists(pool, approved(planTeam(pool)), podium, () => {}));
    return podium.teams;
  };

export const search = alone(searchBothWays);

export const byPhases = alone((finalists) => [...searchByPhases(finalists)]);

export const byFloors = alone((finalists) => {
  const lineup = lineUp(finalists.pool);
  finalists.count(lineup.favourite);
  return [...searchByFloors(finalists, lineup)];
});
