import type { PlotOptions, ScaleOptions } from "@observablehq/plot";
import { range } from "../../exact/integers.ts";
import { CARD_NAMES } from "../../sutda/cards.ts";
import { fullName, isSpecialName } from "../../sutda/hands.ts";
import { type SutdaRow, sutdaTable } from "../../sutda/odds.ts";
import { byName, byOpponents, handRow, rankRows } from "../../sutda/rows.ts";
import { MAX_OPPONENTS, type SutdaOptions } from "../../sutda/rules.ts";
import type { Chart } from "../chart.ts";
import { bandAxis, heatmapMarks, type Square } from "../marks.ts";
import { chanceScale, marginFor } from "../theme.ts";

const COLOR = chanceScale("Chance to win");
/** The pale middle of the same scheme, which spares a printer's ink. */
const PRINT_COLOR = { ...COLOR, range: [0.25, 0.75] };
const KINDS = "Cards: b = bright (광 gwang), a = animal (열끗 yeolkkeut), r = ribbon (띠 tti).";

/**
 * The chance to win for every two cards: 10 x 10 under the simple rules, 20 x 20 under the full.
 */
export function cardHeatmap(options: SutdaOptions = {}): Chart {
  const table = sutdaTable(options);
  const { rules = "simple", opponents = 1 } = options;
  const full = rules === "full";
  const cards = full ? CARD_NAMES : range(1, 10).map(String);
  const squares = table.flatMap(({ cards: [x, y], win: value }) =>
    x === y ? [{ x, y, value }] : [{ x, y, value }, { x: y, y: x, value }]
  );
  return {
    name: full ? "sutda/full-win-probability" : "sutda/win-probability",
    title: `Your chance against ${
      opponents === 1 ? "one opponent" : `${opponents} opponents`
    }, ${rules} rules`,
    subtitle: "In percent; a tie is no win. " +
      (full ? KINDS : "Pairs lie on the diagonal."),
    rows: table.map(handRow),
    color: COLOR,
    panels: [{
      width: full ? 860 : 700,
      height: full ? 760 : 540,
      marginTop: 8,
      marginBottom: 45,
      marginLeft: 56,
      x: bandAxis("One card", cards),
      y: bandAxis("The other card", cards.toReversed()),
      marks: heatmapMarks(squares, COLOR, full ? 0 : 1, full ? 12 : 14),
    }],
  };
}

/** The chance to win for each of the 55 simple hands, against one to nine opponents. */
export function opponentsHeatmap(): Chart {
  const rows = byOpponents({}, (table: SutdaRow[]) => byName(table).flat().map(handRow));
  const squares = rows.map(({ opponents, cards, korean, romanized, win }) => (
    { x: opponents, y: `${korean} ${romanized}: ${cards.join(" + ")}`, value: win }
  ));
  return {
    name: "sutda/by-opponents",
    title: "Every hand at every size of table, simple rules",
    subtitle: "The chance of beating all opponents, in percent.",
    rows,
    color: COLOR,
    panels: [tableSizePanel(squares, COLOR, 17)],
  };
}

/** The full-rules odds of every named hand, in the shape of a sheet of A4. */
export function oddsChart(options: SutdaOptions = {}): Chart {
  const rows = byOpponents({ ...options, rules: "full" }, rankRows);
  const examples = new Map(
    byName(sutdaTable({ ...options, rules: "full" })).map((
      hands,
    ) => [hands[0]!.name.korean, hands]),
  );
  const squares = rows.map((row) => {
    const hands = examples.get(row.korean)!;
    const cards = hands[0]!.cards.join(" ");
    const typed = hands.length === 1 ? cards : cards.replace(/[a-z]/g, "");
    return {
      x: row.opponents,
      y: fullName(row) + (isSpecialName(row) ? `: ${typed}` : ""),
      value: row.win,
    };
  });
  return {
    name: "sutda/odds-chart",
    title: "섯다 Sutda at a glance: your chance to win, full rules",
    subtitle:
      "In percent, strongest hand first and the four special hands last. Ties and redeals are not wins. " +
      `A name that several pairs of cards share shows their average. ${KINDS}`,
    rows,
    color: PRINT_COLOR,
    panels: [tableSizePanel(squares, PRINT_COLOR, 31, 13)],
  };
}

function tableSizePanel(
  squares: Square[],
  color: ScaleOptions,
  rowHeight: number,
  fontSize?: number,
): PlotOptions {
  const hands = [...new Set(squares.map(({ y }) => `${y}`))];
  return {
    height: rowHeight * hands.length + 90,
    marginTop: 45,
    marginBottom: 45,
    marginLeft: marginFor(hands),
    x: bandAxis("Opponents", range(1, MAX_OPPONENTS), { axis: "both" }),
    y: bandAxis("Your hand", hands),
    marks: heatmapMarks(squares, color, 1, fontSize),
  };
}
