/** The charts and tables of dice poker, each solved and drawn in one call. */
import type { Chart } from "../charts/chart.ts";
import * as maps from "../charts/dice_poker/deal_maps.ts";
import * as comparisons from "../charts/dice_poker/house_rules.ts";
import * as summaries from "../charts/dice_poker/summaries.ts";
import { adviceTable, checkOdds } from "../dice_poker/advice.ts";
import {
  type FairnessRow,
  fairnessRows,
  keepChangeRows,
  seatingRows,
  type SkillRow,
  skillRows,
} from "../dice_poker/comparisons.ts";
import { tableChanges } from "../dice_poker/every_deal.ts";
import type { DicePokerHand } from "../dice_poker/hand.ts";
import type { DicePokerOdds } from "../dice_poker/odds.ts";
import { categoryOf } from "../dice_poker/ranking.ts";
import {
  categoryRows,
  type DealGrid,
  dealGrid,
  type DealRow,
  matchupRows,
  mistakeRows,
} from "../dice_poker/rows.ts";
import { dicePokerRuleOfThumb } from "../dice_poker/rule_of_thumb.ts";
import {
  CONTEST_RULES,
  describeRules,
  type DicePokerRules,
  payoffName,
  resolveRules,
  ruleChanges,
  type Rules,
  ruleWords,
  TIE_RULES,
} from "../dice_poker/rules.ts";
import {
  checkStrategy,
  type DicePokerStrategy,
  dicePokerStrategy,
} from "../dice_poker/strategy.ts";
import type { DicePokerTable } from "../dice_poker/table.ts";
import { range } from "../exact/integers.ts";
import { groupBy } from "../group_by.ts";
import { checkInteger, checkKeys, describe, InputError } from "../input.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../progress.ts";
import { variantName, variantTitle } from "../tables/names.ts";
import type { Table } from "../tables/table.ts";
import { checkList, refuseVaried, takesNoOptions } from "./arguments.ts";

const FIRST_MOVE_VARIANTS: DicePokerRules[] = [{ rerolls: 0 }, {}];
const REROLL_VARIANTS: DicePokerRules[] = range(0, 3).map((rerolls) => ({ rerolls }));
const STRAIGHT_VARIANTS: DicePokerRules[] = [{ straight: "above-full-house" }, {
  straight: "none",
}];
/** One rule changed at a time. */
const SKILL_VARIANTS: DicePokerRules[] = [
  {},
  { rerolls: 2 },
  { rerolls: 3 },
  { sides: 4 },
  { sides: 8 },
  { ties: "split" },
  { ties: "first" },
  ...STRAIGHT_VARIANTS,
  { kickers: false },
];

/** The categories from the top down. */
export function categoryTable(houseRules: DicePokerRules = {}, ...extra: unknown[]): Table {
  takesNoOptions("categoryTable", extra);
  const rules = resolveRules(houseRules);
  const title = "The hands from the top down, and how often one roll gives them";
  return { ...labels("categories", title, rules), rows: categoryRows(rules) };
}

/** The best keeps of the player whom `odds` advises. */
export function keepsTable(odds: DicePokerOdds, shown: number = 5): Table {
  return adviceTable(checkOdds(odds), checkInteger("the rows shown", shown, 0, Infinity));
}

/** Every keep in one deal, best first. */
export function keepsChart(odds: DicePokerOdds, ...extra: unknown[]): Chart {
  takesNoOptions("keepsChart", extra);
  return summaries.keepsChart(checkOdds(odds));
}

/** A's payoff in every deal. Pointing at a deal shows its hands, its chance and A's best keep. */
export function winHeatmap(strategy: DicePokerStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("winHeatmap", extra);
  return maps.winHeatmap(playGrid(strategy));
}

/** The heatmaps of several sets of rules, side by side. */
export function winHeatmaps(strategies: readonly DicePokerStrategy[], ...extra: unknown[]): Chart {
  takesNoOptions("winHeatmaps", extra);
  checkList("the strategies", strategies).forEach(checkStrategy);
  const grids = strategies.map((each) => dealGrid(each, (a, b) => ({ payoff: each.at(a, b) })));
  return maps.winHeatmaps(grids, unlessUsual(grids.map(({ rules }) => rules), REROLL_VARIANTS));
}

