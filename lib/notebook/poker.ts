/** The charts and tables of dice poker, each solved and drawn in one call. */
import { bettingWords } from "../answers/betting/plans.ts";
import type { Chart } from "../answers/charts/chart.ts";
import * as betting from "../answers/dice_poker/betting_map.ts";
import {
  type FairnessRow,
  fairnessRows,
  mistakeRows,
  seatingRows,
  type SkillRow,
  skillRows,
} from "../answers/dice_poker/comparisons.ts";
import * as comparisons from "../answers/dice_poker/house_rules.ts";
import { describeRules, ruleChanges, ruleWords } from "../answers/dice_poker/rules.ts";
import { variantName } from "../answers/names.ts";
import {
  type AnyStrategy,
  categoriesTable,
  dealGrid,
  type DealRow,
} from "../answers/reroll/every_deal.ts";
import { labels, subjectOf } from "../answers/reroll/subject.ts";
import type { Table } from "../answers/table.ts";
import { checkInteger, checkOptions } from "../common/checks.ts";
import { InputError } from "../common/input_error.ts";
import { groupBy } from "../common/lists.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../common/progress.ts";
import { bestOpenAction } from "../engines/betting/open.ts";
import {
  type BettingRules,
  buildTree,
  type Decision,
  isBet,
  resolveBetting,
} from "../engines/betting/tree.ts";
import { TIE_RULES } from "../engines/reroll/game.ts";
import { range } from "../exact/integers.ts";
import { type DicePokerHand, pokerGame, pokerLattice } from "../games/dice_poker/game.ts";
import { dicePokerRuleOfThumb } from "../games/dice_poker/rule_of_thumb.ts";
import {
  CONTEST_RULES,
  type DicePokerRules,
  type HouseRules,
  resolveRules,
} from "../games/dice_poker/rules.ts";
import { type DicePokerStrategy, dicePokerStrategy } from "../games/dice_poker/table.ts";
import { checkList, refuseVaried, takesNoOptions } from "./arguments.ts";
import { checkStrategy, unlessUsual } from "./variants.ts";

export {
  categoryHeatmap,
  keepChangeMap,
  keepsChart,
  keepsTable,
  rerollChart,
  rerollMap,
  rerollsByCategory,
  winHeatmap,
  winHeatmaps,
} from "./games.ts";

const FIRST_MOVE_VARIANTS: DicePokerRules[] = [{ rerolls: 0 }, {}];
/** One rule changed at a time. */
const SKILL_VARIANTS: DicePokerRules[] = [
  {},
  { rerolls: 2 },
  { rerolls: 3 },
  { sides: 4 },
  { sides: 8 },
  { ties: "split" },
  { ties: "first" },
  { straight: "above-full-house" },
  { straight: "none" },
  { kickers: false },
];

/** The categories from the top down. */
export function categoryTable(houseRules: DicePokerRules = {}, ...extra: unknown[]): Table {
  takesNoOptions("categoryTable", extra);
  const rules = resolveRules(houseRules);
  return categoriesTable(pokerLattice(rules), subjectOf({ rules }));
}

/** The chances before the first roll, under each set of rules. */
export function firstMoveTable(
  variants: readonly DicePokerRules[] = FIRST_MOVE_VARIANTS,
  ...extra: unknown[]
): Table {
  takesNoOptions("firstMoveTable", extra);
  const subjects = checkList("the sets of rules", variants).map((each) =>
    subjectOf({ rules: resolveRules(each) })
  );
  return {
    name: variantName(
      "dice-poker/first-move",
      unlessUsual(subjects, ["no rerolls", "contest rules"]),
    ),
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
  const subject = subjectOf({ rules });
  const title = `Each player's ${subject.payoff} before the first roll, ` +
    "against an opponent who plays best";
  return {
    ...labels(subject, "rule-of-thumb", title),
    rows: skillRows([rules], () => {}).map(({ rules: _, ...row }) => row),
    exact: ["cost"],
  };
}

/** The deals in which that rule costs A most. Each pair of categories gives its worst deal. */
export function mistakesTable(strategy: DicePokerStrategy, shown: number = 10): Table {
  const subject = checkStrategy(strategy);
  if (!("straight" in strategy.rules)) {
    throw new InputError("the rule of thumb is for dicePokerStrategy");
  }
  checkInteger("the rows shown", shown, 0, Infinity);
  const { rules } = strategy;
  const mistakes = mistakeRows(strategy, dicePokerRuleOfThumb("A", rules));
  const { category } = pokerGame(rules);
  const kindOf = ({ a, b }: DealRow<number>): string => `${category!(a)}, ${category!(b)}`;
  const title = "Where the rule of thumb costs A most: the worst deal of each kind";
  return {
    ...labels(subject, "rule-of-thumb-mistakes", title),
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

/** When to bet, call or fold after the opening rolls. B is shown answering the largest bet. */
export function bettingMap(
  strategy: AnyStrategy,
  options: Omit<BettingRules, "rounds"> = {},
): Chart {
  const subject = checkStrategy(strategy);
  checkOptions(options, ["bets", "cap"]);
  if (subject.order !== "open" && subject.order !== "simultaneous") {
    throw new InputError(
      `betting needs the opening rolls in the open, found the order ${subject.order}`,
    );
  }
  const { rules, decisions: [root] } = buildTree(resolveBetting(options));
  const facing = root!.children.at(-1) as Decision;
  const known = new Map<string, betting.BettingDeal>();
  const grid = dealGrid(strategy, subject, (a, b) => {
    const payoff = strategy.at(a, b);
    const actionAt = (node: Decision): betting.BettingDeal["opening"] =>
      bestOpenAction(node, payoff).action;
    if (!known.has(`${payoff}`)) {
      known.set(`${payoff}`, { payoff, opening: actionAt(root!), answer: actionAt(facing) });
    }
    return known.get(`${payoff}`)!;
  });
  return betting.bettingMap(grid, root!.actions.findLast(isBet)!, bettingWords(rules));
}

function readOptions(
  call: string,
  options: DicePokerRules & ProgressOptions,
  extra: readonly unknown[],
): { given: DicePokerRules; onProgress: OnProgress } {
  takesNoOptions(call, extra);
  checkOptions(options, [...Object.keys(CONTEST_RULES), "onProgress"]);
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
function fixedRules(given: DicePokerRules, varied: (keyof HouseRules)[]): string[] {
  const rules = resolveRules(given);
  const chosen = varied.filter((key) => given[key] !== undefined).map((key) =>
    ruleWords(rules)[key]
  );
  return [...new Set([...chosen, ...ruleChanges(rules)])];
}
