/** Charts that compare rules and seatings. */
import * as Plot from "@observablehq/plot";
import {
  type FairnessRow,
  fairnessRows,
  seatingRows,
  type SkillRow,
  skillRows,
} from "../../dice_poker/comparisons.ts";
import type { DicePokerHand } from "../../dice_poker/hand.ts";
import { type DicePokerRules, TIE_RULES } from "../../dice_poker/rules.ts";
import { range } from "../../exact/integers.ts";
import { checkInteger } from "../../input.ts";
import { progressOf, type ProgressOptions } from "../../progress.ts";
import type { Chart } from "../chart.ts";
import { bandAxis, panelTitle, percentAxis, sharePanel } from "../marks.ts";
import { BLUE, GREEN, INK, marginFor, PLAYERS, RED, YELLOW } from "../theme.ts";

const TIES: Plot.ScaleOptions = {
  domain: TIE_RULES,
  range: [RED, GREEN, BLUE],
  label: "A tie goes to",
  tickFormat: (_, i) => ["B (later)", "both (split)", "A (first)"][i]!,
};

/** A's payoff before the first roll, by rerolls and tie rule, for dice of 4, 6 and 8 sides. */
export function fairnessByRerolls(options: ProgressOptions = {}): Chart<FairnessRow> {
  const sizes = [4, 6, 8];
  const rows = fairnessRows(sizes, range(0, 3), progressOf(options));
  return {
    name: "dice-poker/fairness-by-rerolls",
    title: "The first player's payoff, by rerolls and tie rule",
    subtitle: "Before the first roll, with best play. The dashed line is a fair game.",
    rows,
    color: TIES,
    panels: sizes.map((size, i) => {
      const panel = fairnessPanel(
        rows,
        rows.filter(({ sides }) => sides === size),
        "rerolls",
        "Rerolls each",
      );
      return {
        ...panel,
        ...(i > 0 && { marginLeft: 10, y: { ...panel.y, axis: null } }),
        width: i > 0 ? 264 : 328,
        marks: [panel.marks, panelTitle(`${size} sides`)],
      };
    }),
  };
}

/** The same with one reroll, for dice of 4 to 10 sides. */
export function fairnessBySides(options: ProgressOptions = {}): Chart<FairnessRow> {
  const rows = fairnessRows(range(4, 10), [1], progressOf(options));
  return {
    name: "dice-poker/fairness-by-sides",
    title: "The first player's payoff, by the size of the dice",
    subtitle:
      "One reroll each, before the first roll, with best play. The dashed line is a fair game.",
    rows,
    color: TIES,
    panels: [fairnessPanel(rows, rows, "sides", "Sides on each die")],
  };
}

function fairnessPanel(
  all: FairnessRow[],
  rows: FairnessRow[],
  x: "sides" | "rerolls",
  label: string,
): Plot.PlotOptions {
  const y = ({ payoff }: FairnessRow): number => payoff.toNumber();
  return {
    height: 380,
    marginTop: 30,
    marginBottom: 45,
    marginLeft: 74,
    marginRight: 10,
    x: { type: "point", label, padding: 0.3 },
    y: percentAxis("A's payoff", {
      domain: [Math.min(...all.map(y)), Math.max(0.502, ...all.map(y))],
      nice: true,
      ticks: 6,
    }),
    marks: [
      Plot.gridY({ ticks: 6 }),
      Plot.ruleY([0.5], { stroke: INK, strokeDasharray: "4 3" }),
      Plot.line(rows, { x, y, stroke: "ties", strokeWidth: 2 }),
      Plot.dot(rows, { x, y, fill: "ties", r: 4 }),
    ],
  };
}

/** One rule changed at a time. */
const VARIANTS: DicePokerRules[] = [
  {},
  { rerolls: 2 },
  { rerolls: 3 },
  { sides: 4 },
  { sides: 8 },
  { ties: "split" },
  { ties: "first" },
  { straight: "above-full-house" },
  { straight: "none" },
  { kickers: false },
];

/** What the rule of thumb gives away as each rule changes: the reward for skill. */
export function skillChart(
  options: ProgressOptions = {},
): Chart<SkillRow> {
  const rows = skillRows(VARIANTS, progressOf(options));
  const names = rows.map(({ rules }) => rules);
  const place = { fy: "rules", y: "player", x: ({ cost }: SkillRow) => cost.toNumber() };
  return {
    name: "dice-poker/skill",
    title: "What thinking is worth, rule by rule",
    subtitle:
      "The payoff lost by keeping every matched die, and straights, against an opponent who plays best.",
    rows,
    color: PLAYERS,
    panels: [{
      height: 21 * rows.length + 55,
      marginTop: 10,
      marginBottom: 45,
      marginLeft: marginFor(names),
      marginRight: 50,
      fy: { domain: [...new Set(names)], label: "Rules", axis: "left", padding: 0.2 },
      y: bandAxis(null, ["A", "B"], { axis: null }),
      x: percentAxis("Payoff lost"),
      marks: [
        Plot.barX(rows, { ...place, fill: "player" }),
        Plot.text(rows, {
          ...place,
          text: ({ cost }) => cost.toPercent(1),
          textAnchor: "start",
          dx: 5,
        }),
      ],
    }],
  };
}

/** Each hand's chance in every order of play, for up to four hands. */
export function seatingChart(hands: readonly DicePokerHand[], rules: DicePokerRules = {}): Chart {
  checkInteger("the number of hands in a seating chart", hands?.length, 2, 4);
  const rows = seatingRows(hands, rules);
  const domain = [...new Set(rows.map(({ hand }) => hand))];
  const color = {
    domain,
    range: [BLUE, YELLOW, GREEN, RED].slice(0, domain.length),
    label: "Opening hand",
  };
  const shares = rows.map(({ seating, hand, win }) => ({ bar: seating, part: hand, value: win }));
  return {
    name: "dice-poker/seating",
    title: "The same hands in every order of play",
    subtitle: "Each hand's chance to win, in percent. A bar runs from the first seat to the last.",
    rows,
    color,
    panels: [sharePanel(shares, color, { x: "Chance to win", y: "Order of play" })],
  };
}
