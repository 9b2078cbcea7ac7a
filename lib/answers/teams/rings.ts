/** Dice that beat each other in a circle. */
import * as Plot from "@observablehq/plot";
import { checkInteger, checkKeys } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { facesText, type NamedDie } from "../../dice/listing.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import { packed, type PackedDie } from "../../engines/teams/pool.ts";
import { countTeam, teamChances } from "../../engines/teams/team.ts";
import { range } from "../../exact/integers.ts";
import { sentences } from "../answer.ts";
import { checkList } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { shortName } from "../charts/labels.ts";
import { panelTitle } from "../charts/marks.ts";
import { BLUE, FAINT, MUTED, PAPER, RED } from "../charts/theme.ts";
import { variantTitle } from "../names.ts";
import { mostCutNote, readingNote } from "../rolls/notes.ts";
import { DUEL_COLUMNS, type DuelRow, namedMatchup } from "./comparison.ts";
import { WORDS } from "./words.ts";

const MAX_RING = 8;

/** A set of dice to draw as a ring, each rolled `copies` times (default 1) and added up. */
export interface Ring {
  title: string;
  dice: readonly DieInput[];
  copies?: number;
}

type RingRow = { set: string; copies: number } & DuelRow;

/** A set of dice, and each against the next. */
interface SolvedRing {
  title: string;
  pool: readonly NamedDie[];
  duels: RingRow[];
}

function solveRing(ring: Ring): SolvedRing {
  if (typeof ring?.title !== "string") {
    throw new InputError(`a ring has a title and dice, found ${describe(ring)} with no title`);
  }
  // The summary of a dice file may come along with its dice.
  checkKeys("a ring", ring, ["title", "dice", "copies", "summary"]);
  const { title, dice, copies = 1 } = ring;
  const pool = readDice(dice);
  checkInteger("the number of dice in a ring", pool.length, 3, MAX_RING);
  checkInteger("copies", copies, 1, 10);
  const teams = pool.map((die) => Array<PackedDie>(copies).fill(packed(Weighted.from(die))));
  const duels = teams.map((mine, i) => {
    const next = (i + 1) % pool.length;
    const chances = teamChances(countTeam([...mine, ...teams[next]!], range(1, copies)));
    const cut = cutKey([i, next].map((place) => ({ cut: pool[place]!.cut, count: copies })));
    const matchup = { a: i + 1, b: next + 1, ...chances, ...cut };
    return { set: title, copies, ...namedMatchup(pool, matchup) };
  });
  return { title, pool, duels };
}

/** Rings of dice, with an arrow from the winner to the loser of each two neighbours. */
export function cycleChart(sets: readonly Ring[]): Chart<RingRow> {
  const rings = checkList("the rings", sets).map(solveRing);
  const rows = rings.flatMap(({ duels }) => duels);
  const several = rows.some(({ copies }) => copies > 1);
  const goesRound = ({ duels }: SolvedRing): boolean =>
    [1, -1].some((way) => duels.every(({ win, loss }) => win.compare(loss) === way));
  const title = several
    ? "What rolling more of each die does to the circle"
    : "Dice that beat each other in a circle";
  const domain = ["clockwise", "anticlockwise"];
  return {
    name: several ? "team-dice/cycles-with-copies" : "team-dice/cycles",
    about: WORDS.aboutDuels(),
    title: rings.every(goesRound) ? title : "Each die against its neighbours",
    subtitle: sentences(
      "An arrow points from the favourite to the underdog, with the favourite's chance to win.",
      readingNote(rings.flatMap(({ pool }) => pool)),
      mostCutNote(rows),
    ),
    rows,
    ...DUEL_COLUMNS,
    color: { domain, range: [BLUE, RED], label: "The arrow runs" },
    columns: 2,
    panels: rings.map(ringPanel),
  };
}

function ringPanel({ title, pool, duels }: SolvedRing): Plot.PlotOptions {
  const point = (place: number): [number, number] => {
    const angle = 2 * Math.PI * (place - 1) / pool.length;
    return [Math.sin(angle), Math.cos(angle)];
  };
  const arrows = duels.filter(({ win, loss }) => win.compare(loss) !== 0).map((duel) => {
    const forward = duel.win.compare(duel.loss) > 0;
    const [x1, y1] = point(forward ? duel.a : duel.b);
    const [x2, y2] = point(forward ? duel.b : duel.a);
    const chance = forward ? duel.win : duel.loss;
    const text = chance.denominator < 1000n ? `${chance}` : chance.toPercent(1);
    const way = forward ? "clockwise" : "anticlockwise";
    return { x1, y1, x2, y2, x: (x1 + x2) / 2, y: (y1 + y2) / 2, text, way };
  });
  const nodes = pool.map((die, i) => {
    const [x, y] = point(i + 1);
    const number = `#${i + 1}`;
    const name = die.name === number ? "" : shortName(die.name, 9);
    return { x, y, number, name, faces: shortName(facesText(die), 11) };
  });
  const ends = { x1: "x1", y1: "y1", x2: "x2", y2: "y2" };
  const { copies } = duels[0]!;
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
      Plot.arrow(arrows, { ...ends, stroke: "way", strokeWidth: 2.5, inset: 42 }),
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
      panelTitle(variantTitle(shortName(title, 38), copies > 1 ? [`${copies} of each`] : []), -26),
    ],
  };
}
