import type { ProgressOptions } from "../../common/progress.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { TERMS } from "./errors.ts";
import type { Mask } from "./pairings.ts";
import { readPool } from "./pool.ts";
import { teamTable } from "./table.ts";
import type { TeamRow } from "./team.ts";

export const MAX_DRAFT_DICE = 12;

/** A draft played best by both sides. */
export interface TeamDraft {
  /** The dice in the order they are taken, A's first. Among equal picks, the lowest number. */
  picks: number[];
  /** The team that A ends with. */
  team: TeamRow;
  /** The chance that an explosion of any die was cut off, if there is one. */
  cut?: Fraction;
}

/**
 * A and B take a die each in turn, from up to 12. A plays for the most wins and B against that.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const dice = ["d6", [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]];
 * deepEqual(draftTeam(dice).team.wins, 596n);
 * ```
 */
export function draftTeam(dice: readonly DieInput[], options: ProgressOptions = {}): TeamDraft {
  const named = readDice(dice);
  const count = readPool(named, TERMS.draft(), MAX_DRAFT_DICE).length;
  const teams = new Map<Mask, TeamRow>();
  for (const team of teamTable(named, options)) {
    teams.set(team.dice.reduce((mask, number) => mask | 1 << number - 1, 0), team);
  }
  const solved = new Map<number, TeamDraft>();
  const play = (a: Mask, b: Mask, taken: number): TeamDraft => {
    if (taken === count) return { picks: [], team: teams.get(a)! };
    const position = a << count | b;
    const aPicks = taken % 2 === 0;
    let best = solved.get(position);
    if (best) return best;
    for (let number = 1; number <= count; number++) {
      const die = 1 << number - 1;
      if ((a | b) & die) continue;
      const { picks, team } = aPicks ? play(a | die, b, taken + 1) : play(a, b | die, taken + 1);
      if (!best || (aPicks ? team.wins > best.team.wins : team.wins < best.team.wins)) {
        best = { picks: [number, ...picks], team };
      }
    }
    solved.set(position, best!);
    return best!;
  };
  return { ...play(0, 0, 0), ...cutKey(named) };
}

/** Whether a pool has a number of dice that a draft can share out. */
export function canDraft({ length }: readonly DieInput[]): boolean {
  return length % 2 === 0 && length <= MAX_DRAFT_DICE;
}
