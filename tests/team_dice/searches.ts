/** Each search alone, with nothing to fall back on: `bestTeams` hands small pools to the table. */
import { Finalists } from "../../lib/team_dice/finalists.ts";
import { searchByFloors } from "../../lib/team_dice/floor_search.ts";
import { lineUp } from "../../lib/team_dice/lineup.ts";
import { searchByPhases } from "../../lib/team_dice/phase_search.ts";
import { Podium } from "../../lib/team_dice/podium.ts";
import { type DieInput, readPool } from "../../lib/team_dice/pool.ts";
import { search as searchBothWays } from "../../lib/team_dice/search.ts";
import { approved, planTeam } from "../../lib/team_dice/split.ts";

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
