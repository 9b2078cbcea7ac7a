/** Charts and tables of single dice. */
import * as Plot from "@observablehq/plot";
import { range } from "../../exact/integers.ts";
import type { Table } from "../../formats/table.ts";
import { checkInteger } from "../../input.ts";
import { type DieInput, type NamedDie, readDice } from "../../team_dice/pool.ts";
import { type DuelRow, duelRow, type FaceRow, faceRows, meanOf } from "../../team_dice/rows.ts";
import { checkTeam } from "../../team_dice/team.ts";
import type { Chart } from "../chart.ts";
import { bandAxis, heatmapMarks, numberAxis, panelTitle } from "../marks.ts";
import {
  BLUE,
  chanceScale,
  FAINT,
  INK,
  marginFor,
  MUTED,
  PAPER,
  PLAYERS,
  RED,
  shortName,
} from "../theme.ts";

/** Beyond this many dice, a heatmap has no room for numbers. */
const MAX_NUMBERED = 16;
const MAX_CYCLE = 8;

/** Axes are keyed by number, since two dice may share a name. */
function nameAxis(
  label: string,
  pool: readonly NamedDie[],
  order: number[] = range(1, pool.length),
): Plot.ScaleOptions {
  return bandAxis(label, order, { tickFormat: (number) => shortName(pool[number - 1]!.name) });
}

function nameMargin(pool: readonly NamedDie[]): number {
  return marginFor(pool.map(({ name }) => shortName(name)));
}

/** The dice as a list. */
export function diceTable(dice: readonly DieInput[]): Table {
  const pool = readDice(dice);
  const rows = pool.map(({ name, faces }, i) => ({
    die: i + 1,
    name,
    faces,
    mean: Number(meanOf(pool, [i + 1]).toFixed(2)),
  }));
  return { name: "team-dice/dice", title: "The dice", rows, shown: 20 };
}

/**
 * Each die's faces and mean. Given A's `team`, the dice are sorted by mean and coloured by team.
 */
export function facesChart(dice: readonly DieInput[], team?: readonly number[]): Chart {
  const pool = readDice(dice);
  const mine = team && checkTeam(team, pool.length);
  const faces = faceRows(pool);
  const means = pool.map((_, i) => ({ die: i + 1, mean: meanOf(pool, [i + 1]).toNumber() }));
  const player = ({ die }: FaceRow): string => mine!.includes(die) ? "A" : "B";
  const rowHeight = pool.length > MAX_NUMBERED ? 17 : 34;
  const order = (mine ? means.toSorted((x, y) => y.mean - x.mean) : means).map(({ die }) => die);
  return {
    name: mine ? "team-dice/team-faces" : "team-dice/faces",
    title: mine ? `How the ${pool.length} dice are shared out` : "Each die at a glance",
    subtitle:
      "A dot is a face, with an area in step with its chance. The black tick is the die's mean." +
      (mine ? " Highest mean first." : ""),
    rows: mine ? faces.map((row) => ({ ...row, player: player(row) })) : faces,
    color: mine && PLAYERS,
    panels: [{
      height: rowHeight * pool.length + 55,
      marginTop: 10,
      marginBottom: 45,
      marginLeft: nameMargin(pool),
      marginRight: 30,
      x: numberAxis("Face", { grid: true, inset: 18 }),
      y: nameAxis("Die", pool, order),
      r: { domain: [0, 1], range: [0, rowHeight / 2] },
      marks: [
        Plot.ruleY(order, { stroke: FAINT }),
        Plot.dot(faces, {
          x: "face",
          y: "die",
          r: ({ chance }) => chance.toNumber(),
          fill: mine ? player : BLUE,
        }),
        Plot.tickX(means, { x: "mean", y: "die", stroke: INK, strokeWidth: 2, inset: 2 }),
      ],
    }],
  };
}

/** Each die against each other. */
export function headToHeadHeatmap(dice: readonly DieInput[]): Chart<DuelRow> {
  const pool = readDice(dice);
  const numbers = range(1, pool.length);
  const color = chanceScale("Chance that the row's die wins");
  const rows = numbers.flatMap((a) =>
    numbers.filter((b) => b !== a).map((b) => duelRow(pool, a, b, 1))
  );
  const margin = nameMargin(pool);
  const numbered = pool.length <= MAX_NUMBERED;
  const marginBottom = numbered ? Math.ceil(0.7 * margin) + 15 : margin;
  return {
    name: "team-dice/head-to-head",
    title: "One die against another",
    subtitle: "In percent. A draw is no win, so two dice can both be under 50 against each other.",
    rows,
    color,
    panels: [{
      width: Math.max(760, margin + 14 * pool.length),
      height: (numbered ? 44 : 14) * pool.length + marginBottom + 8,
      marginTop: 8,
      marginBottom,
      marginLeft: margin,
      x: { ...nameAxis("Against", pool), tickRotate: numbered ? -45 : -90 },
      y: nameAxis("Die", pool),
      marks: heatmapMarks(
        rows.map(({ a, b, win }) => ({ x: b, y: a, value: win })),
        color,
        numbered ? 1 : undefined,
      ),
    }],
  };
}

