/** Charts of the teams in a pool. */
import * as Plot from "@observablehq/plot";
import { checkInteger } from "../../common/checks.ts";
import { refusal } from "../../common/input_error.ts";
import type { NamedDie } from "../../dice/listing.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import { bestTeams } from "../../engines/teams/best.ts";
import { draftTeam } from "../../engines/teams/draft.ts";
import { PackedSum } from "../../engines/teams/packed_sum.ts";
import { compareTeams } from "../../engines/teams/podium.ts";
import { packed } from "../../engines/teams/pool.ts";
import { approved, planTeam } from "../../engines/teams/split.ts";
import { checkTeam, otherTeam, teamChances } from "../../engines/teams/team.ts";
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import { isRecord } from "../../exact/values.ts";
import { sentences } from "../answer.ts";
import { checkList } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { shortName } from "../charts/labels.ts";
import { MARGINS, numberAxis, percentAxis, sharePanel } from "../charts/marks.ts";
import { bestScale, BLUE, GREY, INK, playerScale, RED } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { diceNotes, mostCutNote, readingNote } from "../rolls/notes.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { numbered } from "./dice.ts";
import { facesNote } from "./faces_note.ts";
import { type SelectionRow, selectionTable, TEAM_COLUMNS } from "./selection.ts";
import { WORDS } from "./words.ts";

/** The dice of a larger team go by their numbers alone. */
const MAX_NAMED = 6;
/** More sums than this are a smear. */
const MAX_SUMS = 50_000;

/** Every team's chance against its mean sum. Its rows are the teams, best first. */
export function teamsChart(dice: readonly DieInput[]): Chart<{ rank: number } & SelectionRow> {
  const selection = selectionTable(dice);
  const ranked = selection.rows.toSorted(compareTeams);
  const rows = ranked.map((row, i) => ({ rank: i + 1, ...row }));
  const place = { x: "meanSum", y: "win" };
  const dot = { fill: "best", stroke: INK, strokeWidth: 0.3, r: 3.5 };
  const chance = GENERAL_WORDS.payoffOfA({ payoff: GENERAL_WORDS.chanceToWin() });
  const means = rows.map(({ meanSum }) => meanSum);
  const bestIsOnTheLeft = 2 * means[0]! < Math.min(...means) + Math.max(...means);
  return {
    name: "team-dice/all-teams",
    about: WORDS.aboutTeams(),
    title: WORDS.allTeamsTitle({ total: rows.length, count: dice.length }),
    subtitle: sentences(WORDS.allTeamsNote(), selection.subtitle),
    caption: facesNote(readDice(dice)),
    rows,
    ...TEAM_COLUMNS,
    color: bestScale(WORDS.team()),
    panels: [{
      ...MARGINS,
      height: 440,
      marginTop: 24,
      marginLeft: 64,
      x: numberAxis(WORDS.meanSum(), { inset: 12 }),
      y: percentAxis(chance, { domain: [0, 1] }),
      marks: [
        Plot.dot(rows.toReversed(), { ...place, ...dot }),
        Plot.text(rows.slice(0, 1), {
          ...place,
          text: ({ dice, win }) => WORDS.teamLabel({ dice, win: win.toPercent(1) }),
          textAnchor: bestIsOnTheLeft ? "start" : "end",
          dy: -12,
          fontWeight: "bold",
        }),
      ],
    }],
  };
}

type SumRow = { player: "A" | "B"; sum: number; outcomes: bigint; chance: Fraction };

function sumRows(player: SumRow["player"], dice: readonly NamedDie[]): SumRow[] {
  const held = dice.map((die) => packed(Weighted.from(die)));
  const sums = PackedSum.of(held, approved(planTeam([...held, ...held])).leftBits);
  checkInteger(`the number of sums that ${player} can roll`, sums.length, 1, MAX_SUMS);
  const cut = cutKey(dice);
  return Array.from({ length: sums.length }, (_, i) => {
    const outcomes = sums.counts.get(i);
    const chance = chanceOf(outcomes, sums.total);
    return { player, sum: sums.sumAt(i), outcomes, chance, ...cut };
  }).filter(({ outcomes }) => outcomes > 0n);
}

