/** Charts with a point for every deal. */
import * as Plot from "@observablehq/plot";
import type { KeepChangeRow } from "../../dice_poker/comparisons.ts";
import type { DealGrid, HandRow } from "../../dice_poker/rows.ts";
import {
  describeRules,
  HAND_SIZE,
  payoffName,
  ruleChanges,
  type Rules,
} from "../../dice_poker/rules.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { groupBy } from "../../group_by.ts";
import { withCommas } from "../../input.ts";
import { cellText } from "../../tables/cells.ts";
import { variantName, variantTitle } from "../../tables/names.ts";
import type { Chart, HoverGrid } from "../chart.ts";
import { numberAxis, panelTitle } from "../marks.ts";
import { chanceScale, INK, RED } from "../theme.ts";

/** Sizes at which each of 252 hands takes a whole number of pixels in the PNG. */
const LARGE = 756;
const SMALL = 378;

type Payoff = { payoff: Fraction };
export type Play = Payoff & { keep: number[] };

export function winHeatmap(grid: DealGrid<Play>): Chart {
  const { rules, hands, deals } = grid;
  return {
    name: variantName("dice-poker/win-probability", ruleChanges(rules)),
    title: `Who is ahead after the first roll (${describeRules(rules)})`,
    subtitle: `All ${withCommas(deals.length)} deals with best play by both, hands in order of ` +
      "strength. A is the favourite in the blue and B in the red.",
    rows: deals.map(({ a, b, payoff }) => ({ a, b, ...payoffColumns(rules, payoff) })),
    color: chanceScale(`A's ${payoffName(rules)}`),
    panels: [dealPanel(hands, deals.map(({ payoff }) => payoff.toNumber()), { size: LARGE })],
    hover: () => hoverGrid(grid),
  };
}

/** `win` is A's payoff. Where a tie is worth something, `payoff` gives it its proper name too. */
export function payoffColumns(rules: Rules, payoff: Fraction): Record<string, Fraction> {
  return rules.ties === "later" ? { win: payoff } : { win: payoff, payoff };
}

/** `changes` is what sets this list of rules apart from the usual one. */
export function winHeatmaps(grids: readonly DealGrid<Payoff>[], changes: string[]): Chart {
  const sameAxis = new Set(grids.map(({ rules }) => `${rules.sides} ${rules.straight}`)).size === 1;
  return {
    name: variantName("dice-poker/win-probability-by-rules", changes),
    title: "How much the first roll decides, rule by rule",
    subtitle:
      "Every deal with best play by both. The paler the picture, the less the opening hands matter.",
    get rows() {
      return grids.flatMap((grid) => {
        const rules = describeRules(grid.rules);
        return grid.deals.map(({ a, b, payoff }) => ({ a, b, rules, payoff }));
      });
    },
    color: chanceScale("A's payoff"),
    columns: 2,
    panels: grids.map(({ rules, hands, deals }, i) =>
      dealPanel(hands, deals.map(({ payoff }) => payoff.toNumber()), {
        size: SMALL,
        title: describeRules(rules),
        yAxis: i % 2 === 0 || !sameAxis,
      })
    ),
  };
}

export function rerollMap(grid: DealGrid<Play>): Chart {
  const changes = ruleChanges(grid.rules);
  const rows = grid.deals.map(({ a, b, keep }) => ({
    a,
    b,
    keep,
    rerolled: HAND_SIZE - keep.length,
  }));
  return {
    name: variantName("dice-poker/reroll-map", changes),
    title: variantTitle("How many dice A rerolls in each deal", changes),
    subtitle: "If only A's own hand mattered, every row would be one colour from end to end.",
    rows,
    color: {
      type: "ordinal",
      scheme: "viridis",
      domain: range(0, HAND_SIZE),
      label: "Dice A rerolls",
    },
    panels: [dealPanel(grid.hands, rows.map(({ rerolled }) => rerolled), { size: LARGE })],
    hover: () => hoverGrid(grid),
  };
}

/** A panel for each variant, marking the deals of `base` that its rows list. */
export function keepChangeMap(
  base: DealGrid<object>,
  variants: readonly { rules: Rules; rows: KeepChangeRow[] }[],
  changes: string[],
): Chart {
  return {
    name: variantName("dice-poker/keep-changes", changes),
    title: "Where A's best keep changes with the rules",
    subtitle: `Compared with ${describeRules(base.rules)}, whose order of hands both axes follow.`,
    rows: variants.flatMap(({ rows }) => rows),
    color: {
      domain: ["stays the same", "changes"],
      range: ["#eef1f4", RED],
      label: "A's best keep",
    },
    columns: 2,
    panels: variants.map(({ rules, rows }, i) => {
      const changed = new Set(rows.map(({ a, b }) => `${a} ${b}`));
      const values = base.deals.map(({ a, b }) =>
        changed.has(`${a} ${b}`) ? "changes" : "stays the same"
      );
      const title = `${describeRules(rules)}: ${withCommas(rows.length)} deals`;
      return dealPanel(base.hands, values, { size: SMALL, title, yAxis: i % 2 === 0 });
    }),
  };
}

/** `values` has an entry for each deal, A's hand changing slowest. */
function dealPanel(
  hands: readonly HandRow[],
  values: (number | string)[],
  { size, title, yAxis = true }: { size: number; title?: string; yAxis?: boolean },
): Plot.PlotOptions {
  const bands = [...groupBy(hands.keys(), (i) => hands[i]!.category)].map(([category, places]) => (
    { category, start: places[0]!, middle: places[0]! + places.length / 2 }
  ));
  const axis = (label: string): Plot.ScaleOptions =>
    numberAxis(label, {
      domain: [0, hands.length],
      ticks: bands.map(({ middle }) => middle),
      tickFormat: (_, i) => bands[i]!.category,
      tickSize: 3,
    });
  const margins = {
    marginLeft: yAxis ? 116 : 30,
    marginRight: 6,
    marginTop: title ? 30 : 8,
    marginBottom: 92,
  };
  const edges = bands.slice(1).map(({ start }) => start);
  const line = { stroke: INK, strokeOpacity: 0.55, strokeWidth: 0.5 };
  return {
    ...margins,
    width: margins.marginLeft + size + margins.marginRight,
    height: margins.marginTop + size + margins.marginBottom,
    x: { ...axis("B's opening hand"), tickRotate: -40 },
    y: { ...axis("A's opening hand"), axis: yAxis ? "left" : null },
    marks: [
      Plot.raster(values, {
        width: hands.length,
        height: hands.length,
        imageRendering: "pixelated",
      }),
      Plot.ruleX(edges, line),
      Plot.ruleY(edges, line),
      Plot.frame(line),
      title ? panelTitle(title) : null,
    ],
  };
}

function hoverGrid({ rules, hands, deals }: DealGrid<Play>): HoverGrid {
  const names = hands.map(({ hand, category }) => `${cellText(hand)} (${category})`);
  const line = (textOf: (deal: Play) => string): HoverGrid["lines"][number] => {
    const places = new Map<string, number>();
    const cells = deals.map(textOf)
      .map((text) => places.get(text) ?? places.set(text, places.size).size - 1);
    return { texts: [...places.keys()], cells };
  };
  return {
    rows: names.map((hand) => `A has ${hand}`),
    columns: names.map((hand) => `B has ${hand}`),
    lines: [
      line(({ payoff }) => `A's ${payoffName(rules)}: ${cellText(payoff, true)}`),
      line(({ keep }) => `A's best keep: ${cellText(keep)}`),
    ],
  };
}
