import { progressIn, type ProgressOptions } from "../../common/progress.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { TERMS } from "./errors.ts";
import { Ledger } from "./ledger.ts";
import { pairings } from "./pairings.ts";
import { readPool } from "./pool.ts";
import { approved, planTable } from "./split.ts";
import type { TeamRow } from "./team.ts";

export const MAX_TABLE_DICE = 24;

/**
 * A row for every team of up to 24 dice, in numeric order. Rows are made as they are read.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * deepEqual([...teamTable(["d6", [2, 2, 4, 4, 6, 6]])], [
 *   { dice: [1], wins: 12n, draws: 6n, losses: 18n },
 *   { dice: [2], wins: 18n, draws: 6n, losses: 12n },
 * ]);
 * ```
 */
export function teamTable(
  dice: readonly DieInput[],
  options: ProgressOptions = {},
): Iterable<TeamRow> {
  const onProgress = progressIn(options);
  const pool = readPool(dice, TERMS.teamTable(), MAX_TABLE_DICE);
  const split = approved(planTable(pool));
  const { cut } = cutKey(readDice(dice));
  return {
    *[Symbol.iterator](): Generator<TeamRow> {
      const ledger = new Ledger(pool);
      let index = 0;
      const next = (): TeamRow => {
        if (index % 64 === 0) onProgress(index / ledger.size);
        const row = ledger.row(index++);
        return cut ? { ...row, cut } : row;
      };
      for (const pairing of pairings(pool, split)) {
        ledger.add(pairing);
        yield next();
      }
      while (index < ledger.size) yield next();
      onProgress(1);
    },
  };
}

/** Counts the whole table at once, and returns its rows best first. */
export function rankedTeams(
  dice: readonly DieInput[],
  options: ProgressOptions = {},
): Iterable<TeamRow> {
  const onProgress = progressIn(options);
  const pool = readPool(dice, TERMS.teamTable(), MAX_TABLE_DICE);
  const split = approved(planTable(pool));
  const ledger = new Ledger(pool);
  let done = 0;
  for (const pairing of pairings(pool, split)) {
    ledger.add(pairing);
    if (++done % 64 === 0) onProgress(1.8 * done / ledger.size);
  }
  const ranking = ledger.ranking();
  onProgress(1);
  return {
    *[Symbol.iterator](): Generator<TeamRow> {
      for (const index of ranking) yield ledger.row(index);
    },
  };
}
