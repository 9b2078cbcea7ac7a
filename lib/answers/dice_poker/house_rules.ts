/** Charts that compare rules and seatings. */
import * as Plot from "@observablehq/plot";
import { groupBy } from "../../common/lists.ts";
import { TIE_RULES } from "../../engines/reroll/game.ts";
import type { HouseRules } from "../../games/dice_poker/rules.ts";
import type { Chart } from "../charts/chart.ts";
import {
  bandAxis,
  MARGINS,
  panelTitle,
  percentAxis,
  rowFrame,
  sharePanel,
} from "../charts/marks.ts";
import { BLUE, GREEN, INK, PLAYERS, RED, YELLOW } from "../charts/theme.ts";
import { variantName, variantTitle } from "../names.ts";
import { subjectOf } from "../reroll/subject.ts";
import type { FairnessRow, SeatingRow, SkillRow } from "./comparisons.ts";
import { ruleChanges } from "./rules.ts";

const TIES: Plot.ScaleOptions = {
  domain: TIE_RULES,
  range: [RED, GREEN, BLUE],
  label: "A tie goes to",
  tickFormat: (_, i) => ["B (later)", "both (split)", "A (first)"][i]!,
};

const FAIR_LINE = "Before the first roll, with best play. The dashed line is a fair game.";

/** A panel for each size of dice. `changes` are the rules that all the rows share. */
export function fairnessByRerolls(rows: FairnessRow[], changes: string[]): Chart<FairnessRow> {
  const bySize = [...groupBy(rows, ({ sides }) => sides)];
  return {
    name: variantName("dice-poker/fairness-by-rerolls", changes),
    title: variantTitle("The first player's payoff, by rerolls and tie rule", changes),
    subtitle: FAIR_LINE,
    rows,
    color: TIES,
    panels: bySize.map(([sides, own], i) => {
      const panel = fairnessPanel(rows, own, "rerolls", "Rerolls each");
      return {
        ...panel,
        ...(i > 0 && { marginLeft: 10, y: { ...panel.y, axis: null } }),
        width: 792 / bySize.length + (i > 0 ? 0 : 64),
        marks: [panel.marks, panelTitle(`${sides} sides`)],
      };
    }),
  };
}

export function fairnessBySides(rows: FairnessRow[], changes: string[]): Chart<FairnessRow> {
  return {
    name: variantName("dice-poker/fairness-by-sides", changes),
    title: variantTitle("The first player's payoff, by the size of the dice", changes),
    subtitle: `${rows[0]!.rerolls === 1 ? "One reroll each. " : ""}${FAIR_LINE}`,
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
    ...MARGINS,
    marginTop: 30,
    marginLeft: 74,
    marginRight: 10,
    x: { type: "point", label, padding: 0.3 },
    y: percentAxis("A's payoff", {
      domain: [Math.min(0.498, ...all.map(y)), Math.max(0.502, ...all.map(y))],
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

export function skillChart(rows: SkillRow[], base: HouseRules): Chart<SkillRow> {
  const names = rows.map(({ rules }) => rules);
  const place = { fy: "rules", y: "player", x: ({ cost }: SkillRow) => cost.toNumber() };
  return {
    name: variantName("dice-poker/skill", ruleChanges(base)),
    title: variantTitle("What thinking is worth, rule by rule", ruleChanges(base)),
    subtitle:
      "The payoff lost by keeping every matched die, and straights, against an opponent who plays best.",
    rows,
    color: PLAYERS,
    panels: [{
      ...rowFrame(names, 21),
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

export function seatingChart(rows: SeatingRow[], rules: HouseRules): Chart {
  const { payoff } = subjectOf({ rules });
  const domain = [...new Set(rows.map(({ hand }) => hand))];
  const color = {
    domain,
    range: [BLUE, YELLOW, GREEN, RED].slice(0, domain.length),
    label: "Opening hand",
  };
  const shares = rows.map(({ seating, hand, win }) => ({ bar: seating, part: hand, value: win }));
  const hands = rows.filter(({ seating }) => seating === rows[0]!.seating).map(({ hand }) => hand);
  return {
    name: variantName("dice-poker/seating", [...hands.toSorted(), ...ruleChanges(rules)]),
    title: variantTitle(`${hands.join(", ")} in every order of play`, ruleChanges(rules)),
    subtitle: `Each hand's ${payoff}, in percent. A bar runs from the first seat to the last.`,
    rows,
    color,
    panels: [
      sharePanel(shares, color, { x: `Each hand's ${payoff}`, y: "Order of play" }),
    ],
  };
}
