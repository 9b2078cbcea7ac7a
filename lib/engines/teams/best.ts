import { checkInteger, checkOptions, checkTimeLimit } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { progressOf, type ProgressOptions } from "../../common/progress.ts";
import { type DieInput, MAX_DICE, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { OutOfBudget, withinBudget } from "../../exact/budget.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { TERMS } from "./errors.ts";
import { Finalists } from "./finalists.ts";
import { diceIn, pairings } from "./pairings.ts";
import { Podium } from "./podium.ts";
import { outcomesOf, type PackedDie, readPool, teamCount } from "./pool.ts";
import { search } from "./search.ts";
import { approved, planTable, planTeam, type Split } from "./split.ts";
import { MAX_TABLE_DICE } from "./table.ts";
import type { TeamRow } from "./team.ts";

export const MAX_TIES = 100;
export const SEARCH_SECONDS = 30;
const MAX_TOP = 100_000;

/** A table this small is over before a search has started. */
const QUICK_TABLE_STEPS = 2e7;
/** Where a table could take over, the search gets about a tenth of the table's time. */
const TABLE_STEPS_PER_SEARCH_MS = 1e7;

/** How many teams to find, and how long to look. */
export interface BestTeamsOptions extends ProgressOptions {
  /** The number of teams wanted, up to 100,000. Default: all that tie for best, up to 100. */
  top?: number;
  /** Seconds after which to settle for the best found. Default 30. */
  timeLimit?: number;
}

/** The best teams of a pool. */
export interface BestTeams {
  /** True only if the search finished, so that no better team exists. */
  proven: boolean;
  /** Most wins first, then in numeric order. Their counts are exact even when not proven. */
  teams: TeamRow[];
  /** Whether a team that is not listed has as many wins as the best. */
  moreTies: boolean;
  /** The chance that an explosion of any die was cut off, if there is one. */
  cut?: Fraction;
}

/**
 * The teams with the most winning outcomes, from a pool of up to 200 dice.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const dice = ["d6", [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]];
 * deepEqual(bestTeams(dice).teams, [{ dice: [1, 4], wins: 616n, draws: 184n, losses: 496n }]);
 * ```
 */
export function bestTeams(dice: readonly DieInput[], options: BestTeamsOptions = {}): BestTeams {
  const start = performance.now();
  const named = readDice(dice);
  const pool = readPool(named, TERMS.search(), MAX_DICE);
  checkOptions(options, ["top", "timeLimit", "onProgress"]);
  const { top = MAX_TIES, timeLimit = SEARCH_SECONDS } = options;
  checkTimeLimit(timeLimit);
  const count = teamCount(pool);
  const wanted = Math.min(count, checkInteger("top", top, 1, count > MAX_TOP ? MAX_TOP : Infinity));
  const onProgress = progressOf(options);
  // One spare place shows whether ties go on.
  const podium = new Podium(wanted + 1, options.top === undefined);
  const finishesWithin = (milliseconds: number, work: (check: () => void) => void): boolean => {
    const check = (): void => {
      const elapsed = performance.now() - start;
      if (elapsed >= Math.min(milliseconds, timeLimit * 1000)) throw new OutOfBudget();
      onProgress(elapsed / (timeLimit * 1000));
    };
    return withinBudget(() => work(check) ?? true) ?? false;
  };

  const team = planTeam(pool);
  const table = pool.length <= MAX_TABLE_DICE ? planTable(pool) : undefined;
  const prune = (check: () => void): void =>
    search(new Finalists(pool, approved(team), podium, check));
  let proven: boolean;
  if (table === undefined || table instanceof InputError) {
    proven = finishesWithin(Infinity, prune);
  } else {
    // The search wins by far, unless thousands of teams are wanted: then the table takes over.
    const worthSearching = table.steps > QUICK_TABLE_STEPS && !(team instanceof InputError);
    proven = worthSearching && finishesWithin(table.steps / TABLE_STEPS_PER_SEARCH_MS, prune) ||
      finishesWithin(Infinity, (check) => scan(pool, table, podium, check));
  }
  onProgress(1);
  const { teams } = podium;
  const moreTies = teams[wanted]?.wins === teams[0]!.wins;
  return { proven, teams: teams.slice(0, wanted), moreTies, ...cutKey(named) };
}

/** Offers every team in the table. */
function scan(pool: PackedDie[], split: Split, podium: Podium, check: () => void): void {
  const total = outcomesOf(pool);
  const everyone = 2 ** pool.length - 1;
  for (const { mask, wins, draws } of pairings(pool, split)) {
    const losses = total - wins - draws;
    const needed = podium.winsNeeded;
    if (wins >= needed) podium.offer({ dice: diceIn(mask), wins, draws, losses });
    if (losses >= needed) {
      podium.offer({ dice: diceIn(everyone ^ mask), wins: losses, draws, losses: wins });
    }
    check();
  }
}
