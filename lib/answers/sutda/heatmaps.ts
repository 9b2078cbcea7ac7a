/** Every Sutda hand as a heatmap. */
import * as Plot from "@observablehq/plot";
import { groupBy } from "../../common/lists.ts";
import { range } from "../../exact/integers.ts";
import { CARD_NAMES } from "../../games/sutda/cards.ts";
import { fullName, isSpecialName, type SutdaName } from "../../games/sutda/hands.ts";
import { sutdaTable } from "../../games/sutda/odds.ts";
import { resolveSetting, type SutdaOptions } from "../../games/sutda/rules.ts";
import { sentences } from "../answer.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor } from "../charts/labels.ts";
import { bandAxis, heatmapMarks, MARGINS, type Square } from "../charts/marks.ts";
import { chanceScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { byName, byOpponents, handRow, rankRows } from "./ranks.ts";
import {
  aboutSutda,
  chartName,
  describeSetting,
  describeTable,
  fullByDefault,
  sweepName,
} from "./setting.ts";
import { WORDS } from "./words.ts";

/** The chance to win for every two cards: 10 x 10 under the simple rules, 20 x 20 under the full. */
export function cardHeatmap(options: SutdaOptions = {}): Chart {
  const setting = resolveSetting(options);
  const { full } = setting.rules;
  const rows = sutdaTable(options).map(handRow);
  const cards = full ? CARD_NAMES : range(1, 10).map(String);
  const squares = rows.flatMap(({ cards: [x = "", y = ""], win: value }) =>
    x === y ? [{ x, y, value }] : [{ x, y, value }, { x: y, y: x, value }]
  );
  const color = chanceScale("Chance to win");
  return {
    name: chartName("win-probability", setting, "simple"),
    about: aboutSutda(setting),
    title: `Your chance against ${describeSetting(setting)}`,
    subtitle: sentences(
      "In percent; a tie is no win.",
      full ? WORDS.kinds() : "Pairs lie on the diagonal.",
    ),
    rows,
    ...decidedBy("win"),
    color,
    panels: [{
      ...MARGINS,
      width: full ? 860 : 700,
      height: full ? 760 : 540,
      marginLeft: 56,
      x: bandAxis("One card", cards),
      y: bandAxis("The other card", cards.toReversed()),
      marks: heatmapMarks(squares, color, full ? 0 : 1, full ? 12 : 14),
    }],
  };
}

/** The chance to win for each hand, against each number of opponents unless one is given. */
export function opponentsHeatmap(options: SutdaOptions = {}): Chart {
  const rows = byOpponents(options, (table) => byName(table).flat().map(handRow));
  const squares = rows.map(({ opponents, cards, korean, romanized, win }) => (
    { x: opponents, y: `${korean} ${romanized}: ${cards.join(" + ")}`, value: win }
  ));
  const color = chanceScale("Chance to win");
  return {
    name: sweepName("by-opponents", options, "simple"),
    about: aboutSutda(resolveSetting(options)),
    title: `Every hand by the size of the table: ${describeTable(resolveSetting(options))}`,
    subtitle: "The chance of beating all opponents, in percent.",
    rows,
    ...decidedBy("win"),
    color,
    panels: [tableSizePanel(squares, color, 17)],
  };
}

/** The share of every named hand, in the shape of a sheet of A4. Full rules by default. */
export function oddsChart(given: SutdaOptions = {}): Chart {
  const options = fullByDefault(given);
  const setting = resolveSetting(options);
  const { full, specialHands } = setting.rules;
  const hands = groupBy(sutdaTable(options), ({ name }) => name.korean);
  const cardsFor = ({ korean }: SutdaName): string => {
    const [first, second] = hands.get(korean)!;
    return first!.cards.map((card) => second ? parseInt(card) : card).join(" ");
  };
  const madeOf = ({ korean }: SutdaName): string =>
    hands.get(korean)!.map(({ cards }) => cards.join(" ")).join(", ");
  const rows = byOpponents(options, rankRows).map((row) => ({ ...row, madeOf: madeOf(row) }));
  const squares = rows.map((row) => {
    const y = isSpecialName(row) ? `${fullName(row)}: ${cardsFor(row)}` : fullName(row);
    return { x: row.opponents, y, value: row.share };
  });
  // The pale middle of the scheme spares a printer's ink.
  const color = { ...chanceScale("Share of the pot"), range: [0.25, 0.75] };
  const order = specialHands
    ? "In percent, strongest hand first and the special hands last."
    : "In percent, strongest hand first.";
  return {
    name: sweepName("odds-chart", options, "full"),
    about: aboutSutda(setting),
    title: `섯다 Sutda at a glance: your share of the pot, ${describeTable(setting)}`,
    subtitle: sentences(
      order,
      `Those who ${specialHands ? "tie or redeal" : "tie"} expect equal parts of the pot.`,
      "A name that several pairs of cards share shows their average.",
      full && WORDS.kinds(),
    ),
    rows,
    ...decidedBy("share"),
    omitted: ["madeOf"],
    color,
    panels: [tableSizePanel(squares, color, 31, 13)],
  };
}

function tableSizePanel(
  squares: Square[],
  color: Plot.ScaleOptions,
  rowHeight: number,
  fontSize?: number,
): Plot.PlotOptions {
  const hands = [...new Set(squares.map(({ y }) => `${y}`))];
  const axis = (
    anchor: "top" | "bottom",
    label: string,
    tickFormat: (count: number) => string,
  ): Plot.Markish =>
    Plot.axisX({ tickSize: 0, labelAnchor: "center", labelOffset: 38, anchor, label, tickFormat });
  return {
    height: rowHeight * hands.length + 90,
    marginTop: 45,
    marginBottom: 45,
    marginLeft: marginFor(hands),
    x: bandAxis(null, squares.map(({ x }) => x)),
    y: bandAxis("Your hand", hands),
    marks: [
      axis("top", "Opponents, not counting you", (count) => `vs ${count}`),
      axis("bottom", "Players at the table", (count) => `${count + 1}`),
      heatmapMarks(squares, color, 1, fontSize),
    ],
  };
}
