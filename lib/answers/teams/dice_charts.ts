/** Charts of single dice. */
import * as Plot from "@observablehq/plot";
import type { NamedDie } from "../../dice/listing.ts";
import { range } from "../../exact/integers.ts";
import type { Chart } from "../charts/chart.ts";
import { dieLabel, marginFor } from "../charts/labels.ts";
import { bandAxis, heatmapMarks, numberAxis, rowFrame } from "../charts/marks.ts";
import { BLUE, chanceScale, FAINT, INK, PLAYERS } from "../charts/theme.ts";
import type { DuelRow } from "./comparison.ts";
import type { FaceRow } from "./rows.ts";

/** Beyond this many dice, a heatmap has no room for numbers. */
const MAX_NUMBERED = 16;

function labelsOf(pool: readonly NamedDie[]): string[] {
  return pool.map(({ name }, i) => dieLabel(i + 1, name));
}

function dieAxis(
  label: string,
  labels: readonly string[],
  order: number[] = range(1, labels.length),
): Plot.ScaleOptions {
  return bandAxis(label, order, { tickFormat: (number) => labels[number - 1]! });
}

/** Rows that name a `player` are sorted by mean and coloured by team. */
export function facesChart(pool: readonly NamedDie[], rows: FaceRow[]): Chart {
  const shared = "player" in rows[0]!;
  const labels = labelsOf(pool);
  const dice = [...new Map(rows.map((row) => [row.die, row])).values()];
  const order = (shared ? dice.toSorted((x, y) => y.mean - x.mean) : dice).map(({ die }) => die);
  const low = rows.reduce((least, { face }) => Math.min(least, face), Infinity);
  const high = rows.reduce((most, { face }) => Math.max(most, face), low);
  const rowHeight = pool.length > MAX_NUMBERED ? 17 : 34;
  return {
    name: shared ? "team-dice/team-faces" : "team-dice/faces",
    title: shared ? `How the ${pool.length} dice are shared out` : "Each die at a glance",
    subtitle:
      "A dot is a face, with an area in step with its chance. The black tick is the die's mean." +
      (shared ? " Highest mean first." : ""),
    rows,
    color: shared ? PLAYERS : undefined,
    panels: [{
      ...rowFrame(labels, rowHeight),
      marginRight: 30,
      x: numberAxis("Face", {
        grid: true,
        inset: 18,
        ...high - low < 15 && { ticks: range(low, high) },
      }),
      y: dieAxis("Die", labels, order),
      r: { domain: [0, 1], range: [0, rowHeight / 2] },
      marks: [
        Plot.ruleY(order, { stroke: FAINT }),
        Plot.dot(rows, { x: "face", y: "die", r: "chance", fill: shared ? "player" : BLUE }),
        Plot.tickX(dice, { x: "mean", y: "die", stroke: INK, strokeWidth: 2, inset: 2 }),
      ],
    }],
  };
}

export function headToHeadHeatmap(pool: readonly NamedDie[], rows: DuelRow[]): Chart<DuelRow> {
  const color = chanceScale("Chance that the row's die wins");
  const labels = labelsOf(pool);
  const margin = marginFor(labels);
  const numbered = pool.length <= MAX_NUMBERED;
  const marginBottom = numbered ? Math.ceil(0.7 * margin) + 15 : margin;
  const squares = rows.map(({ a, b, win }) => ({ x: b, y: a, value: win }));
  const reading = numbered
    ? "In percent."
    : `Colours only: there is no room for numbers beyond ${MAX_NUMBERED} dice, but the CSV has them.`;
  return {
    name: "team-dice/head-to-head",
    title: "One die against another",
    subtitle: `${reading} A draw is no win, so two dice can both be under 50% against each other.`,
    rows,
    color,
    panels: [{
      width: Math.max(760, margin + (numbered ? 40 : 14) * pool.length),
      height: (numbered ? 44 : 14) * pool.length + marginBottom + 8,
      marginTop: 8,
      marginBottom,
      marginLeft: margin,
      x: { ...dieAxis("Against", labels), tickRotate: numbered ? -45 : -90 },
      y: dieAxis("Die", labels),
      marks: heatmapMarks(squares, color, numbered ? 1 : undefined),
    }],
  };
}
