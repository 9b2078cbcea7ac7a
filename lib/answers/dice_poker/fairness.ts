/** What going first costs in dice poker, under each set of rules and in each seating. */
import * as Plot from "@observablehq/plot";
import { checkInteger } from "../../common/checks.ts";
import { type ProgressOptions, stepOf } from "../../common/progress.ts";
import { TIE_RULES } from "../../engines/reroll/game.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { type DicePokerHand, pokerMatch, pokerReader } from "../../games/dice_poker/game.ts";
import type { DicePokerRules, HouseRules } from "../../games/dice_poker/rules.ts";
import { resolveRules } from "../../games/dice_poker/rules.ts";
import {
  dicePokerOdds,
  dicePokerStrategy,
  dicePokerTable,
} from "../../games/dice_poker/solvers.ts";
import { sentences } from "../answer.ts";
import { checkList, refuseVaried } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { MARGINS, panelTitle, percentAxis, sharePanel } from "../charts/marks.ts";
import { BLUE, DASHED, GREEN, RED, YELLOW } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { variantName, variantTitle } from "../names.ts";
import { categoriesOf } from "../reroll/every_deal.ts";
import { aboutHouseRules, handWord, rulesCompared, subjectOf } from "../reroll/subject.ts";
import type { Table } from "../table.ts";
import { describeRules, readRuleOptions, ruleChanges } from "./rules.ts";

const FAIR_LINE = "Before the first roll, with best play. The dashed line is a fair game.";
const TIE_WINNERS = { later: "B (later)", split: "both (split)", first: "A (first)" };

/** The categories from the top down. */
export function pokerCategoryTable(houseRules: DicePokerRules = {}): Table {
  const rules = resolveRules(houseRules);
  return categoriesOf(pokerMatch(rules), subjectOf({ rules }));
}

/** The chances before the first roll, under each set of rules. */
export function firstMoveTable(variants: readonly DicePokerRules[] = [{ rerolls: 0 }, {}]): Table {
  const solved = checkList("the sets of rules", variants).map(resolveRules).map((rules) =>
    dicePokerStrategy(rules)
  );
  return {
    name: variantName("dice-poker/first-move", () => rulesCompared(solved)),
    title: "Before any die is rolled",
    rows: solved.map(({ rules, win, tie, loss }) => (
      { rules: describeRules(rules), aHigher: win, level: tie, bHigher: loss }
    )),
    ...decidedBy("aHigher"),
  };
}

type FairnessRow = Pick<HouseRules, "sides" | "rerolls" | "ties"> & { payoff: Fraction };

/**
 * A's payoff before the first roll, by rerolls. It covers every tie rule and dice of 4, 6 and 8
 * sides, unless `options` chooses one.
 */
export function fairnessByRerolls(
  options: Omit<DicePokerRules, "rerolls"> & ProgressOptions = {},
): Chart<FairnessRow> {
  refuseVaried("fairnessByRerolls", options, "rerolls");
  const sizes = options?.sides ? [options.sides] : [4, 6, 8];
  const chart = fairnessSweep("rerolls", options, sizes, range(0, 3));
  const panels = sizes.map((sides, i) => {
    const panel = fairnessPanel(chart.rows, "rerolls", (row) => row.sides === sides);
    return {
      ...panel,
      ...(i > 0 && { marginLeft: 10, y: { ...panel.y, axis: null } }),
      width: 792 / sizes.length + (i > 0 ? 0 : 64),
      marks: [panel.marks, panelTitle(`${sides} sides`)],
    };
  });
  return { ...chart, subtitle: FAIR_LINE, panels };
}

/** The same for dice of 4 to 10 sides. */
export function fairnessBySides(
  options: Omit<DicePokerRules, "sides"> & ProgressOptions = {},
): Chart<FairnessRow> {
  refuseVaried("fairnessBySides", options, "sides");
  const { rerolls } = readRuleOptions(options).rules;
  const chart = fairnessSweep("sides", options, range(4, 10), [rerolls]);
  const subtitle = sentences(rerolls === 1 && "One reroll each.", FAIR_LINE);
  return { ...chart, subtitle, panels: [fairnessPanel(chart.rows, "sides", () => true)] };
}

