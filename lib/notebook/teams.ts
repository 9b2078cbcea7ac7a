/** The charts and tables of team dice, each solved and drawn in one call. */
import type { Chart } from "../answers/charts/chart.ts";
import { ROWS_SHOWN, type Table } from "../answers/table.ts";
import type { DuelRow } from "../answers/teams/comparison.ts";
import * as diceCharts from "../answers/teams/dice_charts.ts";
import * as rings from "../answers/teams/rings.ts";
import {
  type DraftRow,
  draftRows,
  duelRow,
  faceRows,
  headToHeadRows,
  type SelectionRow,
  selectionRows,
  type SumRow,
  sumRows,
} from "../answers/teams/rows.ts";
import * as answers from "../answers/teams/selection.ts";
import * as teamCharts from "../answers/teams/team_charts.ts";
import { checkInteger, checkKeys } from "../common/checks.ts";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import type { NamedDie } from "../dice/listing.ts";
import { type DieInput, readDice } from "../dice/read.ts";
import type { BestTeams } from "../engines/teams/best.ts";
import { compareTeams } from "../engines/teams/podium.ts";
import { readPool } from "../engines/teams/pool.ts";
import { checkTeam, otherTeam } from "../engines/teams/team.ts";
import { range } from "../exact/integers.ts";
import { isRecord } from "../exact/values.ts";
import { checkList, takesNoOptions } from "./arguments.ts";

/** Beyond 12,870 teams or this many sums, a chart is a smear and a table is for the command line. */
const MAX_LISTED_DICE = 16;
const MAX_SUMS = 50_000;
const MAX_RING = 8;

/** A set of dice to draw as a ring, each rolled `copies` times (default 1) and added up. */
export interface Ring {
  title: string;
  dice: readonly DieInput[];
  copies?: number;
}

/** The dice as a list. */
export function diceTable(dice: readonly DieInput[], ...extra: unknown[]): Table {
  takesNoOptions("diceTable", extra);
  return answers.diceTable(readDice(dice));
}

/** Each die's faces and mean. Given A's `team`, the dice are sorted by mean and coloured by team. */
export function facesChart(
  dice: readonly DieInput[],
  team?: readonly number[],
  ...extra: unknown[]
): Chart {
  takesNoOptions("facesChart", extra);
  const pool = readDice(dice);
  return diceCharts.facesChart(pool, faceRows(pool, team && checkTeam(team, pool.length)));
}

/** Each die against each other. */
export function headToHeadHeatmap(dice: readonly DieInput[], ...extra: unknown[]): Chart<DuelRow> {
  takesNoOptions("headToHeadHeatmap", extra);
  const pool = readDice(dice);
  return diceCharts.headToHeadHeatmap(pool, headToHeadRows(pool));
}

/** Rings of dice, with an arrow from the winner to the loser of each two neighbours. */
export function cycleChart(sets: readonly Ring[], ...extra: unknown[]): Chart<rings.RingRow> {
  takesNoOptions("cycleChart", extra);
  return rings.cycleChart(
    checkList("the rings", sets).map((ring) => {
      if (typeof ring?.title !== "string") {
        throw new InputError(`a ring has a title and dice, found ${describe(ring)} with no title`);
      }
      const { title, dice, copies = 1 } = ring;
      // The summary of a dice file may come along with its dice.
      checkKeys("a ring", ring, ["title", "dice", "copies", "summary"]);
      const pool = readDice(dice);
      checkInteger("the number of dice in a ring", pool.length, 3, MAX_RING);
      checkInteger("copies", copies, 1, 10);
      const duels = range(1, pool.length).map((a) => (
        { set: title, copies, ...duelRow(pool, a, a % pool.length + 1, copies) }
      ));
      return { title, pool, duels };
    }),
  );
}

/** Every team in numeric order, with the best marked. */
export function selectionTable(
  dice: readonly DieInput[],
  ...extra: unknown[]
): Table<SelectionRow> {
  takesNoOptions("selectionTable", extra);
  return {
    name: "team-dice/selection",
    title: "Every team that A can take",
    rows: selectionRows(listable(dice)),
    shown: ROWS_SHOWN,
  };
}

/** Every team's chance against its mean sum. Its rows are the teams, best first. */
export function teamsChart(
  dice: readonly DieInput[],
  ...extra: unknown[]
): Chart<teamCharts.RankedRow> {
  takesNoOptions("teamsChart", extra);
  const rows = selectionRows(listable(dice), compareTeams);
  return teamCharts.teamsChart(rows.map((row, i) => ({ rank: i + 1, ...row })));
}

/** The sums that A rolls with `team`, and that B rolls with the rest. */
export function sumsChart(
  dice: readonly DieInput[],
  team: readonly number[],
  ...extra: unknown[]
): Chart<SumRow> {
  takesNoOptions("sumsChart", extra);
  const pool = readDice(dice);
  const mine = checkTeam(team, pool.length);
  return teamCharts.sumsChart(pool, [mine, otherTeam(mine)], sumRows(pool, mine, MAX_SUMS));
}

/** The result of a search, saying whether it is proven. */
export function bestTable(
  dice: readonly DieInput[],
  best: BestTeams,
  ...extra: unknown[]
): Table<answers.NamedTeamRow> {
  takesNoOptions("bestTable", extra);
  const pool = readDice(dice);
  if (!Array.isArray(best?.teams) || 2 * best.teams[0]!.dice.length !== pool.length) {
    throw new InputError("bestTable takes the dice, and the result of bestTeams for those dice");
  }
  return answers.searchTable(pool, best);
}

/** For each named pool, how A fares with a free choice and when the players pick in turn. */
export function draftChart(
  pools: Readonly<Record<string, readonly DieInput[]>>,
  ...extra: unknown[]
): Chart<DraftRow> {
  takesNoOptions("draftChart", extra);
  if (!isRecord(pools) && !Array.isArray(pools)) {
    throw new InputError(`the pools are an object of name to dice, found ${describe(pools)}`);
  }
  const named = checkList("the pools", Object.entries(pools));
  return teamCharts.draftChart(named.flatMap(([name, dice]) => draftRows(name, readDice(dice))));
}

function listable(dice: readonly DieInput[]): NamedDie[] {
  readPool(dice, "a chart or table of every team", MAX_LISTED_DICE);
  return readDice(dice);
}
