/** Charts and tables of the teams in a pool. */
import * as Plot from "@observablehq/plot";
import type { Fraction } from "../../exact/fraction.ts";
import type { Table } from "../../formats/table.ts";
import { InputError } from "../../input.ts";
import type { BestTeams } from "../../team_dice/best.ts";
import { type DieInput, readDice, readPool } from "../../team_dice/pool.ts";
import { compareTeams } from "../../team_dice/podium.ts";
import {
  type DraftRow,
  draftRows,
  meanOf,
  type NamedTeamRow,
  namedTeamRow,
  type SumRow,
  sumRows,
} from "../../team_dice/rows.ts";
import { teamTable } from "../../team_dice/table.ts";
import { checkTeam, otherTeam, type TeamRow } from "../../team_dice/team.ts";
import type { Chart } from "../chart.ts";
import { numberAxis, percentAxis, sharePanel } from "../marks.ts";
import { BEST, BLUE, GREY, INK, PLAYERS, RED, shortName } from "../theme.ts";

/**
 * Beyond 12,870 teams or this many sums, a chart is a smear and a table is for the command line.
 */
const MAX_LISTED_DICE = 16;
const MAX_SUMS = 50_000;

type SelectionRow = NamedTeamRow & { meanSum: number; best: boolean };

function selectionRows(dice: readonly DieInput[], order?: typeof compareTeams): SelectionRow[] {
  readPool(dice, "a chart or table of every team", MAX_LISTED_DICE);
  const pool = readDice(dice);
  const teams = [...teamTable(pool)];
  const most = teams.reduce((most, { wins }) => wins > most ? wins : most, 0n);
  return (order ? teams.sort(order) : teams).map((team) => ({
    ...namedTeamRow(pool, team),
    meanSum: Number(meanOf(pool, team.dice).toFixed(2)),
    best: team.wins === most,
  }));
}

/** Every team in numeric order, with the best marked. */
export function selectionTable(dice: readonly DieInput[]): Table<SelectionRow> {
  return {
    name: "team-dice/selection",
    title: "Every team that A can take",
    rows: selectionRows(dice),
    shown: 20,
  };
}

/** Every team's chance against its mean sum. Its rows are the teams, best first. */
export function teamsChart(dice: readonly DieInput[]): Chart<{ rank: number } & SelectionRow> {
  const rows = selectionRows(dice, compareTeams).map((row, i) => ({ rank: i + 1, ...row }));
  const place = { x: "meanSum", y: ({ win }: { win: Fraction }) => win.toNumber() };
  return {
    name: "team-dice/all-teams",
    title: `All ${rows.length} teams from a pool of ${dice.length} dice`,
    subtitle: "Each dot is a team that A could take.",
    rows,
    color: { ...BEST, label: "Team" },
    panels: [{
      height: 440,
      marginBottom: 45,
      marginLeft: 64,
      x: numberAxis("Mean sum of A's dice", { inset: 12 }),
      y: percentAxis("A's chance to win", { domain: [0, 1] }),
      marks: [
        Plot.dot(rows.toReversed(), {
          ...place,
          fill: ({ best }) => best ? "best" : "worse",
          stroke: INK,
          strokeWidth: 0.3,
          r: 3.5,
        }),
        Plot.text(rows.slice(0, 1), {
          ...place,
          text: ({ dice, win }) => `dice ${dice.join(", ")}: ${win.toPercent(1)}`,
          textAnchor: "end",
          dy: -12,
          fontWeight: "bold",
        }),
      ],
    }],
  };
}

/** The sums that A rolls with `team`, and that B rolls with the rest. */
export function sumsChart(dice: readonly DieInput[], team: readonly number[]): Chart<SumRow> {
  const pool = readDice(dice);
  const mine = checkTeam(team, pool.length);
  const rows = sumRows(pool, mine, MAX_SUMS);
  const names = (numbers: readonly number[]): string =>
    shortName(numbers.map((n) => pool[n - 1]!.name).join(", "), 60);
  const sums = rows.map(({ sum }) => sum).sort((x, y) => x - y);
  const span = sums.at(-1)! - sums[0]! + 1;
  const y = ({ chance }: SumRow): number => chance.toNumber();
  const side = ({ player, sum }: SumRow): number => sum + (player === "A" ? -0.4 : 0);
  return {
    name: "team-dice/sums",
    title: "What each team rolls",
    subtitle: `A has ${names(mine)} and B has ${names(otherTeam(mine))}.`,
    rows,
    color: PLAYERS,
    panels: [{
      height: 340,
      marginBottom: 45,
      marginLeft: 70,
      x: numberAxis("Sum", { inset: 8, ...(span <= 20 && { ticks: [...new Set(sums)] }) }),
      y: percentAxis("Chance", { zero: true, nice: true }),
      marks: [
        span <= 120
          ? Plot.rectY(rows, {
            x1: side,
            x2: (row) => side(row) + 0.4,
            y1: 0,
            y2: y,
            fill: "player",
          })
          : Plot.dot(rows, { x: "sum", y, fill: "player", r: 2 }),
        Plot.ruleY([0]),
      ],
    }],
  };
}

/** The result of a search, saying whether it is proven. */
export function bestTable(dice: readonly DieInput[], best: BestTeams): Table<NamedTeamRow> {
  if (!Array.isArray(best?.teams)) {
    throw new InputError("bestTable takes the dice and the result of bestTeams");
  }
  const pool = readDice(dice);
  return {
    name: "team-dice/best",
    title: best.proven
      ? "The best teams, proven"
      : "The best teams found in the time limit, NOT PROVEN",
    rows: best.teams.map((team: TeamRow) => namedTeamRow(pool, team)),
    shown: 10,
    omitted: best.teams[0]!.wins > 10n ** 12n ? ["dice", "wins", "draws", "losses"] : [],
  };
}

/** For each named pool, how A fares with a free choice and when the players pick in turn. */
export function draftChart(pools: Readonly<Record<string, readonly DieInput[]>>): Chart<DraftRow> {
  const rows = Object.entries(pools).flatMap(([name, dice]) => draftRows(name, readDice(dice)));
  const color = {
    domain: ["A wins", "draw", "B wins"],
    range: [BLUE, GREY, RED],
    label: "Outcome",
  };
  const shares = rows.flatMap(({ pool, choice, win, draw, loss }) =>
    [win, draw, loss].map((value, i) => ({
      bar: `${shortName(pool)}: ${choice}`,
      part: color.domain[i]!,
      value,
    }))
  );
  return {
    name: "team-dice/draft",
    title: "What picking in turn does to A's advantage",
    subtitle:
      "In percent, when A takes the best half freely, and when A and B draft one die at a time.",
    rows,
    color,
    panels: [sharePanel(shares, color, { x: "Share of outcomes", y: "Pool", together: 2 })],
  };
}
