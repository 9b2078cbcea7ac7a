import * as Plot from "@observablehq/plot";
import { counted } from "../../common/checks.ts";
import { groupBy } from "../../common/lists.ts";
import { sum } from "../../exact/integers.ts";
import { fullName, isSpecialName } from "../../games/sutda/hands.ts";
import type { SutdaChances } from "../../games/sutda/odds.ts";
import { rivalHands, type Setting } from "../../games/sutda/rules.ts";
import { type Outcome, OUTCOMES } from "../../games/sutda/showdown.ts";
import type { ThirdCardRow } from "../../games/sutda/three_cards.ts";
import type { Chart } from "../charts/chart.ts";
import {
  bandAxis,
  barPanel,
  type BarPart,
  numberAxis,
  panelTitle,
  percentAxis,
  rowFrame,
  sharePanel,
} from "../charts/marks.ts";
import { BEST, BLUE, FAINT, GREY, RED, YELLOW } from "../charts/theme.ts";
import { variantName, variantTitle } from "../names.ts";
import type { Table } from "../table.ts";
import { outcomesUnder } from "./hand.ts";
import type { CardEffectRow, FrequencyRow, RankRow, SpecialRow } from "./rows.ts";
import { chartName, describeSetting, describeTable, tableChanges } from "./setting.ts";

const COLORS: Record<Outcome, string> = { win: BLUE, tie: GREY, redeal: YELLOW, loss: RED };
const AXES = { x: "Share of deals", y: "Your hand" };

function outcomeScale(outcomes: readonly Outcome[]): Plot.ScaleOptions {
  return { domain: outcomes, range: outcomes.map((outcome) => COLORS[outcome]), label: "Outcome" };
}

function sharesOf(bar: string, chances: SutdaChances): BarPart[] {
  return OUTCOMES.map((part) => ({ bar, part, value: chances[part] }))
    .filter(({ value }) => value.numerator > 0n);
}

export function rankChart(rows: RankRow[], setting: Setting): Chart<RankRow> {
  const color = outcomeScale(outcomesUnder(setting));
  return {
    name: chartName("sutda/ranks", setting, "simple"),
    title: `How each rank fares: ${describeSetting(setting)}`,
    subtitle: "In percent, averaged over the cards that make each rank.",
    rows,
    color,
    panels: [sharePanel(rows.flatMap((row) => sharesOf(fullName(row), row)), color, AXES)],
  };
}

export function cardEffectChart(rows: CardEffectRow[], setting: Setting): Chart<CardEffectRow> {
  const bars = [...groupBy(rows, fullName)].flatMap(([name, hands]) =>
    [...groupBy(hands, ({ handsBeaten }) => handsBeaten)].sort(([x], [y]) => y - x)
      .map(([value, alike], i) => ({
        label: `${name}: ${alike.map(({ cards }) => cards.join("+")).join(", ")}`,
        value,
        kind: i === 0 ? "best" : "worse",
        text: String(value),
      }))
  );
  return {
    name: chartName("sutda/card-effects", setting, "simple"),
    title: variantTitle("Same rank, different cards, different odds", tableChanges(setting)),
    subtitle: `How many of the opponent's ${rivalHands(setting)} hands each non-pair beats, ` +
      "under the simple rules.",
    rows,
    color: { ...BEST, label: "Cards for that rank" },
    panels: [barPanel(bars, { x: numberAxis("Hands beaten", { grid: true }), y: "Your hand" })],
  };
}

export function frequencyChart(rows: FrequencyRow[], setting: Setting): Chart {
  const bars = rows.map((row) => ({
    label: fullName(row),
    value: row.dealt.toNumber(),
    kind: isSpecialName(row) ? "hunter or redeal" : "ordinary",
    text: String(row.ways),
  }));
  const kinds = [...new Set(bars.map(({ kind }) => kind))];
  return {
    name: chartName("sutda/hand-frequency", setting, "full"),
    title: `How often each hand is dealt: ${describeTable(setting)}`,
    subtitle: "Strongest first. The number beside a bar is how many of the " +
      `${sum(rows.map(({ ways }) => ways))} pairs of cards make that hand.`,
    rows,
    color: { domain: kinds, range: [BLUE, YELLOW].slice(0, kinds.length), label: "Hand" },
    panels: [barPanel(bars, { x: percentAxis("Share of deals"), y: "Hand" })],
  };
}

/** A panel for each size of table. `sizes` names them, if they are not the usual ones. */
export function specialHandsChart(
  rows: SpecialRow[],
  setting: Setting,
  sizes: string[],
): Chart<SpecialRow> {
  const color = outcomeScale(OUTCOMES);
  return {
    name: variantName("sutda/special-hands", [...sizes, ...tableChanges(setting)]),
    title: variantTitle("What the hunters and redeals are worth", tableChanges(setting)),
    subtitle: "The special hands and hands that they hunt, in percent: with the special hands in " +
      "play, and without.",
    rows,
    color,
    columns: 1,
    panels: [...groupBy(rows, ({ opponents }) => opponents)].map(([opponents, own]) => {
      const shares = own.flatMap((row) => {
        const bar = row.specialHands
          ? `${fullName(row)}, ${row.cards}: with`
          : `${row.cards}: without`;
        return sharesOf(bar, row);
      });
      const panel = sharePanel(shares, color, { ...AXES, together: 2 });
      return {
        ...panel,
        marginTop: 30,
        height: panel.height! + 20,
        marks: [panel.marks, panelTitle(counted(opponents, "opponent"))],
      };
    }),
  };
}

/** How often each hand is held, and what it is worth, with two cards each and with three. */
export function thirdCardChart(rows: ThirdCardRow[], setting: Setting): Chart<ThirdCardRow> {
  const hands = [...new Set(rows.map(fullName))];
  const frame = rowFrame(hands, 19);
  const panel = (x: "dealt" | "share", label: string, first: boolean): Plot.PlotOptions => ({
    ...frame,
    width: 330 + (first ? frame.marginLeft! : 20),
    marginLeft: first ? frame.marginLeft : 20,
    x: percentAxis(label, { zero: true, ticks: 5 }),
    y: bandAxis("Your best two cards", hands, {
      type: "point",
      padding: 0.5,
      axis: first ? "left" : null,
    }),
    marks: [
      Plot.ruleY(hands, { stroke: FAINT, strokeOpacity: 0.5 }),
      Plot.dot(rows, { x, y: fullName, fill: "cards", r: 4.5, fillOpacity: 0.85 }),
    ],
  });
  return {
    name: chartName("sutda/third-card", setting, "full"),
    title: `What a third card does: ${describeSetting(setting)}`,
    subtitle:
      "Everyone holds as many cards as you do. A hand with no blue dot is never the best two of three.",
    rows,
    color: { type: "ordinal", domain: [2, 3], range: [YELLOW, BLUE], label: "Cards each" },
    panels: [
      panel("dealt", "How often you hold it", true),
      panel("share", "Its share of the pot", false),
    ],
  };
}

/** How one hand ends, for each way to play it. `table` is its chances as a table. */
export function handChart(
  table: Table,
  plays: readonly (SutdaChances & { play: string[] })[],
  setting: Setting,
): Chart {
  const color = outcomeScale(outcomesUnder(setting));
  const shares = plays.flatMap((option) => sharesOf(option.play.join(" "), option));
  return {
    ...table,
    color,
    panels: [{ ...sharePanel(shares, color, { ...AXES, y: "Play" }), width: 560 }],
  };
}
