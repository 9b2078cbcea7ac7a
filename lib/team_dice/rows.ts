/** Team dice results as plain rows. */
import { Distribution } from "../exact/distribution.ts";
import { Fraction } from "../exact/fraction.ts";
import { sum } from "../exact/integers.ts";
import { checkInteger } from "../input.ts";
import { type NamedTeamRow, namedTeamRow } from "./answers.ts";
import { bestTeams } from "./best.ts";
import { draftTeam } from "./draft.ts";
import type { compareTeams } from "./podium.ts";
import { dieOf, type NamedDie } from "./pool.ts";
import { approved, planTeam } from "./split.ts";
import { teamTable } from "./table.ts";
import { countTeam, otherTeam, teamChances } from "./team.ts";

/** The mean sum of the numbered dice. */
export function meanOf(pool: readonly NamedDie[], dice: readonly number[]): Fraction {
  return dice.reduce((mean, number) => {
    const { faces } = pool[number - 1]!;
    return mean.plus(new Fraction(sum(faces), faces.length));
  }, new Fraction(0));
}

export type SumRow = { player: "A" | "B"; sum: number; outcomes: bigint; chance: Fraction };

/** How often A's dice, and the dice left to B, roll each sum. */
export function sumRows(
  pool: readonly NamedDie[],
  dice: readonly number[],
  maxSums: number,
): SumRow[] {
  return ([["A", dice], ["B", otherTeam(dice)]] as const).flatMap(([player, team]) => {
    const held = team.map((number) => dieOf(pool[number - 1]!.faces));
    const sums = Distribution.of(held, approved(planTeam([...held, ...held])).leftBits);
    checkInteger(`the number of sums that ${player} can roll`, sums.length, 1, maxSums);
    return Array.from({ length: sums.length }, (_, i) => {
      const outcomes = sums.counts.get(i);
      return { player, sum: sums.sumAt(i), outcomes, chance: new Fraction(outcomes, sums.total) };
    }).filter(({ outcomes }) => outcomes > 0n);
  });
}

export type SelectionRow = NamedTeamRow & { meanSum: number; best: boolean };

/** Every team, in numeric order unless another is given. */
export function selectionRows(
  pool: readonly NamedDie[],
  order?: typeof compareTeams,
): SelectionRow[] {
  const teams = [...teamTable(pool)];
  const most = teams.reduce((most, { wins }) => wins > most ? wins : most, 0n);
  return (order ? teams.sort(order) : teams).map((team) => ({
    ...namedTeamRow(pool, team),
    meanSum: Number(meanOf(pool, team.dice).toFixed(2)),
    best: team.wins === most,
  }));
}

export type FaceRow = {
  die: number;
  name: string;
  face: number;
  count: number;
  chance: Fraction;
  player?: "A" | "B";
  mean: number;
};

/** Each distinct face of each die. Given A's `team`, a row says who holds the die. */
export function faceRows(pool: readonly NamedDie[], team?: readonly number[]): FaceRow[] {
  return pool.flatMap(({ name, faces }, i) => {
    const die = i + 1;
    const { values, weights, sides } = dieOf(faces);
    const holder = team && { player: team.includes(die) ? "A" as const : "B" as const };
    const mean = meanOf(pool, [die]).toNumber();
    return values.map((face, j) => {
      const count = weights[j]!;
      return { die, name, face, count, chance: new Fraction(count, sides), ...holder, mean };
    });
  });
}

export type DuelRow = {
  a: number;
  aName: string;
  b: number;
  bName: string;
  win: Fraction;
  draw: Fraction;
  loss: Fraction;
};

/** Die number `a` against die number `b`, each rolled `copies` times and added up. */
export function duelRow(pool: readonly NamedDie[], a: number, b: number, copies: number): DuelRow {
  const [mine, theirs] = [a, b].map((number) => Array(copies).fill(dieOf(pool[number - 1]!.faces)));
  const team = countTeam([...mine!, ...theirs!], mine!.map((_, i) => i + 1));
  return { a, aName: pool[a - 1]!.name, b, bName: pool[b - 1]!.name, ...teamChances(team) };
}

export type DraftRow = {
  pool: string;
  choice: string;
  dice: number[];
  win: Fraction;
  draw: Fraction;
  loss: Fraction;
};

/** A's team and chances with a free choice, then in a draft. */
export function draftRows(name: string, pool: readonly NamedDie[]): DraftRow[] {
  const draft = draftTeam(pool).team;
  const free = bestTeams(pool, { top: 1, timeLimit: Infinity }).teams[0]!;
  return Object.entries({ "free choice": free, draft })
    .map(([choice, team]) => ({ pool: name, choice, dice: team.dice, ...teamChances(team) }));
}
