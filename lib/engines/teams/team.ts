import { checkInteger } from "../../common/checks.ts";
import { refusal } from "../../common/input_error.ts";
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { PackedSum } from "./packed_sum.ts";
import { negated, outcomesOf, type PackedDie } from "./pool.ts";
import { RunningTotals } from "./running_totals.ts";
import { approved, planTeam, type Split } from "./split.ts";

/** A's dice, and how all the outcomes of rolling the whole pool divide. */
export interface TeamRow {
  /** Numbered from 1, ascending. */
  dice: number[];
  /** Outcomes in which A's sum is higher. */
  wins: bigint;
  /** Outcomes in which the sums are equal. */
  draws: bigint;
  /** Outcomes in which B's sum is higher. */
  losses: bigint;
  /** In `teamTable`, the chance that an explosion of any die was cut off, if there is one. */
  cut?: Fraction;
}

/** The counts of a row as chances. */
export function teamChances(
  { wins, draws, losses }: Omit<TeamRow, "dice">,
): { win: Fraction; draw: Fraction; loss: Fraction } {
  const total = wins + draws + losses;
  return {
    win: chanceOf(wins, total),
    draw: chanceOf(draws, total),
    loss: chanceOf(losses, total),
  };
}

/** Counts one team on its own. */
export function countTeam(
  pool: readonly PackedDie[],
  dice: number[],
  { cut, leftBits, rightBits }: Split = approved(planTeam(pool)),
): TeamRow {
  const signed = pool.map((die, i) => dice.includes(i + 1) ? die : negated(die));
  const { positive, zero } = new RunningTotals(PackedSum.of(signed.slice(0, cut), leftBits))
    .signsWith(PackedSum.of(signed.slice(cut), rightBits));
  return { dice, wins: positive, draws: zero, losses: outcomesOf(pool) - positive - zero };
}

/** The numbers of the dice that `dice` leaves to the other team. */
export function otherTeam(dice: readonly number[]): number[] {
  return range(1, 2 * dice.length).filter((number) => !dice.includes(number));
}

/** Checks that `team` numbers half of `count` dice, and returns it in ascending order. */
export function checkTeam(team: readonly number[], count: number): number[] {
  if (!Array.isArray(team) || 2 * new Set(team).size !== count || 2 * team.length !== count) {
    throw refusal(`a team is the numbers of half the ${count} dice`, team);
  }
  const numbers = team.map((number) => checkInteger("a die's number", number, 1, count));
  return numbers.sort((x, y) => x - y);
}
