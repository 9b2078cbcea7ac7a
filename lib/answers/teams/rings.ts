/** Dice that beat each other in a circle. */
import * as Plot from "@observablehq/plot";
import { facesText, type NamedDie } from "../../dice/listing.ts";
import type { Chart } from "../charts/chart.ts";
import { shortName } from "../charts/labels.ts";
import { panelTitle } from "../charts/marks.ts";
import { BLUE, FAINT, MUTED, PAPER, RED } from "../charts/theme.ts";
import type { DuelRow } from "./comparison.ts";

export type RingRow = { set: string; copies: number } & DuelRow;

/** A set of dice, and each against the next. */
export interface SolvedRing {
  title: string;
  pool: readonly NamedDie[];
  duels: RingRow[];
}

export function cycleChart(rings: readonly SolvedRing[]): Chart<RingRow> {
  const rows = rings.flatMap(({ duels }) => duels);
  const several = rows.some(({ copies }) => copies > 1);
  const goesRound = ({ duels }: SolvedRing): boolean =>
    [1, -1].some((way) => duels.every(({ win, loss }) => win.compare(loss) === way));
  const title = several
    ? "What rolling more of each die does to the circle"
    : "Dice that beat each other in a circle";
  return {
    name: several ? "team-dice/cycles-with-copies" : "team-dice/cycles",
    title: rings.every(goesRound) ? title : "Each die against its neighbours",
    subtitle:
      "An arrow points from the favourite to the underdog, with the favourite's chance to win.",
    rows,
    color: { domain: ["clockwise", "anticlockwise"], range: [BLUE, RED], label: "The arrow runs" },
    columns: 2,
    panels: rings.map(ringPanel),
  };
}

function ringPanel({ title, pool, duels }: SolvedRing): Plot.PlotOptions {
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
  const nodes = pool.map((die, i) => {
    const { name } = die;
    const [x, y] = point(i + 1);
    return {
      x,
      y,
      number: `#${i + 1}`,
      name: name === `#${i + 1}` ? "" : shortName(name, 9),
      faces: shortName(facesText(die), 11),
    };
  });
  const { copies } = duels[0]!;
  const unsaid = copies > 1 && !/ of each/.test(title);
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
      Plot.text(nodes, { x: "x", y: "y", text: "number", dy: -20, fill: MUTED, fontSize: 11 }),
      Plot.text(nodes, { x: "x", y: "y", text: "name", dy: -4, fontWeight: "bold", fontSize: 13 }),
      Plot.text(nodes, { x: "x", y: "y", text: "faces", dy: 12, fill: MUTED, fontSize: 11 }),
      panelTitle(shortName(title, 38) + (unsaid ? ` (${copies} of each)` : ""), -26),
    ],
  };
}
