import { compareLists } from "../../exact/integers.ts";
import type { TeamRow } from "./team.ts";

/** Most wins first, then numeric order. */
export function compareTeams(a: TeamRow, b: TeamRow): number {
  return a.wins === b.wins ? compareLists(a.dice, b.dice) : a.wins > b.wins ? -1 : 1;
}

/** Keeps the best of the teams offered to it, and nothing else. */
export class Podium {
  /** Best first. */
  readonly teams: TeamRow[] = [];

  /** Holds at most `places` teams; with `tiesOnly`, just those level with the best. */
  constructor(readonly places: number, readonly tiesOnly: boolean) {}

  /** A team with fewer wins than this cannot get a place. */
  get winsNeeded(): bigint {
    return this.teams[this.tiesOnly ? 0 : this.places - 1]?.wins ?? 0n;
  }

  /** Returns whether the team has a place. Offering a team twice does no harm. */
  offer(team: TeamRow): boolean {
    const { teams, winsNeeded } = this;
    if (team.wins < winsNeeded) return false;
    if (this.tiesOnly && team.wins > winsNeeded) teams.length = 0;
    let low = 0;
    let high = teams.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      const order = compareTeams(team, teams[middle]!);
      if (order === 0) return true;
      if (order < 0) high = middle;
      else low = middle + 1;
    }
    if (low === this.places) return false;
    teams.splice(low, 0, team);
    if (teams.length > this.places) teams.pop();
    return true;
  }
}
