/** Charts of one hand's options, and of how whole games go. */
import { InputError } from "../../common/input_error.ts";
import type { ScorecardOption } from "../../engines/scorecard/advice.ts";
import { middleOf } from "../../exact/bounds.ts";
import type { ScorecardPlay } from "../../engines/scorecard/play.ts";
import { sentences } from "../answer.ts";
import { percent } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { shortName } from "../charts/labels.ts";
import { bandAxis, barPanel, heatmapMarks, MARGINS, numberAxis } from "../charts/marks.ts";
import { bestScale, BLUE, frequencyScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { boundedHistogram } from "../rolls/distribution.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { type AnyCardAdvice, cardAdviceAnswer, mayBeBest, moveText } from "./advice.ts";
import { aboutCard, cardFileName } from "./subject.ts";
import { totalsTable } from "./totals.ts";
import { playAnswer } from "./whole_card.ts";

const MAX_BARS = 20;

function costText(cost: number): string {
  return cost < 0.01 ? cost.toPrecision(1) : cost.toFixed(2);
}

/** What each of the best options gives away. */
export function optionsChart(advice: AnyCardAdvice): Chart {
  const { shown: _, ...table } = cardAdviceAnswer(advice).table();
  const { options } = advice;
  const isMean = advice.aim === "mean";
  const costOf = ({ cost }: ScorecardOption<unknown>): number =>
    (isMean ? 1 : 100) * middleOf(cost).toNumber();
  const bars = options.slice(0, MAX_BARS).map((option) => ({
    label: moveText(option),
    value: costOf(option),
    kind: mayBeBest(option),
    text: mayBeBest(option) ? GENERAL_WORDS.best() : costText(costOf(option)),
  }));
  const domain = [0, bars.at(-1)!.value || 1];
  const x = numberAxis(isMean ? "Points given away" : "Chance given away, in percentage points", {
    grid: true,
    domain,
  });
  const counts = { title: table.title, shown: bars.length, total: options.length };
  const { domain: kinds, range } = bestScale("Option");
  return {
    ...table,
    about: aboutCard(advice),
    title: bars.length < options.length ? GENERAL_WORDS.firstOf(counts) : table.title,
    caption: isMean
      ? "The points that each option gives away in the final total, on average and with best play afterwards."
      : "The chance that each option gives away, with best play afterwards.",
    panels: [{ ...barPanel(bars, { x, y: "Option" }), color: { domain: kinds, range } }],
  };
}

/** Each box's mean score, and how often it is 0. */
export function boxesChart(play: ScorecardPlay): Chart {
  const table = playAnswer(play).table();
  const bars = table.rows.map(({ box, mean, zero }, i) => ({
    // The bonus must not share a bar with a box of that name.
    label: shortName(box, 30) + (i < play.boxes.length ? "" : " "),
    value: mean.toNumber(),
    kind: true,
    text: zero ? `${mean.toFixed(2)}, and 0 in ${percent(zero, 1)}` : mean.toFixed(2),
  }));
  const x = numberAxis("Mean score", { grid: true, zero: true });
  const color = { domain: [true], range: [BLUE] };
  return {
    ...table,
    about: aboutCard(play),
    panels: [{ ...barPanel(bars, { x, y: "Box" }), color }],
  };
}

/** How many dice each reroll takes. */
export function cardRerollChart(play: ScorecardPlay): Chart {
  const { subtitle } = playAnswer(play).table();
  const rows = play.rerolls.map((row) => ({ ...row, chance: middleOf(row.chance), ...row.chance }));
  if (rows.length === 0) throw new InputError("this card has no rerolls");
  const color = frequencyScale("Share of turns");
  const squares = rows.map(({ reroll, dice, chance }) => ({ x: dice, y: reroll, value: chance }));
  return {
    name: cardFileName(play, play.habit === "best" ? "rerolls" : "rerolls-greedy"),
    about: aboutCard(play),
    title: "How many dice are rerolled",
    subtitle: sentences(subtitle, "In percent of all turns. Each row adds up to 100."),
    rows,
    ...decidedBy("chance", { reroll: "count", lower: "chance", upper: "chance" }),
    color,
    panels: [{
      ...MARGINS,
      height: 55 + 50 * play.rules.rerolls,
      marginLeft: 50,
      x: bandAxis("Dice rerolled", squares.map(({ x }) => x)),
      y: bandAxis("Reroll", squares.map(({ y }) => y)),
      marks: heatmapMarks(squares, color, 1, 14),
    }],
  };
}

/** The chance of each final total, with the mean. */
export function totalsChart(play: ScorecardPlay): Chart {
  const table = totalsTable(play);
  const chances = play.totals().map((row) => [row.total, row] as const);
  return { ...table, about: aboutCard(play), ...boundedHistogram("Final total", chances) };
}
