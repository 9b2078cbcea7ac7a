/** Charts that sum up a whole game or one deal. */
import * as Plot from "@observablehq/plot";
import type { DicePokerOdds } from "../../dice_poker/odds.ts";
import { type KeepRow, keepRows, matchupRows } from "../../dice_poker/rows.ts";
import {
  checkStrategy,
  type DicePokerRerollRow,
  type DicePokerStrategy,
} from "../../dice_poker/strategy.ts";
import type { DicePokerTable } from "../../dice_poker/table.ts";
import { cellText, percent } from "../../formats/table.ts";
import type { Chart } from "../chart.ts";
import { bandAxis, heatmapMarks, panelTitle, percentAxis } from "../marks.ts";
import { BEST, chanceScale, marginFor, PLAYERS, tickPercent } from "../theme.ts";

/** Every keep in one deal, best first. */
export function keepsChart(odds: DicePokerOdds): Chart {
  const rows = keepRows(odds);
  const keep = (row: KeepRow): string => cellText(row.keep);
  const x = ({ value }: KeepRow): number => value.toNumber();
  const hand = [...rows[0]!.keep, ...rows[0]!.reroll].sort((x, y) => x - y);
  return {
    name: "dice-poker/keeps",
    title: `Every way for ${odds.player} to play ${cellText(hand)}`,
    subtitle: "The value of each keep in this deal, with best play by everyone afterwards.",
    rows,
    exact: ["value"],
    color: { ...BEST, label: "Keep" },
    panels: [{
      height: 20 * rows.length + 55,
      marginTop: 10,
      marginBottom: 45,
      marginLeft: marginFor(rows.map(keep)),
      marginRight: 70,
      x: percentAxis(`Payoff to ${odds.player}`, { domain: [0, x(rows[0]!) || 1] }),
      y: bandAxis("Dice kept", rows.map(keep), { padding: 0.15 }),
      marks: [
        Plot.barX(rows, { x, y: keep, fill: ({ best }) => best ? "best" : "worse" }),
        Plot.text(rows, {
          x,
          y: keep,
          text: ({ value }) => percent(value),
          textAnchor: "start",
          dx: 5,
        }),
      ],
    }],
  };
}

/** A's payoff by the categories of the two opening hands. */
export function categoryHeatmap(table: DicePokerTable): Chart {
  const rows = matchupRows(table);
  const color = chanceScale("A's chance to win");
  const categories = rows.map(({ a }) => a);
  return {
    name: "dice-poker/category-matchups",
    title: "A's chance by the category of each opening hand",
    subtitle: "In percent, averaged over the deals in each square by how likely they are.",
    rows,
    color,
    panels: [{
      height: 460,
      marginTop: 8,
      marginBottom: 45,
      marginLeft: marginFor(categories),
      x: bandAxis("B's opening hand", categories),
      y: bandAxis("A's opening hand", categories.toReversed()),
      marks: heatmapMarks(rows.map(({ a, b, win }) => ({ x: b, y: a, value: win })), color, 1, 14),
    }],
  };
}

/** How often each player rerolls how many dice. */
export function rerollChart(strategy: DicePokerStrategy): Chart {
  checkStrategy(strategy);
  const rows = strategy.rerolls.filter(({ opening }) => opening === "all")
    .map(({ player, dice, chance }) => ({ player, dice, chance }));
  const place = {
    fx: "dice",
    x: "player",
    y: ({ chance }: DicePokerRerollRow) => chance.toNumber(),
  };
  return {
    name: "dice-poker/reroll-frequency",
    title: "How many dice each player rerolls",
    subtitle: "With best play, over all deals by how likely they are.",
    rows,
    color: PLAYERS,
    panels: [{
      height: 340,
      marginTop: 24,
      marginBottom: 45,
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
export function rerollsByCategory(strategy: DicePokerStrategy): Chart {
  checkStrategy(strategy);
  const rows = strategy.rerolls.filter(({ opening }) => opening !== "all").map((row) => ({
    ...row,
  }));
  const color: Plot.ScaleOptions = {
    type: "linear",
    scheme: "Blues",
    domain: [0, 1],
    label: "Share of games",
    tickFormat: tickPercent,
  };
  const categories = rows.map(({ opening }) => opening).reverse();
  return {
    name: "dice-poker/reroll-frequency-by-category",
    title: "Rerolls by the player's own opening hand",
    subtitle: "In percent. Each row of a panel adds up to 100.",
    rows,
    color,
    panels: (["A", "B"] as const).map((seat, i) => {
      const marginLeft = i === 0 ? marginFor(categories) : 20;
      const squares = rows.filter(({ player }) => player === seat)
        .map(({ dice, opening, chance }) => ({ x: dice, y: opening, value: chance }));
      return {
        width: marginLeft + 360,
        height: 370,
        marginTop: 30,
        marginBottom: 45,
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
