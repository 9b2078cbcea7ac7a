/** A crib of the best first move for every opening hand. */
import * as Plot from "@observablehq/plot";
import { checkInteger } from "../../common/checks.ts";
import { withCommas } from "../../common/text.ts";
import type { ScorecardOption } from "../../engines/scorecard/advice.ts";
import type { SolvedScorecard } from "../../engines/scorecard/solve.ts";
import { middleOf } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { checkResult } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { BLUE, GREEN, INK, MUTED, PAPER, WIDTH } from "../charts/theme.ts";
import { diceCell } from "../dice_names.ts";
import { moveColumns, moveStyle } from "./advice.ts";
import { aboutCard, cardFileName, describeCard } from "./subject.ts";

const MAX_HANDS = 1000;
const PALE = "#e4e8ec";
/** In pixels: a row, a letter, the room around a face, and that for a total. */
const ROW = 20;
const LETTER = 7;
const AROUND = 8;
const TOTAL = 46;

const LEADS_TO = {
  mean: (): string => "the mean final total that it leads to",
  target: (target?: unknown): string => `its best chance to finish on ${target} or more`,
  win: (): string => "its best chance to win",
};

/** What happens to each die of a hand. */
function fatesOf(hand: readonly string[], { keep, keepDice }: ScorecardOption<unknown>): string[] {
  if (!keep) return hand.map(() => "Score now");
  const kept = diceCell(keep, keepDice).map(String);
  return hand.map((face) => {
    const at = kept.indexOf(face);
    return at >= 0 && kept.splice(at, 1) ? "Keep" : "Reroll";
  });
}

export function openingsChart(solved: SolvedScorecard<unknown>): Chart {
  checkResult("solveScorecard", solved, typeof solved?.hands === "function");
  const { dice, dieNames } = solved.rules;
  const hands = solved.hands();
  checkInteger("the number of opening hands", hands.length, 1, MAX_HANDS);
  const openings = hands.map((hand) => (
    { hand: diceCell(hand, dieNames), best: solved.advise(hand).options[0]! }
  ));
  const rows = openings.map(({ hand, best }) => ({ hand, ...moveColumns(best, solved) }));

  const letters = Math.max(...openings.flatMap(({ hand }) => hand.map((face) => `${face}`.length)));
  const dieWidth = AROUND + LETTER * letters;
  const columnWidth = dice * dieWidth + TOTAL;
  const columns = Math.max(1, Math.floor(WIDTH / columnWidth));
  const lines = Math.ceil(hands.length / columns);
  const corner = (i: number): { x: number; y: number } => (
    { x: Math.floor(i / lines) * columnWidth, y: (i % lines + 0.5) * ROW }
  );
  const squares = openings.flatMap(({ hand, best }, i) =>
    fatesOf(hand.map(String), best).map((fate, die) => (
      { ...corner(i), x: corner(i).x + (die + 0.5) * dieWidth, text: `${hand[die]}`, fate }
    ))
  );
  const roughly = (worth: Fraction): string =>
    solved.aim === "mean" ? worth.toFixed(1) : worth.toPercent(1);
  const totals = openings.map(({ best }, i) => (
    { ...corner(i), x: corner(i).x + dice * dieWidth + 3, text: roughly(middleOf(best)) }
  ));
  const label = { x: "x", y: "y", text: "text" };
  const faces = (isRerolled: boolean): typeof squares =>
    squares.filter(({ fate }) => (fate === "Reroll") === isRerolled);
  const width = Math.max(WIDTH, columnWidth);
  const domain = ["Keep", "Reroll", "Score now"];
  return {
    name: cardFileName(solved, "openings"),
    about: aboutCard(solved),
    title: "The best first move for every opening hand",
    subtitle: `${describeCard(solved)}. All ${withCommas(hands.length)} hands, in order down the ` +
      `columns, each with ${LEADS_TO[solved.aim](solved.target)}.`,
    rows,
    ...moveStyle(solved),
    color: { domain, range: [BLUE, PALE, GREEN], label: "First move" },
    panels: [{
      width,
      height: lines * ROW,
      margin: 0,
      x: { domain: [0, width], axis: null },
      y: { domain: [lines * ROW, 0], axis: null },
      marks: [
        Plot.rect(squares, {
          x1: ({ x }) => x - dieWidth / 2 + 0.5,
          x2: ({ x }) => x + dieWidth / 2 - 0.5,
          y1: ({ y }) => y - ROW / 2 + 2,
          y2: ({ y }) => y + ROW / 2 - 2,
          fill: "fate",
        }),
        Plot.text(faces(true), { ...label, fill: INK }),
        Plot.text(faces(false), { ...label, fill: PAPER }),
        Plot.text(totals, { ...label, textAnchor: "start", fill: MUTED, fontSize: 11 }),
      ],
    }],
  };
}
