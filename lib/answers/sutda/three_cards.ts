/** What a third card and a shown card do. The rules are full by default. */
import * as Plot from "@observablehq/plot";
import { checkChoice, checkInteger } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { CARD_NAMES, hasKind } from "../../games/sutda/cards.ts";
import { fullName } from "../../games/sutda/hands.ts";
import type { Setting, SutdaOptions } from "../../games/sutda/rules.ts";
import { resolveSetting } from "../../games/sutda/rules.ts";
import type { ShownRow, SurpriseRow, ThirdCardRow } from "../../games/sutda/three_cards.ts";
import { shownRows, surpriseRows, thirdCardRows } from "../../games/sutda/three_cards.ts";
import { sentences } from "../answer.ts";
import { checkShown } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor } from "../charts/labels.ts";
import { bandAxis, heatmapMarks, percentAxis, rowFrame } from "../charts/marks.ts";
import { BLUE, chanceScale, FAINT, YELLOW } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import type { Table } from "../table.ts";
import { aboutSutda, chartName, describeSetting, refuseOptions } from "./setting.ts";
import { WORDS } from "./words.ts";

/** All 1,140 hands of three cards are solved, which takes minutes against more than this. */
const MAX_OPPONENTS = 2;

function everyHandSetting(
  call: string,
  options: SutdaOptions,
  size: number,
  ...refused: string[]
): Setting {
  refuseOptions(call, options, ...refused);
  const setting = resolveSetting(options, size, true);
  checkInteger(`opponents in ${call}`, setting.opponents, 1, MAX_OPPONENTS);
  return setting;
}

/** How often each hand is held, and what it is worth, with two cards each and with three. */
export function thirdCardChart(
  options: Omit<SutdaOptions, "seen" | "shown"> = {},
): Chart<ThirdCardRow> {
  const setting = everyHandSetting("thirdCardChart", options, 3, "seen", "shown");
  const rows = thirdCardRows(setting);
  const hands = [...new Set(rows.map(fullName))];
  const frame = rowFrame(hands, 19);
  const points = { type: "point", padding: 0.5 } as const;
  const panel = (x: "dealt" | "share", label: string, first: boolean): Plot.PlotOptions => ({
    ...frame,
    width: 330 + (first ? frame.marginLeft! : 20),
    marginLeft: first ? frame.marginLeft : 20,
    x: percentAxis(label, { zero: true, ticks: 5 }),
    y: bandAxis("Your highest two cards", hands, { ...points, axis: first ? "left" : null }),
    marks: [
      Plot.ruleY(hands, { stroke: FAINT, strokeOpacity: 0.5 }),
      Plot.dot(rows, { x, y: fullName, fill: "cards", r: 4.5, fillOpacity: 0.85 }),
    ],
  });
  return {
    name: chartName("third-card", setting, "full"),
    about: aboutSutda(setting),
    title: `What a third card does: ${describeSetting(setting)}`,
    subtitle:
      "Everyone holds as many cards as you do. A hand with no blue dot is never the highest two of three.",
    rows,
    ...decidedBy("share", { cards: "count" }),
    color: { type: "ordinal", domain: [2, 3], range: [YELLOW, BLUE], label: "Cards each" },
    panels: [
      panel("dealt", "How often you hold it", true),
      panel("share", "Its share of the pot", false),
    ],
  };
}

/** Each hand against one opponent who shows each card, with 2 or 3 `cards` each. */
export function shownHeatmap(
  { cards = 2, ...options }: Omit<SutdaOptions, "seen" | "shown" | "opponents"> & {
    cards?: number;
  } = {},
): Chart<ShownRow> {
  const three = checkChoice("cards", cards, [2, 3]) === 3;
  const setting = everyHandSetting("shownHeatmap", options, cards, "seen", "shown", "opponents");
  const rows = shownRows(setting);
  const squares = rows.map((row) => ({ x: row.shown, y: fullName(row), value: row.share }));
  const hands = [...new Set(rows.map(fullName))];
  const color = chanceScale("Share of the pot");
  return {
    name: chartName(three ? "shown-card-three-cards" : "shown-card", setting, "full"),
    about: aboutSutda(setting),
    title: `Your share of the pot, by the card shown: ${cards} cards each, ` +
      describeSetting(setting),
    subtitle: sentences(
      three
        ? "In percent with best play, averaged over the cards whose highest two make each hand."
        : WORDS.byHand(),
      "A blank cannot happen.",
      WORDS.kinds(),
    ),
    rows,
    ...decidedBy("share"),
    color,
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
        heatmapMarks(squares, color, 0, 11),
      ],
    }],
  };
}

/** The three cards from which not to play the highest two. */
export function surprisesTable(
  options: Omit<SutdaOptions, "seen"> = {},
  shown: number = 10,
): Table<SurpriseRow> {
  const setting = everyHandSetting("surprisesTable", options, 3, "seen");
  if (!setting.shown.every(hasKind)) {
    throw new InputError("surprisesTable needs shown cards with their kinds, such as 3b");
  }
  return {
    name: chartName("not-the-highest", setting, "full"),
    title: `When not to play your highest two cards: ${describeSetting(setting)}`,
    shown: checkShown(shown),
    rows: surpriseRows(setting),
    ...decidedBy("gain", { hand: "text" }),
  };
}