/** How many dice A rerolls in each deal. */
export function rerollMap(strategy: DicePokerStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("rerollMap", extra);
  return maps.rerollMap(playGrid(strategy));
}

/** The deals in which A's best keep under each of `variants` differs from that under `base`. */
export function keepChangeMap(
  base: DicePokerStrategy,
  variants: readonly DicePokerStrategy[],
  ...extra: unknown[]
): Chart {
  takesNoOptions("keepChangeMap", extra);
  [base, ...checkList("the variants", variants)].forEach(checkStrategy);
  return maps.keepChangeMap(
    dealGrid(base, () => ({})),
    variants.map((variant) => ({ rules: variant.rules, rows: keepChangeRows(base, variant) })),
    unlessUsual([base, ...variants].map(({ rules }) => rules), [{}, ...STRAIGHT_VARIANTS]),
  );
}

/** A's payoff by the categories of the two opening hands. */
export function categoryHeatmap(table: DicePokerTable, ...extra: unknown[]): Chart {
  takesNoOptions("categoryHeatmap", extra);
  if (typeof table?.overall !== "function") {
    throw new InputError(`expected the result of dicePokerTable, found ${describe(table)}`);
  }
  return summaries.categoryHeatmap(matchupRows(table), table.rules, tableChanges(table));
}

/** How often each player rerolls how many dice. */
export function rerollChart(strategy: DicePokerStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("rerollChart", extra);
  checkStrategy(strategy);
  return summaries.rerollChart(strategy.rerolls, strategy.rules);
}

/** The same, for each category of opening hand. */
export function rerollsByCategory(strategy: DicePokerStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("rerollsByCategory", extra);
  checkStrategy(strategy);
  return summaries.rerollsByCategory(strategy.rerolls, strategy.rules);
}

/** The chances before the first roll, under each set of rules. */
export function firstMoveTable(
  variants: readonly DicePokerRules[] = FIRST_MOVE_VARIANTS,
  ...extra: unknown[]
): Table {
  takesNoOptions("firstMoveTable", extra);
  checkList("the sets of rules", variants);
  return {
    name: variantName("dice-poker/first-move", unlessUsual(variants, FIRST_MOVE_VARIANTS)),
    title: "Before any die is rolled",
    rows: variants.map((variant) => {
      const { rules, win, tie, loss } = dicePokerStrategy(variant);
      return { rules: describeRules(rules), aHigher: win, level: tie, bHigher: loss };
    }),
  };
}

/** What "keep every matched die, and straights" costs each player. */
export function ruleOfThumbTable(houseRules: DicePokerRules = {}, ...extra: unknown[]): Table {
  takesNoOptions("ruleOfThumbTable", extra);
  const rules = resolveRules(houseRules);
  const title = `Each player's ${payoffName(rules)} before the first roll, ` +
    "against an opponent who plays best";
  return {
    ...labels("rule-of-thumb", title, rules),
    rows: skillRows([rules], () => {}).map(({ rules: _, ...row }) => row),
    exact: ["cost"],
  };
}

/** The deals in which that rule costs A most. Each pair of categories gives its worst deal. */
export function mistakesTable(strategy: DicePokerStrategy, shown: number = 10): Table {
  checkStrategy(strategy);
  checkInteger("the rows shown", shown, 0, Infinity);
  const { rules } = strategy;
  const mistakes = mistakeRows(strategy, dicePokerRuleOfThumb("A", rules));
  const kindOf = ({ a, b }: DealRow): string => `${categoryOf(a, rules)}, ${categoryOf(b, rules)}`;
  const title = "Where the rule of thumb costs A most: the worst deal of each kind";
  return {
    ...labels("rule-of-thumb-mistakes", title, rules),
    subtitle: rules.ties === "later" ? undefined : "The win columns are payoffs: they count ties.",
    rows: [...groupBy(mistakes, kindOf).values()].map(([worst]) => worst!),
    shown,
  };
}

/**
 * A's payoff before the first roll, by rerolls. It covers every tie rule and dice of 4, 6 and 8
 * sides, unless `options` chooses one.
 */
