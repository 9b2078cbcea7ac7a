/** Charts that sum up a whole game or one deal. */
import * as Plot from "@observablehq/plot";
import type { GameAlone } from "../../engines/reroll/alone.ts";
import type { GameFairness } from "../../engines/reroll/fairness.ts";
import { seatName } from "../../engines/reroll/game.ts";
import type { GameRerollRow } from "../../engines/reroll/table.ts";
import { Fraction } from "../../exact/fraction.ts";
import { cellText, decimalText, percent } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor } from "../charts/labels.ts";
import {
  bandAxis,
  barPanel,
  heatmapMarks,
  MARGINS,
  numberAxis,
  panelTitle,
  percentAxis,
  sharePanel,
} from "../charts/marks.ts";
import {
  BEST,
  BLUE,
  chanceScale,
  frequencyScale,
  INK,
  PLAYERS,
  SEAT_COLORS,
} from "../charts/theme.ts";
import { variantName } from "../names.ts";
import { payoffColumns } from "./deal_maps.ts";
import type { MatchupRow } from "./every_deal.ts";
import {
  adviceSentence,
  type AnyOdds,
  dealChanges,
  describeDeal,
  diceText,
  keepRows,
  valuesAreScores,
} from "./position.ts";
import { gameSubject, labels, type Subject } from "./subject.ts";
import { aloneTable } from "./whole_game.ts";

export function keepsChart(odds: AnyOdds, subject: Subject): Chart {
  const rows = keepRows(odds);
  const areScores = valuesAreScores(odds);
  const bars = rows.map(({ keep, value, best }) => ({
    label: diceText(keep, subject),
    value: value.toNumber(),
    kind: best ? "best" : "worse",
    text: areScores ? decimalText(value) : percent(value),
  }));
  const x = areScores
    ? numberAxis("Mean score", { grid: true, zero: true })
    : percentAxis(`Payoff to ${odds.player}`, { domain: [0, bars[0]!.value || 1] });
  const base = `${subject.folder}/${odds.player === "A" ? "keeps" : "replies"}`;
  return {
    name: variantName(base, dealChanges(odds, subject)),
    title: `Every way for ${odds.player} to play ${describeDeal(odds, subject)}`,
    subtitle: odds.mix
      ? `The value of each keep against the other's best play. ${adviceSentence(odds, subject)}`
      : "The value of each keep in this deal, with best play by everyone afterwards.",
    rows,
    exact: ["value"],
    amounts: areScores ? ["value", "cost"] : [],
    color: { ...BEST, label: "Keep" },
    panels: [barPanel(bars, { x, y: "Dice kept" })],
  };
}

/** How often one player alone ends on each score. */
export function scoresChart(alone: GameAlone): Chart {
  const { shown: _, ...table } = aloneTable(alone);
  const scores = table.rows.map(({ score }) => cellText(score));
  const every = Math.ceil(scores.length / 24);
  return {
    ...table,
    panels: [{
      ...MARGINS,
      height: 300,
      marginLeft: 64,
      x: bandAxis("Score", scores, {
        padding: 0.15,
        ticks: scores.filter((_, i) => i % every === 0),
      }),
      y: percentAxis("Share of turns", { ticks: 6 }),
      marks: [Plot.barY([...table.rows], { x: scores, y: "chance", fill: BLUE }), Plot.ruleY([0])],
    }],
  };
}

/** Each seat's payoff, under each of several named sets of rules. */
export function seatsChart(
  games: readonly (readonly [string, GameFairness])[],
  changes: string[],
): Chart {
  const rows = games.flatMap(([rules, { seats }]) =>
    seats.map((payoff, seat) => ({ rules, player: seatName(seat), payoff }))
  );
  const domain = [...new Set(rows.map(({ player }) => player))];
  const color = { domain, range: SEAT_COLORS.slice(0, domain.length), label: "Player" };
  const shares = rows.map(({ rules, player, payoff }) => ({
    bar: rules,
    part: player,
    value: payoff,
  }));
  const panel = sharePanel(shares, color, { x: "Each seat's payoff", y: "Rules" });
  const sizes = new Set(games.map(([, { seats }]) => seats.length));
  const fair = sizes.size > 1
    ? []
    : domain.slice(1).map((_, i) => new Fraction(i + 1, domain.length));
  return {
    name: variantName(`${gameSubject(games[0]![1].rules).folder}/seats`, changes),
    title: `Is it fair? ${[...new Set(games.map(([, { rules }]) => rules.name))].join(", ")}`,
    subtitle: "In percent, before any roll and with best play by all." +
      (fair.length > 0 ? " In a fair game each seat's share would end at a dashed line." : ""),
    rows,
    color,
    panels: [{
      ...panel,
      marks: [panel.marks, Plot.ruleX(fair, { stroke: INK, strokeDasharray: "4 3" })],
    }],
  };
}

export function categoryHeatmap(rows: MatchupRow[], subject: Subject): Chart {
  const color = chanceScale(`A's ${subject.payoff}`);
  const categories = rows.map(({ a }) => a);
  return {
    ...labels(
      subject,
      "category-matchups",
      `A's ${subject.payoff} by the category of each opening hand`,
    ),
    subtitle: "In percent, averaged over the deals in each square by how likely they are.",
    rows: rows.map(({ a, b, win }) => ({ a, b, ...payoffColumns(subject, win) })),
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
export function rerollChart(rerolls: GameRerollRow[], subject: Subject): Chart {
  const rows = rerolls.filter(({ opening }) => opening === "all")
    .map(({ player, dice, chance }) => ({ player, dice, chance }));
  const place = {
    fx: "dice",
    x: "player",
    y: ({ chance }: GameRerollRow) => chance.toNumber(),
  };
  return {
    ...labels(subject, "reroll-frequency", "How many dice each player rerolls"),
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
export function rerollsByCategory(rerolls: GameRerollRow[], subject: Subject): Chart {
  const rows = rerolls.filter(({ opening }) => opening !== "all");
  const color = frequencyScale("Share of games");
  const categories = rows.map(({ opening }) => opening).reverse();
  return {
    ...labels(subject, "reroll-frequency-by-category", "Rerolls by the player's own opening hand"),
    subtitle: "On the first reroll, in percent. Each row of a panel adds up to 100.",
    rows,
    color,
    panels: (["A", "B"] as const).map((seat, i) => {
      const marginLeft = i === 0 ? marginFor(categories) : 20;
      const squares = rows.filter(({ player }) => player === seat)
        .map(({ dice, opening, chance }) => ({ x: dice, y: opening, value: chance }));
      return {
        width: marginLeft + 360,
        height: 75 + Math.max(295, 20 * new Set(categories).size),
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
