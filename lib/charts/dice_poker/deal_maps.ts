/** Charts with a point for every deal. */
import * as Plot from "@observablehq/plot";
import { keepChangeRows } from "../../dice_poker/comparisons.ts";
import { dealRows, diceRerolled, handRows } from "../../dice_poker/rows.ts";
import { describeRules, HAND_SIZE, type Rules } from "../../dice_poker/rules.ts";
import { checkStrategy, type DicePokerStrategy } from "../../dice_poker/strategy.ts";
import { range } from "../../exact/integers.ts";
import { cellText } from "../../formats/table.ts";
import { groupBy } from "../../group_by.ts";
import { withCommas } from "../../input.ts";
import type { Chart, HoverGrid } from "../chart.ts";
import { gridImage, numberAxis, panelTitle } from "../marks.ts";
import { chanceScale, INK, RED } from "../theme.ts";

/** Sizes at which each of 252 hands takes a whole number of pixels in the PNG. */
const LARGE = 756;
const SMALL = 378;

/** A's payoff in every deal. Pointing at a deal shows its hands, its chance and A's best keep. */
export function winHeatmap(strategy: DicePokerStrategy): Chart {
  checkStrategy(strategy);
  const color = chanceScale(payoffLabel(strategy.rules));
  return {
    name: "dice-poker/win-probability",
    title: `Who is ahead after the first roll (${describeRules(strategy.rules)})`,
    subtitle:
      `All ${
        withCommas(strategy.hands.length ** 2)
      } deals with best play by both, hands in order of strength. ` +
      "A is the favourite in the blue and B in the red.",
    rows: dealRows(strategy, (a, b) => ({ win: strategy.at(a, b) })),
    color,
    panels: [payoffPanel(strategy, color, LARGE)],
    hover: () => hoverGrid(strategy),
  };
}

/** The heatmaps of several sets of rules, side by side. */
export function winHeatmaps(strategies: readonly DicePokerStrategy[]): Chart {
  strategies.forEach(checkStrategy);
  const color = chanceScale("A's payoff");
  const sameAxis =
    new Set(strategies.map(({ rules }) => `${rules.sides} ${rules.straight}`)).size === 1;
  return {
    name: "dice-poker/win-probability-by-rules",
    title: "How much the first roll decides, rule by rule",
    subtitle:
      "Every deal with best play by both. The paler the picture, the less the opening hands matter.",
    get rows() {
      return strategies.flatMap((strategy) => {
        const rules = describeRules(strategy.rules);
        return dealRows(strategy, (a, b) => ({ rules, payoff: strategy.at(a, b) }));
      });
    },
    color,
    columns: 2,
    panels: strategies.map((strategy, i) =>
      payoffPanel(strategy, color, SMALL, describeRules(strategy.rules), i % 2 === 0 || !sameAxis)
    ),
  };
}

/** How many dice A rerolls in each deal. */
export function rerollMap(strategy: DicePokerStrategy): Chart {
  checkStrategy(strategy);
  const color: Plot.ScaleOptions = {
    type: "ordinal",
    scheme: "viridis",
    domain: range(0, HAND_SIZE),
    label: "Dice A rerolls",
  };
  const { apply } = Plot.scale({ color });
  return {
    name: "dice-poker/reroll-map",
    title: "How many dice A rerolls in each deal",
    subtitle: "If only A's own hand mattered, every row would be one colour from end to end.",
    rows: dealRows(
      strategy,
      (a, b) => ({ keep: strategy.keep(a, b), rerolled: diceRerolled(strategy, a, b) }),
    ),
    color,
    panels: [dealPanel(strategy, LARGE, (a, b) => apply(diceRerolled(strategy, a, b)))],
    hover: () => hoverGrid(strategy),
  };
}

/** The deals in which A's best keep under each of `variants` differs from that under `base`. */
export function keepChangeMap(
  base: DicePokerStrategy,
  variants: readonly DicePokerStrategy[],
): Chart {
  [base, ...variants].forEach(checkStrategy);
  const changes = variants.map((variant) => keepChangeRows(base, variant));
  const same = "#eef1f4";
  return {
    name: "dice-poker/keep-changes",
    title: "Where A's best keep changes with the rules",
    subtitle: `Compared with ${describeRules(base.rules)}, whose order of hands both axes follow.`,
    rows: changes.flat(),
    color: { domain: ["stays the same", "changes"], range: [same, RED], label: "A's best keep" },
    columns: 2,
    panels: changes.map((rows, i) => {
      const changed = new Set(rows.map(({ a, b }) => `${a} ${b}`));
      const title = `${describeRules(variants[i]!.rules)}: ${withCommas(rows.length)} deals`;
      return dealPanel(
        base,
        SMALL,
        (a, b) => changed.has(`${a} ${b}`) ? RED : same,
        title,
        i % 2 === 0,
      );
    }),
  };
}

function payoffLabel({ ties }: Rules): string {
  return ties === "later" ? "A's chance to win" : "A's payoff";
}

function payoffPanel(
  strategy: DicePokerStrategy,
  color: Plot.ScaleOptions,
  size: number,
  title?: string,
  yAxis?: boolean,
): Plot.PlotOptions {
  const { apply } = Plot.scale({ color });
  return dealPanel(strategy, size, (a, b) => apply(strategy.at(a, b).toNumber()), title, yAxis);
}

function dealPanel(
  { hands, rules }: DicePokerStrategy,
  size: number,
  colorOf: (a: number[], b: number[]) => string,
  title?: string,
  yAxis: boolean = true,
): Plot.PlotOptions {
  let end = 0;
  const bands = [...groupBy(handRows(rules), (row) => row.category)].map((
    [category, { length }],
  ) => (
    { category, start: end, middle: end + length / 2, end: end += length }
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
      gridImage(hands.length, size, (row, column) => colorOf(hands[row]!, hands[column]!)),
      Plot.ruleX(edges, line),
      Plot.ruleY(edges, line),
      Plot.frame(line),
      title ? panelTitle(title) : null,
    ],
  };
}

function hoverGrid(strategy: DicePokerStrategy): HoverGrid {
  const hands = handRows(strategy.rules).map(({ hand, category }) =>
    `${cellText(hand)} (${category})`
  );
  const line = (textOf: (a: number[], b: number[]) => string): HoverGrid["lines"][number] => {
    const places = new Map<string, number>();
    const cells = dealRows(strategy, (a, b) => ({ text: textOf(a, b) }))
      .map(({ text }) => places.get(text) ?? places.set(text, places.size).size - 1);
    return { texts: [...places.keys()], cells };
  };
  return {
    rows: hands.map((hand) => `A has ${hand}`),
    columns: hands.map((hand) => `B has ${hand}`),
    lines: [
      line((a, b) => `${payoffLabel(strategy.rules)}: ${cellText(strategy.at(a, b), true)}`),
      line((a, b) => `A's best keep: ${cellText(strategy.keep(a, b))}`),
    ],
  };
}