export function fairnessByRerolls(
  options: Omit<DicePokerRules, "rerolls"> & ProgressOptions = {},
  ...extra: unknown[]
): Chart<FairnessRow> {
  refuseVaried("fairnessByRerolls", options, "rerolls");
  const { given, onProgress } = readOptions("fairnessByRerolls", options, extra);
  const variants = grid(given, given.sides ? [given.sides] : [4, 6, 8], range(0, 3));
  const changes = fixedRules(given, ["sides", "ties"]);
  return comparisons.fairnessByRerolls(fairnessRows(variants, onProgress), changes);
}

/** The same for dice of 4 to 10 sides. */
export function fairnessBySides(
  options: Omit<DicePokerRules, "sides"> & ProgressOptions = {},
  ...extra: unknown[]
): Chart<FairnessRow> {
  refuseVaried("fairnessBySides", options, "sides");
  const { given, onProgress } = readOptions("fairnessBySides", options, extra);
  const variants = grid(given, range(4, 10), [resolveRules(given).rerolls]);
  return comparisons.fairnessBySides(
    fairnessRows(variants, onProgress),
    fixedRules(given, ["ties"]),
  );
}

/** What the rule of thumb gives away as each rule changes from those given: the reward for skill. */
export function skillChart(
  options: DicePokerRules & ProgressOptions = {},
  ...extra: unknown[]
): Chart<SkillRow> {
  const { given, onProgress } = readOptions("skillChart", options, extra);
  const variants = SKILL_VARIANTS.map((change) => resolveRules({ ...given, ...change }));
  const distinct = new Map(variants.map((rules) => [describeRules(rules), rules]));
  return comparisons.skillChart(skillRows([...distinct.values()], onProgress), variants[0]!);
}

/** Each hand's chance in every order of play, for up to four hands. */
export function seatingChart(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  ...extra: unknown[]
): Chart {
  takesNoOptions("seatingChart", extra);
  checkInteger(
    "the number of hands in a seating chart",
    checkList("the hands", hands).length,
    2,
    4,
  );
  return comparisons.seatingChart(seatingRows(hands, rules), resolveRules(rules));
}

function labels(name: string, title: string, rules: Rules): { name: string; title: string } {
  const changes = ruleChanges(rules);
  return { name: variantName(`dice-poker/${name}`, changes), title: variantTitle(title, changes) };
}

function playGrid(strategy: DicePokerStrategy): DealGrid<maps.Play> {
  checkStrategy(strategy);
  return dealGrid(strategy, (a, b) => ({ payoff: strategy.at(a, b), keep: strategy.keep(a, b) }));
}

/** Several sets of rules in words, or nothing if they are the `usual` ones. */
function unlessUsual(list: readonly DicePokerRules[], usual: readonly DicePokerRules[]): string[] {
  const words = (variants: readonly DicePokerRules[]): string =>
    variants.map((variant) => describeRules(resolveRules(variant))).join(" v ");
  return words(list) === words(usual) ? [] : [words(list)];
}

function readOptions(
  call: string,
  options: DicePokerRules & ProgressOptions,
  extra: readonly unknown[],
): { given: DicePokerRules; onProgress: OnProgress } {
  takesNoOptions(call, extra);
  checkKeys("the options", options, [...Object.keys(CONTEST_RULES), "onProgress"]);
  const { onProgress: _, ...given } = options;
  resolveRules(given);
  return { given, onProgress: progressOf(options) };
}

function grid(given: DicePokerRules, sizes: number[], turns: number[]): DicePokerRules[] {
  const tieRules = given.ties ? [given.ties] : TIE_RULES;
  return sizes.flatMap((sides) =>
    turns.flatMap((rerolls) => tieRules.map((ties) => ({ ...given, sides, rerolls, ties })))
  );
}

/** The given rules in words. One that the chart would vary is named even if it is the contest's. */
function fixedRules(given: DicePokerRules, varied: (keyof Rules)[]): string[] {
  const rules = resolveRules(given);
  const chosen = varied.filter((key) => given[key] !== undefined).map((key) =>
    ruleWords(rules)[key]
  );
  return [...new Set([...chosen, ...ruleChanges(rules)])];
}
