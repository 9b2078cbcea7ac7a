/** The answer for dice compared one against one. */
import { printable } from "../../common/text.ts";
import type { DiceComparison, DieSummary, Matchup } from "../../engines/teams/compare.ts";
import { type Answer, type Passage, sentences } from "../answer.ts";
import { exactText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { mostCutNote, readingNote } from "../rolls/notes.ts";
import { type Row, ROWS_SHOWN, type Style, type Table } from "../table.ts";
import { numbered } from "./dice.ts";
import { WORDS } from "./words.ts";

const MAX_DESCRIBED = 8;

/** Here `a` and `b` number the dice, where elsewhere they are hands. */
export const DUEL_COLUMNS: Style = decidedBy("win", { a: "count", b: "count" });

export type DuelRow = Pick<Matchup, keyof Matchup> & { aName: string; bName: string };

export function namedMatchup(dice: readonly { name: string }[], matchup: Matchup): DuelRow {
  const { a, b, ...chances } = matchup;
  return { a, aName: dice[a - 1]!.name, b, bName: dice[b - 1]!.name, ...chances };
}

/** `assumed` says how the dice were read. */
export function comparisonAnswer(
  comparison: DiceComparison,
  assumed: string = "",
): Answer<DuelRow> & { assumed: string } {
  const { dice, matchups, cycles, moreCycles } = comparison;
  const rows = matchups.map((matchup) => namedMatchup(dice, matchup));
  const circles = cycles.map((cycle) => cycleText(dice, cycle));
  const count = cycles.length;
  const verdict = count === 0
    ? WORDS.noCycles()
    : WORDS[moreCycles ? "shortestCycles" : "cycles"]({ count });
  return {
    assumed,
    table(): Table<DuelRow> {
      const means = dice.map(({ name, mean, deviation }) =>
        `${name} ${mean.toFixed(2)} (${deviation.toFixed(2)})`
      );
      const ending = count > MAX_DESCRIBED ? "; ..." : ".";
      return {
        name: "team-dice/comparison",
        title: WORDS.comparisonTitle({ count: dice.length }),
        subtitle: sentences(
          dice.length <= MAX_DESCRIBED && WORDS.means({ means }),
          dice.length > 2 && verdict,
          count > 0 && circles.slice(0, MAX_DESCRIBED).join("; ") + ending,
          readingNote(dice),
          mostCutNote(matchups),
        ),
        rows,
        omitted: ["cut"],
        ...DUEL_COLUMNS,
        exact: ["win"],
        shown: ROWS_SHOWN,
      };
    },
    *report(): Generator<Passage> {
      yield assumed;
      yield { rows: dice.map(summaryRow) };
      const duels = rows.map(({ a, aName, b, bName, win, draw, loss }) => {
        const names = { die: numbered(a, aName), against: numbered(b, bName) };
        return { ...names, win, draw, loss, winsExactly: exactText(win) };
      });
      yield { rows: duels };
      if (dice.length > 2) yield [verdict, ...circles].join("\n  ");
    },
  };
}

function summaryRow({ name, mean, deviation, min, max }: DieSummary, index: number): Row {
  const standardDeviation = Number(deviation.toFixed(3));
  return { die: index + 1, name, mean: Number(mean.toFixed(3)), standardDeviation, min, max };
}

/** `Ash > Elm > Oak > Ash`. Dice that share a name get their numbers too. */
function cycleText(dice: readonly DieSummary[], cycle: readonly number[]): string {
  const labelOf = (number: number): string => {
    const { name } = dice[number - 1]!;
    const shared = dice.filter((die) => die.name === name).length > 1;
    return printable(shared ? `#${number} ${name}` : name);
  };
  return [...cycle, cycle[0]!].map(labelOf).join(" > ");
}
