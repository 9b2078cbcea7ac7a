import * as Plot from "@observablehq/plot";
import { range } from "../../exact/integers.ts";
import { CARD_NAMES } from "../../games/sutda/cards.ts";
import { fullName, isSpecialName } from "../../games/sutda/hands.ts";
import { rulesName, type Setting } from "../../games/sutda/rules.ts";
import type { ShownRow } from "../../games/sutda/three_cards.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor } from "../charts/labels.ts";
import { bandAxis, heatmapMarks, MARGINS, type Square } from "../charts/marks.ts";
import { chanceScale } from "../charts/theme.ts";
import type { CardsRow, RankRow } from "./rows.ts";
import { chartName, describeSetting, describeTable } from "./setting.ts";

const COLOR = chanceScale("Chance to win");
const SHARE_COLOR = chanceScale("Share of the pot");
/** The pale middle of the same scheme, which spares a printer's ink. */
const PRINT_COLOR = { ...SHARE_COLOR, range: [0.25, 0.75] };
export const KINDS =
  "Cards: b = bright (광 gwang), a = animal (열끗 yeolkkeut), r = ribbon (띠 tti).";

type AtTable<T> = { opponents: number } & T;

export function cardHeatmap(rows: CardsRow[], setting: Setting): Chart {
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

export function opponentsHeatmap(rows: AtTable<CardsRow>[], setting: Setting, name: string): Chart {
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
    value: row.share,
  }));
  const { full, specialHands } = setting.rules;
  return {
    name,
    title: `섯다 Sutda at a glance: your share of the pot, ${describeTable(setting)}`,
    subtitle:
      `In percent, strongest hand first${specialHands ? " and the special hands last" : ""}. ` +
      `Those who tie${specialHands ? " or redeal" : ""} expect equal parts of the pot. ` +
      `A name that several pairs of cards share shows their average. ${full ? KINDS : ""}`,
    rows,
    color: PRINT_COLOR,
    panels: [tableSizePanel(squares, PRINT_COLOR, 31, 13)],
  };
}

function tableSizePanel(
  squares: Square[],
  color: Plot.ScaleOptions,
  rowHeight: number,
  fontSize?: number,
): Plot.PlotOptions {
  const hands = [...new Set(squares.map(({ y }) => `${y}`))];
  const columnAxis = { tickSize: 0, labelAnchor: "center", labelOffset: 38 } as const;
  return {
    height: rowHeight * hands.length + 90,
    marginTop: 45,
    marginBottom: 45,
    marginLeft: marginFor(hands),
    x: bandAxis(null, squares.map(({ x }) => x)),
    y: bandAxis("Your hand", hands),
    marks: [
      Plot.axisX({
        ...columnAxis,
        anchor: "top",
        label: "Opponents, not counting you",
        tickFormat: (n) => `vs ${n}`,
      }),
      Plot.axisX({
        ...columnAxis,
        anchor: "bottom",
        label: "Players at the table",
        tickFormat: (n) => `${n + 1}`,
      }),
      heatmapMarks(squares, color, 1, fontSize),
    ],
  };
}

/** `rows` are the shares of each hand against one opponent, by the card that the opponent shows. */
export function shownHeatmap(rows: ShownRow[], setting: Setting): Chart<ShownRow> {
  const three = setting.size === 3;
  const squares = rows.map((row) => ({ x: row.shown, y: fullName(row), value: row.share }));
  const hands = [...new Set(rows.map(fullName))];
  return {
    name: chartName(three ? "sutda/shown-card-three-cards" : "sutda/shown-card", setting, "full"),
    title: `Your share of the pot, by the card shown: ${setting.size} cards each, ${
      describeSetting(setting)
    }`,
    subtitle: `In percent, averaged over the cards that make each ${
      three ? "best " : ""
    }hand. A blank cannot happen. ${KINDS}`,
    rows,
    color: SHARE_COLOR,
    panels: [{
      width: 940,
      height: 19 * hands.length + 70,
      marginTop: 25,
      marginBottom: 45,
      marginLeft: marginFor(hands),
      x: bandAxis("The card in your opponent's hand", CARD_NAMES),
      y: bandAxis("Your hand", hands),
      marks: [
        Plot.axisX({ anchor: "top", tickSize: 0, label: null }),
        Plot.axisX({ anchor: "bottom", tickSize: 0 }),
        heatmapMarks(squares, SHARE_COLOR, 0, 11),
      ],
    }],
  };
}