/** A set of dice to draw as a ring, each rolled `copies` times (default 1) and added up. */
export interface Ring {
  title: string;
  dice: readonly DieInput[];
  copies?: number;
}

/** Rings of dice, with an arrow from the winner to the loser of each two neighbours. */
export function cycleChart(
  rings: readonly Ring[],
): Chart<{ set: string; copies: number } & DuelRow> {
  const duels = rings.map(({ title, dice, copies = 1 }) => {
    const pool = readDice(dice);
    checkInteger("the number of dice in a ring", pool.length, 3, MAX_CYCLE);
    checkInteger("copies", copies, 1, 10);
    return pool.map((_, i) => ({
      set: title,
      copies,
      ...duelRow(pool, i + 1, (i + 1) % pool.length + 1, copies),
    }));
  });
  const several = rings.some(({ copies = 1 }) => copies > 1);
  return {
    name: several ? "team-dice/cycles-with-copies" : "team-dice/cycles",
    title: several
      ? "What rolling more of each die does to the circle"
      : "Dice that beat each other in a circle",
    subtitle:
      "An arrow points from the favourite to the underdog, with the favourite's chance to win.",
    rows: duels.flat(),
    color: {
      domain: ["clockwise", "anticlockwise"],
      range: [BLUE, RED],
      label: "The arrow runs",
    },
    columns: 2,
    panels: duels.map((ring, i) => ringPanel(rings[i]!.title, readDice(rings[i]!.dice), ring)),
  };
}

function ringPanel(
  title: string,
  pool: readonly NamedDie[],
  duels: readonly DuelRow[],
): Plot.PlotOptions {
  const point = (place: number): [number, number] => {
    const angle = 2 * Math.PI * (place - 1) / pool.length;
    return [Math.sin(angle), Math.cos(angle)];
  };
  const arrows = duels.filter(({ win, loss }) => win.compare(loss) !== 0).map(
    ({ a, b, win, loss }) => {
      const forward = win.compare(loss) > 0;
      const [x1, y1] = point(forward ? a : b);
      const [x2, y2] = point(forward ? b : a);
      const chance = forward ? win : loss;
      const text = chance.denominator < 1000n ? `${chance}` : chance.toPercent(1);
      return {
        x1,
        y1,
        x2,
        y2,
        x: (x1 + x2) / 2,
        y: (y1 + y2) / 2,
        text,
        way: forward ? "clockwise" : "anticlockwise",
      };
    },
  );
  const nodes = pool.map(({ name, faces }, i) => {
    const [x, y] = point(i + 1);
    return { x, y, name: shortName(name, 12), faces: shortName(faces.join(" "), 14) };
  });
  const outward = (value: number, by: number): number =>
    value * (1 + by / Math.cos(Math.PI / pool.length));
  return {
    width: 430,
    height: 370,
    margin: 0,
    marginTop: 40,
    x: { domain: [-1.6, 1.6], axis: null },
    y: { domain: [-1.2, 1.25], axis: null },
    marks: [
      Plot.arrow(arrows, {
        x1: "x1",
        y1: "y1",
        x2: "x2",
        y2: "y2",
        stroke: "way",
        strokeWidth: 2.5,
        inset: 42,
      }),
      Plot.text(arrows, {
        x: ({ x }) => outward(x, 0.2),
        y: ({ y }) => outward(y, 0.16),
        text: "text",
        fontSize: 13,
      }),
      Plot.dot(nodes, { x: "x", y: "y", r: 37, fill: PAPER, stroke: FAINT }),
      Plot.text(nodes, { x: "x", y: "y", text: "name", dy: -8, fontWeight: "bold", fontSize: 13 }),
      Plot.text(nodes, { x: "x", y: "y", text: "faces", dy: 8, fill: MUTED, fontSize: 11 }),
      panelTitle(shortName(title, 50), -26),
    ],
  };
}
