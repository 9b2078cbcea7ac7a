/** A comparison of dice, in words and rows. */
import { printable } from "../../common/text.ts";
import type { DiceComparison, Matchup } from "../../engines/teams/compare.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { type Row, ROWS_SHOWN, type Table } from "../table.ts";

const MAX_DESCRIBED = 8;

export type DuelRow = {
  a: number;
  aName: string;
  b: number;
  bName: string;
  win: Fraction;
  draw: Fraction;
  loss: Fraction;
};

export function namedMatchup(dice: readonly { name: string }[], matchup: Matchup): DuelRow {
  const { a, b, win, draw, loss } = matchup;
  return { a, aName: dice[a - 1]!.name, b, bName: dice[b - 1]!.name, win, draw, loss };
}

export function summaryRows({ dice }: DiceComparison): Row[] {
  return dice.map(({ name, mean, deviation, min, max }, i) => ({
    die: i + 1,
    name,
    mean: Number(mean.toFixed(3)),
    standardDeviation: Number(deviation.toFixed(3)),
    min,
    max,
  }));
}

/** `Ash > Elm > Oak > Ash`. Dice that share a name get their numbers too. */
export function cycleText({ dice }: DiceComparison, cycle: readonly number[]): string {
  const labelOf = (number: number): string => {
    const { name } = dice[number - 1]!;
    const shared = dice.filter((die) => die.name === name).length > 1;
    return printable(shared ? `#${number} ${name}` : name);
  };
  return [...cycle, cycle[0]!].map(labelOf).join(" > ");
}

export function cyclesSentence({ cycles, moreCycles }: DiceComparison): string {
  if (cycles.length === 0) return "No dice beat each other in a circle.";
  const count = moreCycles ? `The shortest ${cycles.length}` : `${cycles.length}`;
  return `${count} ${cycles.length === 1 ? "cycle" : "cycles"}, in which each die beats the next:`;
}

export function comparisonTable(comparison: DiceComparison): Table<DuelRow> {
  const { dice, matchups, cycles } = comparison;
  const means = dice.map(({ name, mean, deviation }) =>
    `${name} ${mean.toFixed(2)} (${deviation.toFixed(2)})`
  );
  const circles = cycles.slice(0, MAX_DESCRIBED).map((cycle) => cycleText(comparison, cycle));
  const sentences = [
    dice.length <= MAX_DESCRIBED && `Mean (standard deviation): ${means.join(", ")}.`,
    dice.length > 2 && cyclesSentence(comparison),
    circles.length > 0 && `${circles.join("; ")}${cycles.length > MAX_DESCRIBED ? "; ..." : "."}`,
  ];
  return {
    name: "team-dice/comparison",
    title: `${dice.length} dice, one against one`,
    subtitle: sentences.filter(Boolean).join(" "),
    rows: matchups.map((matchup) => namedMatchup(dice, matchup)),
    exact: ["win"],
    shown: ROWS_SHOWN,
  };
}
