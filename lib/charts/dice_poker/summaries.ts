/** Charts that sum up a whole game or one deal. */
import * as Plot from "@observablehq/plot";
import { dealChanges, describeDeal, diceText, keepRows } from "../../dice_poker/advice.ts";
import type { DicePokerOdds } from "../../dice_poker/odds.ts";
import type { MatchupRow } from "../../dice_poker/rows.ts";
import { payoffName, ruleChanges, type Rules } from "../../dice_poker/rules.ts";
import type { DicePokerRerollRow } from "../../dice_poker/strategy.ts";
import { percent } from "../../tables/cells.ts";
import { variantName, variantTitle } from "../../tables/names.ts";
import type { Chart } from "../chart.ts";
import { marginFor } from "../labels.ts";
import { bandAxis, barPanel, heatmapMarks, MARGINS, panelTitle, percentAxis } from "../marks.ts";
import { BEST, chanceScale, PLAYERS, QUARTERS, tickPercent } from "../theme.ts";
import { payoffColumns } from "./deal_maps.ts";

export function keepsChart(odds: DicePokerOdds): Chart {
  const rows = keepRows(odds);
  const bars = rows.map(({ keep, value, best }) => ({
    label: diceText(keep, odds),
    value: value.toNumber(),
    kind: best ? "best" : "worse",
    text: percent(value),
  }));
  const x = percentAxis(`Payoff to ${odds.player}`, { domain: [0, bars[0]!.value || 1] });
  const base = odds.player === "A" ? "dice-poker/keeps" : "dice-poker/replies";
  return {
    name: variantName(base, dealChanges(odds)),
    title: `Every way for ${odds.player} to play ${describeDeal(odds)}`,
    subtitle: "The value of each keep in this deal, with best play by everyone afterwards.",
    rows,
    exact: ["value"],
    color: { ...BEST, label: "Keep" },
    panels: [barPanel(bars, { x, y: "Dice kept" })],
  };
}

export function categoryHeatmap(rows: MatchupRow[], rules: Rules, changes: string[]): Chart {
  const color = chanceScale(`A's ${payoffName(rules)}`);
  const categories = rows.map(({ a }) => a);
  return {
    name: variantName("dice-poker/category-matchups", changes),
    title: variantTitle(`A's ${payoffName(rules)} by the category of each opening hand`, changes),
    subtitle: "In percent, averaged over the deals in each square by how likely they are.",
    rows: rows.map(({ a, b, win }) => ({ a, b, ...payoffColumns(rules, win) })),
    color,
    panels: [{
      height: 460,
      ...MARGINS,
      marginLeft: marginFor(categories),
      x: bandAxis("B's opening hand", categories),
      y: bandAxis("A's opening hand", categories.toReversed()),
      marks: heatmapMarks(rows.map(({ a, b, win }) => ({ x: b, y: a, value: win })), color, 1, 14),
    }],
  };
}

/** How often each player rerolls how many dice. */
export function rerollChart(rerolls: DicePokerRerollRow[], rules: Rules): Chart {
  const rows = rerolls.filter(({ opening }) => opening === "all")
    .map(({ player, dice, chance }) => ({ player, dice, chance }));
  const place = {
    fx: "dice",
    x: "player",
    y: ({ chance }: DicePokerRerollRow) => chance.toNumber(),
  };
  return {
    name: variantName("dice-poker/reroll-frequency", ruleChanges(rules)),
    title: variantTitle("How many dice each player rerolls", ruleChanges(rules)),
    subtitle: "On the first reroll, with best play, over all deals by how likely they are.",
    rows,
    color: PLAYERS,
    panels: [{
      height: 340,
      ...MARGINS,
      marginTop: 24,
      marginLeft: 64,
      fx: { label: "Dice rerolled", axis: "bottom", padding: 0.2 },
      x: { axis: null, padding: 0.05 },
      y: percentAxis("Share of games", { ticks: 6 }),
      marks: [
        Plot.barY(rows, { ...place, fill: "player" }),
        Plot.text(rows, { ...place, text: ({ chance }) => percent(chance, 1), dy: -8 }),
      ],
    }],
  };
}

/** The same, for each category of opening hand. */
export function rerollsByCategory(rerolls: DicePokerRerollRow[], rules: Rules): Chart {
  const rows = rerolls.filter(({ opening }) => opening !== "all").map((row) => ({
    ...row,
  }));
  const color: Plot.ScaleOptions = {
    type: "linear",
    scheme: "Blues",
    domain: [0, 1],
    label: "Share of games",
    ticks: QUARTERS,
    tickFormat: tickPercent,
  };
  const categories = rows.map(({ opening }) => opening).reverse();
  return {
    name: variantName("dice-poker/reroll-frequency-by-category", ruleChanges(rules)),
    title: variantTitle("Rerolls by the player's own opening hand", ruleChanges(rules)),
    subtitle: "On the first reroll, in percent. Each row of a panel adds up to 100.",
    rows,
    color,
    panels: (["A", "B"] as const).map((seat, i) => {
      const marginLeft = i === 0 ? marginFor(categories) : 20;
      const squares = rows.filter(({ player }) => player === seat)
        .map(({ dice, opening, chance }) => ({ x: dice, y: opening, value: chance }));
      return {
        width: marginLeft + 360,
        height: 370,
        ...MARGINS,
        marginTop: 30,
        marginRight: 0,
        marginLeft,
        x: bandAxis("Dice rerolled", squares.map(({ x }) => x)),
        y: bandAxis("Opening hand", categories, { axis: i === 0 ? "left" : null }),
        marks: [
          heatmapMarks(squares, color, 1),
          panelTitle(i === 0 ? "A, who plays first" : "B, who replies"),
        ],
      };
    }),
  };
}
