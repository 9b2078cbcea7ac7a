/** Charts of single dice. */
import * as Plot from "@observablehq/plot";
import type { NamedDie } from "../../dice/listing.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import { matchupsOf } from "../../engines/teams/compare.ts";
import { checkTeam } from "../../engines/teams/team.ts";
import { fractionsOver } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { sentences } from "../answer.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor, shortName } from "../charts/labels.ts";
import { bandAxis, heatmapMarks, numberAxis, rowFrame } from "../charts/marks.ts";
import { BLUE, chanceScale, FAINT, INK, playerScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { diceNotes } from "../rolls/notes.ts";
import type { Row } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { DUEL_COLUMNS, type DuelRow, namedMatchup } from "./comparison.ts";
import { numbered } from "./dice.ts";
import { facesNote } from "./faces_note.ts";
import { WORDS } from "./words.ts";

/** Beyond this many dice, a heatmap has no room for numbers. */
const MAX_NUMBERED = 16;

type FaceRow = Row & Record<"die" | "face" | "mean", number>;

function labelsOf(pool: readonly NamedDie[]): string[] {
  return pool.map(({ name }, i) => numbered(i + 1, shortName(name)));
}

function dieAxis(
  label: string,
  labels: readonly string[],
  order: number[] = range(1, labels.length),
): Plot.ScaleOptions {
  return bandAxis(label, order, { tickFormat: (number) => labels[number - 1]! });
}

/** A row for each distinct face of each die. Given A's `team`, it says who holds the die. */
function faceRows(pool: readonly NamedDie[], team?: readonly number[]): FaceRow[] {
  return pool.flatMap((listed, i) => {
    const die = Weighted.from(listed);
    const holder = team && { player: team.includes(i + 1) ? "A" : "B" };
    const mean = die.mean.toNumber();
    const cut = cutKey([listed]);
    const share = fractionsOver(die.total);
    return die.entries().map(([face, weight]) => {
      const count = die.total <= Number.MAX_SAFE_INTEGER ? Number(weight) : weight;
      const chance = share(weight);
      return { die: i + 1, name: listed.name, face, count, chance, ...holder, mean, ...cut };
    });
  });
}

/** Each die's faces and mean. Given A's `team`, the dice are sorted by mean and coloured by team. */
export function facesChart(given: readonly DieInput[], team?: readonly number[]): Chart {
  const pool = readDice(given);
  const rows = faceRows(pool, team && checkTeam(team, pool.length));
  const shared = Boolean(team);
  const labels = labelsOf(pool);
  const dice = [...new Map(rows.map((row) => [row.die, row])).values()];
  const order = (shared ? dice.toSorted((x, y) => y.mean - x.mean) : dice).map(({ die }) => die);
  const low = rows.reduce((least, { face }) => Math.min(least, face), Infinity);
  const high = rows.reduce((most, { face }) => Math.max(most, face), low);
  const rowHeight = pool.length > MAX_NUMBERED ? 17 : 34;
  const ticks = high - low < 15 && { ticks: range(low, high) };
  return {
    name: shared ? "team-dice/team-faces" : "team-dice/faces",
    about: shared ? WORDS.aboutTeams() : WORDS.aboutDuels(),
    title: shared ? `How the ${pool.length} dice are shared out` : "Each die at a glance",
    subtitle: sentences(
      "A dot is a face, with an area in step with its chance. The black tick is the die's mean.",
      shared && "Highest mean first.",
      diceNotes(pool),
    ),
    rows,
    ...decidedBy("chance"),
    color: shared ? playerScale() : undefined,
    panels: [{
      ...rowFrame(labels, rowHeight),
      marginRight: 30,
      x: numberAxis("Face", { grid: true, inset: 18, ...ticks }),
      y: dieAxis(WORDS.die(), labels, order),
      r: { domain: [0, 1], range: [0, rowHeight / 2] },
      marks: [
        Plot.ruleY(order, { stroke: FAINT }),
        Plot.dot(rows, { x: "face", y: "die", r: "chance", fill: shared ? "player" : BLUE }),
        Plot.tickX(dice, { x: "mean", y: "die", stroke: INK, strokeWidth: 2, inset: 2 }),
      ],
    }],
  };
}

/** Each die against each other, both ways round. */
export function headToHeadHeatmap(dice: readonly DieInput[]): Chart<DuelRow> {
  return duelsHeatmap(dice, MAX_NUMBERED);
}

/** That heatmap, where there is room for the numbers of only `fitting` dice. */
export function duelsHeatmap(dice: readonly DieInput[], fitting: number): Chart<DuelRow> {
  const pool = readDice(dice);
  const rows = matchupsOf(pool)
    .flatMap((own) => [own, { ...own, a: own.b, b: own.a, win: own.loss, loss: own.win }])
    .sort((x, y) => x.a - y.a || x.b - y.b).map((matchup) => namedMatchup(pool, matchup));
  const color = chanceScale(WORDS.rowWins());
  const labels = labelsOf(pool);
  const margin = marginFor(labels);
  const limit = Math.min(fitting, MAX_NUMBERED);
  const withNumbers = pool.length <= limit;
  const marginBottom = withNumbers ? Math.ceil(0.7 * margin) + 15 : margin;
  const squares = rows.map(({ a, b, win }) => ({ x: b, y: a, value: win }));
  const reading = withNumbers ? GENERAL_WORDS.inPercent() : WORDS.noRoomForNumbers({ limit });
  return {
    name: "team-dice/head-to-head",
    about: WORDS.aboutDuels(),
    title: WORDS.headToHeadTitle(),
    subtitle: sentences(reading, WORDS.drawIsNoWin(), diceNotes(pool)),
    caption: facesNote(pool),
    rows,
    ...DUEL_COLUMNS,
    color,
    panels: [{
      width: Math.max(760, margin + (withNumbers ? 40 : 14) * pool.length),
      height: (withNumbers ? 44 : 14) * pool.length + marginBottom + 8,
      marginTop: 8,
      marginBottom,
      marginLeft: margin,
      x: { ...dieAxis(WORDS.rivalDie(), labels), tickRotate: withNumbers ? -45 : -90 },
      y: dieAxis(WORDS.die(), labels),
      marks: heatmapMarks(squares, color, withNumbers ? 1 : undefined),
    }],
  };
}
