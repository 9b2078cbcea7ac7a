/** The spread of the final total. */
import type { ScorecardPlay } from "../../engines/scorecard/play.ts";
import { sum } from "../../exact/integers.ts";
import { sentences } from "../answer.ts";
import { chanceColumns, chanceStyle } from "../bounds.ts";
import type { Table } from "../table.ts";
import { cardFileName, describeCard } from "./subject.ts";
import { playAnswer } from "./whole_card.ts";

export function totalsTable(play: ScorecardPlay): Table {
  const { verdict } = playAnswer(play);
  const rows = play.totals().map((row) => ({ total: row.total, ...chanceColumns(row) }));
  const mean = Number(play.lower);
  const deviation = Math.sqrt(
    sum(rows.map(({ total, chance }) => Number(chance) * (total - mean) ** 2)),
  );
  let upTo = 0;
  const median = rows.find(({ upper }) => (upTo += Number(upper)) >= 0.5)!.total;
  return {
    name: cardFileName(play, play.habit === "best" ? "totals" : "totals-greedy"),
    title: `The final total with ${play.habit} play`,
    subtitle: sentences(
      `${describeCard(play)}.`,
      verdict,
      `The median is ${median}, and the standard deviation ${deviation.toFixed(2)}.`,
    ),
    rows,
    ...chanceStyle({ total: "amount" }),
  };
}
