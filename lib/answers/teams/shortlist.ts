/** The teams worth a look on a small screen. */
import { InputError } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import type { NamedDie } from "../../dice/listing.ts";
import { bestTeams } from "../../engines/teams/best.ts";
import { compareTeams } from "../../engines/teams/podium.ts";
import { sentences } from "../answer.ts";
import { WORDS } from "../english.ts";
import { cutNote } from "../rolls/notes.ts";
import type { Table } from "../table.ts";
import { bestTable, selectionTable } from "./selection.ts";

/** A larger pool has too many teams to list. */
const MAX_LISTED_DICE = 14;
const BEST_SHOWN = 10;

/** Every team best first, or the best few of a large pool, or a sentence on why there are none. */
export function shortlist(dice: readonly NamedDie[], onProgress: OnProgress): Table | string {
  try {
    const table = dice.length > MAX_LISTED_DICE
      ? bestTable(dice, bestTeams(dice, { top: BEST_SHOWN, onProgress }))
      : selectionTable(dice);
    const subtitle = sentences(WORDS.teamRules(), cutNote(dice));
    return { ...table, subtitle, rows: table.rows.toSorted(compareTeams) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // These two messages go on to advise a command, which is no help on a page.
    if (error.code === "error.oddPool") return WORDS.noTeamsOfOdd({ count: dice.length });
    if (error.code === "error.teamOutcomes") {
      return WORDS.noTeamsOfHeavy({ limit: error.values.limit });
    }
    return WORDS.noTeams({ cause: InputError.worded(error) });
  }
}
