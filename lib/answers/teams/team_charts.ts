/** Charts of the teams in a pool. */
import * as Plot from "@observablehq/plot";
import type { NamedDie } from "../../dice/listing.ts";
import type { Chart } from "../charts/chart.ts";
import { dieLabel, shortName } from "../charts/labels.ts";
import { MARGINS, numberAxis, percentAxis, sharePanel } from "../charts/marks.ts";
import { BEST, BLUE, GREY, INK, PLAYERS, RED } from "../charts/theme.ts";
import type { DraftRow, SelectionRow, SumRow } from "./rows.ts";

/** The dice of a larger team go by their numbers alone. */
const MAX_NAMED = 6;

export type RankedRow = { rank: number } & SelectionRow;

/** `rows` are all the teams, best first. */
export function teamsChart(rows: RankedRow[]): Chart<RankedRow> {
  const place = { x: "meanSum", y: "win" };
  const means = rows.map(({ meanSum }) => meanSum);
  const bestIsOnTheLeft = 2 * means[0]! < Math.min(...means) + Math.max(...means);
  return {
    name: "team-dice/all-teams",
    title: `All ${rows.length} teams from a pool of ${2 * rows[0]!.dice.length} dice`,
    subtitle: "Each dot is a team that A could take.",
    rows,
    color: { ...BEST, label: "Team" },
    panels: [{
      ...MARGINS,
      height: 440,
      marginTop: 24,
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
          textAnchor: bestIsOnTheLeft ? "start" : "end",
          dy: -12,
          fontWeight: "bold",
        }),
      ],
    }],
  };
}

/** `teams` are the numbers of A's dice and of B's. */
export function sumsChart(
  pool: readonly NamedDie[],
  teams: readonly [number[], number[]],
  rows: SumRow[],
): Chart<SumRow> {
  const [mine, theirs] = teams.map((team) =>
    team.map((n) => team.length > MAX_NAMED ? `#${n}` : dieLabel(n, pool[n - 1]!.name)).join(", ")
  );
  const sums = rows.map(({ sum }) => sum).sort((x, y) => x - y);
  const span = sums.at(-1)! - sums[0]! + 1;
  const y = ({ chance }: SumRow): number => chance.toNumber();
  const side = ({ player, sum }: SumRow): number => sum + (player === "A" ? -0.4 : 0);
  return {
    name: "team-dice/sums",
    title: "What each team rolls",
    subtitle: `A has ${mine} and B has ${theirs}.`,
    rows,
    color: PLAYERS,
    panels: [{
      ...MARGINS,
      height: 340,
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

export function draftChart(rows: DraftRow[]): Chart<DraftRow> {
  const pools = [...new Set(rows.map(({ pool }) => pool))];
  const labelOf = (pool: string): string =>
    shortName(pool) === pool ? pool : `(${pools.indexOf(pool) + 1}) ${shortName(pool)}`;
  const color = {
    domain: ["A wins", "draw", "B wins"],
    range: [BLUE, GREY, RED],
    label: "Outcome",
  };
  const shares = rows.flatMap(({ pool, choice, win, draw, loss }) =>
    [win, draw, loss].map((value, i) => ({
      bar: `${labelOf(pool)}: ${choice}`,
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