function fairnessSweep(
  by: "sides" | "rerolls",
  options: DicePokerRules & ProgressOptions,
  sizes: number[],
  turns: number[],
): Omit<Chart<FairnessRow>, "panels"> {
  const { given, rules, onProgress } = readRuleOptions(options);
  const variants = sizes.flatMap((sides) =>
    turns.flatMap((rerolls) =>
      (given.ties ? [given.ties] : TIE_RULES).map((ties) => ({ sides, rerolls, ties }))
    )
  );
  // A rule that the chart would vary is named even if it is the contest's.
  const chosen = (["sides", "ties"] as const).filter((key) => given[key] !== undefined);
  const tickFormat = (ties: HouseRules["ties"]): string => TIE_WINNERS[ties];
  const varied = by === "sides" ? "the size of the dice" : "rerolls and tie rule";
  return {
    name: variantName(`dice-poker/fairness-by-${by}`, () => ruleChanges(rules, chosen)),
    about: aboutHouseRules(),
    title: variantTitle(`The first player's payoff, by ${varied}`, ruleChanges(rules, chosen)),
    rows: variants.map((variant, i) => {
      const step = { onProgress: stepOf(onProgress, i, variants.length) };
      return { ...variant, payoff: dicePokerTable({ ...given, ...variant }, step).overall() };
    }),
    ...decidedBy("payoff"),
    color: { domain: TIE_RULES, range: [RED, GREEN, BLUE], label: "A tie goes to", tickFormat },
  };
}

/** All the panels of a chart share the range of `all`. */
function fairnessPanel(
  all: readonly FairnessRow[],
  x: "sides" | "rerolls",
  belongs: (row: FairnessRow) => boolean,
): Plot.PlotOptions {
  const payoffs = all.map(({ payoff }) => payoff.toNumber());
  const domain = [Math.min(0.498, ...payoffs), Math.max(0.502, ...payoffs)];
  const rows = all.filter(belongs);
  return {
    height: 380,
    ...MARGINS,
    marginTop: 30,
    marginLeft: 74,
    marginRight: 10,
    x: { type: "point", label: x === "sides" ? "Sides on each die" : "Rerolls each", padding: 0.3 },
    y: percentAxis("A's payoff", { domain, nice: true, ticks: 6 }),
    marks: [
      Plot.gridY({ ticks: 6 }),
      Plot.ruleY([0.5], DASHED),
      Plot.line(rows, { x, y: "payoff", stroke: "ties", strokeWidth: 2 }),
      Plot.dot(rows, { x, y: "payoff", fill: "ties", r: 4 }),
    ],
  };
}

/** Each hand's chance in every order of play, for up to four hands. */
export function seatingChart(
  hands: readonly DicePokerHand[],
  houseRules: DicePokerRules = {},
): Chart {
  checkList("the hands", hands);
  checkInteger("the number of hands in a seating chart", hands.length, 2, 4);
  const rules = resolveRules(houseRules);
  const reader = pokerReader(rules);
  const faces = reader.namesIn(hands);
  const texts = hands.map((hand) => handWord(reader.read(hand).map((i) => faces[i]!), faces));
  const rows = orders(texts).flatMap((order) =>
    dicePokerOdds(order, rules).seats.map((payoff, i) => (
      { seating: order.join(" then "), seat: i + 1, hand: order[i]!, payoff }
    ))
  );
  const subject = subjectOf({ rules });
  const domain = [...new Set(texts)];
  const colors = [BLUE, YELLOW, GREEN, RED].slice(0, domain.length);
  const color = { domain, range: colors, label: "Opening hand" };
  const parts = rows.map((row) => ({ bar: row.seating, part: row.hand, value: row.payoff }));
  return {
    name: variantName("dice-poker/seating", () => [...texts.toSorted(), ...subject.changes]),
    about: subject.about,
    title: variantTitle(`${texts.join(", ")} in every order of play`, subject.mentions),
    subtitle:
      `Each hand's ${subject.payoff}, in percent. A bar runs from the first seat to the last.`,
    rows: rows.map(({ payoff, ...row }) => ({ ...row, [subject.payoffKey]: payoff })),
    ...decidedBy(subject.payoffKey),
    color,
    panels: [sharePanel(parts, color, { x: `Each hand's ${subject.payoff}`, y: "Order of play" })],
  };
}

function orders(items: readonly string[]): string[][] {
  if (items.length === 0) return [[]];
  return [...new Set(items)].flatMap((first) =>
    orders(items.toSpliced(items.indexOf(first), 1)).map((rest) => [first, ...rest])
  );
}
