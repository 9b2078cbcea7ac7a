import * as Plot from "@observablehq/plot";
import { Fraction } from "../../exact/fraction.ts";
import { groupBy } from "../../group_by.ts";
import { fullName, isSpecialName } from "../../sutda/hands.ts";
import { type SutdaChances, sutdaTable } from "../../sutda/odds.ts";
import {
  byName,
  type HandRow,
  handRow,
  type RankRow,
  rankRows,
  RIVAL_HANDS,
  type SpecialRow,
  specialRows,
} from "../../sutda/rows.ts";
import type { SutdaOptions } from "../../sutda/rules.ts";
import { type Outcome, OUTCOMES } from "../../sutda/showdown.ts";
import type { Chart } from "../chart.ts";
import { bandAxis, numberAxis, panelTitle, percentAxis, type Share, sharePanel } from "../marks.ts";
import { BEST, BLUE, GREY, marginFor, RED, YELLOW } from "../theme.ts";

const COLORS: Record<Outcome, string> = { win: BLUE, tie: GREY, redeal: YELLOW, loss: RED };

function outcomeScale(outcomes: readonly Outcome[]): Plot.ScaleOptions {
  return { domain: outcomes, range: outcomes.map((outcome) => COLORS[outcome]), label: "Outcome" };
}

function sharesOf(bar: string, chances: SutdaChances): Share[] {
  return OUTCOMES.map((part) => ({ bar, part, value: chances[part] })).filter(({ value }) =>
    value.numerator > 0n
  );
}

/** Win, tie and loss for each rank of the simple game, against one opponent. */
export function rankChart(): Chart<RankRow> {
  const rows = rankRows(sutdaTable());
  const color = outcomeScale(["win", "tie", "loss"]);
  return {
    name: "sutda/ranks",
    title: "Win, tie and loss by rank, against one opponent",
    subtitle: "Simple rules, in percent, averaged over the cards that make each rank.",
    rows,
    color,
    panels: [
      sharePanel(rows.flatMap((row) => sharesOf(fullName(row), row)), color, {
        x: "Share of deals",
        y: "Your hand",
      }),
    ],
  };
}

/** How hands of one rank differ, through the cards they take out of the deck. */
export function cardEffectChart(): Chart<HandRow> {
  const ranks = byName(sutdaTable()).filter(({ length }) => length > 1);
  const bars = ranks.flatMap((hands) =>
    [...groupBy(hands, ({ win }) => `${win}`).values()].map((alike) => ({
      y: `${fullName(alike[0]!.name)}: ${alike.map(({ cards }) => cards.join("+")).join(", ")}`,
      x: alike[0]!.win.times(new Fraction(RIVAL_HANDS)).toNumber(),
    })).sort((p, q) => q.x - p.x).map((bar, i) => ({ ...bar, fill: i === 0 ? "best" : "worse" }))
  );
  const names = bars.map(({ y }) => y);
  return {
    name: "sutda/card-effects",
    title: "Same rank, different cards, different odds",
    subtitle:
      `How many of the opponent's ${RIVAL_HANDS} hands each non-pair beats, under the simple rules.`,
    rows: ranks.flat().map(handRow),
    color: { ...BEST, label: "Cards for that rank" },
    panels: [{
      height: 24 * bars.length + 55,
      marginTop: 10,
      marginBottom: 45,
      marginRight: 40,
      marginLeft: marginFor(names),
      x: numberAxis("Hands beaten", { grid: true }),
      y: bandAxis("Your hand", names, { padding: 0.15 }),
      marks: [
        Plot.barX(bars, { x: "x", y: "y", fill: "fill" }),
        Plot.text(bars, { x: "x", y: "y", text: "x", textAnchor: "start", dx: 5 }),
      ],
    }],
  };
}

/** How often each hand of the full game is dealt. */
export function frequencyChart(options: SutdaOptions = {}): Chart {
  const table = sutdaTable({ ...options, rules: "full" });
  const rows = rankRows(table).map(({ korean, romanized, english, dealt }) => (
    {
      korean,
      romanized,
      english,
      ways: table.filter(({ name }) => name.korean === korean).length,
      dealt,
    }
  ));
  const place = { y: fullName, x: ({ dealt }: RankRow) => dealt.toNumber() };
  return {
    name: "sutda/hand-frequency",
    title: "How often each hand is dealt, full rules",
    subtitle:
      `Strongest first. The number beside a bar is how many of the ${table.length} pairs of cards make that hand.`,
    rows,
    color: { domain: ["ordinary", "hunter or redeal"], range: [BLUE, YELLOW], label: "Hand" },
    panels: [{
      height: 20 * rows.length + 55,
      marginTop: 10,
      marginBottom: 45,
      marginRight: 30,
      marginLeft: marginFor(rows.map(fullName)),
      x: percentAxis("Share of deals"),
      y: bandAxis("Hand", rows.map(fullName), { padding: 0.15 }),
      marks: [
        Plot.barX(rows, {
          ...place,
          fill: (row) => isSpecialName(row) ? "hunter or redeal" : "ordinary",
        }),
        Plot.text(rows, { ...place, text: "ways", textAnchor: "start", dx: 5 }),
      ],
    }],
  };
}

/** The four special hands and two of their victims, with the special rules and without. */
export function specialHandsChart(tableSizes: readonly number[] = [1, 5]): Chart<SpecialRow> {
  const hands = ["3b 7a", "4a 7a", "4a 9a", "4r 9r", "9a 9r", "1b 8b"];
  const color = outcomeScale(OUTCOMES);
  const tables = tableSizes.map((opponents) => specialRows(hands, opponents));
  return {
    name: "sutda/special-hands",
    title: "What the hunters and redeals are worth",
    subtitle:
      "The four special hands and two hands that they hunt, in percent: with the special hands in play, and without.",
    rows: tables.flat(),
    color,
    columns: 1,
    panels: tables.map((rows, i) => {
      const shares = rows.flatMap((row) =>
        sharesOf(
          row.specialHands ? `${fullName(row)}, ${row.cards}: with` : `${row.cards}: without`,
          row,
        )
      );
      const panel = sharePanel(shares, color, { x: "Share of deals", y: "Your hand", together: 2 });
      const title = tableSizes[i] === 1 ? "One opponent" : `${tableSizes[i]} opponents`;
      return {
        ...panel,
        marginTop: 30,
        height: panel.height! + 20,
        marks: [panel.marks, panelTitle(title)],
      };
    }),
  };
}
