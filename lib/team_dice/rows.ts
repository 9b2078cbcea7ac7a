/** Team dice results as plain rows. */
import { Distribution } from "../exact/distribution.ts";
import { Fraction } from "../exact/fraction.ts";
import { sum } from "../exact/integers.ts";
import { checkInteger } from "../input.ts";
import { bestTeams } from "./best.ts";
import { draftTeam } from "./draft.ts";
import { dieOf, type NamedDie } from "./pool.ts";
import { approved, planTeam } from "./split.ts";
import { countTeam, otherTeam, teamChances, type TeamRow } from "./team.ts";

export type NamedTeamRow = {
  dice: number[];
  names: string;
  wins: bigint;
  draws: bigint;
  losses: bigint;
  win: Fraction;
};

export function namedTeamRow(pool: readonly NamedDie[], team: TeamRow): NamedTeamRow {
  const { dice, wins, draws, losses } = team;
  const names = dice.map((number) => pool[number - 1]!.name).join(", ");
  return { dice, names, wins, draws, losses, win: new Fraction(wins, wins + draws + losses) };
}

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

export type FaceRow = { die: number; name: string; face: number; count: number; chance: Fraction };

/** Each distinct face of each die. */
export function faceRows(pool: readonly NamedDie[]): FaceRow[] {
  return pool.flatMap(({ name, faces }, i) => {
    const { values, weights, sides } = dieOf(faces);
    return values.map((face, j) => (
      { die: i + 1, name, face, count: weights[j]!, chance: new Fraction(weights[j]!, sides) }
    ));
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
