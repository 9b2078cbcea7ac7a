import type { PlotOptions, ScaleOptions } from "@observablehq/plot";
import { range } from "../../exact/integers.ts";
import { CARD_NAMES } from "../../sutda/cards.ts";
import { fullName, isSpecialName } from "../../sutda/hands.ts";
import type { HandRow, RankRow } from "../../sutda/rows.ts";
import {
  chartName,
  describeSetting,
  describeTable,
  rulesName,
  type Setting,
} from "../../sutda/rules.ts";
import type { Chart } from "../chart.ts";
import { marginFor } from "../labels.ts";
import { bandAxis, heatmapMarks, MARGINS, type Square } from "../marks.ts";
import { chanceScale } from "../theme.ts";

const COLOR = chanceScale("Chance to win");
/** The pale middle of the same scheme, which spares a printer's ink. */
const PRINT_COLOR = { ...COLOR, range: [0.25, 0.75] };
const KINDS = "Cards: b = bright (광 gwang), a = animal (열끗 yeolkkeut), r = ribbon (띠 tti).";

type AtTable<T> = { opponents: number } & T;

export function cardHeatmap(rows: HandRow[], setting: Setting): Chart {
  const { full } = setting.rules;
  const cards = full ? CARD_NAMES : range(1, 10).map(String);
  const squares = rows.flatMap(({ cards: [x = "", y = ""], win: value }) =>
    x === y ? [{ x, y, value }] : [{ x, y, value }, { x: y, y: x, value }]
  );
  const path = full ? "sutda/full-win-probability" : "sutda/win-probability";
  return {
    name: chartName(path, setting, rulesName(setting)),
    title: `Your chance against ${describeSetting(setting)}`,
    subtitle: `In percent; a tie is no win. ${full ? KINDS : "Pairs lie on the diagonal."}`,
    rows,
    color: COLOR,
    panels: [{
      ...MARGINS,
      width: full ? 860 : 700,
      height: full ? 760 : 540,
      marginLeft: 56,
      x: bandAxis("One card", cards),
      y: bandAxis("The other card", cards.toReversed()),
      marks: heatmapMarks(squares, COLOR, full ? 0 : 1, full ? 12 : 14),
    }],
  };
}

export function opponentsHeatmap(rows: AtTable<HandRow>[], setting: Setting, name: string): Chart {
  const squares = rows.map(({ opponents, cards, korean, romanized, win }) => (
    { x: opponents, y: `${korean} ${romanized}: ${cards.join(" + ")}`, value: win }
  ));
  return {
    name,
    title: `Every hand by the size of the table: ${describeTable(setting)}`,
    subtitle: "The chance of beating all opponents, in percent.",
    rows,
    color: COLOR,
    panels: [tableSizePanel(squares, COLOR, 17)],
  };
}

/** `examples` has the cards that make each special hand, by its Korean name. */
export function oddsChart(
  rows: AtTable<RankRow>[],
  setting: Setting,
  name: string,
  examples: ReadonlyMap<string, string>,
): Chart {
  const squares = rows.map((row) => ({
    x: row.opponents,
    y: fullName(row) + (isSpecialName(row) ? `: ${examples.get(row.korean)}` : ""),
    value: row.win,
  }));
  const { full, specialHands } = setting.rules;
  return {
    name,
    title: `섯다 Sutda at a glance: your chance to win, ${describeTable(setting)}`,
    subtitle:
      `In percent, strongest hand first${specialHands ? " and the special hands last" : ""}. ` +
      `Ties ${specialHands ? "and redeals " : ""}are not wins. ` +
      `A name that several pairs of cards share shows their average. ${full ? KINDS : ""}`,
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
    x: bandAxis("Opponents", squares.map(({ x }) => x), { axis: "both" }),
    y: bandAxis("Your hand", hands),
    marks: heatmapMarks(squares, color, 1, fontSize),
  };
}
