/** The teams worth a look on a small screen. */
import { InputError } from "../../common/input_error.ts";
import type { NamedDie } from "../../dice/listing.ts";
import type { BestTeams } from "../../engines/teams/best.ts";
import { compareTeams } from "../../engines/teams/podium.ts";
import type { Table } from "../table.ts";
import { bestTable, type NamedTeamRow, selectionTable } from "./selection.ts";
import { WORDS } from "./words.ts";

/** A larger pool has too many teams to list. */
const MAX_LISTED_DICE = 14;
const BEST_SHOWN = 10;

export interface Shortlist {
  /** Best first. */
  table: Table<NamedTeamRow>;
  /** Whether it has every team, and whether its first is sure to be the best. */
  isWhole: boolean;
  proven: boolean;
}

/** Every team, or the best few that `search` finds in a large pool, or a sentence on why there are none. */
export function shortlist(
  dice: readonly NamedDie[],
  search: (top: number) => BestTeams,
): Shortlist | string {
  try {
    if (dice.length <= MAX_LISTED_DICE) {
      const table = selectionTable(dice);
      const rows = table.rows.toSorted(compareTeams);
      return { table: { ...table, rows }, isWhole: true, proven: true };
    }
    const best = search(BEST_SHOWN);
    return { table: bestTable(dice, best), isWhole: false, proven: best.proven };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // These two messages go on to advise a command, which is no help on a page.
    if (error.code === "oddPool") return WORDS.noTeamsOfOdd({ count: dice.length });
    if (error.code === "teamOutcomes") {
      return WORDS.noTeamsOfHeavy({ limit: error.values!.limit });
    }
    return WORDS.noTeams({ cause: InputError.worded(error) });
  }
}