/** The sums that A rolls with `team`, and that B rolls with the rest. */
export function sumsChart(dice: readonly DieInput[], team: readonly number[]): Chart<SumRow> {
  const pool = readDice(dice);
  const taken = checkTeam(team, pool.length);
  const teams = [taken, otherTeam(taken)];
  const rows = teams.flatMap((own, i) =>
    sumRows(i === 0 ? "A" : "B", own.map((number) => pool[number - 1]!))
  );
  const [mine, theirs] = teams.map((own) =>
    own.map((n) => own.length > MAX_NAMED ? `#${n}` : numbered(n, shortName(pool[n - 1]!.name)))
      .join(", ")
  );
  const sums = rows.map(({ sum }) => sum).sort((x, y) => x - y);
  const span = sums.at(-1)! - sums[0]! + 1;
  const x1 = ({ player, sum }: SumRow): number => sum + (player === "A" ? -0.4 : 0);
  const bars = { x1, x2: (row: SumRow) => x1(row) + 0.4, y1: 0, y2: "chance", fill: "player" };
  const dots = { x: "sum", y: "chance", fill: "player", r: 2 };
  return {
    name: "team-dice/sums",
    about: WORDS.aboutTeams(),
    title: "What each team rolls",
    subtitle: sentences(`A has ${mine} and B has ${theirs}.`, diceNotes(pool)),
    caption: facesNote(pool),
    rows,
    ...decidedBy("chance"),
    color: playerScale(),
    panels: [{
      ...MARGINS,
      height: 340,
      marginLeft: 70,
      x: numberAxis("Sum", { inset: 8, ...(span <= 20 && { ticks: [...new Set(sums)] }) }),
      y: percentAxis("Chance", { zero: true, nice: true }),
      marks: [span <= 120 ? Plot.rectY(rows, bars) : Plot.dot(rows, dots), Plot.ruleY([0])],
    }],
  };
}

type DraftRow = { pool: string; choice: string; dice: number[] } & ReturnType<typeof teamChances>;

/** For each named pool, how A fares with a free choice and when the players pick in turn. */
export function draftChart(pools: Readonly<Record<string, readonly DieInput[]>>): Chart<DraftRow> {
  if (!isRecord(pools) && !Array.isArray(pools)) {
    throw refusal("the pools are an object of name to dice", pools);
  }
  const names = checkList("the pools", Object.keys(pools));
  const rows = Object.entries(pools).flatMap(([pool, dice]) => {
    const { team: drafted, cut } = draftTeam(dice);
    const free = bestTeams(dice, { top: 1, timeLimit: Infinity }).teams[0]!;
    return [free, drafted].map((team) => {
      const choice = team === free ? "free choice" : "draft";
      return { pool, choice, dice: team.dice, ...teamChances(team), ...cut && { cut } };
    });
  });
  const labelOf = (pool: string): string =>
    shortName(pool) === pool ? pool : `(${names.indexOf(pool) + 1}) ${shortName(pool)}`;
  const domain = ["A wins", "draw", "B wins"];
  const color = { domain, range: [BLUE, GREY, RED], label: "Outcome" };
  const parts = rows.flatMap(({ pool, choice, win, draw, loss }) => {
    const bar = `${labelOf(pool)}: ${choice}`;
    return [win, draw, loss].map((value, i) => ({ bar, part: domain[i]!, value }));
  });
  const axes = { x: "Share of outcomes", y: "Pool", together: 2 };
  return {
    name: "team-dice/draft",
    about: WORDS.aboutTeams(),
    title: "What picking in turn does to A's advantage",
    subtitle: sentences(
      "In percent, when A takes the best half freely, and when A and B draft one die at a time.",
      readingNote(Object.values(pools).flatMap(readDice)),
      mostCutNote(rows),
    ),
    rows,
    ...TEAM_COLUMNS,
    color,
    panels: [sharePanel(parts, color, axes)],
  };
}
