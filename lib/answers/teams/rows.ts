/** Team dice results as plain rows. */
import { checkInteger } from "../../common/checks.ts";
import { Die } from "../../dice/die.ts";
import type { NamedDie, Weight } from "../../dice/listing.ts";
import { bestTeams } from "../../engines/teams/best.ts";
import { matchupsOf } from "../../engines/teams/compare.ts";
import { draftTeam } from "../../engines/teams/draft.ts";
import { PackedSum } from "../../engines/teams/packed_sum.ts";
import type { compareTeams } from "../../engines/teams/podium.ts";
import { packed } from "../../engines/teams/pool.ts";
import { approved, planTeam } from "../../engines/teams/split.ts";
import { teamTable } from "../../engines/teams/table.ts";
import { countTeam, otherTeam, teamChances } from "../../engines/teams/team.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { type DuelRow, namedMatchup } from "./comparison.ts";
import { type NamedTeamRow, namedTeamRow } from "./selection.ts";

/** The mean sum of the numbered dice. */
export function meanSum(pool: readonly NamedDie[], dice: readonly number[]): Fraction {
  return sumFractions(dice.map((number) => Die.from(pool[number - 1]!).mean));
}

export type SumRow = { player: "A" | "B"; sum: number; outcomes: bigint; chance: Fraction };

/** How often A's dice, and the dice left to B, roll each sum. */
export function sumRows(
  pool: readonly NamedDie[],
  dice: readonly number[],
  maxSums: number,
): SumRow[] {
  return ([["A", dice], ["B", otherTeam(dice)]] as const).flatMap(([player, team]) => {
    const held = team.map((number) => packed(Die.from(pool[number - 1]!)));
    const sums = PackedSum.of(held, approved(planTeam([...held, ...held])).leftBits);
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
    meanSum: Number(meanSum(pool, team.dice).toFixed(2)),
    best: team.wins === most,
  }));
}

export type FaceRow = {
  die: number;
  name: string;
  face: number;
  count: Weight;
  chance: Fraction;
  player?: "A" | "B";
  mean: number;
};

/** Each distinct face of each die. Given A's `team`, a row says who holds the die. */
export function faceRows(pool: readonly NamedDie[], team?: readonly number[]): FaceRow[] {
  return pool.flatMap((named, i) => {
    const die = i + 1;
    const rolled = Die.from(named);
    const { total } = rolled;
    const holder = team && { player: team.includes(die) ? "A" as const : "B" as const };
    const mean = rolled.mean.toNumber();
    return rolled.entries().map(([face, weight]) => ({
      die,
      name: named.name,
      face,
      count: total <= Number.MAX_SAFE_INTEGER ? Number(weight) : weight,
      chance: new Fraction(weight, total),
      ...holder,
      mean,
    }));
  });
}

/** Each die against each other, both ways round. */
export function headToHeadRows(pool: readonly NamedDie[]): DuelRow[] {
  return matchupsOf(pool)
    .flatMap(({ a, b, win, draw, loss }) => [
      { a, b, win, draw, loss },
      { a: b, b: a, win: loss, draw, loss: win },
    ])
    .sort((x, y) => x.a - y.a || x.b - y.b).map((matchup) => namedMatchup(pool, matchup));
}

/** Die number `a` against die number `b`, each rolled `copies` times and added up. */
export function duelRow(pool: readonly NamedDie[], a: number, b: number, copies: number): DuelRow {
  const [mine, theirs] = [a, b].map((number) =>
    Array(copies).fill(packed(Die.from(pool[number - 1]!)))
  );
  const team = countTeam([...mine!, ...theirs!], mine!.map((_, i) => i + 1));
  return namedMatchup(pool, { a, b, ...teamChances(team) });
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
